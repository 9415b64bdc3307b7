//===- SignlessIntegers.cpp - Integers made signless ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The preconditions of `tosa-convert-integer-type-to-signless`. It retypes the
// tensors of every op, whatever its dialect, and the data of `tosa.const`.
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/OperandChecks.h"
#include "Legality/Tosa/Retyping.h"
#include "Legality/Tosa/TosaLegality.h"
#include "Support/Constants.h"
#include "mlir-harden/Core/TypeTrial.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;

constexpr StringRef passName = "tosa-convert-integer-type-to-signless";

constexpr Rule blockArgumentRule =
    Rule::precondition("lower-retyped-block-argument")
        .summary("No branch passes a tensor of signed or unsigned integers to "
                 "a block whose arguments the pass leaves alone.")
        .source("`tosa-convert-integer-type-to-signless` converts only the "
                "entry block of a function, and the blocks of an op that has "
                "such a tensor itself.")
        .remedy("use tosa.cond_if or tosa.while_loop in place of the branches");

static bool hasSignedness(Type type) {
  auto tensor = dyn_cast<TensorType>(type);
  return tensor && isa<IntegerType>(tensor.getElementType()) &&
         !tensor.getElementType().isSignlessInteger();
}

static bool isRetyped(Operation *op) {
  return llvm::any_of(op->getOperandTypes(), hasSignedness) ||
         llvm::any_of(op->getResultTypes(), hasSignedness);
}

static void makeSignless(ValueRange values, TypeTrial &trial) {
  for (Value value : values) {
    if (!hasSignedness(value.getType()))
      continue;
    auto type = cast<TensorType>(value.getType());
    trial.setType(value,
                  type.clone(IntegerType::get(type.getContext(),
                                              type.getElementTypeBitWidth())));
  }
}

//===----------------------------------------------------------------------===//
// Constants
//===----------------------------------------------------------------------===//

static bool isUnreadable(Operation *op) {
  auto constant = dyn_cast<tosa::ConstOp>(op);
  return constant && hasSignedness(constant.getValues().getType()) &&
         !isa<DenseElementsAttr>(constant.getValues());
}

static void explainUnreadable(Operation *, Finding &finding) {
  addUnsupported(finding,
                 "the values are unsigned, and are not stored as dense");
}

static LogicalResult checkDense(tosa::ConstOp op, Checker &checker) {
  if (!isUnreadable(op))
    return success();
  explainUnreadable(op, checker.reject());
  return failure();
}

/// The new constant has the type of its data, and no cast leads back from it.
static LogicalResult checkNotQuantized(tosa::ConstOp op, Checker &checker) {
  if (!hasSignedness(op.getValues().getType()) || op->use_empty())
    return success();
  return checkElementType(op, "the result", integers, checker);
}

//===----------------------------------------------------------------------===//
// Validity
//===----------------------------------------------------------------------===//

static LogicalResult checkBlockArguments(Operation *op, Checker &checker) {
  if (op->getNumRegions() == 0 || (!isa<func::FuncOp>(op) && isRetyped(op)))
    return success();
  for (Region &region : op->getRegions())
    for (Block &block : region)
      for (Type type : block.getArgumentTypes())
        if (!block.isEntryBlock() && hasSignedness(type))
          return rejectUnsupported(
              checker,
              "a block other than the first has an argument of type "
              "'{0}'",
              type);
  return success();
}

/// Returns whether `op` takes a function type that the pass leaves alone from a
/// function that it converts.
static bool isStaleFunctionValue(Operation *op) {
  auto constant = dyn_cast<func::ConstantOp>(op);
  auto type =
      constant ? dyn_cast<FunctionType>(constant.getType()) : FunctionType();
  return type && (llvm::any_of(type.getInputs(), hasSignedness) ||
                  llvm::any_of(type.getResults(), hasSignedness));
}

static TypeTrial::Error verifyRetyped(Operation *op, TypeTrial &trial) {
  // The pass converts these in step with what they have to agree with.
  if (isa<func::ReturnOp, tosa::ConstOp>(op))
    return std::nullopt;
  // Only the verification of symbol uses would tell.
  if (op->getName().getDialectNamespace() == "ml_program" &&
      op->hasAttr("global"))
    return "no longer has the type of its global";
  if (TypeTrial::Error error = trial.verify(op))
    return error;
  for (Region &region : op->getRegions())
    for (Block &block : region)
      if (block.mightHaveTerminator())
        if (TypeTrial::Error error = trial.verify(&block.back()))
          return error;
  return std::nullopt;
}

static void analyze(func::FuncOp function, Checker &checker) {
  checkRollBack(function, constantStorageRule, checker, isRetyped, isUnreadable,
                explainUnreadable);

  SmallVector<Operation *> retyped;
  function.getBody().walk([&](Operation *op) {
    if (isRetyped(op))
      retyped.push_back(op);
    else if (isStaleFunctionValue(op))
      addUnsupported(checker.reject(retypedOpRule, op),
                     "the signature of the function that it names changes");
  });

  TypeTrial trial;
  for (Operation *op : retyped) {
    makeSignless(op->getOperands(), trial);
    makeSignless(op->getResults(), trial);
    for (Region &region : op->getRegions())
      for (Block &block : region)
        makeSignless(block.getArguments(), trial);
    // A block that the pass would leave alone is the matter of another rule.
    for (Block *successor : op->getSuccessors())
      makeSignless(successor->getArguments(), trial);
  }
  for (Operation *op : retyped)
    if (TypeTrial::Error error = verifyRetyped(op, trial))
      rejectRetyped(op, *error, checker);
}

//===----------------------------------------------------------------------===//
// Meaning
//===----------------------------------------------------------------------===//

static LogicalResult readAsSigned(Type type, Checker &checker) {
  return rejectUnsupported(
      checker, "values of type '{0}' would be read as signed", type);
}

/// For ops that order their data, or accumulate it in a wider type.
static LogicalResult checkDataNotUnsigned(Operation *op, Checker &checker) {
  for (Value data : op->getOperands().take_front(2))
    if (getElementTypeOrSelf(data).isUnsignedInteger())
      return readAsSigned(getElementTypeOrSelf(data), checker);
  return success();
}

/// For ops that keep the low bits, unless they extend their first operand.
static LogicalResult checkNotExtended(Operation *op, Checker &checker) {
  Type from = getElementTypeOrSelf(op->getOperand(0));
  Type to = getElementTypeOrSelf(op->getResult(0));
  // A boolean is extended with zeros in any case.
  if (!from.isUnsignedInteger() || from.isInteger(1) ||
      (to.isInteger() &&
       to.getIntOrFloatBitWidth() <= from.getIntOrFloatBitWidth()))
    return success();
  return readAsSigned(from, checker);
}

static LogicalResult checkCast(tosa::CastOp op, Checker &checker) {
  // The conversion folds this before it looks for a pattern.
  if (getSplat(op.getInput()))
    return success();
  Type to = getElementTypeOrSelf(op.getType());
  if (to.isUnsignedInteger() &&
      isa<FloatType>(getElementTypeOrSelf(op.getInput())))
    return rejectUnsupported(
        checker, "values of type '{0}' would saturate as if signed", to);
  return checkNotExtended(op, checker);
}

void harden::populateTosaSignlessRules(RuleRegistry &rules) {
  rules.add(retypedOpRule)
      .before(passName)
      .onEveryOp(analyzeOnce(analyze, [](Operation *op) {
        return isRetyped(op) || isStaleFunctionValue(op);
      }));
  rules.add(constantStorageRule)
      .before(passName)
      .onOps(opNames<tosa::ConstOp>(), analyzeOnce(analyze, isUnreadable));
  rules.add(blockArgumentRule).before(passName).onEveryOp(checkBlockArguments);

  using namespace tosa;
  PassRules pass(rules, passName);
  pass.explains(constantStorageRule).on<ConstOp>(checkDense);
  pass.explains(elementTypeRule).on<ConstOp>(checkNotQuantized);
  pass.stops(unsignedRule).on<CastOp>(checkCast);
  pass.stops(unsignedRule).on<MulOp>(checkNotExtended);
  pass.stops(unsignedRule)
      .on<AbsOp, ArgMaxOp, AvgPool2dOp, Conv2DOp, Conv3DOp, DepthwiseConv2DOp,
          GreaterEqualOp, GreaterOp, MatMulOp, MaximumOp, MaxPool2dOp,
          MinimumOp, ReduceMaxOp, ReduceMinOp, TransposeConv2DOp>(
          checkDataNotUnsigned);
}
