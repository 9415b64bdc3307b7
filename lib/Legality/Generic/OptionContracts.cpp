//===- OptionContracts.cpp - The values that pass options take ------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The table lists only values on which stock crashes, hangs, fails without a
// message or makes wrong IR. A value that a pass refuses by itself is left to
// that pass's own error.
//
//===----------------------------------------------------------------------===//

#include "Legality/Generic/OptionContracts.h"
#include "Legality/Generic/GenericLegality.h"
#include "Legality/Generic/PassOptionValues.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/IR/BuiltinTypes.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

#include <algorithm>
#include <cstdint>

using namespace mlir;
using namespace mlir::harden;

constexpr Rule rangeRule =
    Rule::option("option-range")
        .summary("A numeric option lies in the range that its pass can use.")
        .source("The passes divide by tile sizes and factors, and store them "
                "in narrower types, without a check.")
        .remedy("give the option a value in its range, which "
                "--harden-explain=option-range lists");

constexpr Rule powerOfTwoRule =
    Rule::option("option-power-of-two")
        .summary("An alignment or an emulated width is a power of two.")
        .source("`one-shot-bufferize` makes allocations that do not verify, "
                "and the emulation of wide integers fails without a message.")
        .remedy("choose a power of two");

constexpr Rule permutationRule =
    Rule::option("option-permutation")
        .summary("An option that orders dimensions names each of them once.")
        .source("The passes index by its values without a check.")
        .remedy("list each number from 0 up exactly once");

constexpr Rule lengthRule =
    Rule::option("option-length")
        .summary("A list option has a value for each dimension.")
        .source("`linalg-block-pack-matmul` reads three values from each list "
                "that is not empty.")
        .remedy("give a value for each dimension, or leave the option out");

namespace {
/// Values outside the range that can do no harm.
struct Exemption {
  bool (*applies)(Checker &checker, size_t index, int64_t value) = nullptr;
  /// Words that follow the range.
  StringRef text;
};

struct Contract {
  StringRef pass, option;
  const Rule *rule;
  /// The bounds of each value or, for `lengthRule`, of their number.
  int64_t min = 0, max = INT64_MAX;
  Exemption exemption = {};
};
} // namespace

static bool isZero(Checker &, size_t, int64_t value) { return value == 0; }

static bool isNotPositive(Checker &, size_t, int64_t value) {
  return value <= 0;
}

static bool hasCommonTileSize(Checker &checker, size_t, int64_t) {
  return getIntegerOption(checker, "tile-size") != 0;
}

/// A factor of 1 changes nothing, and so never runs out of loops.
static bool unrollsAtAll(Checker &checker, size_t, int64_t) {
  return getIntegerOption(checker, "unroll-factor") != 1;
}

/// A padded multiple takes the place of the block factor.
static bool hasPaddedMultiple(Checker &checker, size_t index, int64_t) {
  SmallVector<int64_t> multiples =
      getIntegerListOption(checker, "mnk-padded-multiples");
  return index < multiples.size() && multiples[index] != 0 &&
         getBoolOption(checker, "allow-padding");
}

constexpr Exemption orZero{isZero, ", or 0"};
constexpr Exemption orNotPositive{isNotPositive,
                                  "; the pass itself refuses less"};
constexpr Exemption unlessCommonSize{hasCommonTileSize,
                                     ", unless tile-size is set"};
constexpr Exemption ifFactorIsOne{unrollsAtAll, ", if unroll-factor is 1"};
constexpr Exemption unlessPadded{hasPaddedMultiple,
                                 ", unless a padded multiple takes its place"};

constexpr int64_t maxWidth = IntegerType::kMaxWidth;

// clang-format off
constexpr Contract contracts[] = {
  {"affine-loop-tile", "cache-size", &rangeRule, 0, UINT64_MAX / 1024},
  {"affine-loop-tile", "tile-sizes", &rangeRule, 1, UINT32_MAX, unlessCommonSize},
  {"affine-loop-unroll", "unroll-num-reps", &rangeRule, 0, 1 << 20, ifFactorIsOne},
  {"affine-loop-unroll-jam", "unroll-jam-factor", &rangeRule, 1, UINT32_MAX},
  {"affine-super-vectorize", "virtual-vector-size", &rangeRule, 1, UINT32_MAX, orNotPositive},
  {"arith-emulate-wide-int", "widest-int-supported", &powerOfTwoRule, 2},
  {"convert-arith-to-llvm", "index-bitwidth", &rangeRule, 0, maxWidth},
  {"convert-cf-to-llvm", "index-bitwidth", &rangeRule, 0, maxWidth},
  {"convert-func-to-llvm", "index-bitwidth", &rangeRule, 0, maxWidth},
  {"convert-gpu-to-nvvm", "index-bitwidth", &rangeRule, 0, maxWidth},
  {"convert-gpu-to-rocdl", "index-bitwidth", &rangeRule, 0, maxWidth},
  {"convert-index-to-llvm", "index-bitwidth", &rangeRule, 0, maxWidth},
  {"convert-scf-to-openmp", "num-threads", &rangeRule, 0, INT32_MAX},
  {"convert-ub-to-llvm", "index-bitwidth", &rangeRule, 0, maxWidth},
  {"finalize-memref-to-llvm", "index-bitwidth", &rangeRule, 0, maxWidth},
  {"harden-flatten-control-flow", "default-trip-count", &rangeRule, 0, INT32_MAX},
  {"harden-flatten-control-flow", "max-outer-trip-count", &rangeRule, 0, INT32_MAX},
  {"harden-flatten-control-flow", "max-trip-count", &rangeRule, 0, INT32_MAX},
  {"linalg-block-pack-matmul", "block-factors", &rangeRule, 1, INT32_MAX, unlessPadded},
  {"linalg-block-pack-matmul", "mnk-order", &lengthRule, 3, 3},
  {"linalg-block-pack-matmul", "mnk-order", &permutationRule},
  {"linalg-block-pack-matmul", "mnk-padded-multiples", &lengthRule, 3, 3},
  {"linalg-block-pack-matmul", "mnk-padded-multiples", &rangeRule, 0, INT32_MAX},
  {"memref-emulate-wide-int", "widest-int-supported", &powerOfTwoRule, 2},
  {"one-shot-bufferize", "buffer-alignment", &powerOfTwoRule, 1, INT64_MAX, orZero},
  {"scf-parallel-loop-tiling", "parallel-loop-tile-sizes", &rangeRule, 1, INT64_MAX, orZero},
  {"test-extract-fixed-outer-loops", "test-outer-loop-sizes", &rangeRule, 1},
  {"test-loop-permutation", "permutation-map", &permutationRule},
  {"test-parallel-loop-unrolling", "unroll-factors", &rangeRule, 1},
};
// clang-format on

static std::string describeValues(const Contract &contract) {
  std::string min = std::to_string(contract.min);
  if (contract.rule == &lengthRule)
    return min + " values, or none";
  if (contract.rule == &permutationRule)
    return "each number from 0 up exactly once";
  return (contract.rule == &powerOfTwoRule ? "a power of two from "
                                           : "a value from ") +
         min +
         (contract.max == INT64_MAX ? " up"
                                    : " to " + std::to_string(contract.max)) +
         contract.exemption.text.str();
}

std::vector<OptionRange> harden::getOptionRanges() {
  std::vector<OptionRange> ranges;
  for (const Contract &contract : contracts)
    ranges.push_back({contract.pass, contract.option, contract.rule->getId(),
                      describeValues(contract)});
  return ranges;
}

static LogicalResult checkContract(const Contract &contract, Checker &checker) {
  SmallVector<int64_t> values = getIntegerListOption(checker, contract.option);
  auto reject = [&]() -> Finding & {
    return checker.reject().remedy(contract.option + " takes " +
                                   describeValues(contract))
           << "cannot go through '" << contract.pass << "' with "
           << contract.option << "="
           << checker.getPassOption(contract.option).trim("{}") << ": ";
  };
  auto count = static_cast<int64_t>(values.size());

  if (contract.rule == &lengthRule) {
    if (count == 0 || (count >= contract.min && count <= contract.max))
      return success();
    return reject() << "expected " << contract.min << " values, but got "
                    << count;
  }
  if (contract.rule == &permutationRule) {
    if (std::is_permutation(values.begin(), values.end(),
                            llvm::seq(count).begin()))
      return success();
    return reject() << "expected a permutation of 0 to " << count - 1;
  }

  for (auto [index, value] : llvm::enumerate(values)) {
    if (contract.exemption.applies &&
        contract.exemption.applies(checker, index, value))
      continue;
    if (value < contract.min)
      return reject() << "expected at least " << contract.min;
    if (value > contract.max)
      return reject() << "expected at most " << contract.max;
    if (contract.rule == &powerOfTwoRule && !llvm::isPowerOf2_64(value))
      return reject() << "expected a power of two";
  }
  return success();
}

void harden::populateOptionContracts(RuleRegistry &rules) {
  for (const Contract &contract : contracts)
    rules.add(*contract.rule)
        .before(contract.pass)
        .onRoot([&contract](Operation *, Checker &checker) {
          return checkContract(contract, checker);
        });
}
