//===- OperandChecks.cpp - Checks that TOSA passes share ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/OperandChecks.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;

ValueRange Slot::getValues(Operation *op) const {
  ValueRange values =
      isResult ? ValueRange(op->getResults()) : ValueRange(op->getOperands());
  return index == every ? values : values.slice(index, 1);
}

/// Returns the check that `test` passes on each value in `slots`.
template <typename Fn>
static CheckFn forEachValue(ArrayRef<Slot> slots, Fn test) {
  return [slots = SmallVector<Slot, 3>(slots), test](Operation *op,
                                                     Checker &checker) {
    for (const Slot &slot : slots)
      for (Value value : slot.getValues(op))
        if (failed(test(op, value, slot.name, checker)))
          return failure();
    return success();
  };
}

/// Returns the remedy for a type of `value` that says too little.
static StringRef getRefinementRemedy(Value value) {
  if (isa<BlockArgument>(value))
    return "give the argument a more precise type, and run tosa-infer-shapes";
  return "run tosa-infer-shapes first, or declare a more precise type";
}

LogicalResult harden::checkRanked(Value value, StringRef name,
                                  Checker &checker) {
  if (!isa<UnrankedTensorType>(value.getType()))
    return success();
  return rejectUnsupported(checker, "{0} has the unranked type '{1}'", name,
                           value.getType())
      .remedy(getRefinementRemedy(value));
}

LogicalResult harden::checkStaticShape(Value value, StringRef name,
                                       int64_t firstDim, Checker &checker) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  if (!type)
    return checkRanked(value, name, checker);
  for (int64_t dim = firstDim; dim < type.getRank(); ++dim)
    if (type.isDynamicDim(dim))
      return rejectUnsupported(checker,
                               "dimension {0} of {1} is dynamic in '{2}'", dim,
                               name, type)
          .remedy(getRefinementRemedy(value));
  return success();
}

static Finding &rejectElementType(Value value, StringRef name,
                                  TypeClass allowed, Checker &checker) {
  return rejectUnsupported(checker, "{0} has element type '{1}', expected {2}",
                           name, getElementTypeOrSelf(value),
                           allowed.description);
}

LogicalResult harden::checkElementType(Value value, StringRef name,
                                       TypeClass allowed, Checker &checker) {
  if (allowed.contains(getElementTypeOrSelf(value)))
    return success();
  return rejectElementType(value, name, allowed, checker);
}

void harden::retypeResult(OpResult result, Type type, RewriterBase &rewriter) {
  Type declared = result.getType();
  rewriter.modifyOpInPlace(result.getOwner(), [&] { result.setType(type); });
  rewriter.setInsertionPointAfterValue(result);
  auto castOp =
      tensor::CastOp::create(rewriter, result.getLoc(), declared, result);
  rewriter.replaceAllUsesExcept(result, castOp, castOp);
}

LogicalResult harden::checkResultType(Value result, Type built,
                                      Checker &checker) {
  if (result.getType() == built)
    return success();
  Finding &finding = rejectUnsupported(
      checker, "the result is declared as '{0}', but is built as '{1}'",
      result.getType(), built);
  if (!tensor::CastOp::areCastCompatible(built, result.getType()))
    return finding.remedy("declare the derived type");
  unsigned index = cast<OpResult>(result).getResultNumber();
  return finding.repair("gave it that type, and cast the result",
                        [index, built](Operation *op, RewriterBase &rewriter) {
                          retypeResult(op->getResult(index), built, rewriter);
                        });
}

LogicalResult harden::checkResultShape(Value result, ArrayRef<int64_t> shape,
                                       Checker &checker) {
  auto type = dyn_cast<RankedTensorType>(result.getType());
  if (type && type.getShape() == shape && !type.getEncoding())
    return success();
  return checkResultType(
      result, RankedTensorType::get(shape, getElementTypeOrSelf(result)),
      checker);
}

CheckFn harden::ranked(ArrayRef<Slot> slots) {
  return forEachValue(
      slots, [](Operation *, Value value, StringRef name, Checker &checker) {
        return checkRanked(value, name, checker);
      });
}

CheckFn harden::staticShape(ArrayRef<Slot> slots, int64_t firstDim) {
  return forEachValue(
      slots, [=](Operation *, Value value, StringRef name, Checker &checker) {
        return checkStaticShape(value, name, firstDim, checker);
      });
}

static LogicalResult withOffer(Finding &finding, Operation *op, OfferFn offer) {
  if (offer)
    offer(op, finding);
  return finding;
}

CheckFn harden::elementType(ArrayRef<Slot> slots, TypeClass allowed,
                            OfferFn offer) {
  return forEachValue(
      slots, [=](Operation *op, Value value, StringRef name, Checker &checker) {
        if (allowed.contains(getElementTypeOrSelf(value)))
          return success();
        return withOffer(rejectElementType(value, name, allowed, checker), op,
                         offer);
      });
}

CheckFn harden::resultElementType(ArrayRef<Slot> slots) {
  return forEachValue(
      slots,
      [](Operation *op, Value value, StringRef name,
         Checker &checker) -> LogicalResult {
        Type type = getElementTypeOrSelf(value);
        Type result = getElementTypeOrSelf(op->getResult(0));
        if (type == result)
          return success();
        return rejectUnsupported(
                   checker,
                   "{0} has element type '{1}', but the result has '{2}'", name,
                   type, result)
            .remedy("give both the same element type");
      });
}

CheckFn harden::constantOperand(ArrayRef<Slot> slots, OfferFn offer) {
  return forEachValue(slots, [=](Operation *op, Value value, StringRef name,
                                 Checker &checker) {
    if (matchPattern(value, m_Constant()))
      return success();
    return withOffer(rejectUnsupported(checker, "{0} is not a constant", name),
                     op, offer);
  });
}
