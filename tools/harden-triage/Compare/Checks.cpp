//===- Checks.cpp - What ops require at run time --------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A program that breaks one of these has no defined behavior, and yet its
// lowering runs on and gives values, which a correct pass may change.
//
//===----------------------------------------------------------------------===//

#include "Common/Functions.h"
#include "Compare/Assertions.h"
#include "Compare/Lowering.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/VectorInterfaces.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::harden;

namespace {
/// Writes the checks of one op.
class Checker : triage::AssertionWriter {
public:
  explicit Checker(Operation *op) : AssertionWriter(op), op(op) {}

  void run();

private:
  void checkLoop(LoopLikeOpInterface loop);
  void checkSlice(OffsetSizeAndStrideOpInterface slice, Value whole);
  void checkInsertion(OffsetSizeAndStrideOpInterface slice, Value part,
                      Value whole);
  template <typename OpT>
  void checkExpansion(OpT expand);
  void checkPad(tensor::PadOp pad);
  void checkConcat(tensor::ConcatOp concat);
  template <typename OpT>
  void checkPacking(OpT op, Value unpacked, Value packed);
  void checkDivisors(AffineMap map, ValueRange operands);
  void checkTransfer(VectorTransferOpInterface transfer);
  void checkSameCount();
  void checkLoopSizes(linalg::LinalgOp structured);

  Operation *op;
};
} // namespace

void Checker::checkLoop(LoopLikeOpInterface loop) {
  auto forOp = dyn_cast<scf::ForOp>(op);
  bool isUnsigned = forOp && forOp.getUnsignedCmp();
  for (auto [lower, upper, step] : llvm::zip_equal(
           loop.getLoopLowerBounds().value(), loop.getLoopUpperBounds().value(),
           loop.getLoopSteps().value())) {
    require(step, isUnsigned ? Predicate::ne : Predicate::sgt, number(0),
            "a step that is not positive");
    if (getConstantIntValue(lower) && getConstantIntValue(upper))
      continue;
    // The last value of the variable, and the distance of the bounds.
    OpFoldResult past =
        apply<arith::AddIOp>(upper, apply<arith::SubIOp>(step, number(1)));
    require(past, isUnsigned ? Predicate::uge : Predicate::sge, upper,
            "loop bounds that overflow");
    if (!isUnsigned)
      require(apply<arith::SubIOp>(apply<arith::MaxSIOp>(lower, upper),
                                   apply<arith::MinSIOp>(lower, upper)),
              Predicate::sge, number(0), "loop bounds that overflow");
  }
}

void Checker::checkSlice(OffsetSizeAndStrideOpInterface slice, Value whole) {
  requireSizes(slice.getMixedSizes());
  for (OpFoldResult stride : slice.getMixedStrides())
    require(stride, Predicate::ne, number(0), "a stride of 0");
  // Upstream checks no insertion, and only small, positive strides.
  if (isa<tensor::ExtractSliceOp, memref::SubViewOp>(op) &&
      llvm::all_of(slice.getMixedStrides(), [](OpFoldResult stride) {
        return llvm::isUInt<16>(getConstantIntValue(stride).value_or(-1));
      }))
    return;
  for (auto [dim, offset, size, stride] :
       llvm::enumerate(slice.getMixedOffsets(), slice.getMixedSizes(),
                       slice.getMixedStrides())) {
    // An empty slice may start at the end.
    OpFoldResult end = apply<arith::AddIOp>(
        getSize(whole, dim),
        apply<arith::SubIOp>(number(1),
                             apply<arith::MinUIOp>(size, number(1))));
    OpFoldResult steps =
        apply<arith::SubIOp>(apply<arith::MaxSIOp>(size, number(1)), number(1));
    // With the second element and the count in bounds, the last cannot wrap.
    requireBelow(steps, end);
    for (OpFoldResult index :
         {number(0), apply<arith::MinSIOp>(steps, number(1)), steps})
      requireBelow(
          apply<arith::AddIOp>(offset, apply<arith::MulIOp>(index, stride)),
          end);
  }
}

void Checker::checkInsertion(OffsetSizeAndStrideOpInterface slice, Value part,
                             Value whole) {
  checkSlice(slice, whole);
  // The dynamic sizes are those of the dynamic dimensions, in the same order.
  auto type = cast<ShapedType>(part.getType());
  for (auto [dim, size] :
       llvm::zip(llvm::make_filter_range(
                     llvm::seq(type.getRank()),
                     [&](int64_t dim) { return type.isDynamicDim(dim); }),
                 slice.getSizes()))
    requireEqual(getSize(part, dim), size);
}

template <typename OpT>
void Checker::checkExpansion(OpT expand) {
  SmallVector<OpFoldResult> sizes = expand.getMixedOutputShape();
  requireSizes(sizes);
  for (auto [dim, group] : llvm::enumerate(expand.getReassociationIndices())) {
    OpFoldResult product = number(1);
    for (int64_t member : group)
      product = apply<arith::MulIOp>(product, sizes[member]);
    requireEqual(product, getSize(expand.getSrc(), dim));
  }
}

void Checker::checkPad(tensor::PadOp pad) {
  for (auto [dim, low, high] :
       llvm::enumerate(pad.getMixedLowPad(), pad.getMixedHighPad())) {
    requireSizes({low, high});
    if (!pad.getType().isDynamicDim(dim))
      requireEqual(apply<arith::AddIOp>(apply<arith::AddIOp>(low, high),
                                        getSize(pad.getSource(), dim)),
                   getSize(pad, dim));
  }
}

void Checker::checkConcat(tensor::ConcatOp concat) {
  for (int64_t dim : llvm::seq(concat.getRank())) {
    OpFoldResult size = getSize(concat.getInputs().front(), dim);
    for (Value input : concat.getInputs().drop_front()) {
      if (dim == static_cast<int64_t>(concat.getDim()))
        size = apply<arith::AddIOp>(size, getSize(input, dim));
      else
        requireEqual(size, getSize(input, dim));
    }
    if (!concat.getResultType().isDynamicDim(dim))
      requireEqual(size, getSize(concat, dim));
  }
}

template <typename OpT>
void Checker::checkPacking(OpT op, Value unpacked, Value packed) {
  SmallVector<OpFoldResult> outer;
  for (int64_t dim : llvm::seq(cast<ShapedType>(unpacked.getType()).getRank()))
    outer.push_back(getSize(unpacked, dim));
  for (auto [index, dim, tile] :
       llvm::enumerate(op.getInnerDimsPos(), op.getMixedTiles())) {
    require(tile, Predicate::sgt, number(0), "a tile that is not positive");
    requireEqual(tile, getSize(packed, outer.size() + index));
    outer[dim] = apply<arith::CeilDivUIOp>(outer[dim], tile);
  }
  ArrayRef<int64_t> order = op.getOuterDimsPerm();
  for (size_t dim = 0; dim != outer.size(); ++dim)
    requireEqual(outer[order.empty() ? dim : order[dim]], getSize(packed, dim));
}

void Checker::checkDivisors(AffineMap map, ValueRange operands) {
  for (AffineExpr result : map.getResults()) {
    result.walk([&](AffineExpr expr) {
      auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
      if (!binary || expr.getKind() == AffineExprKind::Add ||
          expr.getKind() == AffineExprKind::Mul)
        return;
      Value divisor = affine::AffineApplyOp::create(
          b,
          AffineMap::get(map.getNumDims(), map.getNumSymbols(),
                         binary.getRHS()),
          operands);
      require(divisor, Predicate::sgt, number(0),
              "an affine divisor that is not positive");
    });
  }
}

void Checker::checkTransfer(VectorTransferOpInterface transfer) {
  bool isMasked = op->getParentOp()->getName().getStringRef() == "vector.mask";
  if (isMasked)
    b.setInsertionPoint(op->getParentOp());
  // The elements that must be in bounds along each dimension.
  SmallVector<int64_t> counts(transfer.getIndices().size(), 1);
  for (auto [index, expr] :
       llvm::enumerate(transfer.getPermutationMap().getResults()))
    if (auto dim = dyn_cast<AffineDimExpr>(expr))
      counts[dim.getPosition()] =
          transfer.isDimInBounds(index)
              ? transfer.getVectorType().getDimSize(index)
              : 0;
  for (auto [dim, start, count] :
       llvm::enumerate(transfer.getIndices(), counts)) {
    require(start, Predicate::sge, number(0), "an index out of bounds");
    if (count != 0 && !isMasked && !transfer.getMask())
      requireBelow(apply<arith::AddIOp>(start, number(count - 1)),
                   getSize(transfer.getBase(), dim));
  }
}

/// Checks a reshape after the fact, when its result has its sizes.
void Checker::checkSameCount() {
  Value from = op->getOperand(0), to = op->getResult(0);
  auto fromType = cast<ShapedType>(from.getType());
  auto toType = cast<ShapedType>(to.getType());
  b.setInsertionPointAfter(op);
  if (!toType.hasRank())
    return;
  if (isa<tensor::ReshapeOp>(op)) {
    for (int64_t dim : llvm::seq(toType.getRank())) {
      Value size = tensor::ExtractOp::create(b, op->getOperand(1),
                                             materialize(number(dim)));
      size = getValueOrCreateCastToIndexLike(b, b.getLoc(), b.getIndexType(),
                                             size);
      requireSizes({size});
      requireEqual(size, getSize(to, dim));
    }
  }
  if (fromType.hasRank())
    requireEqual(countElements(from), countElements(to));
}

/// The dimensions that one loop indexes directly have the same size.
void Checker::checkLoopSizes(linalg::LinalgOp structured) {
  SmallVector<OpFoldResult> sizes(structured.getNumLoops());
  for (auto [operand, map] :
       llvm::zip_equal(op->getOperands(), structured.getIndexingMapsArray()))
    for (auto [dim, index] : llvm::enumerate(map.getResults())) {
      auto loop = dyn_cast<AffineDimExpr>(index);
      if (!loop)
        continue;
      OpFoldResult &first = sizes[loop.getPosition()];
      if (first)
        requireEqual(first, getSize(operand, dim));
      else
        first = getSize(operand, dim);
    }
}

void Checker::run() {
  llvm::TypeSwitch<Operation *>(op)
      .Case<scf::ForOp, scf::ForallOp, scf::ParallelOp>(
          [&](auto loop) { checkLoop(loop); })
      .Case<tensor::EmptyOp, tensor::SplatOp, memref::AllocOp,
            memref::AllocaOp>([&](auto allocation) {
        requireSizes(getAsOpFoldResult(allocation.getDynamicSizes()));
      })
      .Case([&](tensor::GenerateOp generate) {
        requireSizes(getAsOpFoldResult(generate.getDynamicExtents()));
      })
      .Case<tensor::ExtractSliceOp, memref::SubViewOp>(
          [&](auto slice) { checkSlice(slice, slice.getSource()); })
      .Case<tensor::InsertSliceOp, tensor::ParallelInsertSliceOp>(
          [&](auto insert) {
            if (isa<tensor::ParallelInsertSliceOp>(op))
              b.setInsertionPoint(op->getParentOp());
            checkInsertion(insert, insert.getSource(), insert.getDest());
          })
      .Case<tensor::ExpandShapeOp, memref::ExpandShapeOp>(
          [&](auto expand) { checkExpansion(expand); })
      .Case<tensor::ReshapeOp, memref::ReshapeOp>(
          [&](auto) { checkSameCount(); })
      .Case(
          [&](VectorTransferOpInterface transfer) { checkTransfer(transfer); })
      .Case<tensor::DimOp, memref::DimOp>([&](auto dim) {
        if (auto type = cast<ShapedType>(dim.getSource().getType());
            type.hasRank())
          requireBelow(dim.getIndex(), number(type.getRank()));
      })
      .Case([&](linalg::LinalgOp structured) {
        if (structured.hasDynamicShape())
          checkLoopSizes(structured);
      })
      .Case([&](tensor::PadOp pad) { checkPad(pad); })
      .Case([&](tensor::ConcatOp concat) { checkConcat(concat); })
      .Case([&](linalg::PackOp pack) {
        checkPacking(pack, pack.getSource(), pack.getDest());
      })
      .Case([&](linalg::UnPackOp unpack) {
        checkPacking(unpack, unpack.getDest(), unpack.getSource());
      })
      .Case<affine::AffineApplyOp, affine::AffineMinOp, affine::AffineMaxOp>(
          [&](auto map) {
            checkDivisors(map.getAffineMap(), map.getOperands());
          })
      .Case([&](affine::AffineDelinearizeIndexOp split) {
        OpFoldResult count = number(1);
        for (OpFoldResult size : split.getMixedBasis()) {
          require(size, Predicate::sgt, number(0),
                  "a basis that is not positive");
          count = apply<arith::MulIOp>(count, size);
        }
        if (split.hasOuterBound())
          requireBelow(split.getLinearIndex(), count);
      })
      .Case([&](affine::AffineLinearizeIndexOp join) {
        for (auto [index, size] :
             llvm::zip_equal(join.getMultiIndex(), join.getPaddedBasis()))
          if (size && join.getDisjoint())
            requireBelow(index, size);
      });
}

void triage::insertChecks(ModuleOp module) {
  SmallVector<Operation *> ops = getOps(module);
  for (Operation *op : llvm::make_filter_range(ops, getFunctionEntry)) {
    if (op->getName().getDialectNamespace() == "tosa")
      insertTosaChecks(op);
    else
      Checker(op).run();
  }

  // Erases the constants of the checks that have been decided.
  DenseSet<Operation *> old(ops.begin(), ops.end());
  ops = getOps(module);
  for (Operation *op : llvm::reverse(ops))
    if (!old.contains(op) && op->use_empty() && op->getNumResults() != 0)
      op->erase();
}
