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

#include "Legality/Tosa/Forecast.h"
#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/OperandChecks.h"
#include "Legality/Tosa/Retyping.h"
#include "Legality/Tosa/TosaLegality.h"
#include "Support/Constants.h"
#include "mlir-harden/Core/TypeTrial.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

#include <limits>

using namespace mlir;
using namespace mlir::harden;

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
        .remedy("set aggressive-rewrite, if a loss of range or precision is "
                "acceptable");

constexpr Rule nanModeRule =
    Rule::precondition("lower-narrowed-nan-mode")
        .summary("An `argmax` of floats that is narrowed propagates NaNs.")
        .source("`tosa-narrow-i64-to-i32` rebuilds the op without its "
                "`nan_mode`, unless `aggressive-rewrite` is set.")
        .remedy("set aggressive-rewrite, which keeps the attribute");

namespace {
/// One of the passes, with its options.
class Narrowing {
public:
  /// The checks give their reason in `finding`.
  explicit Narrowing(Checker &checker, Finding *finding = nullptr)
      : checker(checker), finding(finding),
        ofIntegers(checker.getPassName() == integerPass) {}

  bool isAggressive() const {
    return checker.getPassOption("aggressive-rewrite") == "true";
  }

  bool isWide(Type type) const {
    if (auto tensor = dyn_cast<TensorType>(type))
      type = tensor.getElementType();
    return ofIntegers ? type.isInteger(64) : type.isF64();
  }
  bool isRetyped(Operation *op) const {
    auto wide = [this](Type type) { return isWide(type); };
    return llvm::any_of(op->getOperandTypes(), wide) ||
           llvm::any_of(op->getResultTypes(), wide);
  }
  /// Returns whether the pattern for `argmax` or `clamp` takes `op`.
  bool isBoundsChecked(Operation *op) const {
    return ofIntegers && isRetyped(op) && !isAggressive();
  }

  Type narrow(Type type) const;

  /// Returns whether the conversion fails to legalize `op`.
  bool isIllegal(Operation *op) const;

  LogicalResult checkHasPattern(Operation *op) const;
  LogicalResult checkIndexFits(tosa::ArgMaxOp op) const;

private:
  template <typename... Ts>
  LogicalResult reject(StringRef remedy, const char *reason,
                       Ts &&...arguments) const {
    if (finding)
      addUnsupported(*finding, reason, std::forward<Ts>(arguments)...)
          .remedy(remedy);
    return failure();
  }

  LogicalResult checkValuesFit(tosa::ConstOp op) const;
  LogicalResult checkBoundsFit(tosa::ClampOp op) const;
  LogicalResult rejectForeign(Operation *op) const;
  LogicalResult checkBlocks(func::FuncOp op) const;
  LogicalResult checkAttributesFit(Operation *op) const;
  LogicalResult checkCastWidens(tosa::CastOp op) const;

  Checker &checker;
  Finding *finding;
  bool ofIntegers;
};
} // namespace

Type Narrowing::narrow(Type type) const {
  if (!isWide(type))
    return type;
  MLIRContext *context = type.getContext();
  Type element = ofIntegers ? Type(IntegerType::get(context, 32))
                            : Type(Float32Type::get(context));
  auto tensor = dyn_cast<TensorType>(type);
  return tensor ? tensor.clone(element) : element;
}

//===----------------------------------------------------------------------===//
// Ops that fail to legalize
//===----------------------------------------------------------------------===//

static bool exceeds32Bits(const APInt &value) {
  return !value.isSignedIntN(32);
}

static bool isInexactIn32Bits(APFloat value) {
  bool losesInfo = false;
  value.convert(APFloat::IEEEsingle(), APFloat::rmNearestTiesToEven,
                &losesInfo);
  return losesInfo;
}

LogicalResult Narrowing::checkValuesFit(tosa::ConstOp op) const {
  if (!isa<DenseElementsAttr>(op.getValues()))
    return success();
  if (std::optional<APInt> value = findInteger(op, exceeds32Bits))
    return reject(/*remedy=*/{}, "the value {0} does not fit in 32 bits",
                  value->getSExtValue());
  if (std::optional<APFloat> value = findFloat(op, isInexactIn32Bits))
    return reject(/*remedy=*/{}, "the value {0:e} is not exact in 32 bits",
                  value->convertToDouble());
  return success();
}

/// The pass narrows every attribute of an op, also one that a front end added.
LogicalResult Narrowing::checkAttributesFit(Operation *op) const {
  for (NamedAttribute named : op->getDiscardableAttrs()) {
    auto type = dyn_cast<TypeAttr>(named.getValue());
    auto integer = dyn_cast<IntegerAttr>(named.getValue());
    auto real = dyn_cast<FloatAttr>(named.getValue());
    bool isLossy =
        (integer && isWide(integer.getType()) &&
         exceeds32Bits(integer.getValue())) ||
        (real && isWide(real.getType()) && isInexactIn32Bits(real.getValue()));
    if ((type && isWide(type.getValue())) || (isLossy && !isAggressive()))
      return reject(/*remedy=*/"remove the attribute",
                    "the attribute '{0}' cannot be narrowed",
                    named.getName().getValue());
  }
  return success();
}

/// A signature conversion leaves all blocks but the first as they are.
LogicalResult Narrowing::checkBlocks(func::FuncOp op) const {
  for (Block &block : op.getBody())
    for (Type type : block.getArgumentTypes())
      if (!block.isEntryBlock() && isWide(type) &&
          checker.getPassOption("convert-function-boundaries") == "true")
        return reject(
            /*remedy=*/"use tosa.cond_if or tosa.while_loop in place of the "
                       "branches",
            "a block other than the first has an argument of type '{0}'", type);
  return success();
}

LogicalResult Narrowing::checkCastWidens(tosa::CastOp op) const {
  Type from = narrow(getElementTypeOrSelf(op.getInput()));
  Type to = getElementTypeOrSelf(op.getType());
  auto isOfKind = [this](Type type) {
    return ofIntegers ? isa<IntegerType>(type) : isa<FloatType>(type);
  };
  if (!isOfKind(from) || !isOfKind(to) ||
      from.getIntOrFloatBitWidth() <= to.getIntOrFloatBitWidth())
    return success();
  return reject(/*remedy=*/{}, "the result type '{0}' is narrower than '{1}'",
                to, from);
}

LogicalResult Narrowing::checkIndexFits(tosa::ArgMaxOp op) const {
  auto input = dyn_cast<RankedTensorType>(op.getInput().getType());
  if (!input)
    return success();
  int64_t size = input.getDimSize(op.getAxis());
  if (ShapedType::isStatic(size) && size < std::numeric_limits<int32_t>::max())
    return success();
  return reject(/*remedy=*/{},
                "an index along axis {0} of '{1}' may not fit in 32 bits",
                op.getAxis(), input);
}

LogicalResult Narrowing::checkBoundsFit(tosa::ClampOp op) const {
  APInt min = cast<IntegerAttr>(op.getMinVal()).getValue();
  APInt max = cast<IntegerAttr>(op.getMaxVal()).getValue();
  if (min.sge(std::numeric_limits<int32_t>::min()) &&
      max.sle(std::numeric_limits<int32_t>::max()))
    return success();
  return reject(/*remedy=*/{}, "the bounds [{0}, {1}] do not fit in 32 bits",
                min.getSExtValue(), max.getSExtValue());
}

/// Rejects `op`, which is of another dialect.
LogicalResult Narrowing::rejectForeign(Operation *op) const {
  StringRef remedy = "narrow the function while it holds only TOSA ops";
  if (isa<arith::ConstantOp>(op) &&
      isa<TensorType>(op->getResultTypes().front()))
    remedy = "run tosa-arith-const-to-tosa-const first";
  else if (isa<func::CallOp>(op))
    remedy = "run inline first";
  return reject(remedy, "it is not a TOSA op");
}

LogicalResult Narrowing::checkHasPattern(Operation *op) const {
  if (auto function = dyn_cast<func::FuncOp>(op))
    return checkBlocks(function);
  if (isa<func::ReturnOp>(op))
    return success();
  if (!isa_and_present<tosa::TosaDialect>(op->getDialect()))
    return rejectForeign(op);
  if (!isRetyped(op))
    return success();
  if (isAggressive())
    return checkAttributesFit(op);

  using namespace tosa;
  if (auto argMax = dyn_cast<ArgMaxOp>(op); argMax && ofIntegers)
    return checkIndexFits(argMax);
  if (auto clamp = dyn_cast<ClampOp>(op); clamp && ofIntegers)
    return checkBoundsFit(clamp);
  if (auto constant = dyn_cast<ConstOp>(op))
    if (failed(checkValuesFit(constant)))
      return failure();
  if (auto castOp = dyn_cast<CastOp>(op))
    return checkCastWidens(castOp);
  if (isa<ConcatOp, ConstOp, IdentityOp, IfOp, PadOp, ReshapeOp, ReverseOp,
          SliceOp, TileOp, TransposeOp, WhileOp, YieldOp>(op))
    return checkAttributesFit(op);
  return reject(/*remedy=*/{},
                "it has 64-bit types, and does more than move data");
}

/// Returns whether `op` has a fold that `isFoldedAway` does not describe.
static bool isFoldedToo(Operation *op) {
  if (isa<tensor::CastOp>(op))
    return op->getOperand(0).getType() == op->getResult(0).getType();
  if (!isa<tosa::AddOp, tosa::SubOp>(op))
    return false;
  Value lhs = op->getOperand(0), rhs = op->getOperand(1);
  auto addsNothing = [op](Value data, Value addend) {
    return data.getType() == op->getResult(0).getType() &&
           (matchPattern(addend, m_Zero()) ||
            matchPattern(addend, m_AnyZeroFloat()));
  };
  return (getSplat(lhs) && getSplat(rhs)) || addsNothing(lhs, rhs) ||
         (isa<tosa::AddOp>(op) && addsNothing(rhs, lhs));
}

/// The conversion tries to fold an op before it looks for a pattern.
bool Narrowing::isIllegal(Operation *op) const {
  return failed(checkHasPattern(op)) && !isFoldedAway(op, checker) &&
         !isFoldedToo(op);
}

static LogicalResult checkLegal(Operation *op, Checker &checker) {
  if (!isa<func::FuncOp>(op) && !op->getParentOfType<func::FuncOp>())
    return success();
  if (!Narrowing(checker).isIllegal(op))
    return success();
  return Narrowing(checker, &checker.reject()).checkHasPattern(op);
}

//===----------------------------------------------------------------------===//
// Ops that the pass gets wrong
//===----------------------------------------------------------------------===//

/// Checks the ops that `aggressive-rewrite` rebuilds.
static void checkRebuilt(func::FuncOp function, const Narrowing &narrowing,
                         Checker &checker) {
  SmallVector<Operation *> rebuilt;
  function.getBody().walk([&](Operation *op) {
    // The others have their attributes converted too, or take any type.
    if (isa_and_present<tosa::TosaDialect>(op->getDialect()) &&
        narrowing.isRetyped(op) &&
        !isa<tosa::ClampOp, tosa::ConstOp, tosa::IfOp, tosa::WhileOp,
             tosa::YieldOp>(op))
      rebuilt.push_back(op);
  });

  TypeTrial trial;
  for (Operation *op : rebuilt)
    for (ValueRange values :
         {ValueRange(op->getOperands()), ValueRange(op->getResults())})
      for (Value value : values)
        trial.setType(value, narrowing.narrow(value.getType()));
  for (Operation *op : rebuilt)
    if (TypeTrial::Error error = trial.verify(op))
      rejectRetyped(op, *error, checker);
}

static void analyze(func::FuncOp function, Checker &checker) {
  Narrowing narrowing(checker);
  auto isRetyped = [&](Operation *op) { return narrowing.isRetyped(op); };
  WalkResult search = function.getBody().walk([&](Operation *op) {
    return op->getNumRegions() != 0 && isRetyped(op) ? WalkResult::interrupt()
                                                     : WalkResult::advance();
  });
  if (search.wasInterrupted())
    checkRollBack(
        function, narrowableRule, checker, isRetyped,
        [&](Operation *op) { return narrowing.isIllegal(op); },
        [&](Operation *op, Finding &finding) {
          (void)Narrowing(checker, &finding).checkHasPattern(op);
        });
  if (narrowing.isAggressive())
    checkRebuilt(function, narrowing, checker);
}

static LogicalResult checkDense(tosa::ConstOp op, Checker &checker) {
  if (isa<DenseElementsAttr>(op.getValues()) ||
      !Narrowing(checker).isRetyped(op))
    return success();
  return rejectUnsupported(
      checker, "the values have 64 bits, and are not stored as dense");
}

static LogicalResult checkArgMaxRanked(tosa::ArgMaxOp op, Checker &checker) {
  return Narrowing(checker).isBoundsChecked(op)
             ? checkRanked(op.getInput(), "the input", checker)
             : success();
}

static LogicalResult checkNanMode(tosa::ArgMaxOp op, Checker &checker) {
  if (op.getNanMode() == tosa::NanPropagationMode::PROPAGATE ||
      !isa<FloatType>(getElementTypeOrSelf(op.getInput())) ||
      !Narrowing(checker).isBoundsChecked(op) ||
      failed(Narrowing(checker).checkIndexFits(op)))
    return success();
  return rejectUnsupported(checker, "nan_mode IGNORE would become PROPAGATE");
}

static LogicalResult checkBoundSign(tosa::ClampOp op, Checker &checker) {
  auto max = dyn_cast<IntegerAttr>(op.getMaxVal());
  if (!max || !max.getType().isUnsignedInteger(64) ||
      !max.getValue().isNegative())
    return success();
  return rejectUnsupported(checker, "max_val {0} would be read as {1}",
                           max.getUInt(), max.getValue().getSExtValue())
      .remedy("lower the bounds to what 32 bits can hold");
}

/// A value from outside reaches its narrow type through a `tosa.cast`, which
/// takes only tensors.
static LogicalResult checkNotScalar(tosa::ApplyScaleOp op, Checker &checker) {
  if (!Narrowing(checker).isAggressive() ||
      checker.getPassOption("convert-function-boundaries") == "true")
    return success();
  for (Value operand : op->getOperands())
    if (isa<BlockArgument>(operand) && operand.getType().isInteger(64))
      return rejectUnsupported(
                 checker,
                 "an operand is a scalar of 64 bits, which tosa.cast cannot "
                 "narrow")
          .remedy("set convert-function-boundaries");
  return success();
}

void harden::populateTosaNarrowingRules(RuleRegistry &rules) {
  rules.add(narrowableRule)
      .before({integerPass, floatPass})
      .onEveryOp(analyzeOnce(analyze))
      .explains({integerPass, floatPass})
      .onEveryOp(checkLegal);
  rules.add(retypedOpRule)
      .before({integerPass, floatPass})
      .onDialect("tosa", analyzeOnce(analyze));

  PassRules(rules, floatPass)
      .stops(constantStorageRule)
      .on<tosa::ConstOp>(checkDense);
  PassRules pass(rules, integerPass);
  pass.stops(constantStorageRule).on<tosa::ConstOp>(checkDense);
  pass.stops(rankedRule).on<tosa::ArgMaxOp>(checkArgMaxRanked);
  pass.stops(nanModeRule).on<tosa::ArgMaxOp>(checkNanMode);
  pass.stops(unsignedRule).on<tosa::ClampOp>(checkBoundSign);
  pass.stops(retypedOpRule).on<tosa::ApplyScaleOp>(checkNotScalar);
}
