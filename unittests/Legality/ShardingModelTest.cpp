//===- ShardingModelTest.cpp - Partitioning a downstream's ops ------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../Fixture.h"
#include "mlir/Dialect/Shard/Interfaces/ShardingInterfaceImpl.h"
#include "mlir/Dialect/Shard/Transforms/Passes.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/Support/FormatVariadic.h"

#include "Compat/Assertions.h"
#include "mlir/Dialect/Func/Extensions/ShardingExtensions.h"
#include "gtest/gtest.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::test;
using namespace mlir::shard;

namespace {
/// The loops of a sum over the columns of a matrix, with the default
/// `partition`. Upstream gives `tosa.reduce_sum` no model.
template <typename ModelT>
struct RowSum : ShardingInterface::ExternalModel<ModelT, tosa::ReduceSumOp> {
  static SmallVector<utils::IteratorType> getLoopIteratorTypes(Operation *) {
    return {utils::IteratorType::parallel, utils::IteratorType::reduction};
  }
  static SmallVector<AffineMap> getIndexingMaps(Operation *op) {
    return {AffineMap::getMultiDimIdentityMap(2, op->getContext()),
            AffineMap::getMultiDimMapWithTargets(2, {0}, op->getContext())};
  }
};

struct Copying : RowSum<Copying> {};

template <bool Combines>
struct Resizing : RowSum<Resizing<Combines>> {
  static LogicalResult partition(Operation *op, ArrayRef<Value> operands,
                                 ArrayRef<Sharding> from, ArrayRef<Sharding> to,
                                 IRMapping &mapping,
                                 SymbolTableCollection &symbols,
                                 OpBuilder &builder) {
    partitionTriviallyShardableOperation(*op, operands, from, to, mapping,
                                         symbols, builder);
    Value result = op->getResult(0);
    if (Combines)
      mapping.map(result, AllReduceOp::create(
                              builder, op->getLoc(), mapping.lookup(result),
                              "g", ArrayRef<GridAxis>{0}, ReductionKind::Sum)
                              .getResult());
    return success();
  }
};
} // namespace

/// Partitions a sum with these split axes, and returns the diagnostics.
template <typename ModelT>
static std::string partition(StringRef input, StringRef result) {
  TestContext context;
  DialectRegistry registry;
  func::registerShardingInterfaceExternalModels(registry);
  context.appendDialectRegistry(registry);
  context.loadAllAvailableDialects();
  tosa::ReduceSumOp::attachInterface<ModelT>(context);
  OwningOpRef<ModuleOp> module =
      context.parseUnverified(llvm::formatv(R"(
    shard.grid @g(shape = 2x2)
    func.func @f(%x: tensor<4x4xf32>) -> tensor<4x1xf32> {{
      %s = shard.sharding @g split_axes = {0} : !shard.sharding
      %t = shard.sharding @g split_axes = {1} : !shard.sharding
      %a = shard.shard %x to %s annotate_for_users : tensor<4x4xf32>
      %0 = tosa.reduce_sum %a {{axis = 1 : i32} : (tensor<4x4xf32>) -> tensor<4x1xf32>
      %r = shard.shard %0 to %t : tensor<4x1xf32>
      %u = shard.shard %r to %t annotate_for_users : tensor<4x1xf32>
      return %u : tensor<4x1xf32>
    })",
                                            input, result)
                                  .str());
  PassManager pm(&context);
  instrument(pm);
  pm.addNestedPass<func::FuncOp>(createPartition());
  bool hasFailed = failed(pm.run(*module));
  EXPECT_EQ(hasFailed, context.count("[lower-partition-replicated-op]") == 1);
  return context.output;
}

static bool mentions(StringRef output, StringRef text) {
  return output.contains(text);
}

TEST(ShardingModel, DefaultNeedsWholeResults) {
  // The default model asserts this itself.
  if (!hasAssertions()) {
    EXPECT_PRED2(mentions, partition<Copying>("[[0]]", "[[0]]"),
                 "keeps the whole type of result #0");
  }
  EXPECT_EQ(partition<Copying>("[[]]", "[[]]"), "");
}

TEST(ShardingModel, CopyNeedsLoopsSplitAlike) {
  EXPECT_PRED2(mentions, partition<Resizing<false>>("[[0]]", "[[1]]"),
               "splits of operand #0 and result #0");
  EXPECT_EQ(partition<Resizing<false>>("[[0]]", "[[0]]"), "");
}

TEST(ShardingModel, SplitReductionNeedsMoreThanACopy) {
  EXPECT_PRED2(mentions, partition<Resizing<false>>("[[], [0]]", "[[]]"),
               "parts of reduction loop 1");
  EXPECT_EQ(partition<Resizing<true>>("[[], [0]]", "[[]]"), "");
}
