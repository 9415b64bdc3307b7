//===- PartitionReductions.cpp - Split reductions -------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// For a split reduction, `shard-partition` gives the initial value to one
// device and a neutral one to the others, and adds an all-reduce of each
// result.
//
//===----------------------------------------------------------------------===//

#include "Compat/Assertions.h"
#include "Legality/Shard/Annotate.h"
#include "Legality/Shard/ShardLegality.h"
#include "Legality/Shard/SplitLinalgOp.h"
#include "mlir/Analysis/SliceAnalysis.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;
using linalg::LinalgOp;

/// Returns whether the all-reduce that the pass picks for `combiner` does what
/// that does. It picks a sum for `andi`, a signed comparison for the unsigned
/// ones, and `generic` for `maxnumf` and `minnumf`.
static bool hasAllReduce(Operation *combiner) {
  return isa<arith::AddFOp, arith::MulFOp, arith::MaximumFOp, arith::MinimumFOp,
             arith::AddIOp, arith::MulIOp, arith::OrIOp, arith::XOrIOp,
             arith::MaxSIOp, arith::MinSIOp>(combiner);
}

/// Returns whether the pass can make the neutral value of `combiner`.
static bool hasNeutralValue(Operation *combiner) {
  if (isa<arith::AddFOp, arith::AddIOp, arith::OrIOp, arith::XOrIOp,
          arith::MaxUIOp>(combiner))
    return true;
  Type type = combiner->getResult(0).getType();
  if (isa<arith::MaxSIOp, arith::MinSIOp, arith::MinUIOp, arith::AndIOp>(
          combiner))
    return isa<IntegerType>(type);
  if (isa<arith::MaximumFOp, arith::MinimumFOp>(combiner))
    return isa<FloatType>(type) &&
           APFloat::semanticsHasInf(cast<FloatType>(type).getFloatSemantics());
  return type.isIntOrIndexOrFloat() &&
         isa<arith::MulFOp, arith::MulIOp, arith::MaxNumFOp, arith::MinNumFOp>(
             combiner);
}

/// Returns the one op that folds a value into accumulator `index`, or null.
static Operation *getCombiner(LinalgOp op, unsigned index) {
  SmallVector<Operation *> combiners;
  if (index >= op.getNumDpsInits() ||
      !matchReduction(op.getRegionOutputArgs(), index, combiners))
    return nullptr;
  return combiners.front();
}

/// Starts a finding that goes away if no reduction is split.
static Finding &rejectReduction(SplitLinalgOp &split, Checker &checker) {
  return offerToUnsplit(checker.reject(), split, split.reductions);
}

constexpr Rule combinerRule =
    Rule::precondition("lower-partition-reduction-combiner")
        .summary("A split reduction accumulates with one `arith` op: `addf`, "
                 "`mulf`, `maximumf`, `minimumf`, `addi`, `muli`, `ori`, "
                 "`xori`, `maxsi` or `minsi`.")
        .source("Across devices, `shard-partition` combines `andi` with a sum, "
                "`maxui` and `minui` as if signed, and `maxnumf` and `minnumf` "
                "with no defined operation. It crashes on the rest.")
        .repair("On request, the reduced loops are replicated.")
        .remedy("split only the parallel loops of this op")
        .nonLocal();

static LogicalResult checkCombiner(SplitLinalgOp &split, Checker &checker) {
  if (split.reductions.empty())
    return success();
  Operation *combiner = getCombiner(split.op, 0);
  if (!combiner)
    return rejectReduction(split, checker)
           << "splits reduction loop " << split.reductions[0]
           << ", but does not accumulate with a single op";
  if (hasNeutralValue(combiner) &&
      (hasAllReduce(combiner) || !split.hasPartialResults()))
    return success();
  return (rejectReduction(split, checker)
          << "splits reduction loop " << split.reductions[0] << ", but '"
          << combiner->getName() << "' on " << combiner->getResult(0).getType()
          << " cannot be combined across devices")
      .note(combiner->getLoc(), "accumulated here");
}

constexpr Rule initRule =
    Rule::precondition("lower-partition-reduction-init")
        .summary("A split reduction has one initial value, which is not also "
                 "an input.")
        .source("`shard-partition` makes only the first initial value neutral "
                "on the other devices, wherever the op uses it, and combines "
                "every result as it does the first.")
        .repair("On request, the reduced loops are replicated.")
        .remedy("use one op for each result, each with an 'outs' of its own")
        .nonLocal();

static LogicalResult checkInits(SplitLinalgOp &split, Checker &checker) {
  LinalgOp op = split.op;
  if (!split.hasPartialResults() || op.getNumDpsInits() == 0)
    return success();
  OpOperand *init = op.getDpsInitOperand(0);
  for (OpOperand &operand : op->getOpOperands())
    if (&operand != init && operand.get() == init->get() &&
        op.payloadUsesValueFromOperand(&operand))
      return rejectReduction(split, checker)
             << "splits a reduction whose initial value is also operand #"
             << operand.getOperandNumber();

  // It does no harm to count an initial value twice in a maximum, say, but
  // the pass asserts that there is only one.
  Operation *first = getCombiner(op, 0);
  for (unsigned index = 1; first && index < op.getNumDpsInits(); ++index) {
    Operation *other = getCombiner(op, index);
    if (hasAssertions() || !other || other->getName() != first->getName() ||
        !isa<arith::MaximumFOp, arith::MinimumFOp, arith::MaxSIOp,
             arith::MinSIOp, arith::OrIOp>(other))
      return rejectReduction(split, checker)
             << "splits a reduction that has " << op.getNumDpsInits()
             << " results";
  }
  return success();
}

constexpr Rule haloRule =
    Rule::precondition("lower-partition-reduction-halo")
        .summary("A reduction does not run over halos.")
        .source("`shard-partition` reduces each shard with its halos, so it "
                "takes in those elements twice, and what lies beyond the ends.")
        .remedy("give this op an operand with 'halo_sizes' of zero")
        .nonLocal();

static LogicalResult checkHalos(SplitLinalgOp &split, Checker &checker) {
  for (unsigned loop : split.reductions)
    if (split.loops[loop].hasHalo())
      return checker.reject() << "reduces over loop " << loop << ", which is "
                              << split.loops[loop].describe();
  return success();
}

static LogicalResult checkMatMulHalos(Operation *op, Checker &checker) {
  const Layout *lhs = getLayout(op->getOperand(0), checker);
  if (!lhs || lhs->dims.size() <= matMulReducedDim ||
      !lhs->dims[matMulReducedDim].hasHalo())
    return success();
  return checker.reject() << "reduces over a dimension that is "
                          << lhs->dims[matMulReducedDim].describe();
}

constexpr Rule gridRule =
    Rule::precondition("lower-partition-reduction-grid")
        .summary("The first operand and the results of a split reduction are "
                 "annotated on the grid that splits it, even at rank 0.")
        .source("`shard-partition` takes the grid of the initial value's test "
                "and of the all-reduce from those annotations.")
        .repair("The replicated tensors are annotated on that grid.")
        .remedy("annotate every tensor of the op on one grid")
        .nonLocal();

/// Annotates the whole tensors around `op` on `grid`.
static void moveToGrid(Operation *op, FlatSymbolRefAttr grid,
                       RewriterBase &rewriter) {
  auto isWhole = [](Value value) {
    ShardOp annotation = getAnnotation(value);
    return isa<RankedTensorType>(value.getType()) &&
           (!annotation || Split::of(annotation).isWhole());
  };
  for (OpOperand &operand : op->getOpOperands())
    if (isShardable(operand.get().getType()) && isWhole(operand.get()))
      reshardOperand(operand, {grid}, rewriter);
  for (Value result : op->getResults())
    if (isWhole(result))
      annotateDefinition(result, Split{grid}, rewriter);
}

static LogicalResult checkGrid(SplitLinalgOp &split, Checker &checker) {
  if (split.reductions.empty())
    return success();
  GridOp grid = split.loops[split.reductions[0]].grid;
  bool isFirst = true;
  for (auto [position, layout] : llvm::enumerate(split.layouts)) {
    bool isRead = position >= split.op->getNumOperands() ||
                  (!layout->dims.empty() && std::exchange(isFirst, false));
    if (isRead && !isSameGrid(layout->grid, grid))
      return checker.reject().repair(
                 "annotated its replicated tensors on that grid",
                 [name = FlatSymbolRefAttr::get(grid.getSymNameAttr())](
                     Operation *op, RewriterBase &rewriter) {
                   moveToGrid(op, name, rewriter);
                 })
             << "splits a reduction on @" << grid.getSymName() << ", but "
             << describeValue(split.op, position) << " is not annotated on it";
  }
  return success();
}

constexpr Rule captureRule =
    Rule::precondition("lower-partition-reduction-capture")
        .summary("The body of a split reduction uses no value from outside, "
                 "other than the op's operands.")
        .source("`shard-partition` copies the body without remapping such a "
                "value, and then erases it.")
        .repair("A constant is copied into the body, and another scalar is "
                "passed in `ins`. For a tensor, the reduced loops are "
                "replicated on request.")
        .remedy("define the value in the body, or pass it in 'ins'")
        .nonLocal();

/// Returns the uses in the body of `op` that the pass does not remap.
static SmallVector<OpOperand *> findCaptures(LinalgOp op) {
  SmallVector<OpOperand *> captures;
  op.getBlock()->walk([&](Operation *inner) {
    for (OpOperand &use : inner->getOpOperands())
      if (use.get().getParentBlock() == op->getBlock() &&
          !llvm::is_contained(op->getOperands(), use.get()))
        captures.push_back(&use);
  });
  return captures;
}

/// Makes `op` a `linalg.generic` that takes `scalars` as further inputs.
static void passAsInputs(LinalgOp op, ArrayRef<Value> scalars,
                         RewriterBase &rewriter) {
  SmallVector<Value> inputs = op.getDpsInputs();
  size_t position = inputs.size();
  llvm::append_range(inputs, scalars);
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  maps.insert(maps.begin() + position, scalars.size(),
              AffineMap::get(op.getNumLoops(), 0, op.getContext()));
  rewriter.setInsertionPoint(op);
  auto generic = linalg::GenericOp::create(
      rewriter, op.getLoc(), op->getResultTypes(), inputs, op.getDpsInits(),
      maps, op.getIteratorTypesArray());
  Region &body = generic.getRegion();
  rewriter.inlineRegionBefore(op->getRegion(0), body, body.end());
  for (Value scalar : scalars)
    rewriter.replaceUsesWithIf(
        scalar,
        body.insertArgument(position++, scalar.getType(), scalar.getLoc()),
        [&](OpOperand &use) {
          return generic->isProperAncestor(use.getOwner());
        });
  rewriter.replaceOp(op, generic);
}

static void bringCapturesIn(LinalgOp op, RewriterBase &rewriter) {
  llvm::SetVector<Value> scalars;
  rewriter.setInsertionPointToStart(op.getBlock());
  for (OpOperand *use : findCaptures(op)) {
    if (!matchPattern(use->get(), m_Constant())) {
      scalars.insert(use->get());
      continue;
    }
    Value copy = rewriter.clone(*use->get().getDefiningOp())->getResult(0);
    rewriter.modifyOpInPlace(use->getOwner(), [&] { use->set(copy); });
  }
  if (!scalars.empty())
    passAsInputs(op, scalars.getArrayRef(), rewriter);
}

static LogicalResult checkCaptures(SplitLinalgOp &split, Checker &checker) {
  if (split.reductions.empty())
    return success();
  SmallVector<OpOperand *> captures = findCaptures(split.op);
  if (captures.empty())
    return success();
  Finding &finding =
      checker.reject()
      << "splits a reduction whose body uses a value from outside";
  finding.note(captures.front()->getOwner()->getLoc(), "used here");
  if (llvm::any_of(captures, [](OpOperand *use) {
        return isa<TensorType, BaseMemRefType>(use->get().getType());
      }))
    return offerToUnsplit(finding, split, split.reductions);
  return finding.repair("brought the value into the op", bringCapturesIn);
}

void harden::populatePartitionReductionRules(RuleRegistry &rules) {
  addLinalgRule(rules, combinerRule, checkCombiner);
  addLinalgRule(rules, initRule, checkInits);
  addLinalgRule(rules, haloRule, checkHalos);
  addPartitionRule(rules, haloRule).onOps({matMulName}, checkMatMulHalos);
  addLinalgRule(rules, gridRule, checkGrid);
  addLinalgRule(rules, captureRule, checkCaptures);
}
