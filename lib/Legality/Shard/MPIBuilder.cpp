//===- MPIBuilder.cpp - Build buffers and messages ------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/MPIBuilder.h"
#include "Support/CheckedSize.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/MPI/IR/MPI.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;

bool harden::hasMPIDatatype(Type element) {
  return element.isF32() || element.isF64() || element.isInteger(8) ||
         element.isInteger(16) || element.isInteger(32) ||
         element.isInteger(64);
}

/// Returns no less than the bytes between two elements of a buffer in LLVM,
/// which is dynamic for a type that is not known here.
static CheckedSize getElementBytes(Type element) {
  if (element.isIndex())
    return 8;
  if (element.isIntOrFloat())
    return llvm::PowerOf2Ceil(
        llvm::divideCeil(std::max(element.getIntOrFloatBitWidth(), 1U), 8));
  if (auto complex = dyn_cast<ComplexType>(element))
    return getElementBytes(complex.getElementType()) * 2;
  auto vector = dyn_cast<VectorType>(element);
  if (!vector || vector.isScalable())
    return CheckedSize::dynamic();
  CheckedSize bytes = getElementBytes(vector.getElementType());
  for (int64_t size : vector.getShape())
    bytes = bytes * llvm::PowerOf2Ceil(size);
  return bytes;
}

bool harden::canSend(Type type) {
  auto shaped = cast<ShapedType>(type);
  CheckedSize bytes = getElementBytes(shaped.getElementType());
  for (int64_t size : shaped.getShape())
    bytes = bytes * std::max<int64_t>(size, 1);
  return bytes.isStatic();
}

SmallVector<Value> MPIBuilder::getIndices(ArrayRef<int64_t> entries,
                                          ValueRange operands) {
  auto next = operands.begin();
  return llvm::map_to_vector(entries, [&](int64_t entry) -> Value {
    if (ShapedType::isStatic(entry))
      return index(entry);
    // The cast is not folded: a bad constant would make an invalid type.
    Value operand = *next++;
    if (operand.getType().isIndex())
      return operand;
    return arith::IndexCastOp::create(*this, getIndexType(), operand);
  });
}

void MPIBuilder::loop(Value begin, Value end, function_ref<void(Value)> body) {
  auto op = scf::ForOp::create(*this, begin, end, index(1));
  InsertionGuard guard(*this);
  setInsertionPointToStart(op.getBody());
  body(op.getInductionVar());
}

void MPIBuilder::branch(Value condition, function_ref<void()> then,
                        function_ref<void()> otherwise) {
  auto op = scf::IfOp::create(*this, condition, bool(otherwise));
  InsertionGuard guard(*this);
  setInsertionPointToStart(op.thenBlock());
  then();
  if (!otherwise)
    return;
  setInsertionPointToStart(op.elseBlock());
  otherwise();
}

//===----------------------------------------------------------------------===//
// Buffers
//===----------------------------------------------------------------------===//

SmallVector<Value> MPIBuilder::getSizes(Value source) {
  SmallVector<Value> sizes;
  auto type = cast<ShapedType>(source.getType());
  for (auto [dim, size] : llvm::enumerate(type.getShape())) {
    if (ShapedType::isStatic(size))
      sizes.push_back(index(size));
    else if (isa<TensorType>(type))
      sizes.push_back(tensor::DimOp::create(*this, source, dim));
    else
      sizes.push_back(memref::DimOp::create(*this, source, dim));
  }
  return sizes;
}

Value MPIBuilder::countElements(ArrayRef<Value> sizes) {
  Value count = index(1);
  for (Value size : sizes)
    count = mul(count, size);
  return count;
}

Value MPIBuilder::slice(Value source, ArrayRef<Extent> extents) {
  SmallVector<OpFoldResult> offsets, sizes;
  for (auto [extent, bound] : llvm::zip_equal(
           extents, cast<ShapedType>(source.getType()).getShape())) {
    // A static offset must lie within the dimension, even for an empty slice.
    std::optional<int64_t> offset = getConstantIntValue(extent.offset);
    bool isInside = offset && (ShapedType::isDynamic(bound) || *offset < bound);
    offsets.push_back(isInside && !isZeroInteger(extent.size)
                          ? getAsOpFoldResult(extent.offset)
                          : OpFoldResult(extent.offset));
    sizes.push_back(getAsOpFoldResult(extent.size));
  }
  SmallVector<OpFoldResult> strides(extents.size(), getIndexAttr(1));
  if (isa<TensorType>(source.getType()))
    return tensor::ExtractSliceOp::create(*this, source, offsets, sizes,
                                          strides);
  return memref::SubViewOp::create(*this, source, offsets, sizes, strides);
}

Value MPIBuilder::slice(Value source, size_t dim, Extent extent) {
  auto extents = llvm::map_to_vector(
      getSizes(source), [&](Value size) { return Extent{index(0), size}; });
  extents[dim] = extent;
  return slice(source, extents);
}

void MPIBuilder::copy(Value source, Value buffer) {
  // `bufferization.to_buffer` is pure, so it could be merged with another or
  // folded away, and bufferization would then not see this read.
  if (isa<TensorType>(source.getType()))
    bufferization::MaterializeInDestinationOp::create(*this, source, buffer)
        .setWritable(true);
  else
    memref::CopyOp::create(*this, source, buffer);
}

Value MPIBuilder::allocate(ArrayRef<Value> sizes, Type element) {
  return memref::AllocOp::create(*this, getAsOpFoldResult(ValueRange(sizes)),
                                 element);
}

Value MPIBuilder::copyToNewBuffer(Value source) {
  Value buffer = allocate(getSizes(source), getElementTypeOrSelf(source));
  copy(source, buffer);
  return buffer;
}

void MPIBuilder::deallocate(Value buffer) {
  memref::DeallocOp::create(*this, buffer);
}

Value MPIBuilder::flatten(Value buffer) {
  auto type = cast<MemRefType>(buffer.getType());
  if (type.getRank() == 1)
    return buffer;
  OpFoldResult count = getAsOpFoldResult(countElements(getSizes(buffer)));
  int64_t offset = type.getStridesAndOffset().second;
  MemRefLayoutAttrInterface layout;
  if (offset != 0)
    layout = StridedLayoutAttr::get(getContext(), offset, {1});
  auto flat =
      MemRefType::get(getConstantIntValue(count).value_or(ShapedType::kDynamic),
                      type.getElementType(), layout, type.getMemorySpace());
  return memref::ReinterpretCastOp::create(*this, flat, buffer,
                                           getIndexAttr(offset),
                                           ArrayRef(count), {getIndexAttr(1)});
}

Value MPIBuilder::toTensor(Value source, Type type) {
  // The tensor is not writable: stock's lowerings may read its buffer after
  // they have folded it away.
  if (auto buffer = dyn_cast<MemRefType>(source.getType()))
    source = bufferization::ToTensorOp::create(
        *this, memref::getTensorTypeFromMemRefType(buffer), source,
        /*restrict=*/true);
  if (source.getType() == type)
    return source;
  return tensor::CastOp::create(*this, type, source);
}

//===----------------------------------------------------------------------===//
// Messages
//===----------------------------------------------------------------------===//

Message MPIBuilder::allocateMessage(Value source) {
  Type element = getElementTypeOrSelf(source);
  SmallVector<Value> sizes = getSizes(source);
  if (hasMPIDatatype(element)) {
    Value data = allocate(sizes, element);
    return {data, flatten(data), data};
  }

  int64_t elementBytes = getElementBytes(element).get();
  Value bytes =
      allocate(mul(countElements(sizes), index(elementBytes)), getI8Type());
  bytes.getDefiningOp<memref::AllocOp>().setAlignment(elementBytes);
  auto [shape, dynamicSizes] =
      decomposeMixedValues(getAsOpFoldResult(ValueRange(sizes)));
  Value data = memref::ViewOp::create(*this, MemRefType::get(shape, element),
                                      bytes, index(0), dynamicSizes);
  return {data, bytes, bytes};
}

void MPIBuilder::forEachChunk(Value flat, function_ref<void(Value)> body) {
  Value count = getSizes(flat).front();
  if (std::optional<int64_t> known = getConstantIntValue(count);
      known && *known <= maxMPICount)
    return body(flat);
  Value step = index(maxMPICount);
  Value chunks = add(div(count, step), index(1));
  loop(index(0), chunks, [&](Value chunk) {
    Value offset = mul(chunk, step);
    Value size = arith::MinSIOp::create(*this, step, sub(count, offset));
    body(slice(flat, Extent{offset, size}));
  });
}

Value MPIBuilder::getWorld() {
  return mpi::CommWorldOp::create(*this, getType<mpi::CommType>());
}

Value MPIBuilder::getOwnRank() {
  auto op = mpi::CommRankOp::create(
      *this, TypeRange{getType<mpi::RetvalType>(), getI32Type()}, getWorld());
  return arith::IndexCastOp::create(*this, getIndexType(), op.getRank());
}

/// This is the tag of stock's halo exchange, so a program has no other to
/// avoid.
Value MPIBuilder::getTag() {
  return arith::ConstantOp::create(*this, getI32IntegerAttr(91));
}

void MPIBuilder::send(Value source, Value rank) {
  Message message = allocateMessage(source);
  copy(source, message.data);
  Value to = arith::IndexCastOp::create(*this, getI32Type(), rank);
  forEachChunk(message.flat, [&](Value chunk) {
    mpi::SendOp::create(*this, TypeRange(), chunk, getTag(), to, getWorld());
  });
  deallocate(message.allocation);
}

void MPIBuilder::receive(Value buffer, Value rank) {
  Message message = allocateMessage(buffer);
  Value from = arith::IndexCastOp::create(*this, getI32Type(), rank);
  forEachChunk(message.flat, [&](Value chunk) {
    mpi::RecvOp::create(*this, TypeRange(), chunk, getTag(), from, getWorld());
  });
  copy(message.data, buffer);
  deallocate(message.allocation);
}
