//===- OneShotBufferize.cpp - one-shot-bufferize --------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/OneShotBufferize.h"
#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::bufferization;

bool harden::isBufferized(StringRef dialect, Checker &checker) {
  StringRef filter = checker.getPassOption("dialect-filter").trim("{}");
  return checker.getPassOption("test-analysis-only") != "true" &&
         (filter.empty() ||
          llvm::is_contained(llvm::split(filter, ','), dialect));
}

Value harden::createCopy(OpBuilder &builder, Location loc, Value tensor) {
  return AllocTensorOp::create(builder, loc,
                               cast<RankedTensorType>(tensor.getType()),
                               /*dynamicSizes=*/ValueRange(), /*copy=*/tensor);
}

constexpr Rule layoutRule =
    Rule::precondition("lower-buffer-strided-layout")
        .summary("A tensor of which a view is taken has a buffer with a "
                 "strided layout.")
        .source(
            "The bufferization of reshapes, slices and casts reads the strides "
            "of the source's layout, which any affine map may lack.")
        .remedy("copy the buffer into one with the identity layout")
        .repair("The tensor is copied into a new buffer.")
        .nonLocal();

/// Returns whether `use` only reads or writes elements, whatever their layout.
static bool takesAnyLayout(OpOperand &use) {
  Operation *user = use.getOwner();
  if (isa<tensor::InsertSliceOp, tensor::ParallelInsertSliceOp>(user))
    return use.getOperandNumber() == 0;
  return isa<DestinationStyleOpInterface, AllocTensorOp, ToBufferOp,
             func::ReturnOp, tensor::ConcatOp, tensor::DimOp, tensor::ExtractOp,
             tensor::PadOp, tensor::RankOp>(user) &&
         !isa<LoopLikeOpInterface>(user);
}

/// Returns the use of `tensor` from which its buffer may reach an op that needs
/// strides, or null.
static OpOperand *findUseOfStrides(Value tensor) {
  for (OpOperand &first : tensor.getUses()) {
    llvm::SmallSetVector<OpOperand *, 8> uses;
    uses.insert(&first);
    for (size_t index = 0; index != uses.size(); ++index) {
      OpOperand *use = uses[index];
      if (!takesAnyLayout(*use))
        return &first;
      auto writer = dyn_cast<DestinationStyleOpInterface>(use->getOwner());
      if (writer && writer.isDpsInit(use))
        uses.insert_range(
            llvm::make_pointer_range(writer.getTiedOpResult(use).getUses()));
    }
  }
  return nullptr;
}

static void copyForViews(ToTensorOp op, RewriterBase &rewriter) {
  rewriter.setInsertionPointAfter(op);
  Value copy = createCopy(rewriter, op.getLoc(), op.getResult());
  while (OpOperand *use = findUseOfStrides(op.getResult()))
    rewriter.modifyOpInPlace(use->getOwner(), [&] { use->set(copy); });
}

static LogicalResult checkLayout(ToTensorOp op, Checker &checker) {
  auto buffer = dyn_cast<MemRefType>(op.getBuffer().getType());
  if (!buffer || buffer.isStrided() || !isBufferized("tensor", checker))
    return success();
  OpOperand *use = findUseOfStrides(op.getResult());
  if (!use)
    return success();
  Finding &finding = checker.reject() << "has the buffer " << buffer
                                      << ", whose layout is not strided";
  finding.note(use->getOwner()->getLoc(), "used here");
  // The program may expect to find its writes in that buffer.
  if (op.getWritable() || !isBufferized("bufferization", checker))
    return finding;
  return finding.repair("copied it into a new buffer", copyForViews);
}

void harden::populateOneShotBufferizeRules(RuleRegistry &rules) {
  rules.add(layoutRule).before(oneShotBufferize).on<ToTensorOp>(checkLayout);
}
