//===- Unbufferizable.cpp - Ops with no bufferization ---------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tensor/TensorLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Bufferization/IR/BufferizableOpInterface.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/BuiltinOps.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tensor;

constexpr Rule bufferizableRule =
    Rule::precondition("lower-tensor-bufferizable")
        .summary("A Tensor op that is to be bufferized has a bufferization.")
        .source("`tensor.bitcast`, `tensor.gather` and `tensor.scatter` do not "
                "implement `BufferizableOpInterface`.")
        .remedy("set allow-unknown-ops, and lower the op yourself")
        .repair("A bitcast or a gather becomes a `tensor.generate`, and a "
                "scatter becomes loops around a `tensor.insert`.");

/// Replaces `op` with a `tensor.generate` of `getElement`. `getSize` gives the
/// size of a dynamic dimension of the result.
static void
replaceWithGenerate(Operation *op, RewriterBase &rewriter,
                    function_ref<Value(int64_t)> getSize,
                    function_ref<Value(OpBuilder &, ValueRange)> getElement) {
  auto type = cast<RankedTensorType>(op->getResult(0).getType());
  SmallVector<Value> sizes;
  for (int64_t dim : llvm::seq(type.getRank()))
    if (type.isDynamicDim(dim))
      sizes.push_back(getSize(dim));
  rewriter.replaceOpWithNewOp<GenerateOp>(
      op, type, sizes, [&](OpBuilder &builder, Location loc, ValueRange at) {
        YieldOp::create(builder, loc, getElement(builder, at));
      });
}

/// Returns the bits of the number `value` as a `type`. Arith takes no signed or
/// unsigned integers, and the casts around it vanish in the LLVM dialect.
static Value reinterpret(OpBuilder &builder, Value value, Type type) {
  auto getSignless = [&](Type number) -> Type {
    return number.isInteger()
               ? builder.getIntegerType(number.getIntOrFloatBitWidth())
               : number;
  };
  auto retype = [&](Value bits, Type to) {
    if (bits.getType() == to)
      return bits;
    return Value(
        UnrealizedConversionCastOp::create(builder, value.getLoc(), to, bits)
            .getResult(0));
  };
  return retype(builder.createOrFold<arith::BitcastOp>(
                    value.getLoc(), getSignless(type),
                    retype(value, getSignless(value.getType()))),
                type);
}

static void expandBitcast(BitcastOp op, RewriterBase &rewriter) {
  Location loc = op.getLoc();
  Value source = op.getSource();
  replaceWithGenerate(
      op, rewriter,
      [&](int64_t dim) {
        return rewriter.createOrFold<DimOp>(loc, source, dim);
      },
      [&](OpBuilder &builder, ValueRange at) {
        return reinterpret(builder, ExtractOp::create(builder, loc, source, at),
                           op.getType().getElementType());
      });
}

namespace {
/// Relates the slices that a gather makes, or a scatter takes, to the whole
/// tensor. Their leading dimensions are those of the indices but the last.
struct SliceMap {
  /// Returns the dimension of the slices for `dim` of the whole tensor, which
  /// is not one of `indexedDims`.
  int64_t getSliceDim(int64_t dim) const {
    if (sliceRank == getNumLeading() + wholeRank)
      return getNumLeading() + dim;
    return getNumLeading() + dim -
           llvm::count_if(indexedDims,
                          [&](int64_t other) { return other < dim; });
  }

  /// Returns where the element `at` of the slices lies in the whole tensor.
  SmallVector<Value> locate(OpBuilder &builder, Location loc,
                            ValueRange at) const {
    SmallVector<Value> position;
    for (int64_t dim : llvm::seq(wholeRank)) {
      const int64_t *found = llvm::find(indexedDims, dim);
      if (found == indexedDims.end()) {
        position.push_back(at[getSliceDim(dim)]);
        continue;
      }
      SmallVector<Value> entry(at.take_front(getNumLeading()));
      entry.push_back(arith::ConstantIndexOp::create(
          builder, loc, found - indexedDims.begin()));
      position.push_back(getValueOrCreateCastToIndexLike(
          builder, loc, builder.getIndexType(),
          ExtractOp::create(builder, loc, indices, entry)));
    }
    return position;
  }

  int64_t getNumLeading() const { return indices.getType().getRank() - 1; }

  TypedValue<RankedTensorType> indices;
  ArrayRef<int64_t> indexedDims;
  int64_t wholeRank, sliceRank;
};
} // namespace

static void expandGather(GatherOp op, RewriterBase &rewriter) {
  Location loc = op.getLoc();
  Value source = op.getSource();
  SliceMap map{op.getIndices(), op.getGatherDims(),
               op.getSourceType().getRank(), op.getResultType().getRank()};
  replaceWithGenerate(
      op, rewriter,
      [&](int64_t dim) {
        for (int64_t from : llvm::seq(map.wholeRank))
          if (!llvm::is_contained(map.indexedDims, from) &&
              map.getSliceDim(from) == dim)
            return rewriter.createOrFold<DimOp>(loc, source, from);
        return rewriter.createOrFold<DimOp>(loc, map.indices, dim);
      },
      [&](OpBuilder &builder, ValueRange at) -> Value {
        return ExtractOp::create(builder, loc, source,
                                 map.locate(builder, loc, at));
      });
}

static void expandScatter(ScatterOp op, RewriterBase &rewriter) {
  Location loc = op.getLoc();
  SliceMap map{op.getIndices(), op.getScatterDims(), op.getDestType().getRank(),
               op.getSourceType().getRank()};
  SmallVector<Value> starts(map.sliceRank,
                            arith::ConstantIndexOp::create(rewriter, loc, 0));
  SmallVector<Value> steps(map.sliceRank,
                           arith::ConstantIndexOp::create(rewriter, loc, 1));
  SmallVector<Value> ends = getValueOrCreateConstantIndexOp(
      rewriter, loc, getMixedSizes(rewriter, loc, op.getSource()));
  scf::LoopNest nest = scf::buildLoopNest(
      rewriter, loc, starts, ends, steps, op.getDest(),
      [&](OpBuilder &builder, Location, ValueRange at,
          ValueRange carried) -> scf::ValueVector {
        Value element = ExtractOp::create(builder, loc, op.getSource(), at);
        return {InsertOp::create(builder, loc, element, carried.front(),
                                 map.locate(builder, loc, at))};
      });
  rewriter.replaceOp(op, nest.results);
}

template <typename OpT, void (*expand)(OpT, RewriterBase &)>
static LogicalResult checkBufferizable(OpT op, Checker &checker) {
  if (isa<bufferization::BufferizableOpInterface>(*op) ||
      checker.getPassOption("allow-unknown-ops") == "true")
    return success();
  Finding &finding = checker.reject() << "has no bufferization";
  if (!op.getSource().getType().hasRank() || !op.getType().hasRank())
    return finding;
  return finding.repair("wrote it out element by element", expand);
}

void harden::populateUnbufferizableRules(RuleRegistry &rules) {
  rules.add(bufferizableRule)
      .explains(bufferizePass)
      .unless(isExemptFromBufferization)
      .creates<scf::SCFDialect>()
      .on<BitcastOp>(checkBufferizable<BitcastOp, expandBitcast>)
      .on<GatherOp>(checkBufferizable<GatherOp, expandGather>)
      .on<ScatterOp>(checkBufferizable<ScatterOp, expandScatter>);
}
