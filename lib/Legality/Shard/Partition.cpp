//===- Partition.cpp - How shard-partition reads a function ---------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/Partition.h"
#include "Compat/Assertions.h"
#include "Compat/DenseElements.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Dialect/Shard/Interfaces/ShardingInterface.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

/// The TOSA ops that upstream partitions. They are told by name, so that these
/// rules link without that dialect.
constexpr StringRef elementwiseTosaOps[] = {"abs",
                                            "add",
                                            "arithmetic_right_shift",
                                            "bitwise_and",
                                            "bitwise_not",
                                            "bitwise_or",
                                            "bitwise_xor",
                                            "ceil",
                                            "clamp",
                                            "clz",
                                            "equal",
                                            "exp",
                                            "floor",
                                            "greater",
                                            "greater_equal",
                                            "intdiv",
                                            "log",
                                            "logical_and",
                                            "logical_left_shift",
                                            "logical_not",
                                            "logical_or",
                                            "logical_right_shift",
                                            "logical_xor",
                                            "maximum",
                                            "minimum",
                                            "mul",
                                            "negate",
                                            "pow",
                                            "reciprocal",
                                            "rsqrt",
                                            "select",
                                            "sigmoid",
                                            "sub",
                                            "tanh"};

PartitionModel harden::getPartitionModel(Operation *op) {
  if (isa<ShardOp, ShardingOp, GetShardingOp>(op))
    return PartitionModel::Annotation;
  bool hasInterface = isa<ShardingInterface>(op);
  StringRef name = op->getName().getStringRef();
  if (hasInterface && name == matMulName)
    return PartitionModel::MatMul;
  if (StringRef rest = name; hasInterface && rest.consume_front("tosa.") &&
                             llvm::is_contained(elementwiseTosaOps, rest))
    return PartitionModel::Elementwise;
  // Without a model, the pass asserts that even a return has whole operands.
  if (op->hasTrait<OpTrait::ReturnLike>() && (hasInterface || !hasAssertions()))
    return PartitionModel::Return;
  if (!hasInterface)
    return PartitionModel::Copied;
  if (isa<tensor::EmptyOp, tensor::SplatOp>(op))
    return PartitionModel::Creator;
  if (auto constant = dyn_cast<arith::ConstantOp>(op))
    return dynCastDenseBits(constant.getValue()) ? PartitionModel::Constant
                                                 : PartitionModel::Copied;

  return name.starts_with("linalg.") && isa<linalg::LinalgOp>(op)
             ? PartitionModel::Structured
             : PartitionModel::Unknown;
}

bool harden::hasLoops(Operation *op) {
  PartitionModel model = getPartitionModel(op);
  return model == PartitionModel::Elementwise ||
         model == PartitionModel::Structured ||
         model == PartitionModel::MatMul || model == PartitionModel::Unknown;
}

namespace {
struct FirstAnnotations {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(FirstAnnotations)

  llvm::SmallDenseMap<Block *, ShardOp> byBlock;
  /// Most questions are about the block of the one before.
  Block *lastBlock = nullptr;
  ShardOp last;
};
} // namespace

/// Returns the first annotation of `block`, if that is a block of a function.
static ShardOp getFirstAnnotation(Block *block, Checker &checker) {
  auto &cache = checker.getCache<FirstAnnotations>();
  if (cache.lastBlock == block)
    return cache.last;
  cache.lastBlock = block;
  if (!block || !isa_and_nonnull<FunctionOpInterface>(block->getParentOp()))
    return cache.last = nullptr;
  auto [known, isNew] = cache.byBlock.try_emplace(block);
  if (isNew)
    if (auto annotations = block->getOps<ShardOp>(); !annotations.empty())
      known->second = *annotations.begin();
  return cache.last = known->second;
}

bool harden::isPartitioned(Block *block, Checker &checker) {
  return getFirstAnnotation(block, checker) != nullptr;
}

FlatSymbolRefAttr harden::getFirstGrid(Block *block, Checker &checker) {
  for (Operation *op = getFirstAnnotation(block, checker); op;
       op = op->getNextNode())
    if (auto annotation = dyn_cast<ShardOp>(op))
      if (auto sharding = annotation.getSharding().getDefiningOp<ShardingOp>())
        return sharding.getGridAttr();
  return nullptr;
}

Repair harden::skipUnannotated(bool isOnRequest) {
  return {"skipped the pass, as the function has no annotations", nullptr,
          isOnRequest, Repair::InsteadOfPass};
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

bool harden::areWhole(ArrayRef<const Layout *> layouts) {
  return llvm::all_of(layouts,
                      [](const Layout *layout) { return layout->isWhole(); });
}

bool harden::lackAnnotation(ArrayRef<const Layout *> layouts) {
  return llvm::any_of(layouts, [](const Layout *layout) {
    return !layout->sharding && isShardable(layout->type);
  });
}

std::optional<unsigned> harden::findUnranked(ArrayRef<const Layout *> layouts) {
  for (auto [position, layout] : llvm::enumerate(layouts))
    if (isa<UnrankedTensorType>(layout->type))
      return position;
  return std::nullopt;
}

std::string harden::describeValue(Operation *op, unsigned position) {
  if (position < op->getNumOperands())
    return "operand #" + std::to_string(position);
  return "result #" + std::to_string(position - op->getNumOperands());
}
