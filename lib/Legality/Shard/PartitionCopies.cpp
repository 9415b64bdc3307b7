//===- PartitionCopies.cpp - What shard-partition copies ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The pass copies an op that it cannot partition, and all that is in a region,
// whether the tensors around it are whole or not.
//
//===----------------------------------------------------------------------===//

#include "Compat/Assertions.h"
#include "Legality/Shard/Loops.h"
#include "Legality/Shard/Partition.h"
#include "Legality/Shard/ShardLegality.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

/// Returns whether `user` does the same with a shard as with the tensor: it
/// frees it, or reads a size that is not split.
static bool takesAnyShard(Operation *user, const Layout &layout) {
  auto dimOp = dyn_cast<tensor::DimOp>(user);
  if (!dimOp)
    return isa<tensor::RankOp>(user) ||
           user->getName().getStringRef() == "bufferization.dealloc_tensor";
  std::optional<int64_t> dim = dimOp.getConstantIndex();
  return dim && size_t(*dim) < layout.dims.size() &&
         layout.dims[*dim].isWhole();
}

/// Returns whether each element of the result of `op` depends only on the same
/// elements of its operands.
static bool isPointwise(Operation *op) {
  static constexpr StringRef tosaOps[] = {"tosa.cast", "tosa.cos", "tosa.erf",
                                          "tosa.identity", "tosa.sin"};
  return op->hasTrait<OpTrait::Elementwise>() || isa<tensor::CastOp>(op) ||
         llvm::is_contained(tosaOps, op->getName().getStringRef());
}

/// Returns whether a plain copy of `op` computes the right shards. Its result
/// types stay, so the split dimensions must be dynamic in them.
static bool worksOnShards(Operation *op, ArrayRef<const Layout *> layouts) {
  if (op->getNumOperands() == 0 || op->getNumResults() != 1 ||
      !isPointwise(op) || findUnranked(layouts) ||
      layouts.back()->getShardType() != layouts.back()->type)
    return false;
  SmallVector<AffineMap> maps(
      layouts.size(), AffineMap::getMultiDimIdentityMap(
                          layouts.back()->dims.size(), op->getContext()));
  return !findConflict(layouts, maps, /*broadcasts=*/false);
}

constexpr Rule replicatedRule =
    Rule::precondition("lower-partition-replicated-op")
        .summary("An op that `shard-partition` cannot partition has replicated "
                 "operands and results.")
        .source("The documentation of the pass asks this of ops without a "
                "`ShardingInterface`, which it copies as they are. It copies "
                "constants that are not dense too, and a downstream model may "
                "do no more.")
        .repair(
            "A constant is replicated and then sliced. Any other op is "
            "replicated only on request, as its operands have to be gathered.")
        .remedy("annotate its tensors with 'split_axes = [[]]', and reshard "
                "before and after with further annotations")
        .nonLocal();

static LogicalResult rejectSplit(Operation *op, unsigned position,
                                 const Layout &layout, Checker &checker) {
  unsigned dim =
      *layout.findDifference(*Layout::getWhole(layout.type, checker));
  Finding &finding = checker.reject()
                     << "cannot be partitioned, but dimension " << dim << " of "
                     << describeValue(op, position) << " is "
                     << layout.dims[dim].describe();
  return isa<func::CallOp>(op) ? finding
                               : offerToReplicate(finding, op, checker);
}

/// The pass asserts this even where the copy would be right, as it is for an
/// axis of one device.
static LogicalResult checkNamesNoAxis(Operation *op,
                                      ArrayRef<const Layout *> layouts,
                                      Checker &checker) {
  for (auto [position, layout] : llvm::enumerate(layouts)) {
    if (!layout->isWhole())
      return rejectSplit(op, position, *layout, checker);
    if (llvm::none_of(layout->dims,
                      [](const DimLayout &dim) { return dim.isListed; }))
      continue;
    Finding &finding = checker.reject()
                       << "cannot be partitioned, but the sharding of "
                       << describeValue(op, position) << " names a grid axis";
    return isa<func::CallOp>(op) ? finding
                                 : offerToReplicate(finding, op, checker);
  }
  return success();
}

static LogicalResult checkReplicated(Operation *op, Checker &checker) {
  if (getPartitionModel(op) != PartitionModel::Copied)
    return success();
  Layouts layouts = getLayouts(op, checker);
  if (layouts.empty())
    return success();
  if (hasAssertions() && failed(checkNamesNoAxis(op, layouts, checker)))
    return failure();
  if (takesAnyShard(op, *layouts.front()) ||
      (!areWhole(layouts) && worksOnShards(op, layouts)))
    return success();

  // A call has the layouts of its callee, and is checked against those.
  bool isCall = isa<func::CallOp>(op);
  for (unsigned position : llvm::seq(op->getNumOperands()))
    if (!isCall && !layouts[position]->isWhole())
      return rejectSplit(op, position, *layouts[position], checker);

  for (OpResult result : op->getResults()) {
    if (isCall && result.hasOneUse())
      continue;
    for (Operation *user : result.getUsers()) {
      auto annotation = dyn_cast<ShardOp>(user);
      if (!annotation || annotation->getBlock() != op->getBlock() ||
          !isUsedAsData(annotation))
        continue;
      const Layout *layout = Layout::get(annotation, checker);
      if (layout && !layout->isWhole())
        return rejectSplit(op, op->getNumOperands() + result.getResultNumber(),
                           *layout, checker);
    }
  }
  return success();
}

//===----------------------------------------------------------------------===//
// Regions
//===----------------------------------------------------------------------===//

constexpr Rule captureRule =
    Rule::precondition("lower-partition-region-capture")
        .summary("An op in a nested region uses only replicated tensors from "
                 "outside it.")
        .source("`shard-partition` copies regions as they are, so the op would "
                "take a shard for the whole tensor.")
        .repair("On request, the tensor is gathered ahead of the region.")
        .remedy("replicate the tensor with a further annotation before the "
                "region, or move the op out of the region")
        .nonLocal();

/// Gathers what the nested ops of `holder` use of `value`.
static void gatherAbove(Operation *holder, Value value,
                        RewriterBase &rewriter) {
  ShardOp annotation = getAnnotation(value);
  FlatSymbolRefAttr grid = Split::of(annotation).grid;
  hoistAbove(annotation, holder, rewriter);
  rewriter.setInsertionPoint(holder);
  Value whole = ShardOp::create(rewriter, holder->getLoc(), annotation,
                                Split{grid}.create(rewriter, holder->getLoc()),
                                /*annotate_for_users=*/true);
  rewriter.replaceUsesWithIf(value, whole, [&](OpOperand &use) {
    return holder->isProperAncestor(use.getOwner());
  });
}

static LogicalResult rejectCapture(OpOperand &use, Checker &checker) {
  Finding &finding =
      checker.reject(use.getOwner())
      << "is in a nested region, which is not partitioned, but operand #"
      << use.getOperandNumber() << " is split";
  ShardOp annotation = getAnnotation(use.get());
  if (!isOnlySplit(annotation) ||
      annotation->getBlock() != use.get().getParentBlock())
    return finding;
  return finding.repairOnRequest(
      "replicated the operand ahead of the region",
      [number = use.getOperandNumber()](Operation *user,
                                        RewriterBase &rewriter) {
        Value value = user->getOperand(number);
        gatherAbove(value.getParentRegion()->findAncestorOpInRegion(*user),
                    value, rewriter);
      });
}

static LogicalResult checkNestedUses(Value value, Checker &checker) {
  LogicalResult result = success();
  Region *region = value.getParentRegion();
  for (OpOperand &use : value.getUses()) {
    Operation *user = use.getOwner();
    if (user->getParentRegion() == region)
      continue;
    const Layout *layout = getLayout(value, checker);
    if (!layout || layout->isWhole())
      break;
    if (!takesAnyShard(user, *layout))
      result = rejectCapture(use, checker);
  }
  return result;
}

static LogicalResult checkCaptures(ShardOp op, Checker &checker) {
  return checkNestedUses(op, checker);
}

static LogicalResult checkArgumentCaptures(FunctionOpInterface function,
                                           Checker &checker) {
  if (!isPartitioned(&function.front(), checker))
    return success();
  LogicalResult result = success();
  for (Value argument : function.getArguments())
    if (failed(checkNestedUses(argument, checker)))
      result = failure();
  return result;
}

void harden::populatePartitionCopyRules(RuleRegistry &rules) {
  addPartitionRule(rules, replicatedRule)
      .onEveryOp(checkReplicated)
      .onEveryOp(checkUnknownModel);
  addPartitionRule(rules, captureRule).on<ShardOp>(checkCaptures);
  addPartitionRule(rules, captureRule, checkArgumentCaptures);
}
