//===- RepairBuilder.cpp - Build the ops that replace a TOSA op -----------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/RepairBuilder.h"
#include "Support/Constants.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;

/// Returns whether `quant.scast` takes `tensor`. TOSA does not check that the
/// scales of a quantized type fit the shape.
static bool hasFittingScales(Value tensor) {
  Type element = getElementTypeOrSelf(tensor);
  auto perAxis = dyn_cast<quant::UniformQuantizedPerAxisType>(element);
  auto type = dyn_cast<RankedTensorType>(tensor.getType());
  if (!perAxis || !type)
    return !isa<quant::UniformQuantizedSubChannelType>(element);
  int64_t axis = perAxis.getQuantizedDimension();
  return axis < type.getRank() &&
         (type.isDynamicDim(axis) ||
          type.getDimSize(axis) ==
              static_cast<int64_t>(perAxis.getScales().size()));
}

Type harden::getScalarType(Value tensor) {
  Type type = getElementTypeOrSelf(tensor);
  if (auto quantized = dyn_cast<quant::QuantizedType>(type)) {
    Type storage = quantized.getStorageType();
    return storage && storage.isSignlessInteger() && hasFittingScales(tensor)
               ? storage
               : Type();
  }
  if (type.isInteger())
    return IntegerType::get(type.getContext(), type.getIntOrFloatBitWidth());
  return type.isFloat() ? type : Type();
}

bool harden::isUnsignedData(Value tensor) {
  Type type = getElementTypeOrSelf(tensor);
  auto quantized = dyn_cast<quant::QuantizedType>(type);
  return quantized ? !quantized.isSigned() : type.isUnsignedInteger();
}

bool harden::areComputable(ValueRange tensors) {
  return llvm::all_of(tensors, [](Value tensor) {
    return isa<RankedTensorType>(tensor.getType()) && getScalarType(tensor);
  });
}

//===----------------------------------------------------------------------===//
// Scalars
//===----------------------------------------------------------------------===//

Value RepairBuilder::makeInteger(const APInt &value) {
  return make<arith::ConstantOp>(
      getIntegerAttr(getIntegerType(value.getBitWidth()), value));
}

Value RepairBuilder::makeInteger(Type type, int64_t value) {
  return make<arith::ConstantOp>(getIntegerAttr(type, value));
}

Value RepairBuilder::makeFloat(Type type, const APFloat &value) {
  return make<arith::ConstantOp>(getFloatAttr(type, value));
}

Value RepairBuilder::makeZero(Type type) {
  return make<arith::ConstantOp>(getZeroAttr(type));
}

Value RepairBuilder::reinterpret(Value scalar, Type type) {
  return scalar.getType() == type
             ? scalar
             : make<UnrealizedConversionCastOp>(type, scalar);
}

Value RepairBuilder::convert(Value scalar, Type type, bool isUnsigned) {
  if (scalar.getType() == type)
    return scalar;
  unsigned from = scalar.getType().getIntOrFloatBitWidth();
  unsigned to = type.getIntOrFloatBitWidth();
  if (type.isInteger()) {
    if (from > to)
      return make<arith::TruncIOp>(type, scalar);
    return isUnsigned ? make<arith::ExtUIOp>(type, scalar)
                      : make<arith::ExtSIOp>(type, scalar);
  }
  if (from < to)
    return make<arith::ExtFOp>(type, scalar);
  // No two floats of 32 bits or more have the same width.
  if (from == to)
    scalar = make<arith::ExtFOp>(getF32Type(), scalar);
  return make<arith::TruncFOp>(type, scalar);
}

Value RepairBuilder::saturate(Value scalar, Type type, bool isUnsigned) {
  unsigned width = type.getIntOrFloatBitWidth();
  auto bound = [&](const APSInt &value) {
    return makeInteger(value.extend(scalar.getType().getIntOrFloatBitWidth()));
  };
  scalar = make<arith::MaxSIOp>(scalar,
                                bound(APSInt::getMinValue(width, isUnsigned)));
  scalar = make<arith::MinSIOp>(scalar,
                                bound(APSInt::getMaxValue(width, isUnsigned)));
  return convert(scalar, type);
}

Value RepairBuilder::getFirstElement(Value tensor) {
  if (auto stored = StoredElements::get(tensor); stored && stored->size() == 1)
    return makeInteger((*stored)[0]);
  if (auto type = dyn_cast<UnrankedTensorType>(tensor.getType()))
    tensor = castTo(tensor, type.clone({1}));
  tensor = toStorage(tensor);
  Value element =
      make<tensor::ExtractOp>(tensor, makeInteger(getIndexType(), 0));
  return reinterpret(element, getScalarType(tensor));
}

//===----------------------------------------------------------------------===//
// Tensors
//===----------------------------------------------------------------------===//

/// Returns whether stock lowers `op` on signless tensors, or has done so. It
/// puts casts around such an op, which cannot be bufferized and have to cancel.
static bool isLoweredAsSignless(Operation *op) {
  return op && (isa<UnrealizedConversionCastOp, tosa::CastOp, tosa::MaxPool2dOp,
                    tosa::MulOp, tosa::ReshapeOp>(op) ||
                op->hasTrait<OpTrait::tosa::TosaElementwiseOperator>());
}

Value RepairBuilder::castTo(Value tensor, Type type) {
  Type shaped = cast<TensorType>(type).clone(getElementTypeOrSelf(tensor));
  if (tensor.getType() != shaped)
    tensor = make<tensor::CastOp>(shaped, tensor);
  if (shaped == type)
    return tensor;
  if (getElementTypeOrSelf(type).isInteger() &&
      getElementTypeOrSelf(shaped).isInteger())
    return make<UnrealizedConversionCastOp>(type, tensor);
  return make<quant::StorageCastOp>(type, tensor);
}

Value RepairBuilder::toStorage(Value tensor) {
  auto type = cast<TensorType>(tensor.getType());
  Type scalar = getScalarType(tensor);
  if (type.getElementType() == scalar)
    return tensor;
  if (auto values = dyn_cast_if_present<DenseIntElementsAttr>(
          getConstantElements(tensor)))
    return castTo(
        make<arith::ConstantOp>(cast<TypedAttr>(values.bitcast(scalar))),
        type.clone(scalar));
  Operation *producer = tensor.getDefiningOp();
  if (isa_and_present<UnrealizedConversionCastOp, quant::StorageCastOp>(
          producer) &&
      producer->getNumOperands() == 1 && producer->getNumResults() == 1 &&
      producer->getOperand(0).getType() == type.clone(scalar))
    return producer->getOperand(0);
  if (type.getElementType().isInteger() && !isLoweredAsSignless(producer))
    return tensor;
  return castTo(tensor, type.clone(scalar));
}

/// Returns the size of `tensor` in dimension `dim` of a result of rank `rank`.
static int64_t getAlignedSize(Value tensor, int64_t dim, int64_t rank) {
  auto type = cast<RankedTensorType>(tensor.getType());
  int64_t own = dim - (rank - type.getRank());
  return own < 0 ? 1 : type.getDimSize(own);
}

Value RepairBuilder::map(ValueRange inputs, Type element, BodyFn body) {
  SmallVector<Value> tensors;
  for (Value input : inputs)
    tensors.push_back(toStorage(input));
  auto getRank = [](Value tensor) {
    return cast<RankedTensorType>(tensor.getType()).getRank();
  };
  int64_t rank = getRank(tensors.front());
  auto makeSize = [&](Value tensor, int64_t dim) {
    return make<tensor::DimOp>(tensor, dim - (rank - getRank(tensor)));
  };

  // A dynamic size beside any other than 1 may turn out to be 1. No indexing
  // map can say that, so the body reads such an input itself.
  SmallVector<OpFoldResult> sizes;
  SmallPtrSet<Value, 2> extracted;
  for (int64_t dim : llvm::seq(rank)) {
    int64_t known = 1;
    SetVector<Value> dynamic;
    for (Value tensor : tensors)
      if (int64_t size = getAlignedSize(tensor, dim, rank);
          ShapedType::isDynamic(size))
        dynamic.insert(tensor);
      else if (size != 1)
        known = size;
    if (known != 1 || dynamic.size() > 1)
      extracted.insert_range(dynamic);
    if (known != 1 || dynamic.empty()) {
      sizes.push_back(getIndexAttr(known));
      continue;
    }
    Value size = makeSize(dynamic.front(), dim);
    for (Value tensor : llvm::drop_begin(dynamic))
      size = make<arith::MaxUIOp>(size, makeSize(tensor, dim));
    sizes.push_back(size);
  }

  SmallVector<Value> mapped;
  SmallVector<AffineMap> maps;
  for (Value tensor : tensors) {
    if (extracted.contains(tensor))
      continue;
    SmallVector<AffineExpr> indices;
    for (int64_t dim : llvm::seq(rank - getRank(tensor), rank))
      indices.push_back(getAlignedSize(tensor, dim, rank) == 1 &&
                                !isOneInteger(sizes[dim])
                            ? getAffineConstantExpr(0)
                            : getAffineDimExpr(dim));
    mapped.push_back(tensor);
    maps.push_back(AffineMap::get(rank, 0, indices, getContext()));
  }
  maps.push_back(getMultiDimIdentityMap(rank));

  auto extract = [&](Value tensor) {
    SmallVector<Value> indices;
    for (int64_t dim : llvm::seq(rank - getRank(tensor), rank)) {
      Value last = make<arith::SubIOp>(makeSize(tensor, dim),
                                       makeInteger(getIndexType(), 1));
      indices.push_back(make<arith::MinUIOp>(make<linalg::IndexOp>(dim), last));
    }
    return make<tensor::ExtractOp>(tensor, indices);
  };
  Value init = make<tensor::EmptyOp>(sizes, element);
  SmallVector<utils::IteratorType> iterators(rank,
                                             utils::IteratorType::parallel);
  return make<linalg::GenericOp>(
      init.getType(), mapped, init, maps, iterators,
      [&](OpBuilder &nested, Location, ValueRange arguments) {
        InsertionGuard guard(*this);
        setInsertionPointToEnd(nested.getInsertionBlock());
        SmallVector<Value> scalars;
        auto next = arguments.begin();
        for (Value tensor : tensors)
          scalars.push_back(reinterpret(
              extracted.contains(tensor) ? extract(tensor) : *next++,
              getScalarType(tensor)));
        linalg::YieldOp::create(*this, reinterpret(body(scalars), element));
      });
}

Value RepairBuilder::convertElements(Value tensor, Type element) {
  if (getScalarType(tensor) == element &&
      !getElementTypeOrSelf(tensor).isUnsignedInteger())
    return toStorage(tensor);
  return map(tensor, element, [&](ArrayRef<Value> x) {
    return convert(x[0], element, isUnsignedData(tensor));
  });
}

Value RepairBuilder::subtractZeroPoint(Value tensor, Value zeroPoint,
                                       Type element) {
  if (element.isFloat() || getScalarInteger(zeroPoint) == 0)
    return convertElements(tensor, element);
  bool isUnsigned = isUnsignedData(tensor);
  Value offset = convert(getFirstElement(zeroPoint), element, isUnsigned);
  return map(tensor, element, [&](ArrayRef<Value> x) {
    return make<arith::SubIOp>(convert(x[0], element, isUnsigned), offset);
  });
}

//===----------------------------------------------------------------------===//
// The op
//===----------------------------------------------------------------------===//

Value RepairBuilder::cloneWith(ValueRange operands, Type element) {
  Operation *copy = op->clone();
  copy->setOperands(operands);
  Value result = copy->getResult(0);
  result.setType(cast<TensorType>(result.getType()).clone(element));
  insert(copy);
  return result;
}

bool RepairBuilder::hasSignlessUsers() const {
  return !op->use_empty() && llvm::all_of(op->getUsers(), isLoweredAsSignless);
}

void RepairBuilder::replace(Value tensor) {
  for (Operation *user : llvm::make_early_inc_range(op->getUsers()))
    if (isa<UnrealizedConversionCastOp, quant::StorageCastOp>(user) &&
        user->getNumOperands() == 1 &&
        user->getResultTypes() == TypeRange(tensor.getType()))
      rewriter.replaceOp(user, tensor);
  if (op->use_empty())
    rewriter.eraseOp(op);
  else
    rewriter.replaceOp(op, castTo(tensor, op->getResult(0).getType()));
}

void RepairBuilder::replaceByMap(ValueRange inputs, BodyFn body) {
  Type element = getElementTypeOrSelf(op->getResult(0));
  if (!element.isUnsignedInteger() || hasSignlessUsers())
    element = getScalarType(op->getResult(0));
  replace(map(inputs, element, body));
}

void RepairBuilder::replaceByConverted(Value tensor) {
  Value result = op->getResult(0);
  Type scalar = getScalarType(result);
  if (getElementTypeOrSelf(tensor) == scalar &&
      (!getElementTypeOrSelf(result).isUnsignedInteger() || hasSignlessUsers()))
    return replace(tensor);
  replaceByMap(tensor,
               [&](ArrayRef<Value> x) { return convert(x[0], scalar); });
}
