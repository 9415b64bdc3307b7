//===- NarrowTypes.cpp - Preconditions of tosa-narrow-* -------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// `tosa-narrow-i64-to-i32` and `tosa-narrow-f64-to-f32` are one full conversion
// with two sets of types. By default it has patterns only for the ops that
// move data. With `aggressive-rewrite` it rebuilds any TOSA op.
//
//===----------------------------------------------------------------------===//

#include "Compat/Assertions.h"
#include "Legality/DenseStorage.h"
#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/Retyping.h"
#include "Legality/Tosa/TosaBuilder.h"
#include "Legality/Tosa/TosaLegality.h"
#include "Support/TrialFold.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"

#include <cstdint>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

constexpr StringRef integerPass = "tosa-narrow-i64-to-i32";
constexpr StringRef floatPass = "tosa-narrow-f64-to-f32";

constexpr Rule narrowableRule =
    Rule::precondition("lower-narrowable-op")
        .summary("A function that is narrowed holds only TOSA ops, and those "
                 "with 64-bit types can be narrowed without loss.")
        .source("The narrowing passes are full conversions. They know no other "
                "dialect, and without `aggressive-rewrite` they rewrite only "
                "ops that move data or whose values are known to fit. After a "
                "`cond_if` or a `while_loop`, giving up crashes them.")
        .remedy("narrow a function of TOSA ops alone, and set "
                "aggressive-rewrite if a loss of range or precision is "
                "acceptable");

constexpr Rule nanModeRule =
    Rule::precondition("lower-narrowed-nan-mode")
        .summary("An `argmax` of floats that is narrowed propagates NaNs.")
        .source("`tosa-narrow-i64-to-i32` rebuilds the op without its "
                "`nan_mode`, unless `aggressive-rewrite` is set.")
        .remedy("set aggressive-rewrite, which keeps the attribute")
        .repair("The `argmax` gets a result of `i32`, which is cast back.");

namespace {
/// The type conversion of the pass that is about to run.
struct Narrowing {
  explicit Narrowing(Checker &checker)
      : ofIntegers(checker.getPassName() == integerPass) {}

  bool isWide(Type type) const {
    if (auto tensor = dyn_cast<TensorType>(type))
      type = tensor.getElementType();
    return ofIntegers ? type.isInteger(64) : type.isF64();
  }

  Type operator()(Type type) const {
    if (!isWide(type))
      return type;
    Builder builder(type.getContext());
    Type element =
        ofIntegers ? Type(builder.getI32Type()) : builder.getF32Type();
    auto tensor = dyn_cast<TensorType>(type);
    return tensor ? tensor.clone(element) : element;
  }

  bool ofIntegers;
};
} // namespace

static bool isAggressive(Checker &checker) {
  return checker.getPassOption("aggressive-rewrite") == "true";
}

static bool convertsBoundaries(Checker &checker) {
  return checker.getPassOption("convert-function-boundaries") == "true";
}

//===----------------------------------------------------------------------===//
// Ops that fail to legalize. Each function returns its finding, or null.
//===----------------------------------------------------------------------===//

static bool isLossy(const APInt &bits, Type type) {
  if (type.isInteger())
    return !bits.isSignedIntN(32);
  bool losesInfo = false;
  APFloat(APFloat::IEEEdouble(), bits)
      .convert(APFloat::IEEEsingle(), APFloat::rmNearestTiesToEven, &losesInfo);
  return losesInfo;
}

/// Returns the bits of one of the 64-bit `elements` that does not fit in 32.
static std::optional<APInt> findLossy(ElementsAttr elements) {
  std::optional<StoredElements> stored = StoredElements::get(elements);
  for (int64_t i = 0; stored && i < stored->size(); ++i)
    if (isLossy((*stored)[i], stored->getElementType()))
      return (*stored)[i];
  return std::nullopt;
}

static Finding *findLossyValue(ConstOp op, Checker &checker) {
  std::optional<APInt> bits = findLossy(op.getValues());
  if (!bits)
    return nullptr;
  if (op.getValues().getElementType().isInteger())
    return &rejectUnsupported(checker, "the value {0} does not fit in 32 bits",
                              bits->getSExtValue());
  return &rejectUnsupported(checker, "the value {0:e} is not exact in 32 bits",
                            bits->bitsToDouble());
}

/// The pass narrows every attribute of an op, also one that a front end added.
static Finding *findWideAttribute(Operation *op, Checker &checker) {
  Narrowing narrowing(checker);
  auto isWideValue = [&](Attribute attr) {
    if (auto integer = dyn_cast<IntegerAttr>(attr))
      return narrowing.isWide(integer.getType()) &&
             isLossy(integer.getValue(), integer.getType());
    auto real = dyn_cast<FloatAttr>(attr);
    return real && narrowing.isWide(real.getType()) &&
           isLossy(real.getValue().bitcastToAPInt(), real.getType());
  };
  for (NamedAttribute named : op->getDiscardableAttrs()) {
    auto type = dyn_cast<TypeAttr>(named.getValue());
    if ((type && narrowing.isWide(type.getValue())) ||
        (isWideValue(named.getValue()) && !isAggressive(checker)))
      return &rejectUnsupported(checker,
                                "the attribute '{0}' cannot be narrowed",
                                named.getName().getValue())
                  .remedy("remove the attribute");
  }
  return nullptr;
}

/// A signature conversion leaves all blocks but the first as they are.
static Finding *findWideBlock(func::FuncOp op, Checker &checker) {
  for (Block &block : op.getBody())
    for (Type type : block.getArgumentTypes())
      if (!block.isEntryBlock() && Narrowing(checker).isWide(type) &&
          convertsBoundaries(checker))
        return &rejectUnsupported(checker,
                                  "a block other than the first has an "
                                  "argument of type '{0}'",
                                  type)
                    .remedy("use tosa.cond_if or tosa.while_loop in place of "
                            "the branches");
  return nullptr;
}

static Finding *findTruncation(CastOp op, Checker &checker) {
  Narrowing narrowing(checker);
  Type from = narrowing(getElementTypeOrSelf(op.getInput()));
  Type to = getElementTypeOrSelf(op.getType());
  auto isOfKind = [&](Type type) {
    return narrowing.ofIntegers ? type.isInteger() : isa<FloatType>(type);
  };
  if (!isOfKind(from) || !isOfKind(to) ||
      from.getIntOrFloatBitWidth() <= to.getIntOrFloatBitWidth())
    return nullptr;
  return &rejectUnsupported(
      checker, "the result type '{0}' is narrower than '{1}'", to, from);
}

static bool hasNarrowIndex(ArgMaxOp op) {
  TensorType input = op.getInput().getType();
  return input.hasRank() && input.isStaticDim(op.getAxis()) &&
         input.getDimSize(op.getAxis()) < INT32_MAX;
}

static Finding *findWideIndex(ArgMaxOp op, Checker &checker) {
  if (!op.getInput().getType().hasRank() || hasNarrowIndex(op))
    return nullptr;
  return &rejectUnsupported(
      checker, "an index along axis {0} of '{1}' may not fit in 32 bits",
      op.getAxis(), op.getInput().getType());
}

static Finding *findWideBound(ClampOp op, Checker &checker) {
  APInt min = cast<IntegerAttr>(op.getMinVal()).getValue();
  APInt max = cast<IntegerAttr>(op.getMaxVal()).getValue();
  if (min.sge(INT32_MIN) && max.sle(INT32_MAX))
    return nullptr;
  return &rejectUnsupported(checker,
                            "the bounds [{0}, {1}] do not fit in 32 bits",
                            min.getSExtValue(), max.getSExtValue());
}

static StringRef getRemedyForForeign(Operation *op) {
  if (isa<arith::ConstantOp>(op) && isa<TensorType>(op->getResult(0).getType()))
    return "run tosa-arith-const-to-tosa-const first";
  if (isa<func::CallOp>(op))
    return "run inline first";
  return "narrow the function while it holds only TOSA ops";
}

static Finding *findObstacle(Operation *op, Checker &checker) {
  if (auto function = dyn_cast<func::FuncOp>(op))
    return findWideBlock(function, checker);
  if (isa<func::ReturnOp>(op))
    return nullptr;
  if (!isa_and_present<TosaDialect>(op->getDialect()))
    return !op->getParentOfType<func::FuncOp>()
               ? nullptr
               : &rejectUnsupported(checker, "it is not a TOSA op")
                      .remedy(getRemedyForForeign(op));
  Narrowing narrowing(checker);
  if (!isRetyped(op, narrowing))
    return nullptr;
  if (isAggressive(checker))
    return findWideAttribute(op, checker);

  if (auto argMax = dyn_cast<ArgMaxOp>(op); argMax && narrowing.ofIntegers)
    return findWideIndex(argMax, checker);
  if (auto clamp = dyn_cast<ClampOp>(op); clamp && narrowing.ofIntegers)
    return findWideBound(clamp, checker);
  if (auto castOp = dyn_cast<CastOp>(op))
    return findTruncation(castOp, checker);
  if (auto constant = dyn_cast<ConstOp>(op))
    if (Finding *finding = findLossyValue(constant, checker))
      return finding;
  if (isa<ConcatOp, ConstOp, IdentityOp, IfOp, PadOp, ReshapeOp, ReverseOp,
          SliceOp, TileOp, TransposeOp, WhileOp, YieldOp>(op))
    return findWideAttribute(op, checker);
  return &rejectUnsupported(
      checker, "it has 64-bit types, and does more than move data");
}

/// The conversion tries to fold an op before it looks for a pattern, and then
/// has to narrow any constant that comes of it.
static bool isFoldedFirst(Operation *op, Checker &checker) {
  if (op->hasTrait<OpTrait::ConstantLike>())
    return false;
  OpFoldResult folded = tryFold(op);
  if (!folded || isa<Value>(folded))
    return static_cast<bool>(folded);
  auto elements = dyn_cast<DenseElementsAttr>(cast<Attribute>(folded));
  return elements && isa<TosaDialect>(op->getDialect()) &&
         (!Narrowing(checker).isWide(elements.getType()) ||
          isAggressive(checker) || !findLossy(elements));
}

static LogicalResult checkNoRollBack(Operation *op, Checker &checker) {
  Operation *converted = findConvertedRegions(op, Narrowing(checker), checker);
  Finding *finding = converted ? findObstacle(op, checker) : nullptr;
  return finding ? addPointOfNoReturn(*finding, converted) : success();
}

//===----------------------------------------------------------------------===//
// Ops that the pass gets wrong
//===----------------------------------------------------------------------===//

static LogicalResult checkDense(ConstOp op, Checker &checker) {
  if (isa<DenseElementsAttr>(op.getValues()) ||
      !Narrowing(checker).isWide(op.getType()))
    return success();
  return offerDenseStorage(
      rejectUnsupported(checker,
                        "the values have 64 bits, and are not stored as dense"),
      op);
}

/// Returns whether the pattern of its own takes `op`.
static bool isBoundsChecked(ArgMaxOp op, Checker &checker) {
  return isRetyped(op, Narrowing(checker)) && !isAggressive(checker);
}

static LogicalResult checkArgMaxRanked(ArgMaxOp op, Checker &checker) {
  if (!isBoundsChecked(op, checker))
    return success();
  return checkRanked(op.getInput(), "the input", checker);
}

static void narrowIndex(ArgMaxOp op, RewriterBase &rewriter) {
  TosaBuilder(op, rewriter)
      .retypeResult<CastOp>(op.getType().clone(rewriter.getI32Type()));
}

static LogicalResult checkNanMode(ArgMaxOp op, Checker &checker) {
  if (op.getNanMode() == NanPropagationMode::PROPAGATE ||
      !isa<FloatType>(getElementTypeOrSelf(op.getInput())) ||
      !isBoundsChecked(op, checker) || !hasNarrowIndex(op))
    return success();
  return rejectUnsupported(checker, "nan_mode IGNORE would become PROPAGATE")
      .repair("narrowed its result first", narrowIndex);
}

/// Does to the bounds what `aggressive-rewrite` does to smaller ones.
static void saturateBounds(ClampOp op, RewriterBase &rewriter) {
  auto saturate = [](Attribute attr) {
    auto bound = cast<IntegerAttr>(attr);
    return IntegerAttr::get(bound.getType(),
                            bound.getValue().getLimitedValue(INT32_MAX));
  };
  rewriter.modifyOpInPlace(op, [&] {
    op.setMinValAttr(saturate(op.getMinVal()));
    op.setMaxValAttr(saturate(op.getMaxVal()));
  });
}

static LogicalResult checkBoundSign(ClampOp op, Checker &checker) {
  auto max = dyn_cast<IntegerAttr>(op.getMaxVal());
  if (!max || !max.getType().isUnsignedInteger(64))
    return success();
  if (hasAssertions() && !isAggressive(checker) && !max.getValue().isNegative())
    return rejectUnsupported(checker, "the bounds would be read as signless")
        .remedy("set aggressive-rewrite");
  if (!max.getValue().isNegative())
    return success();
  Finding &finding =
      rejectUnsupported(checker, "max_val {0} would be read as {1}",
                        max.getUInt(), max.getValue().getSExtValue())
          .remedy(narrowableRule.getRemedy());
  if (!isAggressive(checker))
    return finding;
  return finding.repair("saturated the bounds first", saturateBounds);
}

/// A value from outside reaches its narrow type through a `tosa.cast`, which
/// takes only tensors.
static LogicalResult checkNotScalar(ApplyScaleOp op, Checker &checker) {
  if (!isAggressive(checker) || convertsBoundaries(checker))
    return success();
  for (Value operand : op->getOperands())
    if (isa<BlockArgument>(operand) && operand.getType().isInteger(64))
      return rejectUnsupported(checker, "an operand is a scalar of 64 bits, "
                                        "which tosa.cast cannot narrow")
          .remedy("set convert-function-boundaries");
  return success();
}

static LogicalResult checkRebuilt(Operation *op, Checker &checker) {
  // These have their attributes converted too, or take any type.
  Narrowing narrowing(checker);
  if (isa<ClampOp, ConstOp, IfOp, WhileOp, YieldOp>(op) ||
      !isRetyped(op, narrowing) || !isAggressive(checker))
    return success();
  return failure(verifyRetyped(op, narrowing, checker));
}

void harden::populateTosaNarrowingRules(RuleRegistry &rules) {
  PassRules integers(rules, integerPass);
  integers.stops(rankedRule).on<ArgMaxOp>(checkArgMaxRanked);
  integers.stops(nanModeRule).on<ArgMaxOp>(checkNanMode);
  integers.stops(unsignedRule).on<ClampOp>(checkBoundSign);
  integers.stops(retypedOpRule).on<ApplyScaleOp>(checkNotScalar);

  constexpr std::array passes = {integerPass, floatPass};
  rules.add(constantStorageRule).before(passes).on<ConstOp>(checkDense);
  rules.add(narrowableRule)
      .before(passes)
      .unless(isFoldedFirst)
      .onEveryOp(checkNoRollBack)
      .explains(passes)
      .onEveryOp([](Operation *op, Checker &checker) {
        return failure(findObstacle(op, checker));
      });
  rules.add(retypedOpRule).before(passes).onDialect("tosa", checkRebuilt);
}
