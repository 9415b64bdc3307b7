//===- PartitionMatMul.cpp - Partitioning tosa.matmul ---------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Upstream's `ShardingInterface` for `tosa.matmul` describes its loops, but has
// no `partition`, so the pass copies the op with its whole result type. No
// rewrite ahead of the pass could mend that and keep the op, so the model is
// replaced by one that has the method.
//
//===----------------------------------------------------------------------===//

#include "Compat/OverrideModel.h"
#include "Core/RuleSet.h"
#include "Legality/Shard/Partition.h"
#include "Legality/Shard/ShardLegality.h"
#include "mlir/Dialect/Shard/Interfaces/ShardingInterfaceImpl.h"
#include "mlir/IR/DialectRegistry.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

constexpr Rule matMulRule =
    Rule::precondition("lower-partition-matmul")
        .summary("A `tosa.matmul` is split only where a copy of it is right.")
        .source("`shard-partition` copies the op with the type of its whole "
                "result, and does not add up partial results.")
        .repair("The op multiplies the shards, with a `shard.all_reduce` if "
                "the reduced dimension is split.")
        .remedy("use 'linalg.batch_matmul', or replicate the operands")
        .nonLocal();

static LogicalResult checkMatMul(Operation *op, Checker &checker) {
  Layouts layouts = getLayouts(op, checker);
  if (getPartitionModel(op) != PartitionModel::MatMul || areWhole(layouts) ||
      findUnranked(layouts))
    return success();
  Repair repair{"partitioned it", nullptr, /*isOnRequest=*/false,
                Repair::DuringPass};
  const DimLayout &reduced = layouts.front()->dims[matMulReducedDim];
  if (!reduced.isWhole())
    return checker.reject().repair(repair)
           << "reduces over a dimension that is " << reduced.describe();
  if (Type type = layouts.back()->getShardType(); type != layouts.back()->type)
    return checker.reject().repair(repair)
           << "has a result whose shards are of type " << type;
  return success();
}

/// Returns whether the user has asked for what stock does with `op`.
static bool isLeftToStock(Operation *op) {
  const RuleSet &rules = RuleSet::get(op->getContext());
  return rules.getSettings().reportOnly || !rules.isActive(matMulRule, op);
}

namespace {
/// The loops of `tosa.matmul`.
enum Loop : unsigned { Batch, Row, Column, Reduced, NumLoops };

struct MatMulSharding
    : ShardingInterface::ExternalModel<MatMulSharding, ShardingInterface> {
  static SmallVector<utils::IteratorType> getLoopIteratorTypes(Operation *) {
    SmallVector<utils::IteratorType> types(NumLoops,
                                           utils::IteratorType::parallel);
    types[Reduced] = utils::IteratorType::reduction;
    return types;
  }

  static SmallVector<ReductionKind> getReductionLoopIteratorKinds(Operation *) {
    return {ReductionKind::Sum};
  }

  static SmallVector<AffineMap> getIndexingMaps(Operation *op) {
    auto over = [&](ArrayRef<unsigned> loops) {
      return AffineMap::getMultiDimMapWithTargets(NumLoops, loops,
                                                  op->getContext());
    };
    AffineMap zeroPoint = over({});
    return {over({Batch, Row, Reduced}), over({Batch, Reduced, Column}),
            zeroPoint, zeroPoint, over({Batch, Row, Column})};
  }

  /// Multiplies the shards. The zero points are subtracted from each factor, so
  /// the partial results of a split reduction only have to be added up.
  static LogicalResult partition(Operation *op, ArrayRef<Value> operands,
                                 ArrayRef<Sharding> operandShardings,
                                 ArrayRef<Sharding> resultShardings,
                                 IRMapping &mapping,
                                 SymbolTableCollection &symbols,
                                 OpBuilder &builder) {
    if (!resultShardings.front() || isLeftToStock(op)) {
      builder.clone(*op, mapping);
      return success();
    }
    partitionTriviallyShardableOperation(*op, operands, operandShardings,
                                         resultShardings, mapping, symbols,
                                         builder);
    const Sharding &lhs = operandShardings.front();
    ArrayRef<GridAxesAttr> split = lhs.getSplitAxes();
    if (split.size() <= matMulReducedDim || split[matMulReducedDim].empty())
      return success();
    Value result = op->getResult(0);
    Value sum = AllReduceOp::create(
        builder, op->getLoc(), mapping.lookup(result), lhs.getGrid(),
        split[matMulReducedDim].asArrayRef(), ReductionKind::Sum);
    mapping.map(result, sum);
    return success();
  }
};

/// Names its dialect, so that these rules link without TOSA.
struct MatMulExtension : DialectExtensionBase {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(MatMulExtension)

  MatMulExtension() : DialectExtensionBase({"tosa"}) {}

  void apply(MLIRContext *context, MutableArrayRef<Dialect *>) const override {
    if (auto name = RegisteredOperationName::lookup(matMulName, context))
      overrideModel<MatMulSharding>(*name);
  }

  std::unique_ptr<DialectExtensionBase> clone() const override {
    return std::make_unique<MatMulExtension>();
  }
};
} // namespace

void harden::populatePartitionMatMulRules(RuleRegistry &rules) {
  addPartitionRule(rules, matMulRule).onOps({matMulName}, checkMatMul);
}

void harden::registerMatMulSharding(DialectRegistry &registry) {
  registry.addExtension(TypeID::get<MatMulExtension>(),
                        std::make_unique<MatMulExtension>());
}
