//===- OptionsOnLoops.cpp - Options that fail on certain loops ------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/Assertions.h"
#include "Legality/Generic/GenericLegality.h"
#include "Legality/Generic/PassOptionValues.h"
#include "Support/CheckedSize.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Affine/Analysis/LoopAnalysis.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

#include <cstdint>

using namespace mlir;
using namespace mlir::harden;
using affine::AffineForOp;

constexpr Rule emptyLoopRule =
    Rule::option("option-unroll-empty-loop")
        .summary("With `unroll-up-to-factor`, no innermost loop has a trip "
                 "count of 0.")
        .source("`affine-loop-unroll` takes the trip count as the factor, and "
                "divides by it.")
        .remedy("run canonicalize first, which removes the loop");

constexpr Rule stepRule =
    Rule::option("option-tile-step")
        .summary("A loop's step times its tile size fits in 64 bits.")
        .source("The product is the step of the outer loop, and wraps to zero "
                "or less.")
        .remedy("choose a smaller tile size");

template <typename OpT>
static bool isInnermost(OpT loop) {
  return !loop.getBody()
              ->walk([](OpT) { return WalkResult::interrupt(); })
              .wasInterrupted();
}

static LogicalResult checkEmptyLoop(AffineForOp loop, Checker &checker) {
  if (!getBoolOption(checker, "unroll-up-to-factor") ||
      getIntegerOption(checker, "unroll-factor") <= 0 ||
      getIntegerOption(checker, "unroll-num-reps") == 0 ||
      affine::getConstantTripCount(loop) != 0U ||
      (llvm::hasSingleElement(*loop.getBody()) && !hasAssertions()) ||
      !isInnermost(loop))
    return success();
  return checker.reject()
         << "has a trip count of 0, which unroll-up-to-factor would divide by";
}

static LogicalResult checkStep(int64_t step, int64_t size, Checker &checker) {
  if (size <= 0 || !(CheckedSize(step) * size).overflows())
    return success();
  return checker.reject() << "step " << step << " times the tile size " << size
                          << " overflows 64 bits";
}

static LogicalResult checkAffineStep(AffineForOp loop, Checker &checker) {
  // A tile size has 32 bits.
  if (loop.getStepAsInt() <= INT32_MAX)
    return success();

  // The pass tiles the perfect nest that starts at each top-level loop.
  size_t depth = 0;
  Operation *outer = loop;
  for (; outer->getParentOp() != checker.getRoot(); ++depth) {
    if (!isa<AffineForOp>(outer->getParentOp()) ||
        !llvm::hasNItems(*outer->getBlock(), 2))
      return success();
    outer = outer->getParentOp();
  }
  int64_t size = getIntegerOption(checker, "tile-size");
  SmallVector<int64_t> sizes = getIntegerListOption(checker, "tile-sizes");
  if (size == 0 && depth < sizes.size())
    size = sizes[depth];
  return checkStep(loop.getStepAsInt(), size, checker);
}

static LogicalResult checkParallelStep(scf::ParallelOp loop, Checker &checker) {
  if (loop.getNumReductions() != 0 || !isInnermost(loop))
    return success();
  for (auto [step, size] :
       llvm::zip(loop.getStep(),
                 getIntegerListOption(checker, "parallel-loop-tile-sizes")))
    if (failed(checkStep(getConstantIntValue(step).value_or(1), size, checker)))
      return failure();
  return success();
}

void harden::populateLoopOptionRules(RuleRegistry &rules) {
  rules.add(emptyLoopRule)
      .before({"affine-loop-unroll"})
      .on<AffineForOp>(checkEmptyLoop);
  rules.add(stepRule)
      .before({"affine-loop-tile"})
      .on<AffineForOp>(checkAffineStep)
      .before({"scf-parallel-loop-tiling"})
      .on<scf::ParallelOp>(checkParallelStep);
}
