//===- DropUnitDims.cpp - linalg-fold-unit-extent-dims --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/DropUnitDims.h"
#include "Legality/Pipeline/PipelineLegality.h"
#include "Support/CheckedSize.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::harden;
using tensor::PadOp;

constexpr Rule unitPadRule =
    Rule::veto("fold-linalg-unit-pad")
        .summary("A pad is rebuilt without its unit dimensions only if its "
                 "value is defined outside it, and its type is the one that "
                 "its constants give.")
        .source(
            "The new pad uses the constant in the body of the old one, which "
            "is then erased. It has static amounts in the place of constant "
            "ones, but keeps the old sizes, and loses the encoding.")
        .remedy("run 'canonicalize' first")
        .nonLocal();

bool harden::hasSizesOfItsConstants(PadOp op) {
  for (Value amount : llvm::concat<Value>(op.getLow(), op.getHigh()))
    if (getConstantIntValue(amount) == ShapedType::kDynamic)
      return false;
  auto toSize = [](OpFoldResult amount) {
    return CheckedSize(
        getConstantIntValue(amount).value_or(ShapedType::kDynamic));
  };
  for (auto [size, low, high, declared] :
       llvm::zip_equal(op.getSourceType().getShape(), op.getMixedLowPad(),
                       op.getMixedHighPad(), op.getType().getShape())) {
    CheckedSize padded = toSize(low) + toSize(high) + size;
    if (padded.overflows() || (padded.isStatic() && padded.get() != declared))
      return false;
  }
  return true;
}

static LogicalResult checkUnitPad(PadOp op, VetoChecker &checker) {
  Value value = op.getConstantPaddingValue();
  ArrayRef<int64_t> shape = op.getSourceType().getShape();
  if (!value || !llvm::is_contained(shape, 1))
    return success();
  bool hasUnitDim = false;
  for (auto [size, low, high] :
       llvm::zip_equal(shape, op.getMixedLowPad(), op.getMixedHighPad()))
    hasUnitDim |= size == 1 && isZeroInteger(low) && isZeroInteger(high);
  if (!hasUnitDim)
    return success();
  if (value.getParentRegion() == &op.getRegion())
    return checker.reject() << "would erase the constant that it pads with";
  if (op.getType().getEncoding() || !hasSizesOfItsConstants(op))
    return checker.reject() << "would no longer have the type " << op.getType();
  return success();
}

constexpr Rule emptySliceRule =
    Rule::veto("fold-linalg-empty-slice")
        .summary("The unit dimensions of an input with no elements are not "
                 "dropped by a slice.")
        .source("The verifier of a slice wants a static offset to be below the "
                "size, also where the slice is empty.")
        .remedy("do without the option 'use-rank-reducing-slices'");

static LogicalResult checkEmptyInputs(linalg::GenericOp op,
                                      VetoChecker &checker) {
  auto hasSize = [](Type type, int64_t size) {
    auto shaped = dyn_cast<ShapedType>(type);
    return shaped && llvm::is_contained(shaped.getShape(), size);
  };
  // An op whose results are empty goes away, and its slices with it.
  if (llvm::all_of(op.getOutputs().getTypes(),
                   [&](Type type) { return hasSize(type, 0); }))
    return success();
  for (Type type : op.getInputs().getTypes())
    if (hasSize(type, 0) && hasSize(type, 1) &&
        checker.getPassOption("use-rank-reducing-slices") == "true")
      return checker.reject() << "would take a slice of " << type;
  return success();
}

constexpr Rule windowRule =
    Rule::veto("fold-linalg-unit-window")
        .summary("A window of size 1 is not dropped if the operand that it "
                 "slides over is longer than the loop.")
        .source("An operand that is indexed by `i + k` may be longer than the "
                "loops need. Once it is indexed by `i` alone, its size becomes "
                "the bound of that loop. Upstream's tests take a dynamic size "
                "to be that of the loop.")
        .remedy("slice the operand to the size of the loop");

static LogicalResult checkUnitWindows(linalg::GenericOp op,
                                      VetoChecker &checker) {
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  if (llvm::all_of(maps, [](AffineMap map) {
        return map.isProjectedPermutation(/*allowZeroInResults=*/true);
      }))
    return success();
  SmallVector<int64_t> loops = op.getStaticLoopRanges();
  SmallVector<AffineExpr> indices;
  for (auto [loop, size] : llvm::enumerate(loops))
    indices.push_back(size == 1 ? getAffineConstantExpr(0, op.getContext())
                                : getAffineDimExpr(loop, op.getContext()));
  for (auto [operand, map] : llvm::zip_equal(op->getOpOperands(), maps))
    for (auto [dim, index, size] :
         llvm::enumerate(map.getResults(), op.getShape(&operand))) {
      auto loop = dyn_cast<AffineDimExpr>(index.replaceDims(indices));
      if (loop && loop != index &&
          sizesConflict(size, loops[loop.getPosition()]))
        return checker.reject() << "would bound a loop by dimension " << dim
                                << " of " << operand.get().getType();
    }
  return success();
}

void harden::populateDropUnitDimsRules(RuleRegistry &rules) {
  rules.add(windowRule)
      .beforePattern<linalg::GenericOp>("DropUnitDims", checkUnitWindows);
  rules.add(emptySliceRule)
      .beforePattern<linalg::GenericOp>("DropUnitDims", checkEmptyInputs);
  rules.add(unitPadRule).beforePattern<PadOp>("DropPadUnitDims", checkUnitPad);
}
