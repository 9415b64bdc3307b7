//===- Parameters.cpp - Parameters that become constant -------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/LaterTosaOps.h"
#include "Dialect/Tosa/ShapeValues.h"
#include "Dialect/Tosa/ZeroPoints.h"
#include "Legality/Tosa/FoldSupport.h"
#include "Legality/Tosa/TosaLegality.h"
#include "Support/Constants.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

constexpr Rule parameterRule =
    Rule::veto("fold-tosa-parameter")
        .summary("A fold does not turn a shift, a zero point or a bound of a "
                 "`slice_shape` into a constant that its user's verifier "
                 "refuses.")
        .source("TOSA allows a shift only on integers, a zero point only "
                "in 8 bits, and a slice only within its shape. The verifiers "
                "check these only when they are "
                "constant, so folding can turn IR that verifies into IR that "
                "does not.")
        .remedy("make a shift or a zero point zero, and keep a slice in bounds")
        .nonLocal();

/// Returns what `use` is to its op, if the op's verifier reads it when it is a
/// constant. Otherwise the result is empty.
static StringRef getParameterName(OpOperand &use) {
  if (auto slice = dyn_cast<SliceShapeOp>(use.getOwner()))
    return &use == &slice.getStartMutable()  ? "start"
           : &use == &slice.getSizeMutable() ? "size"
                                             : "";
  return isZeroPoint(use) ? "zero point" : isFloatShift(use) ? "shift" : "";
}

/// Returns whether the verifier of the user accepts `constant` for `use`.
static bool isAcceptedBy(OpOperand &use, ElementsAttr constant) {
  if (getParameterName(use).empty())
    return true;
  std::optional<StoredElements> stored = StoredElements::get(constant);
  if (!isIterable(constant) || !stored)
    return isIterable(constant);
  APInt bits = (*stored)[0];
  if (auto type = dyn_cast<FloatType>(constant.getElementType()))
    return APFloat(type.getFloatSemantics(), bits).isZero();
  if (auto slice = dyn_cast<SliceShapeOp>(use.getOwner())) {
    auto get = [&](OpOperand &bound) {
      return &bound == &use ? bits.trySExtValue()
                            : getScalarInteger(bound.get());
    };
    std::optional<int64_t> start = get(slice.getStartMutable());
    std::optional<int64_t> size = get(slice.getSizeMutable());
    return start.value_or(0) >= 0 &&
           (!size ||
            (*size > 0 && *size == getShapeLength(slice.getOutput()) &&
             start.value_or(0) <= getShapeLength(slice.getInput()) - *size));
  }
  if (bits.isZero() || !isZeroPoint(use))
    return bits.isZero();

  auto rescale = dyn_cast<RescaleOp>(use.getOwner());
  if (!rescale || bits.getBitWidth() != 16)
    return bits.getBitWidth() == 8;
  return bits.isSignMask() &&
         (&use == &rescale.getInputZpMutable() ? rescale.getInputUnsigned()
                                               : rescale.getOutputUnsigned());
}

static LogicalResult checkParameter(Operation *op, VetoChecker &checker) {
  for (auto [result, folded] :
       llvm::zip_equal(op->getResults(), checker.getFoldResults())) {
    auto type = dyn_cast<RankedTensorType>(result.getType());
    if (!type || type.getRank() != 1 || type.getDimSize(0) != 1)
      continue;
    auto constant = isa<Value>(folded)
                        ? checker.getConstant<ElementsAttr>(cast<Value>(folded))
                        : dyn_cast<ElementsAttr>(cast<Attribute>(folded));
    if (!constant)
      continue;
    for (OpOperand &use : result.getUses())
      if (!isAcceptedBy(use, constant))
        return checker.reject()
               << "would fold to a constant that '" << use.getOwner()->getName()
               << "' does not accept as its " << getParameterName(use);
  }
  return success();
}

constexpr Rule passedParameterRule =
    Rule::precondition("lower-tosa-passed-parameter")
        .summary("A constant that reaches a shift, a zero point or a bound of "
                 "a `slice_shape` through a "
                 "call is one that the op's verifier accepts.")
        .source("TOSA allows a shift only on integers, a zero point only "
                "in 8 bits, and a slice only within its shape. The verifiers "
                "check these only when they are "
                "constant, which `inline` and `sccp` bring about.")
        .remedy("make a shift or a zero point zero, and keep a slice in bounds")
        .nonLocal();

namespace {
/// The values that calls pass to each argument and return as each result.
struct CallSources {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(CallSources)

  ArrayRef<Value> lookup(Value value, Checker &checker) {
    if (!std::exchange(isCollected, true))
      checker.getRoot()->walk(
          [&](CallOpInterface call) { add(call, checker); });
    return sources[value];
  }

private:
  void add(CallOpInterface call, Checker &checker) {
    auto name = dyn_cast<SymbolRefAttr>(call.getCallableForCallee());
    auto callee = dyn_cast_if_present<FunctionOpInterface>(
        name ? checker.lookupSymbol(call, name.getRootReference()) : nullptr);
    if (!callee || callee.isExternal())
      return;
    // `sccp` knows nothing about the arguments of a public function.
    if (checker.getPassName() != "sccp" || !callee.isPublic())
      for (auto [argument, operand] :
           llvm::zip(callee.getArguments(), call.getArgOperands()))
        sources[argument].push_back(operand);
    for (Block &block : callee.getFunctionBody())
      if (block.back().hasTrait<OpTrait::ReturnLike>())
        for (auto [result, returned] :
             llvm::zip(call->getResults(), block.back().getOperands()))
          sources[result].push_back(returned);
  }

  DenseMap<Value, SmallVector<Value, 1>> sources;
  bool isCollected = false;
};
} // namespace

static LogicalResult checkPassedParameters(Operation *op, Checker &checker) {
  for (OpOperand &use : op->getOpOperands()) {
    if (getParameterName(use).empty() || getConstantElements(use.get()))
      continue;
    llvm::SmallSetVector<Value, 4> sources;
    sources.insert(use.get());
    for (size_t index = 0; index != sources.size(); ++index) {
      Value source = sources[index];
      if (ElementsAttr constant = getConstantElements(source);
          constant && !isAcceptedBy(use, constant))
        return (checker.reject()
                << "is passed a constant that it does not accept as its "
                << getParameterName(use))
            .note(source.getLoc(), "defined here");
      sources.insert_range(
          checker.getCache<CallSources>().lookup(source, checker));
    }
  }
  return success();
}

void harden::populateTosaParameterRules(RuleRegistry &rules) {
  rules.add(parameterRule).afterFold(checkParameter);
  rules.add(passedParameterRule)
      .before({"inline", "sccp"})
      .onOps(
          opNames<AvgPool2dOp, Conv2DOp, Conv3DOp, DepthwiseConv2DOp, MatMulOp,
                  MulOp, NegateOp, RescaleOp, SliceShapeOp, TransposeConv2DOp,
                  later::AvgPool2dAdaptiveOp, later::MatMulTOp>(),
          checkPassedParameters);
}
