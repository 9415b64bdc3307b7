//===- MPIReduction.cpp - Lower reductions to MPI -------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A reduce-scatter sends each device its piece, which that device combines in
// the order of the group. An all-reduce then gathers the pieces again, so every
// device gets the same bits.
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/MPIReduction.h"
#include "Compat/ScatterDim.h"
#include "Legality/Shard/DeviceGroup.h"
#include "Support/CheckedSize.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MPI/IR/MPI.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

//===----------------------------------------------------------------------===//
// Elements
//===----------------------------------------------------------------------===//

static bool isComplexFloat(Type type) {
  auto complex = dyn_cast<ComplexType>(type);
  return complex && isa<FloatType>(complex.getElementType());
}

bool harden::canConvertElements(Type from, Type to) {
  return from == to ||
         (from.isIntOrIndexOrFloat() && to.isIntOrIndexOrFloat()) ||
         ((from.isIntOrIndexOrFloat() || isComplexFloat(from)) &&
          isComplexFloat(to));
}

bool harden::canReduce(ReductionKind kind, Type element) {
  switch (kind) {
  case ReductionKind::Sum:
  case ReductionKind::Product:
    return element.isIntOrIndexOrFloat() || isComplexFloat(element);
  case ReductionKind::Max:
  case ReductionKind::Min:
  case ReductionKind::Average:
    return element.isIntOrIndexOrFloat();
  case ReductionKind::BitwiseAnd:
  case ReductionKind::BitwiseOr:
  case ReductionKind::BitwiseXor:
    return element.isIntOrIndex();
  case ReductionKind::Generic:
    return false;
  }
  llvm_unreachable("unknown reduction kind");
}

/// Returns the type in which `arith` computes with `type`.
static Type getArithType(Type type) {
  if (!type.isIntOrIndex())
    return type;
  return IntegerType::get(type.getContext(),
                          type.isIndex() ? 64 : type.getIntOrFloatBitWidth());
}

/// Goes from a type to its `getArithType`, or back.
static Value reinterpret(MPIBuilder &b, Value value, Type type) {
  if (value.getType() == type)
    return value;
  if (type.isIndex() || value.getType().isIndex())
    return arith::IndexCastOp::create(b, type, value);
  return UnrealizedConversionCastOp::create(b, type, value).getResult(0);
}

/// Converts `value` to the `getArithType` of `to`.
static Value convert(MPIBuilder &b, Value value, Type to) {
  Type from = value.getType();
  if (auto complex = dyn_cast<ComplexType>(to); complex && from != to) {
    Type part = complex.getElementType();
    Value real = value, imaginary;
    if (isa<ComplexType>(from)) {
      real = complex::ReOp::create(b, value);
      imaginary = convert(b, complex::ImOp::create(b, value), part);
    } else {
      imaginary = arith::ConstantOp::create(b, b.getZeroAttr(part));
    }
    return complex::CreateOp::create(b, to, convert(b, real, part), imaginary);
  }
  value = reinterpret(b, value, getArithType(from));
  // `arith` has no cast between two floats of one width.
  if (from != to && isa<FloatType>(from) && isa<FloatType>(to) &&
      from.getIntOrFloatBitWidth() == to.getIntOrFloatBitWidth())
    value = arith::ExtFOp::create(b, b.getF32Type(), value);
  bool isUnsigned = (isa<FloatType>(from) ? to : from).isUnsignedInteger();
  return convertScalarToDtype(b, b.getLoc(), value, getArithType(to),
                              isUnsigned);
}

template <typename FloatOp, typename SignedOp, typename UnsignedOp = SignedOp>
static Value apply(MPIBuilder &b, Type element, Value lhs, Value rhs) {
  if (isa<FloatType>(element))
    return FloatOp::create(b, lhs, rhs);
  if (element.isUnsignedInteger())
    return UnsignedOp::create(b, lhs, rhs);
  return SignedOp::create(b, lhs, rhs);
}

static Value combine(MPIBuilder &b, ReductionKind kind, Type element, Value lhs,
                     Value rhs) {
  using namespace arith;
  switch (kind) {
  case ReductionKind::Sum:
  case ReductionKind::Average:
    if (isa<ComplexType>(element))
      return complex::AddOp::create(b, lhs, rhs);
    return apply<AddFOp, AddIOp>(b, element, lhs, rhs);
  case ReductionKind::Product:
    if (isa<ComplexType>(element))
      return complex::MulOp::create(b, lhs, rhs);
    return apply<MulFOp, MulIOp>(b, element, lhs, rhs);
  case ReductionKind::Max:
    return apply<MaximumFOp, MaxSIOp, MaxUIOp>(b, element, lhs, rhs);
  case ReductionKind::Min:
    return apply<MinimumFOp, MinSIOp, MinUIOp>(b, element, lhs, rhs);
  case ReductionKind::BitwiseAnd:
    return AndIOp::create(b, lhs, rhs);
  case ReductionKind::BitwiseOr:
    return OrIOp::create(b, lhs, rhs);
  case ReductionKind::BitwiseXor:
    return XOrIOp::create(b, lhs, rhs);
  case ReductionKind::Generic:
    break;
  }
  llvm_unreachable("a generic reduction has no combiner");
}

/// Divides in a type that holds `count`. An integer is rounded towards zero.
static Value divide(MPIBuilder &b, Value sum, int64_t count) {
  Type element = sum.getType(), wide = element;
  if (element.isIntOrFloat() && element.getIntOrFloatBitWidth() < 32)
    wide = isa<FloatType>(element) ? Type(b.getF32Type()) : b.getI32Type();
  Value quotient = apply<arith::DivFOp, arith::DivSIOp, arith::DivUIOp>(
      b, element, convert(b, sum, wide), convert(b, b.index(count), wide));
  return convert(b, quotient, element);
}

//===----------------------------------------------------------------------===//
// Buffers
//===----------------------------------------------------------------------===//

/// Sets each element of `target` to what `compute` makes of it and the one of
/// `source`, which is of the element's `getArithType`.
static void update(MPIBuilder &b, Value source, Value target,
                   function_ref<Value(Value, Value)> compute) {
  int64_t rank = cast<MemRefType>(target.getType()).getRank();
  AffineMap identity = b.getMultiDimIdentityMap(rank);
  SmallVector<utils::IteratorType> loops(rank, utils::IteratorType::parallel);
  linalg::GenericOp::create(
      b, source, target, ArrayRef{identity, identity}, loops,
      [&](OpBuilder &inside, Location, ValueRange elements) {
        OpBuilder::InsertionGuard guard(b);
        b.setInsertionPointToEnd(inside.getInsertionBlock());
        Value result = compute(elements[0], elements[1]);
        linalg::YieldOp::create(b,
                                reinterpret(b, result, elements[1].getType()));
      });
}

/// Returns a new buffer with this device's share of the reduction of `input`,
/// which is split in dimension `dim`.
static Value reduceScatter(MPIBuilder &b, const DeviceGroup &group, Value input,
                           size_t dim, ReductionKind kind, Type element) {
  SmallVector<Value> sizes = b.getSizes(input);
  Value total = sizes[dim], count = b.index(group.getSize());
  Value own = sizes[dim] = group.getShare(total, group.getOwnPosition()).size;
  Value result = b.allocate(sizes, element);
  sizes[dim] = b.mul(own, count);
  Value pieces = b.allocate(sizes, getElementTypeOrSelf(input));
  auto getPiece = [&](Value peer) {
    return b.slice(pieces, dim, {b.mul(peer, own), own});
  };
  group.exchange(
      [&](Value peer) {
        return b.slice(input, dim, group.getShare(total, peer));
      },
      getPiece);

  update(b, getPiece(b.index(0)), result,
         [&](Value first, Value) { return convert(b, first, element); });
  b.loop(b.index(1), count, [&](Value peer) {
    update(b, getPiece(peer), result, [&](Value next, Value soFar) {
      Value lhs = convert(b, soFar, element), rhs = convert(b, next, element);
      return combine(b, kind, element, lhs, rhs);
    });
  });
  b.deallocate(pieces);
  if (kind == ReductionKind::Average)
    update(b, result, result,
           [&](Value sum, Value) { return divide(b, sum, group.getSize()); });
  return result;
}

bool harden::canAllocate(Type type) {
  auto buffer = dyn_cast<MemRefType>(type);
  if (!buffer)
    return true;
  if (!buffer.isStrided())
    return buffer.getLayout().getAffineMap().getNumSymbols() == 0;
  auto [strides, offset] = buffer.getStridesAndOffset();
  CheckedSize span = std::max<int64_t>(offset, 0);
  for (auto [size, stride] : llvm::zip_equal(buffer.getShape(), strides))
    span = span + CheckedSize(std::max<int64_t>(size, 1)) *
                      std::max<int64_t>(stride, 1);
  strides.push_back(offset);
  return span.isStatic() && llvm::all_of(strides, [](int64_t entry) {
           return entry >= 0 || ShapedType::isDynamic(entry);
         });
}

/// Returns a new buffer of exactly `type`.
static Value allocateAs(MPIBuilder &b, MemRefType type, ArrayRef<Value> sizes) {
  auto pick = [&](int64_t entry, Value value) {
    return ShapedType::isStatic(entry) ? OpFoldResult(b.getIndexAttr(entry))
                                       : value;
  };
  SmallVector<OpFoldResult> mixedSizes;
  for (auto [entry, size] : llvm::zip_equal(type.getShape(), sizes))
    mixedSizes.push_back(pick(entry, size));
  if (type.getLayout().isIdentity() || !type.isStrided())
    return memref::AllocOp::create(b, type,
                                   decomposeMixedValues(mixedSizes).second);

  // Only an allocation without a layout can be lowered. A dynamic stride steps
  // over all that the static ones and those after it can reach.
  auto [strides, offset] = type.getStridesAndOffset();
  Value span = b.index(1);
  for (auto [size, stride] : llvm::zip_equal(sizes, strides))
    if (ShapedType::isStatic(stride))
      span = b.add(span, b.mul(size, b.index(stride)));
  SmallVector<OpFoldResult> mixedStrides(strides.size());
  for (size_t dim : llvm::reverse(llvm::seq(strides.size()))) {
    mixedStrides[dim] = pick(strides[dim], span);
    if (ShapedType::isDynamic(strides[dim]))
      span = b.mul(span, sizes[dim]);
  }
  Value memory = memref::AllocOp::create(
      b, OpFoldResult(b.add(span, b.index(std::max<int64_t>(offset, 0)))),
      type.getElementType(), type.getMemorySpace());
  return memref::ReinterpretCastOp::create(
      b, type, memory, pick(offset, b.index(0)), mixedSizes, mixedStrides);
}

Value harden::toResult(MPIBuilder &b, Value buffer, Type type) {
  if (isa<TensorType>(type))
    return b.toTensor(buffer, type);
  if (buffer.getType() == type)
    return buffer;
  if (memref::CastOp::areCastCompatible(buffer.getType(), type) &&
      cast<MemRefType>(type).getLayout().isIdentity())
    return memref::CastOp::create(b, type, buffer);
  Value result = allocateAs(b, cast<MemRefType>(type), b.getSizes(buffer));
  b.copy(buffer, result);
  b.deallocate(buffer);
  return result;
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

/// Returns the operation that is left to MPI, if any. Not so its extrema, which
/// drop a NaN or keep it, depending on the rank that has it.
static std::optional<mpi::MPI_ReductionOpEnum> getMPIOperation(AllReduceOp op) {
  using Operation = mpi::MPI_ReductionOpEnum;
  Type element = getElementTypeOrSelf(op.getInput());
  if (element != getElementTypeOrSelf(op.getType()) || !hasMPIDatatype(element))
    return std::nullopt;
  if (op.getReduction() == ReductionKind::Sum)
    return Operation::MPI_SUM;
  if (op.getReduction() == ReductionKind::Product)
    return Operation::MPI_PROD;
  return std::nullopt;
}

void harden::lowerToMPI(AllReduceOp op, ArrayRef<int64_t> gridShape,
                        RewriterBase &rewriter) {
  MPIBuilder b(op, rewriter);
  Value buffer = b.copyToNewBuffer(op.getInput());
  Value flat = b.flatten(buffer);

  // The group of all devices has a communicator that need not be made.
  if (std::optional<mpi::MPI_ReductionOpEnum> operation = getMPIOperation(op);
      operation && collectiveProcessGroupSize(op.getGridAxes(), gridShape) ==
                       llvm::product_of(gridShape)) {
    b.forEachChunk(flat, [&](Value chunk) {
      mpi::AllReduceOp::create(b, TypeRange(), chunk, chunk, *operation,
                               b.getWorld());
    });
    return rewriter.replaceOp(op, toResult(b, buffer, op.getType()));
  }

  DeviceGroup group(b, gridShape, op.getGridAxes(), b.getOwnRank());
  Type element = getElementTypeOrSelf(op.getType());
  Value share = reduceScatter(b, group, flat, 0, op.getReduction(), element);
  Value result = b.allocate(b.getSizes(buffer), element);
  b.deallocate(buffer);
  flat = b.flatten(result);
  Value total = b.getSizes(flat).front();
  group.exchange(
      [&](Value) { return share; },
      [&](Value peer) { return b.slice(flat, group.getShare(total, peer)); });
  b.deallocate(share);
  rewriter.replaceOp(op, toResult(b, result, op.getType()));
}

void harden::lowerToMPI(ReduceScatterOp op, ArrayRef<int64_t> gridShape,
                        RewriterBase &rewriter) {
  MPIBuilder b(op, rewriter);
  DeviceGroup group(b, gridShape, op.getGridAxes(), b.getOwnRank());
  Value share =
      reduceScatter(b, group, op.getInput(), getScatterDim(op).getZExtValue(),
                    op.getReduction(), getElementTypeOrSelf(op.getType()));
  rewriter.replaceOp(op, toResult(b, share, op.getType()));
}
