//===- ShardingPropagation.cpp - Where propagation goes wrong -------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/Annotate.h"
#include "Legality/Shard/Partition.h"
#include "Legality/Shard/Propagation.h"
#include "Legality/Shard/ShardLegality.h"
#include "mlir/Dialect/Shard/Interfaces/ShardingInterface.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

/// Returns the annotations of an operand of `op` or, past those, of a result,
/// and the next ones along their chains.
static SmallVector<ShardOp> getAnnotationsNear(Operation *op,
                                               unsigned position) {
  SmallVector<ShardOp> annotations;
  if (position < op->getNumOperands()) {
    for (auto next = op->getOperand(position).getDefiningOp<ShardOp>();
         next && annotations.size() != 2;
         next = next.getSrc().getDefiningOp<ShardOp>())
      annotations.push_back(next);
    return annotations;
  }
  for (Operation *user :
       op->getResult(position - op->getNumOperands()).getUsers()) {
    if (auto annotation = dyn_cast<ShardOp>(user)) {
      annotations.push_back(annotation);
      for (Operation *next : user->getUsers())
        if (isa<ShardOp>(next))
          annotations.push_back(cast<ShardOp>(next));
    }
  }
  return annotations;
}

static auto getPositions(Operation *op) {
  return llvm::seq(op->getNumOperands() + op->getNumResults());
}

constexpr Rule scalarRule =
    Rule::precondition("lower-propagation-scalar-operand")
        .summary("The scalar operands of an op that gets a sharding are "
                 "constants.")
        .source("`sharding-propagation` puts a `shard.shard` with no grid on "
                "any other scalar, which is invalid IR.")
        .remedy("make the scalar a constant or a tensor of rank 0; or annotate "
                "the whole function yourself, and do without the pass")
        .nonLocal();

static LogicalResult checkScalars(Operation *op, Checker &checker) {
  auto scalar = llvm::find_if(op->getOperands(), isVariableScalar);
  if (scalar == op->operand_end())
    return success();
  const auto &trial = PropagationTrial::get(op, checker);
  Operation *copy = trial.getCopy(op);
  // An op that gets a sharding has annotations that are meant for it.
  auto getsSharding = [&](unsigned position) {
    return llvm::any_of(
        ArrayRef(getAnnotationsNear(copy, position)).take_front(),
        [&](ShardOp annotation) {
          return annotation.getAnnotateForUsers() ==
                 (position < op->getNumOperands());
        });
  };
  if (trial.fails() || (copy && llvm::none_of(getPositions(op), getsSharding)))
    return success();
  return checker.reject() << "gets a sharding, but operand #"
                          << scalar - op->operand_begin()
                          << " is a scalar that is not a constant";
}

constexpr Rule gridRule =
    Rule::precondition("lower-propagation-grid")
        .summary("An op is not annotated only on operands of rank 0 or on zero "
                 "points.")
        .source("`sharding-propagation` takes the grid from an operand only "
                "along with a loop, and goes on without one.")
        .repair(
            "The op takes such an operand without its annotation. If another "
            "op computes the operand, the result is annotated as replicated.")
        .remedy("annotate the result of the op too")
        .nonLocal();

/// Returns whether the first sharding that the pass weighs for `op` has a grid
/// and fits all annotations, so that it weighs no other.
static bool fitsAtOnce(Operation *op, ArrayRef<OpOperand *> gridless,
                       Checker &checker) {
  FlatSymbolRefAttr grid;
  for (unsigned position : getPositions(op)) {
    bool isOperand = position < op->getNumOperands();
    Value value = isOperand ? op->getOperand(position)
                            : op->getResult(position - op->getNumOperands());
    ShardOp annotation =
        isOperand ? value.getDefiningOp<ShardOp>() : getAnnotation(value);
    if (annotation && isShardable(value.getType()) &&
        !(isOperand &&
          llvm::is_contained(gridless, &op->getOpOperand(position))))
      grid = Split::of(annotation).grid;
  }
  auto isReplicated = [&](OpOperand *operand) {
    auto annotation = operand->get().getDefiningOp<ShardOp>();
    return !annotation || (Split::of(annotation).isWhole() &&
                           Split::of(annotation).grid == grid);
  };
  if (!grid || !llvm::all_of(gridless, isReplicated))
    return false;
  Operation *copy = PropagationTrial::get(op, checker).getCopy(op);
  return copy && llvm::all_of(getPositions(op), [&](unsigned position) {
           SmallVector<ShardOp> chain = getAnnotationsNear(copy, position);
           return llvm::all_of(chain, [&](ShardOp annotation) {
             return annotation.getSharding().getDefiningOp<ShardingOp>() &&
                    Sharding(annotation.getSharding()) ==
                        chain.front().getSharding();
           });
         });
}

static void avoidGridless(Operation *op, FlatSymbolRefAttr grid,
                          RewriterBase &rewriter) {
  for (OpOperand *operand : findGridlessOperands(op)) {
    Value origin = operand->get();
    while (auto annotation = origin.getDefiningOp<ShardOp>())
      origin = annotation.getSrc();
    // Propagation annotates the result of an op that has the interface.
    if (auto definition = origin.getDefiningOp<ShardingInterface>()) {
      if (definition->getNumOperands() != 0) {
        for (Value result : op->getResults())
          annotateDefinition(result, Split{grid}, rewriter);
        return;
      }
      origin = rewriter.clone(*definition)
                   ->getResult(cast<OpResult>(origin).getResultNumber());
    }
    rewriter.modifyOpInPlace(op, [&] { operand->set(origin); });
  }
}

static LogicalResult checkGrid(Operation *op, Checker &checker) {
  SmallVector<OpOperand *> gridless = findGridlessOperands(op);
  FlatSymbolRefAttr grid = getFirstGrid(op->getBlock(), checker);
  if (!grid || gridless.empty() || fitsAtOnce(op, gridless, checker))
    return success();
  Finding &finding =
      checker.reject()
      << "has annotations only on operands that none of its loops runs over";
  return finding.repair("kept their annotations from deciding",
                        [grid](Operation *op, RewriterBase &rewriter) {
                          avoidGridless(op, grid, rewriter);
                        });
}

constexpr Rule operandRankRule =
    Rule::precondition("lower-propagation-operand-rank")
        .summary("An op is split only in dimensions that its operands have.")
        .source(
            "`sharding-propagation` takes the shift of `tosa.mul` for data, "
            "and writes past the end of its one dimension.")
        .remedy("annotate the whole function yourself, with the shift "
                "replicated, and do without the pass")
        .nonLocal();

/// Returns whether any sharding around `copy` splits `loop`. The pass crashes
/// on one that it merely weighs.
static bool maySplit(Operation *copy, ArrayRef<AffineMap> maps,
                     AffineExpr loop) {
  for (auto [position, map] : llvm::zip(getPositions(copy), maps))
    for (ShardOp annotation : getAnnotationsNear(copy, position))
      for (auto [axes, index] :
           llvm::zip(Split::of(annotation).axes, map.getResults()))
        if (index == loop && !axes.empty())
          return true;
  return false;
}

static LogicalResult checkOperandRanks(Operation *op, Checker &checker) {
  SmallVector<AffineMap> maps = cast<ShardingInterface>(op).getIndexingMaps();
  for (auto [operand, map] : llvm::zip(op->getOpOperands(), maps)) {
    if (!isShardable(operand.get().getType()))
      continue;
    int64_t rank = cast<ShapedType>(operand.get().getType()).getRank();
    for (int64_t dim = rank; dim < map.getNumResults(); ++dim) {
      Operation *copy = PropagationTrial::get(op, checker).getCopy(op);
      if (!copy || maySplit(copy, maps, map.getResult(dim)))
        return checker.reject()
               << "would be split in dimension " << dim << ", which operand #"
               << operand.getOperandNumber() << " of rank " << rank
               << " does not have";
    }
  }
  return success();
}

constexpr Rule sharedResultRule =
    Rule::precondition("lower-propagation-shared-result")
        .summary("A result that has an annotation of its own is used through "
                 "that annotation.")
        .source("`sharding-propagation` hands the annotation to the other "
                "users, even to those that come before it.")
        .repair("The annotation moves up to the definition, and every use goes "
                "through it.")
        .remedy("annotate the result once, straight after its definition, and "
                "use only the annotation")
        .nonLocal();

/// Returns whether each annotation that follows from `op` precedes its users.
static bool annotationsDominate(Operation *op) {
  SmallVector<Operation *> worklist = {op};
  while (!worklist.empty()) {
    Operation *definition = worklist.pop_back_val();
    for (Operation *user : definition->getUsers()) {
      Operation *ancestor =
          definition->getBlock()->findAncestorOpInBlock(*user);
      if (!ancestor || !definition->isBeforeInBlock(ancestor))
        return false;
      if (isa<ShardOp>(user))
        worklist.push_back(user);
    }
  }
  return true;
}

static LogicalResult checkSharedResults(Operation *op, Checker &checker) {
  auto shared = llvm::make_filter_range(op->getResults(), isSharedResult);
  if (shared.empty())
    return success();
  const auto &trial = PropagationTrial::get(op, checker);
  Operation *copy = trial.getCopy(op);
  if (trial.fails() || (copy && annotationsDominate(copy)))
    return success();
  Finding &finding = checker.reject()
                     << "has a result that is both annotated and used directly";
  if (!llvm::all_of(shared, [](Value result) {
        return getLeadingAnnotation(result) && canLead(result);
      }))
    return finding;
  return finding.repair("had every use go through the annotation",
                        [](Operation *op, RewriterBase &rewriter) {
                          for (Value result : op->getResults())
                            if (isSharedResult(result))
                              routeThroughLead(result, rewriter);
                        });
}

constexpr Rule rankZeroRule =
    Rule::precondition("lower-propagation-rank-zero")
        .summary("No tensor of rank 0 gets its sharding from propagation.")
        .source("`sharding-propagation` gives it `split_axes = []`, which is "
                "printed but cannot be parsed.")
        .repair("After the pass, such a sharding is spelled `[[]]`.")
        .remedy("annotate the tensor with 'split_axes = [[]]', for its "
                "definition and for its users")
        .nonLocal();

static bool listsNoAxes(ShardingOp op) { return op.getSplitAxes().size() == 0; }

static void addEmptyLists(Operation *function, RewriterBase &rewriter) {
  auto oneList = GridAxesArrayAttr::get(rewriter.getContext(),
                                        rewriter.getDenseI16ArrayAttr({}));
  function->walk([&](ShardingOp op) {
    if (listsNoAxes(op))
      rewriter.modifyOpInPlace(op, [&] { op.setSplitAxesAttr(oneList); });
  });
}

namespace {
/// One finding is enough, as its repair takes in the whole function.
struct LastRankZero {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LastRankZero)
  Block *block = nullptr;
};
} // namespace

static LogicalResult checkRankZero(Operation *op, Checker &checker) {
  Block *block = op->getBlock();
  if (llvm::none_of(
          llvm::concat<Type>(op->getOperandTypes(), op->getResultTypes()),
          [](Type type) {
            return isa<RankedTensorType>(type) && !isShardable(type);
          }) ||
      std::exchange(checker.getCache<LastRankZero>().block, block) == block)
    return success();
  Operation *copy = PropagationTrial::get(op, checker).getCopy(op);
  if (copy &&
      llvm::none_of(copy->getBlock()->getOps<ShardingOp>(), listsNoAxes))
    return success();
  return checker.reject(op->getParentOp())
             .repair({"spelled it [[]]", addEmptyLists, /*isOnRequest=*/false,
                      Repair::AfterPass})
         << "would get split_axes = [] for a tensor of rank 0";
}

void harden::populatePropagationRules(RuleRegistry &rules) {
  addPropagationRule(rules, gridRule, checkGrid);
  addPropagationRule(rules, operandRankRule, checkOperandRanks);
  addPropagationRule(rules, scalarRule, checkScalars);
  addPropagationRule(rules, sharedResultRule, checkSharedResults);
  addPropagationRule(rules, rankZeroRule, checkRankZero);
}
