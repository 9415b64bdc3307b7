//===- Sweep.cpp - The search for new gaps --------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sweep/Sweep.h"
#include "Common/Progress.h"
#include "Sweep/Sequences.h"
#include "Sweep/WrongResults.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/ThreadPool.h"
#include "llvm/Support/xxhash.h"

#include <algorithm>
#include <mutex>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

/// The most mutants that are made of one example in a row, and so share a pack.
constexpr uint64_t maxPackSize = 96;
/// A job takes a batch of mutants at a time, and starts some hundred processes
/// for it. So batches are large, while there are enough to share out.
constexpr uint64_t minBatchSize = 2048, maxBatchSize = 12288, minBatches = 4;
/// The number of repeats in a row after which an example counts as used up.
constexpr unsigned maxRepeats = 100;
/// A large example has fewer mutants made of it in a row.
constexpr size_t maxBytesInARow = 256 << 10;
/// A sequence is a flag, so only the mutants that share it share a process.
/// Running a mutant costs more than a process, so there they can be fewer.
constexpr size_t mutantsPerSequence = 128, executedPerSequence = 48;

/// The lowering for a comparison is the same for every sequence, so the mutants
/// of many share its processes. Their programs are all in memory meanwhile.
constexpr size_t maxExecutedTogether = 512;

namespace {
/// Deals out the examples, and then distinct mutants of each in turn.
class Generator {
public:
  Generator(ArrayRef<Example> examples, const SweepOptions &options)
      : random(options.seed), order(llvm::make_pointer_range(examples)),
        originals(options.pipelines.empty() && options.numSequences == 0
                      ? ArrayRef<Example>()
                      : examples),
        numLeft(options.numMutants),
        packSize(
            std::clamp<uint64_t>(numLeft / examples.size(), 1, maxPackSize)),
        batchSize(
            std::clamp(numLeft / minBatches, minBatchSize, maxBatchSize)) {}

  /// Returns the next mutants, or none at the end.
  std::vector<Mutant> takeBatch();

private:
  std::optional<Mutant> makeNew(const Example &example);

  Random random;
  SmallVector<const Example *> order;
  /// The examples that have yet to be run as they are.
  ArrayRef<Example> originals;
  size_t position = 0;
  uint64_t numLeft, packSize, batchSize;
  llvm::DenseSet<uint64_t> seen;
};

class Sweeper {
public:
  Sweeper(const Setup &setup, ArrayRef<Example> examples,
          const SweepOptions &options)
      : setup(setup), options(options), generator(examples, options) {}

  Report run();

private:
  void work();
  void examineBatch(ArrayRef<Mutant> batch, uint64_t firstNumber);
  void examineValues(std::vector<PipelineTask> tasks,
                     ArrayRef<const Mutant *> mutants,
                     function_ref<uint64_t(const Mutant *)> getNumber);
  void showProgress(const Twine &text);

  const Setup &setup;
  const SweepOptions &options;

  /// Guards all that follows.
  std::mutex mutex;
  Generator generator;
  uint64_t numDealt = 0;
  Report report;
};
} // namespace

std::optional<Mutant> Generator::makeNew(const Example &example) {
  for (unsigned i = 0; i != maxRepeats; ++i) {
    Mutant mutant{Recipe::pick(example, random), "", {}};
    mutant.source = Source::print(*mutant.recipe.build(&mutant.subject));
    if (!mutant.subject.empty() &&
        seen.insert(llvm::xxh3_64bits(mutant.source.module)).second)
      return mutant;
  }
  return std::nullopt;
}

std::vector<Mutant> Generator::takeBatch() {
  std::vector<Mutant> batch;
  for (; !originals.empty() && batch.size() < minBatchSize;
       originals = originals.drop_front())
    batch.push_back({{&originals.front(), {}},
                     ModuleOp::getOperationName(),
                     Source::print(*originals.front().module)});
  if (!batch.empty())
    return batch;

  while (numLeft != 0 && batch.size() < batchSize && !order.empty()) {
    position %= order.size();
    if (position == 0)
      random.shuffle(order);
    const Example *example = order[position++];
    for (size_t i = 0, bytes = 0;
         i != packSize && bytes < maxBytesInARow && numLeft != 0;
         ++i, --numLeft) {
      std::optional<Mutant> mutant = makeNew(*example);
      if (!mutant) {
        order.erase(order.begin() + --position);
        break;
      }
      bytes += mutant->source.module.size();
      batch.push_back(std::move(*mutant));
    }
  }
  return batch;
}

void Sweeper::showProgress(const Twine &text) {
  if (options.showsProgress)
    triage::showProgress(text);
}

/// Divides `mutants` into groups that one sequence of passes suits.
static std::vector<SmallVector<const Mutant *>>
groupForSequences(SmallVector<const Mutant *> mutants, size_t size) {
  auto getKey = [](const Mutant *mutant) {
    const Example *example = mutant->recipe.example;
    return std::pair(example->dialect, StringRef(example->dialects));
  };
  llvm::sort(mutants, [&](const Mutant *a, const Mutant *b) {
    return std::pair(getKey(a), a) < std::pair(getKey(b), b);
  });
  std::vector<SmallVector<const Mutant *>> groups;
  for (const Mutant *mutant : mutants) {
    if (groups.empty() || groups.back().size() == size ||
        getKey(groups.back().front()).first != getKey(mutant).first)
      groups.emplace_back();
    groups.back().push_back(mutant);
  }
  return groups;
}

/// The narrowing passes change values when they are told to.
static bool keepsValues(const Pipeline &pipeline) {
  return !StringRef(pipeline.passes).contains("aggressive-rewrite") &&
         !StringRef(pipeline.passes).contains("tosa-narrow-f64");
}

void Sweeper::examineValues(std::vector<PipelineTask> tasks,
                            ArrayRef<const Mutant *> mutants,
                            function_ref<uint64_t(const Mutant *)> getNumber) {
  for (const Pipeline &pipeline : options.pipelines)
    if (keepsValues(pipeline))
      tasks.push_back({pipeline, 0, mutants.size()});
  std::vector<ValueVerdict> verdicts =
      compareValues(*setup.comparing, tasks, mutants);
  std::scoped_lock lock(mutex);
  for (auto [mutant, verdict] : llvm::zip_equal(mutants, verdicts)) {
    report.numExecuted +=
        verdict.numCompared != 0 && !mutant->recipe.steps.empty();
    report.numComparisons += verdict.numCompared;
    for (const auto &[pipeline, symptom] : verdict.symptoms)
      report.add(*mutant, getNumber(mutant), *pipeline, symptom);
  }
}

void Sweeper::examineBatch(ArrayRef<Mutant> batch, uint64_t firstNumber) {
  Examiner examiner(setup);
  llvm::BitVector faulting(batch.size());
  // Runs `pipeline`, and returns the mutants that it accepts.
  auto examine = [&](const Pipeline &pipeline, ArrayRef<const Mutant *> all) {
    auto mutants = llvm::filter_to_vector(all, [&](const Mutant *mutant) {
      return pipeline.concerns(mutant->source.module);
    });
    std::vector<MutantVerdict> verdicts = examiner.examine(pipeline, mutants);

    SmallVector<const Mutant *> accepted;
    std::scoped_lock lock(mutex);
    report.numRuns += mutants.size();
    for (auto [mutant, verdict] : llvm::zip_equal(mutants, verdicts)) {
      if (verdict.accepted)
        accepted.push_back(mutant);
      if (!verdict.symptom)
        continue;
      size_t index = mutant - batch.data();
      report.add(*mutant, firstNumber + index, pipeline, *verdict.symptom);
      if (verdict.symptom->kind <= SymptomKind::OutOfMemory)
        faulting.set(index);
    }
    if (pipeline.isRandom) {
      report.numSequenceRuns += mutants.size();
      report.numCompleted += accepted.size();
    }
    return accepted;
  };

  static const Pipeline verification;
  SmallVector<const Mutant *> valid =
      examine(verification, llvm::to_vector(llvm::make_pointer_range(batch)));
  bool seeksFaults = !setup.seeksOnly(SymptomKind::WrongResult);
  if (seeksFaults)
    for (const Pipeline &pipeline : options.pipelines)
      examine(pipeline, valid);

  Random random(options.seed ^ firstNumber << 32);
  std::vector<SmallVector<const Mutant *>> groups = groupForSequences(
      valid, setup.comparing ? executedPerSequence : mutantsPerSequence);
  std::vector<PipelineTask> tasks;
  SmallVector<const Mutant *> waiting;
  for (const SmallVector<const Mutant *> &group : groups) {
    std::string text;
    for (const Mutant *mutant : group)
      text += mutant->source.module;
    for (unsigned i = 0; i != options.numSequences; ++i) {
      tasks.push_back({pickSequence(random, text, setup.comparing),
                       waiting.size(), waiting.size() + group.size()});
      if (seeksFaults)
        examine(tasks.back().pipeline, group);
    }
    waiting.append(group);
    if (setup.comparing &&
        (waiting.size() >= maxExecutedTogether || &group == &groups.back()))
      examineValues(std::exchange(tasks, {}), std::exchange(waiting, {}),
                    [&](const Mutant *mutant) {
                      return firstNumber + (mutant - batch.data());
                    });
  }

  std::scoped_lock lock(mutex);
  report.numFaulting += faulting.count();
  if (!batch.front().recipe.steps.empty()) {
    report.numMutants += batch.size();
    report.numValid += valid.size();
    for (const Mutant &mutant : batch)
      ++report.mutantsByDialect[mutant.recipe.example->dialect];
  }
  options.onBatch(report);
  showProgress(llvm::formatv("[{0}/{1}] {2} findings", report.numMutants,
                             options.numMutants, report.groups.size()));
}

void Sweeper::work() {
  while (true) {
    std::unique_lock lock(mutex);
    std::vector<Mutant> batch = generator.takeBatch();
    uint64_t firstNumber = std::exchange(numDealt, numDealt + batch.size());
    lock.unlock();
    if (batch.empty())
      return;
    examineBatch(batch, firstNumber);
  }
}

Report Sweeper::run() {
  report.seed = options.seed;
  showProgress(llvm::formatv("[0/{0}]", options.numMutants));
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(options.jobs));
  for (unsigned i = 0; i != pool.getMaxConcurrency(); ++i)
    pool.async([this] { work(); });
  pool.wait();

  if (options.reduces && !report.groups.empty()) {
    showProgress(llvm::formatv("reducing {0} findings", report.groups.size()));
    for (Group &group : llvm::make_second_range(report.groups))
      pool.async([&] {
        group.reproducer =
            group.symptom.kind == SymptomKind::WrongResult
                ? reduceWrongResult(*setup.comparing, group.pipeline,
                                    group.mutant, group.symptom)
                : reduce(setup, group.pipeline, group.mutant, group.symptom);
      });
    pool.wait();
  }
  showProgress("");
  return std::move(report);
}

Report triage::sweep(const Setup &setup, ArrayRef<Example> examples,
                     const SweepOptions &options) {
  return Sweeper(setup, examples, options).run();
}
