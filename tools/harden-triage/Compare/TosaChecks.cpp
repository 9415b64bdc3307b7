//===- TosaChecks.cpp - What TOSA ops require at run time -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compare/Assertions.h"
#include "Compare/Lowering.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;

namespace {
class TosaChecker : triage::AssertionWriter {
public:
  explicit TosaChecker(Operation *op) : AssertionWriter(op), op(op) {}

  void run();

private:
  Value forEachElement(Value value);
  void checkCastToInteger();
  void checkScatterIndices();
  void checkShift(Value shift, int64_t least, int64_t most);
  void checkReshape();
  OpFoldResult inferSize(int64_t dim);
  void checkResultSizes();
  void checkOperandSizes();

  Operation *op;
};
} // namespace

/// Moves the builder into loops over `value` if that is a tensor, and returns
/// the element.
Value TosaChecker::forEachElement(Value value) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  if (!type)
    return value;
  SmallVector<Value> index;
  for (int64_t dim : llvm::seq(type.getRank())) {
    Value size = materialize(getSize(value, dim));
    Value zero = materialize(number(0)), one = materialize(number(1));
    auto loop = scf::ForOp::create(b, zero, size, one);
    b.setInsertionPointToStart(loop.getBody());
    index.push_back(loop.getInductionVar());
  }
  return tensor::ExtractOp::create(b, value, index);
}

/// TOSA does not say which integer a NaN becomes.
void TosaChecker::checkCastToInteger() {
  Type result = getElementTypeOrSelf(op->getResult(0));
  if (!getElementTypeOrSelf(op->getOperand(0)).isFloat() ||
      !result.isInteger() || result.isInteger(1) ||
      !isa<RankedTensorType>(op->getOperand(0).getType()))
    return;
  Value element = forEachElement(op->getOperand(0));
  cf::AssertOp::create(
      b, arith::CmpFOp::create(b, arith::CmpFPredicate::ORD, element, element),
      "a NaN that is cast to an integer");
}

void TosaChecker::checkScatterIndices() {
  if (!isa<RankedTensorType>(op->getOperand(0).getType()))
    return;
  Value index = forEachElement(op->getOperand(1));
  if (!index.getType().isSignlessInteger())
    return;
  index = arith::IndexCastOp::create(b, b.getIndexType(), index);
  requireBelow(index, getSize(op->getOperand(0), 1));
}

/// TOSA leaves the result unpredictable unless each shift is within bounds.
void TosaChecker::checkShift(Value shift, int64_t least, int64_t most) {
  shift = forEachElement(shift);
  if (shift.getType().isSignlessInteger())
    require(apply<arith::SubIOp>(shift, number(least)), Predicate::ule,
            number(most - least), "a shift that TOSA does not allow");
}

/// TOSA is not registered here, so its properties are a dictionary.
template <typename AttrT>
static AttrT getProperty(Operation *op, StringRef name) {
  return cast<DictionaryAttr>(op->getPropertiesAsAttribute())
      .getAs<AttrT>(name);
}

static DenseIntElementsAttr getTosaShape(Value shape) {
  Operation *op = shape.getDefiningOp();
  if (!op || op->getName().getStringRef() != "tosa.const_shape")
    return nullptr;
  return getProperty<DenseIntElementsAttr>(op, "values");
}

/// Checks a reshape after the fact, when its result has its sizes.
void TosaChecker::checkReshape() {
  Value from = op->getOperand(0), to = op->getResult(0);
  if (!isa<RankedTensorType>(from.getType()) ||
      !isa<RankedTensorType>(to.getType()))
    return;
  b.setInsertionPointAfter(op);
  // The lowering ignores an entry whose size is dynamic in the result.
  if (DenseIntElementsAttr shape = getTosaShape(op->getOperand(1)))
    for (auto [dim, size] : llvm::enumerate(shape.getValues<int64_t>()))
      if (size >= 0)
        requireEqual(number(size), getSize(to, dim));
  requireEqual(countElements(from), countElements(to));
}

/// Returns the size that the operands give dimension `dim` of the result, or
/// null if that is not known here.
OpFoldResult TosaChecker::inferSize(int64_t dim) {
  StringRef name = op->getName().getStringRef();
  OpFoldResult size = getSize(op->getOperand(0), dim);
  if (name == "tosa.pad" || name == "tosa.tile") {
    DenseIntElementsAttr shape = getTosaShape(op->getOperand(1));
    int64_t rank = cast<ShapedType>(op->getResult(0).getType()).getRank();
    if (!shape || shape.size() != (name == "tosa.pad" ? 2 : 1) * rank)
      return {};
    auto entries = shape.getValues<int64_t>();
    if (name == "tosa.pad")
      return apply<arith::AddIOp>(
          apply<arith::AddIOp>(size, number(entries[2 * dim])),
          number(entries[2 * dim + 1]));
    return entries[dim] < 0 ? OpFoldResult()
                            : apply<arith::MulIOp>(size, number(entries[dim]));
  }
  if (getProperty<IntegerAttr>(op, "axis").getInt() != dim)
    return size;
  if (name != "tosa.concat")
    return number(1);
  for (Value input : op->getOperands().drop_front())
    size = apply<arith::AddIOp>(size, getSize(input, dim));
  return size;
}

/// The lowerings take the static sizes of the result on trust.
void TosaChecker::checkResultSizes() {
  auto type = dyn_cast<RankedTensorType>(op->getResult(0).getType());
  auto input = dyn_cast<RankedTensorType>(op->getOperand(0).getType());
  if (!type || !input || input.getRank() != type.getRank() ||
      llvm::any_of(op->getOperandTypes(), llvm::IsaPred<UnrankedTensorType>))
    return;
  for (auto [dim, declared] : llvm::enumerate(type.getShape()))
    if (ShapedType::isStatic(declared))
      if (OpFoldResult size = inferSize(dim))
        requireEqual(size, number(declared));
}

/// The inputs of a concat agree but for its axis. Those of an elementwise op
/// agree or have the size 1.
void TosaChecker::checkOperandSizes() {
  bool isConcat = op->getName().getStringRef() == "tosa.concat";
  bool isMul = op->getName().getStringRef() == "tosa.mul";
  OperandRange inputs = op->getOperands().drop_back(isMul);
  auto getRank = [](Value input) {
    auto type = dyn_cast<RankedTensorType>(input.getType());
    return type ? type.getRank() : -1;
  };
  if (!llvm::all_equal(llvm::map_range(inputs, getRank)))
    return;
  for (int64_t dim = 0; dim < getRank(inputs.front()); ++dim) {
    if (isConcat && getProperty<IntegerAttr>(op, "axis").getInt() == dim)
      continue;
    for (auto [index, left] : llvm::enumerate(inputs))
      for (Value right : inputs.take_front(isConcat ? index != 0 : index)) {
        OpFoldResult one = getSize(left, dim), other = getSize(right, dim);
        OpFoldResult difference = apply<arith::SubIOp>(one, other);
        if (!isConcat)
          for (OpFoldResult size : {one, other})
            difference = apply<arith::MinUIOp>(
                difference, apply<arith::SubIOp>(size, number(1)));
        requireEqual(difference, number(0));
      }
  }
}

/// An op that is not registered has no traits to tell this by.
static bool isBroadcasting(StringRef name) {
  return name.starts_with("tosa.bitwise_") ||
         name.starts_with("tosa.logical_") ||
         llvm::is_contained({"tosa.add", "tosa.arithmetic_right_shift",
                             "tosa.equal", "tosa.greater", "tosa.greater_equal",
                             "tosa.intdiv", "tosa.maximum", "tosa.minimum",
                             "tosa.mul", "tosa.pow", "tosa.select", "tosa.sub"},
                            name);
}

void TosaChecker::run() {
  StringRef name = op->getName().getStringRef();
  if (name == "tosa.concat" || isBroadcasting(name))
    checkOperandSizes();
  if (name == "tosa.reshape")
    return checkReshape();
  if (name == "tosa.cast")
    return checkCastToInteger();
  if (name.starts_with("tosa.reduce_") ||
      llvm::is_contained({"tosa.concat", "tosa.pad", "tosa.tile"}, name))
    return checkResultSizes();
  if (name == "tosa.scatter")
    return checkScatterIndices();
  if (name == "tosa.apply_scale" || name == "tosa.rescale")
    return checkShift(op->getOperand(2), 2, 62);
  if (name == "tosa.mul" &&
      getElementTypeOrSelf(op->getOperand(0)).isInteger(32))
    checkShift(op->getOperand(2), 0, 63);
}

void triage::insertTosaChecks(Operation *op) { TosaChecker(op).run(); }
