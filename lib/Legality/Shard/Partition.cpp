//===- Partition.cpp - How shard-partition reads a function ---------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/Partition.h"
#include "Legality/Shard/ShardLegality.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Dialect/Shard/Interfaces/ShardingInterface.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

PartitionModel harden::getPartitionModel(Operation *op) {
  if (isa<ShardOp, ShardingOp, GetShardingOp>(op))
    return PartitionModel::Annotation;
  bool hasInterface = isa<ShardingInterface>(op);
  // TOSA ops are told by name, so that these rules link without that dialect.
  StringRef name = op->getName().getStringRef();
  if (hasInterface && name.starts_with("tosa."))
    return name == matMulName ? PartitionModel::MatMul
                              : PartitionModel::Elementwise;
  if (op->hasTrait<OpTrait::ReturnLike>())
    return PartitionModel::Return;
  if (!hasInterface)
    return PartitionModel::Copied;
  if (isa<tensor::EmptyOp, tensor::SplatOp>(op))
    return PartitionModel::Creator;
  if (auto constant = dyn_cast<arith::ConstantOp>(op))
    return isa<DenseIntOrFPElementsAttr>(constant.getValue())
               ? PartitionModel::Constant
               : PartitionModel::Copied;

  return name.starts_with("linalg.") && isa<linalg::LinalgOp>(op)
             ? PartitionModel::Structured
             : PartitionModel::Unknown;
}

namespace {
struct AnnotatedBlocks {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(AnnotatedBlocks)

  /// Most questions are about the block of the one before.
  static const AnnotatedBlocks &askAbout(Block *block, Checker &checker) {
    auto &cache = checker.getCache<AnnotatedBlocks>();
    if (cache.last != block)
      cache.select(block, checker);
    return cache;
  }
  void select(Block *block, Checker &checker);

  llvm::SmallDenseMap<Block *, bool> blocks;
  Block *last = nullptr;
  bool isAnnotated = false, isPartitioned = false;
};
} // namespace

void AnnotatedBlocks::select(Block *block, Checker &checker) {
  last = block;
  isAnnotated =
      block && isa_and_nonnull<FunctionOpInterface>(block->getParentOp());
  if (isAnnotated) {
    auto [it, isNew] = blocks.try_emplace(block);
    if (isNew)
      it->second = !block->getOps<ShardOp>().empty();
    isAnnotated = it->second;
  }
  isPartitioned = isAnnotated && !llvm::is_contained(checker.getEarlierPasses(),
                                                     propagationPass);
}

bool harden::isAnnotated(Block *block, Checker &checker) {
  return AnnotatedBlocks::askAbout(block, checker).isAnnotated;
}

bool harden::isPartitioned(Block *block, Checker &checker) {
  return AnnotatedBlocks::askAbout(block, checker).isPartitioned;
}

bool harden::isShardable(Type type) {
  auto tensorType = dyn_cast<RankedTensorType>(type);
  return tensorType && tensorType.getRank() > 0;
}

bool harden::isUsedAsData(ShardOp annotation) {
  return !llvm::all_of(annotation->getUsers(), llvm::IsaPred<GetShardingOp>);
}

ShardOp harden::getAnnotation(Value value) {
  if (auto definition = value.getDefiningOp<ShardOp>())
    return definition;
  if (!isa<RankedTensorType>(value.getType()) || value.use_empty() ||
      (isa<OpResult>(value) && !value.hasOneUse()))
    return nullptr;
  return dyn_cast<ShardOp>(*value.user_begin());
}

const Layout *harden::getLayout(Value value, Checker &checker) {
  if (ShardOp annotation = getAnnotation(value))
    return Layout::get(annotation, checker);
  return Layout::getWhole(value.getType(), checker);
}

Layouts harden::getLayouts(Operation *op, Checker &checker) {
  Layouts layouts;
  for (ValueRange values :
       {ValueRange(op->getOperands()), ValueRange(op->getResults())}) {
    for (Value value : values) {
      const Layout *layout = getLayout(value, checker);
      if (!layout)
        return {};
      layouts.push_back(layout);
    }
  }
  return layouts;
}

std::string harden::describeValue(Operation *op, unsigned position) {
  if (position < op->getNumOperands())
    return "operand #" + std::to_string(position);
  return "result #" + std::to_string(position - op->getNumOperands());
}
