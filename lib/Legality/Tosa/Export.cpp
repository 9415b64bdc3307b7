//===- Export.cpp - Ops that stock's verifier cannot take -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Tosa/ShapeValues.h"
#include "Dialect/Tosa/StockVerifier.h"
#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/TosaBuilder.h"
#include "Legality/Tosa/TosaLegality.h"
#include "Support/Constants.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Tosa/Utils/QuantUtils.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::tosa_detail;
using namespace mlir::tosa;

constexpr Rule exportRule =
    Rule::precondition("lower-tosa-stock-verifier")
        .summary("An op that leaves for another tool is one that stock's "
                 "verifier can take.")
        .source("It crashes on a zero point in a `dense_resource` and on a "
                "`clamp` with a scale for each channel, and fails on computed "
                "padding without a message.")
        .remedy("write the zero point as dense<...> and the padding as a "
                "tosa.const_shape, and clamp the storage integers")
        .repair("The constant becomes `dense`, the padding a "
                "`tosa.const_shape`, and the `clamp` gets a `quant.scast` on "
                "either side.")
        .nonLocal();

/// A resource is read as `dense` only where stock's verifier would abort on it.
static LogicalResult checkInline(Operation *op, StringRef name, Attribute held,
                                 Checker &checker) {
  if (!isa<DenseResourceElementsAttr>(held) ||
      getConstantElements(op->getResult(0)) == held)
    return success();
  auto storeInline = [name](Operation *constant, RewriterBase &rewriter) {
    rewriter.modifyOpInPlace(constant, [&] {
      constant->setAttr(name, getConstantElements(constant->getResult(0)));
    });
  };
  return checker.reject().repair("stored it as dense", storeInline)
         << "holds a zero point or a shift in a dense_resource";
}

static void clampStorage(ClampOp op, RewriterBase &rewriter) {
  TosaBuilder b(op, rewriter);
  Type stored = getStorageElementTypeFromQuantized(
      cast<quant::QuantizedType>(op.getType().getElementType()));
  Type signless = rewriter.getIntegerType(stored.getIntOrFloatBitWidth());
  Value bits = b.create<quant::StorageCastOp>(
      op.getInput().getType().clone(signless), op.getInput());
  b.setOperand(0, b.convert(bits, stored));
  b.retypeResult(op.getType().clone(stored), [&](Value result, Type type) {
    return b.create<quant::StorageCastOp>(type, b.convert(result, signless));
  });
}

/// Unlike TOSA, `quant.scast` checks that the scales fit the shape.
static bool canCastToStorage(ClampOp op, Value tensor) {
  auto type = cast<TensorType>(tensor.getType());
  auto element = dyn_cast<quant::QuantizedType>(type.getElementType());
  if (!element)
    return false;
  OpBuilder builder(op.getContext());
  Block block;
  builder.setInsertionPointToEnd(&block);
  return askStock(quant::StorageCastOp::create(
             builder, op.getLoc(), type.clone(element.getStorageType()),
             block.addArgument(type, op.getLoc()))) == StockOutcome::Accepts;
}

static LogicalResult checkOneScale(ClampOp op, Checker &checker) {
  Type type = op.getType().getElementType();
  if (!isa<quant::QuantizedType>(type) ||
      isa<quant::UniformQuantizedType>(type))
    return success();
  Finding &finding = checker.reject() << "has the element type " << type;
  if (!canCastToStorage(op, op.getInput()) ||
      !canCastToStorage(op, op.getOutput()))
    return finding << ", whose scales do not fit its shape";
  return finding.repair("clamped the storage integers", clampStorage);
}

/// Padding that depends on a dynamic size has no other form.
static LogicalResult checkLiteralPadding(PadOp op, Checker &checker) {
  if (op.getPadding().getDefiningOp<ConstShapeOp>() ||
      !op.getInput1().getType().hasRank() || !op.getType().hasRank())
    return success();
  ShapeValues padding = evaluateShape(op.getPadding(), checker);
  if (!llvm::all_of(llvm::seq(padding.size()),
                    [&](int64_t index) { return padding[index].has_value(); }))
    return success();
  return offerLiteralShape(checker.reject(), op.getPadding(), checker)
         << "padding is not a tosa.const_shape";
}

void harden::populateTosaExportRules(RuleRegistry &rules) {
  rules.add(exportRule)
      .before({"harden-export"})
      .on<ConstOp>([](ConstOp op, Checker &checker) {
        return checkInline(op, "values", op.getValues(), checker);
      })
      .on<arith::ConstantOp>([](arith::ConstantOp op, Checker &checker) {
        return checkInline(op, "value", op.getValue(), checker);
      })
      .on<ClampOp>(checkOneScale)
      .on<PadOp>(checkLiteralPadding);
}
