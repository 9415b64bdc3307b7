//===- DropUnitDims.cpp - linalg-fold-unit-extent-dims --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/PipelineLegality.h"
#include "Support/CheckedSize.h"
#include "mlir-harden/Core/RuleRegistry.h"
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

static LogicalResult checkUnitPad(PadOp op, VetoChecker &checker) {
  Value value = op.getConstantPaddingValue();
  ArrayRef<int64_t> shape = op.getSourceType().getShape();
  if (!value || !llvm::is_contained(shape, 1))
    return success();

  bool hasUnitDim = false, hasOtherType = op.getType().getEncoding() != nullptr;
  auto toSize = [](OpFoldResult amount) {
    return CheckedSize(
        getConstantIntValue(amount).value_or(ShapedType::kDynamic));
  };
  for (auto [size, low, high, declared] :
       llvm::zip_equal(shape, op.getMixedLowPad(), op.getMixedHighPad(),
                       op.getType().getShape())) {
    hasUnitDim |= size == 1 && isZeroInteger(low) && isZeroInteger(high);
    CheckedSize padded = toSize(low) + toSize(high) + size;
    hasOtherType |=
        padded.overflows() || (padded.isStatic() && padded.get() != declared);
  }
  if (!hasUnitDim)
    return success();
  if (value.getParentRegion() == &op.getRegion())
    return checker.reject() << "would erase the constant that it pads with";
  if (hasOtherType)
    return checker.reject() << "would no longer have the type " << op.getType();
  return success();
}

void harden::populateDropUnitDimsRules(RuleRegistry &rules) {
  rules.add(unitPadRule).beforePattern<PadOp>("DropPadUnitDims", checkUnitPad);
}
