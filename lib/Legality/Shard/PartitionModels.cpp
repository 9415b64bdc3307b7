//===- PartitionModels.cpp - Ops with models that we do not know ----------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The `ShardingInterface` of a downstream op may do anything, so it is tried on
// a block of its own. A model that builds more than the op is trusted. One that
// only copies the op, as the default and upstream's helpers do, is right only
// if each device can run its part of the loops alone.
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/Loops.h"
#include "Legality/Shard/Partition.h"
#include "Support/ThreadDiagnostics.h"
#include "mlir/Dialect/Shard/Interfaces/ShardingInterface.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

namespace {
struct Symbols : SymbolTableCollection {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Symbols)
};
} // namespace

/// Partitions `op` into `block`. Returns the copy, if that is all there is.
static Operation *tryModel(ShardingInterface op,
                           ArrayRef<const Layout *> layouts, Block &block,
                           Checker &checker) {
  std::vector<Sharding> shardings;
  for (const Layout *layout : layouts) {
    ShardingOp sharding = layout->sharding;
    shardings.push_back(sharding ? Sharding(sharding.getResult()) : Sharding());
  }
  IRMapping mapping;
  SmallVector<Value> operands;
  for (auto [operand, layout] : llvm::zip(op->getOperands(), layouts)) {
    operands.push_back(block.addArgument(layout->getShardType(), op.getLoc()));
    mapping.map(operand, operands.back());
  }

  SuppressDiagnostics quiet(op.getContext());
  OpBuilder builder(op.getContext());
  builder.setInsertionPointToEnd(&block);
  if (failed(op.partition(operands,
                          ArrayRef(shardings).take_front(operands.size()),
                          ArrayRef(shardings).drop_front(operands.size()),
                          mapping, checker.getCache<Symbols>(), builder)) ||
      !llvm::hasSingleElement(block))
    return nullptr;
  Operation *copy = &block.front();
  return copy->getName() == op->getName() &&
                 copy->getAttrDictionary() == op->getAttrDictionary()
             ? copy
             : nullptr;
}

/// Returns why `copy` does not compute shards of the results of `op`, if it
/// does not. Halos are left out, as a stencil needs them on one side only.
static std::string findFault(ShardingInterface op, Operation *copy,
                             ArrayRef<const Layout *> layouts) {
  for (auto [position, result] : llvm::enumerate(copy->getResults()))
    if (result.getType() !=
        layouts[op->getNumOperands() + position]->getShardType())
      return "keeps the whole type of result #" + std::to_string(position);

  SmallVector<AffineMap> maps = getLoopMaps(op);
  if (maps.empty())
    return "";
  SmallVector<Layout, 0> cores(llvm::make_pointee_range(layouts));
  SmallVector<utils::IteratorType> loops = op.getLoopIteratorTypes();
  for (auto [core, map] : llvm::zip_equal(cores, maps)) {
    for (auto [dim, index] : llvm::zip(core.dims, map.getResults())) {
      if (dim.hasHalo())
        dim.dynamicEntries = {};
      dim.halo = {0, 0};
      unsigned loop = cast<AffineDimExpr>(index).getPosition();
      if (!dim.isWhole() && loop < loops.size() &&
          loops[loop] == utils::IteratorType::reduction)
        return "does not combine the parts of reduction loop " +
               std::to_string(loop);
    }
  }
  if (std::optional<Conflict> conflict = findConflict(
          llvm::to_vector_of<const Layout *>(llvm::make_pointer_range(cores)),
          maps, /*broadcasts=*/true))
    return "does not reconcile the splits of " +
           describeValue(op, conflict->first.position) + " and " +
           describeValue(op, conflict->second.position);
  return "";
}

LogicalResult harden::checkUnknownModel(Operation *op, Checker &checker) {
  if (getPartitionModel(op) != PartitionModel::Unknown)
    return success();
  Layouts layouts = getLayouts(op, checker);
  if (areWhole(layouts) || lackAnnotation(layouts))
    return success();
  Block block;
  auto shardable = cast<ShardingInterface>(op);
  Operation *copy = tryModel(shardable, layouts, block, checker);
  std::string fault = copy ? findFault(shardable, copy, layouts) : "";
  if (fault.empty())
    return success();
  return offerToReplicate(checker.reject()
                              << "is copied by a ShardingInterface that "
                              << Twine(fault),
                          op, checker);
}
