//===- PartitionCreators.cpp - Ops that create a shard --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/Annotate.h"
#include "Legality/Shard/Partition.h"
#include "Legality/Shard/ShardLegality.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

constexpr Rule splatConstantRule =
    Rule::precondition("lower-partition-splat-constant")
        .summary("In an annotated function, a dense `arith.constant` is a "
                 "splat tensor.")
        .source("`shard-partition` fails on any other without a message, even "
                "if it is replicated.")
        .repair("The constant moves into an `scf.execute_region`, which the "
                "pass copies and `canonicalize` inlines. It is replicated, and "
                "then sliced.")
        .remedy("pass the constant as an argument, or make it a replicated "
                "'dense_resource'");

static void moveIntoRegion(arith::ConstantOp op, FlatSymbolRefAttr grid,
                           RewriterBase &rewriter) {
  auto holder =
      scf::ExecuteRegionOp::create(rewriter, op.getLoc(), op.getType());
  rewriter.createBlock(&holder.getRegion());
  scf::YieldOp::create(rewriter, op.getLoc(),
                       rewriter.clone(*op)->getResults());
  rewriter.replaceOp(op, holder);
  replicate(holder, grid, rewriter);
}

static LogicalResult checkSplatConstant(arith::ConstantOp op,
                                        Checker &checker) {
  bool isTensor = isa<RankedTensorType>(op.getType());
  if (getPartitionModel(op) != PartitionModel::Constant ||
      (isTensor && cast<DenseElementsAttr>(op.getValue()).isSplat()))
    return success();
  Finding &finding = checker.reject();
  if (isTensor)
    finding << "is a dense constant that is not a splat";
  else
    (finding << "is a dense constant of type " << op.getType()
             << ", which cannot be annotated")
        .remedy("build the value from scalars, or pass it as an argument");
  FlatSymbolRefAttr grid = getFirstGrid(op->getBlock(), checker);
  if (!grid || !canReshardAround(op))
    return finding;
  return finding.repair("replicated it, for each device to slice",
                        [grid](arith::ConstantOp op, RewriterBase &rewriter) {
                          moveIntoRegion(op, grid, rewriter);
                        });
}

constexpr Rule staticShardRule =
    Rule::precondition("lower-partition-static-shard")
        .summary("The shards of an `arith.constant` or a `tensor.splat` have "
                 "one static shape.")
        .source("`shard-partition` makes a constant of dynamic shape, or "
                "rebuilds the splat without its scalar.")
        .repair("It becomes a `linalg.fill` of a `tensor.empty`.")
        .remedy("use 'linalg.fill' on a 'tensor.empty' instead")
        .nonLocal();

static void fillInstead(Operation *op, RewriterBase &rewriter) {
  Location loc = op->getLoc();
  ShardOp annotation = getAnnotation(op->getResult(0));
  rewriter.setInsertionPoint(annotation);
  Value scalar;
  ValueRange sizes;
  if (auto splat = dyn_cast<tensor::SplatOp>(op)) {
    scalar = splat.getInput();
    sizes = splat.getDynamicSizes();
  } else {
    auto value =
        cast<DenseElementsAttr>(cast<arith::ConstantOp>(op).getValue());
    scalar = arith::ConstantOp::create(rewriter, loc,
                                       value.getSplatValue<TypedAttr>());
  }
  Value empty =
      tensor::EmptyOp::create(rewriter, loc, annotation.getType(), sizes);
  Value init = ShardOp::create(rewriter, loc, empty, annotation.getSharding(),
                               /*annotate_for_users=*/false);
  rewriter.replaceOp(op, linalg::FillOp::create(rewriter, loc, scalar, init));
}

static LogicalResult checkStaticShard(Operation *op, Checker &checker) {
  if (getPartitionModel(op) == PartitionModel::Copied)
    return success();
  const Layout *layout = getLayout(op->getResult(0), checker);
  if (!layout || !layout->sharding)
    return success();
  Type shardType = layout->getShardType();
  if (cast<ShapedType>(shardType).hasStaticShape())
    return success();
  Finding &finding = checker.reject()
                     << "would have to create a shard of dynamic type "
                     << shardType;
  if (!cast<ShapedType>(shardType).getElementType().isIntOrIndexOrFloat())
    return finding;
  return finding.repair("made it a 'linalg.fill'", fillInstead);
}

constexpr Rule dynamicSizeRule =
    Rule::precondition("lower-partition-dynamic-size")
        .summary("A dimension that `tensor.empty` or `tensor.splat` takes from "
                 "an operand is not split.")
        .source("`shard-partition` keeps the operand, so each device creates "
                "the whole dimension as its shard.")
        .repair("The tensor is created whole, and then sliced.")
        .remedy("make the size static, or annotate the result as replicated "
                "and split it with a second annotation")
        .nonLocal();

static LogicalResult rejectSplitSize(Operation *op, size_t index,
                                     const Layout &layout, Checker &checker) {
  Finding &finding = checker.reject() << "has dynamic dimension " << index
                                      << " " << layout.dims[index].describe();
  return layout.statesHalos ? finding : offerToReplicate(finding, op, checker);
}

static LogicalResult checkDynamicSize(Operation *op, Checker &checker) {
  auto type = cast<ShapedType>(op->getResult(0).getType());
  if (type.hasStaticShape() || getPartitionModel(op) == PartitionModel::Copied)
    return success();
  const Layout *layout = getLayout(op->getResult(0), checker);
  if (!layout)
    return success();
  auto shardType = cast<ShapedType>(layout->getShardType());
  for (auto [index, dim] : llvm::enumerate(layout->dims)) {
    if (!type.isDynamicDim(index))
      continue;
    if (!dim.isWhole())
      return rejectSplitSize(op, index, *layout, checker);
    if (!shardType.isDynamicDim(index))
      return checker.reject() << "has dynamic dimension " << index
                              << ", which its offsets make static";
  }
  return success();
}

void harden::populatePartitionCreatorRules(RuleRegistry &rules) {
  addPartitionRule(rules, splatConstantRule)
      .creates<scf::SCFDialect>()
      .on<arith::ConstantOp>(checkSplatConstant);
  addPartitionRule(rules, staticShardRule)
      .creates<linalg::LinalgDialect, tensor::TensorDialect>()
      .on<arith::ConstantOp, tensor::SplatOp>(checkStaticShard);
  addPartitionRule(rules, dynamicSizeRule)
      .on<tensor::EmptyOp, tensor::SplatOp>(checkDynamicSize);
}
