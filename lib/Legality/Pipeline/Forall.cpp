//===- Forall.cpp - The shared outputs of scf.forall ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/InferIntRangeInterface.h"

using namespace mlir;
using namespace mlir::harden;
using scf::ForallOp;
using tensor::ParallelInsertSliceOp;

/// Returns the output that each op of the terminator writes into, or null.
static SmallVector<Value> getDestinations(ForallOp op) {
  return llvm::map_to_vector(
      op.getTerminator().getYieldingOps(), [](Operation &write) -> Value {
        if (auto insert = dyn_cast<ParallelInsertSliceOp>(write))
          return insert.getDest();
        return nullptr;
      });
}

constexpr Rule orderRule =
    Rule::veto("fold-scf-forall-write-order")
        .summary("A rewrite of an `scf.forall` keeps each write with its "
                 "shared output.")
        .source("The patterns that fold a cast into the loop, and that inline "
                "a loop of one iteration, take write number n for the only "
                "write into output number n.")
        .remedy("write once into each output, in the order of the outputs")
        .nonLocal();

static LogicalResult rejectOrder(VetoChecker &checker) {
  return checker.reject()
         << "would pair its writes with its shared outputs by position";
}

static LogicalResult checkCastOutputs(ForallOp op, VetoChecker &checker) {
  auto isFolded = [](Value init) {
    return tensor::canFoldIntoConsumerOp(init.getDefiningOp<tensor::CastOp>());
  };
  if (llvm::none_of(op.getOutputs(), isFolded))
    return success();
  Block::BlockArgListType outputs = op.getRegionOutArgs();
  for (auto [index, destination] : llvm::enumerate(getDestinations(op))) {
    if (!destination)
      continue;
    // A write beyond the number of outputs is left as it is.
    if (index < outputs.size()
            ? destination != outputs[index]
            : isFolded(
                  op.getTiedOpOperand(cast<BlockArgument>(destination))->get()))
      return rejectOrder(checker);
  }
  return success();
}

static LogicalResult checkInlinedOutputs(ForallOp op, VetoChecker &checker) {
  if (op.getOutputs().empty() ||
      llvm::equal(getDestinations(op), op.getRegionOutArgs()))
    return success();
  for (auto [lower, upper, step] :
       llvm::zip_equal(op.getMixedLowerBound(), op.getMixedUpperBound(),
                       op.getMixedStep())) {
    std::optional<APInt> count = constantTripCount(
        lower, upper, step, /*isSigned=*/true, scf::computeUbMinusLb);
    if (!count || !count->isOne())
      return success();
  }
  return rejectOrder(checker);
}

constexpr Rule outputsRule =
    Rule::precondition("lower-scf-forall-outputs")
        .summary("An `scf.forall` that becomes another loop has no shared "
                 "outputs, and at least one dimension.")
        .source("`scf-forall-to-for` erases the loop and leaves its results in "
                "use. `scf-forall-to-parallel` fails without a message.")
        .remedy("run 'one-shot-bufferize' first")
        .repair("The loop becomes a nest of `scf.for` that carries the "
                "outputs. Ahead of `scf-forall-to-parallel` that gives up the "
                "parallelism, and happens only on request.");

static void serialize(ForallOp op, RewriterBase &rewriter) {
  auto buildBody = [&](OpBuilder &builder, Location, ValueRange indices,
                       ValueRange carried) {
    IRMapping mapping;
    mapping.map(op.getInductionVars(), indices);
    mapping.map(op.getRegionOutArgs(), carried);
    for (Operation &child : op.getBody()->without_terminator())
      builder.clone(child, mapping);

    scf::ValueVector outputs(carried.begin(), carried.end());
    for (Operation &write : op.getTerminator().getYieldingOps()) {
      auto insert = cast<ParallelInsertSliceOp>(write);
      auto map = [&](ValueRange values) {
        return llvm::map_to_vector(values, [&](Value value) {
          return mapping.lookupOrDefault(value);
        });
      };
      Value &output =
          outputs[cast<BlockArgument>(insert.getDest()).getArgNumber() -
                  op.getRank()];
      output = tensor::InsertSliceOp::create(
          builder, insert.getLoc(), output.getType(),
          mapping.lookupOrDefault(insert.getSource()), output,
          map(insert.getOffsets()), map(insert.getSizes()),
          map(insert.getStrides()), insert.getStaticOffsets(),
          insert.getStaticSizes(), insert.getStaticStrides());
    }
    return outputs;
  };
  SmallVector<Value> lowers = op.getLowerBound(rewriter);
  SmallVector<Value> uppers = op.getUpperBound(rewriter);
  SmallVector<Value> steps = op.getStep(rewriter);
  rewriter.replaceOp(op,
                     scf::buildLoopNest(rewriter, op.getLoc(), lowers, uppers,
                                        steps, op.getOutputs(), buildBody)
                         .results);
}

static LogicalResult checkOutputs(ForallOp op, Checker &checker) {
  if (op.getOutputs().empty() && op.getRank() != 0)
    return success();
  Finding &finding = checker.reject()
                     << (op.getRank() == 0 ? "has no dimensions"
                                           : "has shared outputs");
  if (llvm::is_contained(getDestinations(op), Value()))
    return finding;
  constexpr StringRef description = "rewrote it as 'scf.for' loops";
  if (checker.getPassName() == "scf-forall-to-for" || op.getRank() == 0)
    return finding.repair(description, serialize);
  return finding.repairOnRequest(description, serialize);
}

constexpr Rule rangeRule =
    Rule::precondition("lower-scf-forall-range")
        .summary("The range of values that a shared output starts with is not "
                 "taken for the range that it ends with.")
        .source("`int-range-optimizations` does not see the writes of an "
                "`scf.forall`, as no terminator yields them. It replaces the "
                "output or the result with a constant.")
        .remedy("start the output as a 'tensor.empty', and fill it")
        .repair("The initial value goes through a `tensor.cast` that changes "
                "nothing, and that the pass then folds away.")
        .nonLocal();

/// Returns whether the analysis may find a range for `init`.
static bool mayHaveRange(Value init) {
  if (!getElementTypeOrSelf(init).isIntOrIndex())
    return false;
  if (auto argument = dyn_cast<BlockArgument>(init)) {
    auto function =
        dyn_cast<FunctionOpInterface>(argument.getOwner()->getParentOp());
    return !function || !function.isPublic() ||
           !argument.getOwner()->isEntryBlock();
  }
  return isa<CallOpInterface, InferIntRangeInterface, RegionBranchOpInterface>(
      init.getDefiningOp());
}

static void hideRanges(ForallOp op, RewriterBase &rewriter) {
  for (OpOperand &init : op.getOutputsMutable()) {
    if (!mayHaveRange(init.get()))
      continue;
    Value hidden = tensor::CastOp::create(rewriter, op.getLoc(),
                                          init.get().getType(), init.get());
    rewriter.modifyOpInPlace(op, [&] { init.set(hidden); });
  }
}

static LogicalResult checkRanges(ForallOp op, Checker &checker) {
  if (llvm::none_of(op.getOutputs(), mayHaveRange))
    return success();
  return checker.reject().repair("hid the range of the initial value",
                                 hideRanges)
         << "would have a shared output taken for its initial value";
}

void harden::populateForallRules(RuleRegistry &rules) {
  rules.add(rangeRule)
      .before({"int-range-optimizations"})
      .on<ForallOp>(checkRanges);
  rules.add(orderRule)
      .beforePattern<ForallOp>("FoldTensorCastOfOutputIntoForallOp",
                               checkCastOutputs)
      .beforePattern<ForallOp>("ForallOpSingleOrZeroIterationDimsFolder",
                               checkInlinedOutputs);
  rules.add(outputsRule)
      .before({"scf-forall-to-for", "scf-forall-to-parallel"})
      .on<ForallOp>(checkOutputs);
}
