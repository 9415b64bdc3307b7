//===- StockLowering.cpp - Ask stock about a single op --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/StockLowering.h"
#include "Support/TrialFold.h"
#include "mlir/Conversion/TosaToLinalg/TosaToLinalg.h"
#include "mlir/Conversion/TosaToTensor/TosaToTensor.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Transforms/DialectConversion.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::harden;

bool harden::isFoldedAway(Operation *op, Checker &) {
  return !tryFold(op).isNull();
}

bool harden::isForwarded(Operation *op, Checker &) {
  return isa_and_present<Value>(tryFold(op));
}

namespace {
/// Collects the ops that are inserted into one block, and that stay.
struct BuiltOps : RewriterBase::ForwardingListener {
  BuiltOps(Block *block, OpBuilder::Listener *listener)
      : ForwardingListener(listener), block(block) {}

  void notifyOperationInserted(Operation *op,
                               OpBuilder::InsertPoint previous) override {
    if (op->getBlock() == block)
      ops.insert(op);
    ForwardingListener::notifyOperationInserted(op, previous);
  }
  void notifyOperationErased(Operation *op) override {
    ops.remove(op);
    ForwardingListener::notifyOperationErased(op);
  }

  Block *block;
  SetVector<Operation *> ops;
};
} // namespace

/// The body of a named op follows from its name, and is not even printed.
static bool hasFixedBody(Operation *op) {
  auto *dialect = dyn_cast_if_present<linalg::LinalgDialect>(op->getDialect());
  return dialect && dialect->getRegionBuilder(op->getName().getStringRef());
}

void harden::lowerWithStock(Operation *op, RewriterBase &rewriter,
                            function_ref<void(Operation *)> mend) {
  TypeConverter converter;
  converter.addConversion([](Type type) { return type; });
  RewritePatternSet patterns(op->getContext());
  if (isa<tosa::ConcatOp, tosa::SliceOp>(op))
    tosa::populateTosaToTensorConversionPatterns(converter, &patterns);
  else if (isa<tosa::AvgPool2dOp, tosa::Conv2DOp, tosa::Conv3DOp,
               tosa::DepthwiseConv2DOp, tosa::MaxPool2dOp>(op))
    tosa::populateTosaToLinalgNamedConversionPatterns(converter, &patterns, {});
  else
    tosa::populateTosaToLinalgConversionPatterns(converter, &patterns);

  ConversionTarget target(*op->getContext());
  target.addIllegalOp(op->getName());
  target.markUnknownOpDynamicallyLegal([](Operation *) { return true; });

  BuiltOps built(op->getBlock(), rewriter.getListener());
  ConversionConfig config;
  config.listener = &built;
  config.foldingMode = DialectConversionFoldingMode::Never;
  if (failed(applyPartialConversion(op, target, std::move(patterns), config)) ||
      !mend)
    return;

  SmallVector<Operation *> ops;
  for (Operation *outer : built.ops)
    if (hasFixedBody(outer))
      ops.push_back(outer);
    else
      outer->walk([&](Operation *nested) { ops.push_back(nested); });
  for (Operation *next : ops) {
    rewriter.setInsertionPoint(next);
    mend(next);
  }
}
