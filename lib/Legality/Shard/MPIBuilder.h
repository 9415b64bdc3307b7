//===- MPIBuilder.h - Build buffers and messages ----------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_SHARD_MPIBUILDER_H
#define MLIR_HARDEN_LIB_LEGALITY_SHARD_MPIBUILDER_H

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/PatternMatch.h"

#include <cstdint>
#include <limits>

namespace mlir::harden {

/// MPI counts elements and ranks in a C `int`.
constexpr int64_t maxMPICount = std::numeric_limits<int32_t>::max();

/// Returns whether `convert-to-llvm` knows an MPI datatype for `element`.
bool hasMPIDatatype(Type element);

/// Returns whether a message can hold the data of a tensor or memref `type`.
bool canSend(Type type);

/// A range of one dimension.
struct Extent {
  Value offset, size;
};

/// A new buffer in a form that MPI can take.
struct Message {
  /// The buffer with the shape and the elements of the data.
  Value data;
  /// The same memory in one dimension, and as bytes if MPI has no datatype for
  /// the elements.
  Value flat;
  Value allocation;
};

/// Builds the code of the repairs that lower to MPI. Sizes and offsets are
/// values of type index, and a constant one becomes static in a type.
class MPIBuilder : public ImplicitLocOpBuilder {
public:
  MPIBuilder(Operation *op, RewriterBase &rewriter)
      : ImplicitLocOpBuilder(op->getLoc(), rewriter) {}

  Value index(int64_t value) {
    return arith::ConstantIndexOp::create(*this, value);
  }
  Value add(Value a, Value b) { return createOrFold<arith::AddIOp>(a, b); }
  Value sub(Value a, Value b) { return createOrFold<arith::SubIOp>(a, b); }
  Value mul(Value a, Value b) { return createOrFold<arith::MulIOp>(a, b); }
  Value div(Value a, Value b) { return createOrFold<arith::DivSIOp>(a, b); }
  Value rem(Value a, Value b) { return createOrFold<arith::RemSIOp>(a, b); }
  Value less(Value a, Value b) {
    return createOrFold<arith::CmpIOp>(arith::CmpIPredicate::slt, a, b);
  }
  Value equal(Value a, Value b) {
    return createOrFold<arith::CmpIOp>(arith::CmpIPredicate::eq, a, b);
  }

  /// Returns a list of static `entries` and dynamic `operands` as indices.
  SmallVector<Value> getIndices(ArrayRef<int64_t> entries, ValueRange operands);

  void loop(Value begin, Value end, function_ref<void(Value)> body);
  void branch(Value condition, function_ref<void()> then,
              function_ref<void()> otherwise = nullptr);

  /// Each `source` is a tensor or a memref.
  SmallVector<Value> getSizes(Value source);
  Value slice(Value source, ArrayRef<Extent> extents);
  Value slice(Value source, size_t dim, Extent extent);
  void copy(Value source, Value buffer);

  Value allocate(ArrayRef<Value> sizes, Type element);
  Value copyToNewBuffer(Value source);
  void deallocate(Value buffer);

  /// Returns `buffer`, which is contiguous at a static offset, with rank 1.
  Value flatten(Value buffer);

  /// Returns `source`, which nothing writes to any more, as a tensor of `type`.
  Value toTensor(Value source, Type type);

  /// Returns a message with the shape and the element type of `source`.
  Message allocateMessage(Value source);

  /// Calls `body` on parts of `flat` that are short enough for MPI to count.
  void forEachChunk(Value flat, function_ref<void(Value)> body);

  Value getWorld();
  Value getOwnRank();

  /// Both block until the other rank has taken its part.
  void send(Value source, Value rank);
  void receive(Value buffer, Value rank);

private:
  Value countElements(ArrayRef<Value> sizes);
  Value getTag();
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_SHARD_MPIBUILDER_H
