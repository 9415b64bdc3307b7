//===- SignlessIntegers.cpp - Integers made signless ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The preconditions of `tosa-convert-integer-type-to-signless` that keep the IR
// valid. It retypes the tensors of every op, whatever its dialect, and the data
// of `tosa.const`.
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/SignlessIntegers.h"
#include "Compat/Assertions.h"
#include "Legality/DenseStorage.h"
#include "Legality/Tosa/OperandChecks.h"
#include "Legality/Tosa/Retyping.h"
#include "Legality/Tosa/TosaBuilder.h"
#include "Legality/Tosa/TosaLegality.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;
using namespace mlir::harden;

constexpr Rule blockArgumentRule =
    Rule::precondition("lower-retyped-block-argument")
        .summary("No branch passes a tensor of signed or unsigned integers to "
                 "a block whose arguments the pass leaves alone.")
        .source("`tosa-convert-integer-type-to-signless` converts only the "
                "entry block of a function, and the blocks of an op that has "
                "such a tensor itself.")
        .remedy("use tosa.cond_if or tosa.while_loop in place of the branches");

static Type makeSignless(Type type) {
  auto tensor = dyn_cast<TensorType>(type);
  if (!tensor || !tensor.getElementType().isInteger() ||
      tensor.getElementType().isSignlessInteger())
    return type;
  return tensor.clone(
      IntegerType::get(type.getContext(), tensor.getElementTypeBitWidth()));
}

static bool hasSignedness(Type type) { return makeSignless(type) != type; }

//===----------------------------------------------------------------------===//
// Constants
//===----------------------------------------------------------------------===//

static Finding *findSparseData(Operation *op, Checker &checker) {
  auto constant = dyn_cast<tosa::ConstOp>(op);
  if (!constant || isa<DenseElementsAttr>(constant.getValues()) ||
      !hasSignedness(constant.getValues().getType()))
    return nullptr;
  return &offerDenseStorage(
      rejectUnsupported(checker,
                        "the values are unsigned, and are not stored as dense"),
      op);
}

static LogicalResult checkNoRollBack(Operation *op, Checker &checker) {
  Operation *converted = findConvertedRegions(op, makeSignless, checker);
  Finding *finding = converted ? findSparseData(op, checker) : nullptr;
  return finding ? addPointOfNoReturn(*finding, converted) : success();
}

/// The new constant has the type of its data, and no cast leads back from it.
static LogicalResult checkNotQuantized(tosa::ConstOp op, Checker &checker) {
  if (!hasSignedness(op.getValues().getType()) || op->use_empty())
    return success();
  return checkElementType(op, "the result", integers, checker);
}

static void storeSignless(tosa::ConstOp op, RewriterBase &rewriter) {
  TosaBuilder b(op, rewriter);
  auto values = cast<DenseElementsAttr>(op.getValues());
  Type signless = getElementTypeOrSelf(makeSignless(values.getType()));
  rewriter.replaceOp(op, b.convert(b.constant(values.bitcast(signless)),
                                   values.getElementType()));
}

/// The pass hands the data over as bytes, and MLIR asserts that the elements
/// are bytes.
static LogicalResult checkBytes(tosa::ConstOp op, Checker &checker) {
  auto values = dyn_cast<DenseElementsAttr>(op.getValues());
  if (!hasAssertions() || !values || !hasSignedness(values.getType()) ||
      values.getElementType().isInteger(8))
    return success();
  Finding &finding =
      rejectUnsupported(checker, "the values of type '{0}' are not bytes",
                        values.getElementType());
  if (values.getType() != op.getType())
    return finding;
  return finding.repair("stored them as signless, and cast them",
                        storeSignless);
}

constexpr Rule foldedConstantRule =
    Rule::veto("fold-retyped-constant")
        .summary("While tensors become signless, no op folds to a constant "
                 "that the pass cannot convert.")
        .source("`tosa-convert-integer-type-to-signless` folds each op first. "
                "It does not convert the data of an `arith.constant`, and "
                "asserts that those of a `tosa.const` are bytes.")
        .remedy("run canonicalize before the pass");

static LogicalResult checkFoldedConstant(Operation *op, VetoChecker &checker) {
  for (auto [folded, type] :
       llvm::zip_equal(checker.getFoldResults(), op->getResultTypes()))
    if (isa<Attribute>(folded) && hasSignedness(type) &&
        (!isa<tosa::TosaOp>(op) || hasAssertions()) &&
        checker.getPassName() == signlessPass)
      return checker.reject() << "would fold to a constant of type " << type
                              << ", but its result becomes signless";
  return success();
}

static void useTosaConstant(arith::ConstantOp op, RewriterBase &rewriter) {
  rewriter.replaceOpWithNewOp<tosa::ConstOp>(
      op, op.getType(), getDenseElements(getConstantElements(op)));
}

static bool canUseTosaConstant(arith::ConstantOp op) {
  auto type = cast<TensorType>(op.getType());
  return type.getElementType().isUnsignedInteger() && canStoreAsDense(op) &&
         !llvm::is_contained(type.getShape(), 0);
}

//===----------------------------------------------------------------------===//
// Other ops
//===----------------------------------------------------------------------===//

static LogicalResult checkBlockArguments(Operation *op, Checker &checker) {
  if (op->getNumRegions() == 0 || isRetyped(op, makeSignless))
    return success();
  for (Region &region : op->getRegions())
    for (Block &block : region)
      for (Type type : block.getArgumentTypes())
        if (!block.isEntryBlock() && hasSignedness(type))
          return rejectUnsupported(
              checker,
              "a block other than the first has an argument of type '{0}'",
              type);
  return success();
}

/// The pass leaves a function type alone, but converts the function.
static LogicalResult checkFunctionValue(func::ConstantOp op, Checker &checker) {
  auto type = dyn_cast<FunctionType>(op.getType());
  if (!type || (llvm::none_of(type.getInputs(), hasSignedness) &&
                llvm::none_of(type.getResults(), hasSignedness)))
    return success();
  return rejectUnsupported(
      checker, "the signature of the function that it names changes");
}

static LogicalResult checkRetyped(Operation *op, Checker &checker) {
  // The pass converts these in step with what they have to agree with.
  if (!isRetyped(op, makeSignless) || isa<tosa::ConstOp>(op) ||
      op->hasTrait<OpTrait::IsTerminator>())
    return success();
  // Only the verification of symbol uses would tell.
  if (op->getName().getDialectNamespace() == "ml_program" &&
      op->hasAttr("global"))
    return rejectUnsupported(checker,
                             "it would no longer have the type of its global");

  Finding *finding = verifyRetyped(op, makeSignless, checker);
  if (!finding)
    return success();
  if (isa<tosa::ClampOp>(op))
    return offerSignedRange(*finding, op);
  if (auto constant = dyn_cast<arith::ConstantOp>(op);
      constant && canUseTosaConstant(constant))
    return finding->repair("made it a tosa.const", useTosaConstant);
  return *finding;
}

void harden::populateTosaSignlessRules(RuleRegistry &rules) {
  PassRules pass(rules, signlessPass);
  pass.stops(constantStorageRule).onEveryOp(checkNoRollBack);
  pass.stops(constantStorageRule).on<tosa::ConstOp>(checkBytes);
  pass.explains(constantStorageRule)
      .on<tosa::ConstOp>([](Operation *op, Checker &checker) {
        return failure(findSparseData(op, checker));
      });
  pass.explains(elementTypeRule).on<tosa::ConstOp>(checkNotQuantized);
  pass.stops(blockArgumentRule).onEveryOp(checkBlockArguments);
  pass.stops(retypedOpRule)
      .creates<tosa::TosaDialect>()
      .on<func::ConstantOp>(checkFunctionValue)
      .onEveryOp(checkRetyped);
  rules.add(foldedConstantRule).afterFold(checkFoldedConstant);
  populateSignlessMeaningRules(rules);
}
