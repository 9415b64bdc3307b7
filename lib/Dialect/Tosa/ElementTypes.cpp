//===- ElementTypes.cpp - Element types -----------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Front ends use types that no TOSA profile has, so the invariants here ask
// only for what gives an op a meaning. `tosa-validate` checks the profiles.
//
//===----------------------------------------------------------------------===//

#include "Compat/LaterTosaOps.h"
#include "Dialect/Tosa/StockVerifier.h"
#include "Dialect/Tosa/Tensors.h"
#include "Dialect/Tosa/TosaRules.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Tosa/Utils/QuantUtils.h"
#include "llvm/ADT/STLExtras.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::tosa_detail;

constexpr Rule clampTypeRule =
    Rule::guard("tosa-clamp-element-type")
        .summary("A `clamp` works on integers, floats or a quantized type.")
        .source("Stock's verifier asks the element type for its bit width, and "
                "crashes on `!tosa.mxint8`. A quantized type that it does not "
                "know is verified as its storage type.")
        .remedy("convert the data with tosa.cast_from_block_scaled, and clamp "
                "the floats");

constexpr Rule widthRule =
    Rule::invariant("tosa-element-width")
        .summary("An element type has at least one bit.")
        .source("The TOSA specification has no `i0`. Stock accepts it, and its "
                "folders crash on it.")
        .remedy("use i1 for a boolean");

constexpr Rule kindRule =
    Rule::invariant("tosa-element-kind")
        .summary("Bit operations, tables and indices take integers, logical "
                 "reductions take booleans, and block scaling packs floats.")
        .source("The type tables of the TOSA specification, and the "
                "documentation of the block-scaled ops. Stock takes any "
                "number.")
        .remedy("convert the tensor with tosa.cast");

constexpr Rule sameTypeRule =
    Rule::invariant("tosa-same-element-type")
        .summary("Tensors to which the specification gives one element type "
                 "are stored in the same kind and width of number.")
        .source("The argument tables of the TOSA specification. Stock does not "
                "compare those of `avg_pool2d` and `matmul`, and skips the "
                "others for `!tosa.mxint8` and per-channel quantized types.")
        .remedy("convert the tensor with tosa.cast or tosa.rescale");

constexpr Rule accumulationRule =
    Rule::invariant("tosa-accumulation-kind")
        .summary("The operands, the bias and the result of a convolution or a "
                 "matrix product are all floats or all integers.")
        .source("The type tables of the TOSA specification.")
        .remedy("convert the tensor with tosa.cast");

constexpr Rule floatFunctionRule =
    Rule::strict("tosa-float-function")
        .summary("A function of real numbers, such as `exp`, works on floats.")
        .source("The type tables of the TOSA specification. Front ends emit "
                "such ops on integers and quantized types, to be replaced "
                "before lowering.")
        .remedy("cast to a float type, or use tosa.table");

constexpr Rule profileTypeRule =
    Rule::strict("tosa-specified-element-type")
        .summary("An element type is one that TOSA 1.0 defines, or a "
                 "block-scaled one.")
        .source("The number formats of the TOSA specification. Front ends also "
                "emit `i64`, `f64`, unsigned and quantized types.")
        .remedy("narrow the type with tosa-narrow-i64-to-i32 or "
                "tosa-narrow-f64-to-f32, or use signless storage integers");

/// Stock looks through a quantized type only if that has one scale.
static LogicalResult verifyClamp(tosa::ClampOp op) {
  auto type = dyn_cast<quant::QuantizedType>(op.getType().getElementType());
  if (!type || isa<quant::UniformQuantizedType>(type))
    return op.verify();
  Type stored =
      op.getType().clone(tosa::getStorageElementTypeFromQuantized(type));
  return verifyCopy(op, stored, stored);
}

static LogicalResult guardClampType(tosa::ClampOp op, Checker &checker) {
  Type type = getElementTypeOrSelf(op.getInput());
  if (type.isIntOrFloat() || isa<quant::QuantizedType>(type) ||
      askStock(op, [&] {
        return success(
            succeeded(OpTrait::impl::verifySameOperandsAndResultShape(op)) &&
            succeeded(
                OpTrait::impl::verifySameOperandsAndResultElementType(op)));
      }) == StockOutcome::Reports)
    return success();
  return checker.reject() << "cannot be verified with the element type "
                          << type;
}

static LogicalResult checkWidth(Operation *op, Checker &checker) {
  // Most ops repeat one type, and one look at it is enough.
  Type last;
  auto hasNoBits = [&](Value value) {
    if (value.getType() == last)
      return false;
    last = value.getType();
    return !isa<tosa::shapeType>(last) && getStorageType(value).isInteger(0);
  };
  if (llvm::none_of(op->getResults(), hasNoBits) &&
      llvm::none_of(op->getOperands(), hasNoBits))
    return success();
  return checker.reject() << "uses " << last << ", whose elements have no bits";
}

static LogicalResult checkSpecifiedTypes(Operation *op, Checker &checker) {
  for (Value value : llvm::concat<Value>(op->getOperands(), op->getResults())) {
    Type type = getElementTypeOrSelf(value);
    if (isa<tosa::shapeType, tosa::mxint8Type, BFloat16Type, Float16Type,
            Float32Type, Float8E4M3FNType, Float8E5M2Type, Float8E8M0FNUType,
            Float6E2M3FNType, Float6E3M2FNType, Float4E2M1FNType>(type) ||
        (type.isSignlessInteger() &&
         llvm::is_contained({1U, 4U, 8U, 16U, 32U, 48U},
                            type.getIntOrFloatBitWidth())))
      continue;
    return checker.reject() << "uses the element type " << type
                            << ", which TOSA 1.0 does not have";
  }
  return success();
}

namespace {
struct Kind {
  StringRef description;
  bool (*contains)(Type);
};
} // namespace

constexpr Kind integers{"an integer", [](Type t) { return t.isInteger(); }},
    booleans{"i1", [](Type t) { return t.isInteger(1); }},
    floats{"a float", [](Type t) { return isa<FloatType>(t); }},
    shiftable{"an integer wider than i1",
              [](Type t) { return t.isInteger() && !t.isInteger(1); }};

static CheckFn requireKind(Argument argument, Kind kind) {
  return [=](Operation *op, Checker &checker) -> LogicalResult {
    Value value = argument.of(op);
    if (kind.contains(getStorageType(value)))
      return success();
    return checker.reject()
           << "element type " << getElementTypeOrSelf(value) << " of "
           << argument.name << " is not " << kind.description;
  };
}

/// Signedness is left out, since TOSA's own integers are signless.
static bool isSameStorage(Type lhs, Type rhs) {
  return lhs == rhs ||
         (lhs.isInteger() && rhs.isInteger(lhs.getIntOrFloatBitWidth()));
}

/// The 8-bit floats may be mixed in a product, as of the TOSA 1.1 draft.
static bool areFactors(Type lhs, Type rhs) {
  return isSameStorage(lhs, rhs) || (lhs.isFloat(8) && rhs.isFloat(8));
}

static bool isSameKind(Type lhs, Type rhs) {
  return lhs == rhs || isa<FloatType>(lhs) == isa<FloatType>(rhs);
}

static LogicalResult checkRelated(Value lhs, const Twine &lhsName, Value rhs,
                                  StringRef rhsName,
                                  bool (*related)(Type, Type),
                                  Checker &checker) {
  if (related(getStorageType(lhs), getStorageType(rhs)))
    return success();
  return checker.reject() << lhsName << " has the element type "
                          << getElementTypeOrSelf(lhs) << ", but " << rhsName
                          << " has " << getElementTypeOrSelf(rhs);
}

static CheckFn requireRelated(Argument lhs, Argument rhs,
                              bool (*related)(Type, Type) = isSameStorage) {
  return [=](Operation *op, Checker &checker) {
    return checkRelated(lhs.of(op), lhs.name, rhs.of(op), rhs.name, related,
                        checker);
  };
}

static LogicalResult checkConcatTypes(tosa::ConcatOp op, Checker &checker) {
  for (auto [index, input] : llvm::enumerate(op.getInput1()))
    if (failed(checkRelated(input, "input " + Twine(index), op.getOutput(),
                            "output", isSameStorage, checker)))
      return failure();
  return success();
}

static void populateKindRules(RuleRegistry &rules) {
  using namespace tosa;
  Argument input{"the input", 0};
  rules.add(kindRule)
      .onOps(opNames<BitwiseAndOp, BitwiseNotOp, BitwiseOrOp, BitwiseXorOp,
                     ClzOp, TableOp>(),
             requireKind(input, integers))
      .onOps(opNames<ArithmeticRightShiftOp, LogicalLeftShiftOp,
                     LogicalRightShiftOp>(),
             requireKind(input, shiftable))
      .onOps(opNames<ReduceAllOp, ReduceAnyOp>(), requireKind(input, booleans))
      .onOps(opNames<GatherOp, ScatterOp>(),
             requireKind({"indices", 1}, integers))
      .onOps(opNames<TableOp>(), requireKind({"table", 1}, integers))
      .onOps(opNames<TableOp>(), requireKind({"output", 2}, integers))
      .onOps(opNames<CastToBlockScaledOp>(),
             requireKind({"input_data", 0}, floats))
      .onOps(opNames<CastFromBlockScaledOp>(),
             requireKind({"output_data", 2}, floats))
      .onOps(opNames<MatmulTBlockScaledOp>(),
             requireKind({"output_data", 4}, floats))
      .onOps(opNames<later::Conv2DBlockScaledOp>(),
             requireKind({"output", 8}, floats));
  rules.add(floatFunctionRule)
      .onOps(opNames<CeilOp, ErfOp, ExpOp, FloorOp, LogOp, PowOp, ReciprocalOp,
                     RsqrtOp, SigmoidOp, TanhOp>(),
             requireKind(input, floats));
}

static void populateRelationRules(RuleRegistry &rules) {
  using namespace tosa;
  Argument input{"the input", 0};
  rules.add(sameTypeRule)
      .onOps(opNames<MaxPool2dOp, ReverseOp>(),
             requireRelated(input, {"output", 1}))
      .onOps(opNames<GatherOp, TileOp>(), requireRelated(input, {"output", 2}))
      .onOps(opNames<AvgPool2dOp, NegateOp, PadOp, SliceOp>(),
             requireRelated(input, {"output", 3}))
      .onOps(opNames<later::MaxPool2dAdaptiveOp>(),
             requireRelated(input, {"output", 4}))
      .onOps(opNames<later::AvgPool2dAdaptiveOp>(),
             requireRelated(input, {"output", 6}))
      .on<ConcatOp>(checkConcatTypes)
      .onOps(opNames<MatMulOp>(),
             requireRelated({"a", 0}, {"b", 1}, areFactors))
      .onOps(opNames<MatmulTBlockScaledOp>(),
             requireRelated({"a_data", 0}, {"b_data", 2}))
      .onOps(opNames<PadOp>(), requireRelated({"pad_const", 2}, {"output", 3}))
      .onOps(opNames<ScatterOp>(),
             requireRelated({"values_in", 0}, {"values_out", 3}))
      .onOps(opNames<ScatterOp>(),
             requireRelated({"input", 2}, {"values_out", 3}))
      .onOps(opNames<SelectOp>(), requireRelated({"input2", 1}, {"output", 3}))
      .onOps(opNames<SelectOp>(), requireRelated({"input3", 2}, {"output", 3}));

  constexpr auto convolutions =
      opNames<Conv2DOp, Conv3DOp, DepthwiseConv2DOp, TransposeConv2DOp>();
  rules.add(accumulationRule)
      .onOps(convolutions, requireRelated(input, {"output", 5}, isSameKind))
      .onOps(convolutions,
             requireRelated({"bias", 2}, {"output", 5}, isSameKind))
      .onOps(opNames<MatMulOp>(),
             requireRelated({"a", 0}, {"output", 4}, isSameKind));
}

void harden::populateTosaElementTypeRules(RuleRegistry &rules) {
  StringRef dialect = tosa::TosaDialect::getDialectNamespace();
  rules.replaceVerifier<tosa::ClampOp, verifyClamp>();
  rules.add(clampTypeRule).on<tosa::ClampOp>(guardClampType);
  rules.add(widthRule).onDialect(dialect, checkWidth);
  populateKindRules(rules);
  populateRelationRules(rules);
  rules.add(profileTypeRule).onDialect(dialect, checkSpecifiedTypes);
}
