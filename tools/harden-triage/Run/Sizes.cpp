//===- Sizes.cpp - Finding dynamic sizes that fit -------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The original has checks on its sizes and stops at the first that fails, so a
// wrong guess costs microseconds. No model of what each op requires is needed.
//
//===----------------------------------------------------------------------===//

#include "Run/Sizes.h"
#include "Common/Random.h"

#include <set>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

using Sizes = std::vector<int64_t>;

/// Most tile sizes leave a remainder of some of these, and of others none.
constexpr int64_t usualSizes[] = {5, 8,  3, 4, 7,  2,  13,
                                  1, 16, 6, 9, 19, 37, 67};

namespace {
class Search {
public:
  Search(const ArgumentMaker &maker, const Compiled &original)
      : maker(maker), original(original) {}

  std::vector<Sizes> run();

private:
  int64_t pickSize();
  int64_t pickIndex(int64_t size);
  std::vector<Sizes> guess(size_t count, bool isUniform);
  /// Returns whether each of `guesses` fits and is new, and keeps those.
  std::vector<bool> tryAll(ArrayRef<Sizes> guesses);
  void vary(size_t count);

  const ArgumentMaker &maker;
  const Compiled &original;
  SmallVector<bool> isIndex = maker.getFreeSizes();
  Random random{maker.options.seed};
  /// Arguments are small if they can be, so that there is time for many.
  uint64_t maxBytes = 0;
  bool isSlow = false;
  std::set<Sizes> tried;
  std::vector<Sizes> fitting, empty;
};
} // namespace

int64_t Search::pickSize() {
  const Hints &hints = maker.hints;
  int64_t size = random.pick(usualSizes);
  if (!hints.sizes.empty() && random.oneIn(2))
    size = random.pick(hints.sizes);
  else if (!hints.constants.empty() && random.oneIn(3))
    size = random.pick(hints.constants);
  return size >= 1 && size <= maker.options.maxSize ? size : 1;
}

int64_t Search::pickIndex(int64_t size) {
  return random.pick<int64_t>(
      {0, 1, size, size, static_cast<int64_t>(random.below(size + 1))});
}

std::vector<Sizes> Search::guess(size_t count, bool isUniform) {
  std::vector<Sizes> guesses(count);
  for (auto [number, sizes] : llvm::enumerate(guesses)) {
    int64_t common = isUniform && number % 2 == 0
                         ? usualSizes[number / 2 % std::size(usualSizes)]
                         : pickSize();
    // Most sizes are equal to some other, so a guess has few different ones.
    int64_t choices[] = {std::min(common, maker.options.maxSize), pickSize(),
                         pickSize()};
    for (bool index : isIndex) {
      int64_t size = isUniform ? choices[0] : random.pick(choices);
      sizes.push_back(index && number != 0 ? pickIndex(size) : size);
    }
  }
  return guesses;
}

std::vector<bool> Search::tryAll(ArrayRef<Sizes> guesses) {
  std::vector<Trial> trials;
  SmallVector<size_t> numbers;
  for (auto [number, sizes] : llvm::enumerate(guesses)) {
    Trial trial{tameTrial, sizes};
    if (maker.countBytes(trial) <= maxBytes && tried.insert(sizes).second) {
      trials.push_back(trial);
      numbers.push_back(number);
    }
  }
  std::vector<Request> requests;
  requests.reserve(trials.size());
  for (const Trial &trial : trials)
    requests.push_back({&original, &trial, {/*filler=*/0}});

  double seconds = maker.options.seconds;
  std::vector<bool> fits(guesses.size());
  for (auto [number, seen] : llvm::zip(
           numbers, observe(maker, requests,
                            {seconds / 4, seconds / 32, /*adapts=*/true}))) {
    fits[number] = seen.returned();
    isSlow |= seen.exit == Exit::TimedOut;
    if (seen.returned())
      fitting.push_back(guesses[number]);
  }
  return fits;
}

/// Gives some of the sizes that are equal in a fitting guess another value.
void Search::vary(size_t count) {
  std::vector<Sizes> guesses, emptied;
  for (size_t i = 0; i != count; ++i) {
    Sizes &sizes = guesses.emplace_back(random.pick(fitting));
    Sizes &zeroed = emptied.emplace_back(sizes);
    int64_t from = random.pick(sizes), to = pickSize();
    size_t rarity = 1 + random.below(3);
    for (size_t k = 0; k != sizes.size(); ++k) {
      if (sizes[k] == from && from != to && random.oneIn(rarity)) {
        sizes[k] = to;
        zeroed[k] = 0;
      }
    }
  }
  // Nothing checks the sizes of an op that has no iteration. So only sizes that
  // have proved free to change together are made 0.
  for (auto [fits, zeroed] : llvm::zip_equal(tryAll(guesses), emptied))
    if (fits && maker.hints.takesEmpty)
      empty.push_back(zeroed);
}

std::vector<Sizes> Search::run() {
  if (isIndex.empty())
    return {{}};
  size_t count = std::clamp<size_t>(maker.options.numTrials / 2, 6, 100);
  std::vector<Sizes> uniform = guess(count / 2, /*isUniform=*/true);
  // A trial is run several times, and each run keeps its results.
  uint64_t mostBytes = maker.options.megabytes << 15;
  auto allow = [&](const Sizes &sizes) {
    maxBytes = std::min(
        mostBytes, std::max<uint64_t>(maker.countBytes({0, sizes}), 256 << 10));
  };
  allow(uniform.front());
  tryAll(uniform);
  for (int round = 0; round != 4 && fitting.empty() && !isSlow; ++round) {
    maxBytes = std::min(mostBytes, maxBytes * 4);
    tryAll(round == 1 ? uniform : guess(4 * count, /*isUniform=*/false));
  }
  if (fitting.empty())
    return {uniform.front()};
  allow(fitting.front());
  if (llvm::is_contained(isIndex, false))
    for (int round = 0; round != 2; ++round)
      vary(count);

  MutableArrayRef<Sizes> later = MutableArrayRef(fitting).drop_front();
  random.shuffle(later);
  empty.resize(std::min(empty.size(), 1 + fitting.size() / 16));
  llvm::append_range(fitting, empty);
  return fitting;
}

std::vector<Sizes> triage::findSizes(const ArgumentMaker &maker,
                                     const Compiled &original) {
  return Search(maker, original).run();
}
