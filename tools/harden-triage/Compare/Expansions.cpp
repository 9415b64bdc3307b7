//===- Expansions.cpp - Ops that no upstream pass lowers ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// No pass lowers these, or only transform scripts do. Packing and unpacking
// follow the ops' definitions, and share no code with those scripts, whose
// faults are sought.
//
//===----------------------------------------------------------------------===//

#include "Common/Functions.h"
#include "Compare/Lowering.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tensor/Utils/Utils.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"

using namespace mlir;
using namespace mlir::harden;

/// Replaces `op` with a tensor of the shape of `like`, whose elements come from
/// `getElement`.
static void
generate(Operation *op, Value like,
         function_ref<Value(ImplicitLocOpBuilder &, ValueRange)> getElement) {
  ImplicitLocOpBuilder builder(op->getLoc(), op);
  SmallVector<Value> sizes =
      tensor::createDynamicDimValues(builder, op->getLoc(), like);
  op->replaceAllUsesWith(tensor::GenerateOp::create(
      builder, like.getType(), sizes,
      [&](OpBuilder &nested, Location loc, ValueRange index) {
        ImplicitLocOpBuilder inner(loc, nested);
        tensor::YieldOp::create(inner, getElement(inner, index));
      }));
  op->erase();
}

/// Returns the dimension of the unpacked tensor that outer dimension `dim` of
/// the packed one stands for.
template <typename OpT>
static int64_t getUnpackedDim(OpT op, int64_t dim) {
  return op.getOuterDimsPerm().empty() ? dim : op.getOuterDimsPerm()[dim];
}

static Value getPackedElement(linalg::PackOp op, ImplicitLocOpBuilder &b,
                              ValueRange packed) {
  int64_t rank = op.getSourceRank();
  SmallVector<Value> index(rank);
  for (int64_t dim = 0; dim != rank; ++dim)
    index[getUnpackedDim(op, dim)] = packed[dim];
  Value isInside = arith::ConstantIntOp::create(b, 1, /*width=*/1);
  for (auto [dim, tile, inner] : llvm::zip_equal(
           op.getInnerDimsPos(), op.getMixedTiles(), packed.drop_front(rank))) {
    Value size = getValueOrCreateConstantIndexOp(b, b.getLoc(), tile);
    index[dim] = arith::AddIOp::create(
        b, arith::MulIOp::create(b, index[dim], size), inner);
    isInside = arith::AndIOp::create(
        b, isInside,
        arith::CmpIOp::create(b, arith::CmpIPredicate::slt, index[dim],
                              tensor::DimOp::create(b, op.getSource(), dim)));
  }
  if (!op.getPaddingValue())
    return tensor::ExtractOp::create(b, op.getSource(), index);
  return scf::IfOp::create(
             b, isInside,
             [&](OpBuilder &then, Location loc) {
               Value element =
                   tensor::ExtractOp::create(then, loc, op.getSource(), index);
               scf::YieldOp::create(then, loc, element);
             },
             [&](OpBuilder &otherwise, Location loc) {
               scf::YieldOp::create(otherwise, loc, op.getPaddingValue());
             })
      .getResult(0);
}

static Value getUnpackedElement(linalg::UnPackOp op, ImplicitLocOpBuilder &b,
                                ValueRange unpacked) {
  SmallVector<Value> outer(unpacked), index(unpacked.size());
  for (auto [dim, tile] :
       llvm::zip_equal(op.getInnerDimsPos(), op.getMixedTiles())) {
    Value size = getValueOrCreateConstantIndexOp(b, b.getLoc(), tile);
    outer[dim] = arith::DivUIOp::create(b, unpacked[dim], size);
    index.push_back(arith::RemUIOp::create(b, unpacked[dim], size));
  }
  for (size_t dim = 0; dim != unpacked.size(); ++dim)
    index[dim] = outer[getUnpackedDim(op, dim)];
  return tensor::ExtractOp::create(b, op.getSource(), index);
}

/// No pass bufferizes poison. A new tensor holds the filler, as poison does.
static void expandPoison(Operation *op, RankedTensorType type) {
  ImplicitLocOpBuilder builder(op->getLoc(), op);
  SmallVector<Value> sizes(type.getNumDynamicDims(),
                           arith::ConstantIndexOp::create(builder, 0));
  op->replaceAllUsesWith(tensor::EmptyOp::create(builder, type, sizes));
  op->erase();
}

void triage::expandOps(ModuleOp module) {
  for (Operation *op : getOps(module)) {
    if (op->getNumResults() != 1)
      continue;
    auto type = dyn_cast<RankedTensorType>(op->getResult(0).getType());
    if (type && op->getName().getStringRef() == "ub.poison") {
      expandPoison(op, type);
    } else if (auto pack = dyn_cast<linalg::PackOp>(op)) {
      generate(op, pack.getDest(),
               [&](ImplicitLocOpBuilder &b, ValueRange index) {
                 return getPackedElement(pack, b, index);
               });
    } else if (auto unpack = dyn_cast<linalg::UnPackOp>(op)) {
      generate(op, unpack.getDest(),
               [&](ImplicitLocOpBuilder &b, ValueRange index) {
                 return getUnpackedElement(unpack, b, index);
               });
    } else if (auto softmax = dyn_cast<linalg::SoftmaxOp>(op)) {
      OpBuilder builder(op);
      FailureOr<SmallVector<Value>> parts = softmax.decomposeOperation(builder);
      if (succeeded(parts)) {
        op->replaceAllUsesWith(*parts);
        op->erase();
      }
    }
  }
}

void triage::preserveEmptyTensors(ModuleOp module) {
  for (Operation *op : getOps(module)) {
    auto empty = dyn_cast<tensor::EmptyOp>(op);
    // Most are the output of one Linalg op, and no other op can see them.
    if (!empty || op->use_empty() ||
        (op->hasOneUse() && isa<linalg::LinalgOp>(*op->user_begin()) &&
         op->user_begin()->getBlock() == op->getBlock()))
      continue;
    ImplicitLocOpBuilder builder(op->getLoc(), op->getNextNode());
    auto copy = bufferization::AllocTensorOp::create(builder, empty.getType(),
                                                     ValueRange(), empty);
    empty.getResult().replaceAllUsesExcept(copy, copy);
  }
}
