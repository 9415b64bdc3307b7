//===- PartitionLoops.cpp - Running an op on shards -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// `shard-partition` runs each op on whatever shards its annotations state, and
// does not check that the op then computes a shard of its result.
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/Loops.h"
#include "Legality/Shard/Partition.h"
#include "Legality/Shard/ShardLegality.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

constexpr Rule broadcastRule =
    Rule::precondition("lower-partition-broadcast")
        .summary("A dimension that an op broadcasts is not split.")
        .source("Every device needs its one element, and `shard-partition` "
                "gives it to at most one.")
        .repair("The dimension is replicated. Where it comes split from an "
                "argument, that happens only on request.")
        .remedy(
            "leave the dimension unsplit; 'sharding-propagation' splits it, "
            "so annotate every operand and result of this op yourself")
        .nonLocal();

static bool splitsUnitDim(ShardOp annotation) {
  for (auto [axes, size] :
       llvm::zip(Split::of(annotation).axes, annotation.getType().getShape()))
    if (size == 1 && !axes.empty())
      return true;
  return false;
}

/// Returns the annotations that split a dimension of size 1 on the way to `op`.
/// No shard of such a dimension can be gathered, so all of them have to change.
static SmallVector<ShardOp> findUnitSplits(Operation *op) {
  llvm::SmallSetVector<Operation *, 8> reached;
  reached.insert(op);
  SmallVector<ShardOp> annotations;
  for (size_t index = 0; index != reached.size(); ++index) {
    for (Value operand : reached[index]->getOperands()) {
      Operation *definition = operand.getDefiningOp();
      auto annotation = dyn_cast_or_null<ShardOp>(definition);
      if (annotation && splitsUnitDim(annotation) && reached.insert(annotation))
        annotations.push_back(annotation);
      else if (definition && hasLoops(definition))
        reached.insert(definition);
    }
  }
  return annotations;
}

static void unsplitUnitDims(Operation *op, RewriterBase &rewriter) {
  for (ShardOp annotation : findUnitSplits(op)) {
    Split split = Split::of(annotation);
    for (auto [axes, size] :
         llvm::zip(split.axes, annotation.getType().getShape()))
      if (size == 1)
        axes.clear();
    rewriter.setInsertionPoint(annotation);
    Value sharding = split.create(rewriter, annotation.getLoc());
    rewriter.modifyOpInPlace(
        annotation, [&] { annotation.getShardingMutable().assign(sharding); });
  }
}

static LogicalResult rejectBroadcast(OpOperand &operand, int64_t dim,
                                     const Layout &layout, Checker &checker) {
  Finding &finding = checker.reject()
                     << "broadcasts dimension " << dim << " of operand #"
                     << operand.getOperandNumber() << ", which is "
                     << layout.dims[dim].describe();
  SmallVector<ShardOp> annotations = findUnitSplits(operand.getOwner());
  if (!llvm::all_of(annotations, isOnlySplit))
    return finding;
  // Every device has the element already, unless the caller has to send it.
  StringRef description = "replicated that dimension";
  if (llvm::all_of(annotations,
                   [](ShardOp op) { return isa<OpResult>(op.getSrc()); }))
    return finding.repair(description, unsplitUnitDims);
  return finding.repairOnRequest(description, unsplitUnitDims);
}

static LogicalResult checkBroadcast(Operation *op, Checker &checker) {
  PartitionModel model = getPartitionModel(op);
  if (model != PartitionModel::Elementwise && model != PartitionModel::MatMul)
    return success();
  auto result = dyn_cast<RankedTensorType>(op->getResult(0).getType());
  for (OpOperand &operand : op->getOpOperands()) {
    auto type = dyn_cast<RankedTensorType>(operand.get().getType());
    if (!result || !type || type.getShape() == result.getShape())
      continue;
    const Layout *layout = getLayout(operand.get(), checker);
    for (int64_t dim = 0; layout && dim < type.getRank(); ++dim) {
      // An operand of lower rank is a parameter, such as a shift.
      bool isBroadcast =
          type.getDimSize(dim) == 1 &&
          (type.getRank() != result.getRank() || result.getDimSize(dim) != 1);
      if (isBroadcast && !layout->dims[dim].axes.empty())
        return rejectBroadcast(operand, dim, *layout, checker);
    }
  }
  return success();
}

constexpr Rule loopRule =
    Rule::precondition("lower-partition-loop-layout")
        .summary("The dimensions that one loop of an op runs over are split "
                 "alike, and a grid axis splits one loop.")
        .source("The documentation of `shard-partition` asks for annotations "
                "that each op can handle. Otherwise a device combines shards "
                "that do not belong together.")
        .repair("On request, each loop takes the first split that fits, and "
                "the tensors are resharded to that.")
        .remedy("annotate the operands for this op so that they agree; "
                "'sharding-propagation' does so where they have no "
                "'annotate_for_users' annotation yet")
        .nonLocal();

static LogicalResult rejectUnranked(Operation *op, unsigned position,
                                    Checker &checker) {
  Finding &finding =
      checker.reject()
      << describeValue(op, position)
      << " is unranked, so it cannot be split like the other tensors";
  finding.remedy("give every tensor a rank, or replicate them all");
  return offerToReplicate(finding, op, checker);
}

static LogicalResult rejectConflict(Operation *op, const Conflict &conflict,
                                    Checker &checker) {
  auto [first, second, onOneLoop] = conflict;
  Finding &finding = checker.reject()
                     << "dimension " << second.dim << " of "
                     << describeValue(op, second.position) << " is "
                     << second.layout->describe() << ", but dimension "
                     << first.dim << " of " << describeValue(op, first.position)
                     << ", on " << (onOneLoop ? "the same" : "another")
                     << " loop, is " << first.layout->describe();
  if (!canReshardAround(op))
    return finding;
  return finding.repairOnRequest(
      "resharded its tensors to the first split of each loop, and replicated "
      "the loops that are left with no axis",
      [grid = getFirstGrid(op->getBlock(), checker)](Operation *op,
                                                     RewriterBase &rewriter) {
        LoopSplit(op, grid).apply(rewriter);
      });
}

static LogicalResult checkLoops(Operation *op, Checker &checker) {
  if (!hasLoops(op) || getPartitionModel(op) == PartitionModel::Unknown)
    return success();
  Layouts layouts = getLayouts(op, checker);
  if (areWhole(layouts) || lackAnnotation(layouts))
    return success();
  if (std::optional<unsigned> position = findUnranked(layouts))
    return rejectUnranked(op, *position, checker);

  // Stock refuses other indexing maps with a message of its own.
  SmallVector<AffineMap> maps = getLoopMaps(op);
  if (maps.empty())
    return success();
  std::optional<Conflict> conflict = findConflict(
      layouts, maps, getPartitionModel(op) == PartitionModel::Elementwise);
  return conflict ? rejectConflict(op, *conflict, checker) : success();
}

void harden::populatePartitionLoopRules(RuleRegistry &rules) {
  addPartitionRule(rules, broadcastRule).onEveryOp(checkBroadcast);
  addPartitionRule(rules, loopRule).onEveryOp(checkLoops);
}
