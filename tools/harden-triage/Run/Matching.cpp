//===- Matching.cpp - Whether two calls agree -----------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Run/Matching.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/InterleavedRange.h"

#include <cmath>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

/// What a float that is printed with six digits may be off by.
constexpr double printedError = 2e-5;

/// Returns the relative error that a few operations on `type` may have.
static double getOwnError(FloatType type) {
  return std::ldexp(type.getWidth() > 16  ? 64
                    : type.getWidth() > 8 ? 2
                                          : 0,
                    1 - static_cast<int>(type.getFPMantissaWidth()));
}

/// Returns the distance of two floats, which is infinite if only one is NaN.
static double getDistance(double a, double b) {
  if (a == b || (std::isnan(a) && std::isnan(b)))
    return 0;
  return std::isnan(a - b) ? INFINITY : std::abs(a - b);
}

static bool isClose(double expected, double actual, double relative,
                    ArrayRef<double> noisy) {
  double allowed = 0;
  for (double moved : noisy)
    allowed = std::max(allowed, 2 * getDistance(expected, moved));
  // Near zero, an approximated function has an absolute error.
  if (std::isfinite(expected))
    allowed += relative * std::max(std::abs(expected), 0.125);
  return getDistance(expected, actual) <= allowed;
}

static bool agrees(const Parameter &parameter, uint64_t expected,
                   uint64_t actual, ArrayRef<uint64_t> noisy,
                   const Tolerance &tolerance) {
  auto type = dyn_cast<FloatType>(parameter.scalar);
  if (!type)
    return llvm::any_of(noisy, [&](uint64_t bits) { return bits != expected; });
  auto toNumber = [&](uint64_t bits) { return toDouble(parameter, bits); };
  if (tolerance.isExact)
    return std::isnan(toNumber(expected)) && std::isnan(toNumber(actual));
  return isClose(toNumber(expected), toNumber(actual),
                 std::max(tolerance.relative, getOwnError(type)),
                 llvm::map_to_vector(noisy, toNumber));
}

/// Compares output `number` of two calls.
static std::optional<Difference>
compareOutput(const Parameter &parameter, size_t number, const Values &expected,
              const Values &actual, const Tolerance &tolerance) {
  Difference difference;
  if (expected.shape != actual.shape) {
    difference.before = llvm::interleaved_array(expected.shape);
    difference.after = llvm::interleaved_array(actual.shape);
    return difference;
  }
  if (expected.scalars == actual.scalars)
    return std::nullopt;
  for (size_t i = 0, e = expected.scalars.size(); i != e; ++i) {
    if (expected.scalars[i] == actual.scalars[i])
      continue;
    SmallVector<uint64_t, 16> noisy;
    for (const Record &seen : tolerance.noisy)
      noisy.push_back(seen.outputs[number].scalars[i]);
    if (agrees(parameter, expected.scalars[i], actual.scalars[i], noisy,
               tolerance))
      continue;
    auto print = [&](const Values &values) {
      const uint64_t *element = &values.scalars[i - i % parameter.parts];
      std::string first = printScalar(parameter, element[0]);
      return parameter.parts == 1
                 ? first
                 : "(" + first + ", " + printScalar(parameter, element[1]) +
                       ")";
    };
    SmallVector<int64_t> index = expected.getIndex(i / parameter.parts);
    difference.index.emplace(index.begin(), index.end());
    difference.before = print(expected);
    difference.after = print(actual);
    return difference;
  }
  return std::nullopt;
}

/// Returns the words of `printed`, without the address and the layout that are
/// printed with a memref.
static SmallVector<StringRef> getWords(StringRef printed) {
  SmallVector<StringRef> all, words;
  llvm::SplitString(printed, all, " \t\r\n,()[]");
  bool skips = false;
  for (auto [index, word] : llvm::enumerate(all)) {
    if (index + 1 != all.size() && all[index + 1] == "=")
      skips = word == "base@" || word == "offset" || word == "strides";
    if (!skips)
      words.push_back(word);
  }
  return words;
}

/// Returns the number that `word` is, unless it is an integer.
static std::optional<double> parseFloat(StringRef word, bool takesInteger) {
  double number;
  if ((!takesInteger && llvm::all_of(word.ltrim('-'), llvm::isDigit)) ||
      !llvm::to_float(word, number))
    return std::nullopt;
  return number;
}

static bool agrees(StringRef expected, StringRef actual,
                   ArrayRef<StringRef> noisy, const Tolerance &tolerance) {
  if (expected == actual ||
      (expected.ltrim('-') == "nan" && actual.ltrim('-') == "nan"))
    return true;
  if (tolerance.isExact)
    return false;
  bool isFloat = parseFloat(expected, false) || parseFloat(actual, false);
  std::optional<double> first = parseFloat(expected, isFloat);
  std::optional<double> second = parseFloat(actual, isFloat);
  if (!first || !second)
    return llvm::any_of(noisy,
                        [&](StringRef word) { return word != expected; });
  return isClose(*first, *second, std::max(tolerance.relative, printedError),
                 llvm::map_to_vector(noisy, [](StringRef word) {
                   return parseFloat(word, true).value_or(INFINITY);
                 }));
}

static std::optional<Difference> comparePrinted(StringRef expected,
                                                StringRef actual,
                                                const Tolerance &tolerance) {
  if (expected == actual)
    return std::nullopt;
  auto noisy = llvm::map_to_vector<0>(tolerance.noisy, [](const Record &seen) {
    return getWords(seen.printed);
  });
  SmallVector<StringRef> first = getWords(expected), second = getWords(actual);
  size_t common = std::min(first.size(), second.size()), i = 0;
  auto getWord = [&](ArrayRef<StringRef> words) {
    return i < words.size() ? words[i] : "missing";
  };
  while (i != common && agrees(first[i], second[i],
                               llvm::map_to_vector(noisy, getWord), tolerance))
    ++i;
  if (i == common && first.size() == second.size())
    return std::nullopt;
  return Difference{
      {}, "printed", i, {}, getWord(first).str(), getWord(second).str()};
}

std::optional<Difference> triage::findDifference(const Signature &signature,
                                                 const Record &expected,
                                                 const Record &actual,
                                                 const Tolerance &tolerance) {
  if (!actual.returned())
    return Difference{
        {}, "call", 0, {}, expected.describeExit(), actual.describeExit()};
  size_t numResults = signature.results.size();
  for (auto [number, parameter] : llvm::enumerate(llvm::concat<const Parameter>(
           signature.results, signature.arguments))) {
    std::optional<Difference> difference =
        compareOutput(parameter, number, expected.outputs[number],
                      actual.outputs[number], tolerance);
    if (difference) {
      difference->place = number < numResults ? "result" : "argument";
      difference->position = number < numResults ? number : number - numResults;
      return difference;
    }
  }
  return comparePrinted(expected.printed, actual.printed, tolerance);
}

bool triage::haveSameForm(const Record &first, const Record &second) {
  return first.exit == second.exit &&
         llvm::equal(first.outputs, second.outputs,
                     [](const Values &a, const Values &b) {
                       return a.shape == b.shape;
                     }) &&
         getWords(first.printed).size() == getWords(second.printed).size();
}
