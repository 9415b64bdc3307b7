//===- Judge.cpp - Comparing versions of a function -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Run/Judge.h"
#include "Common/Process.h"
#include "Run/Convention.h"
#include "Run/Matching.h"
#include "Run/Sizes.h"
#include "mlir/AsmParser/AsmParser.h"
#include "llvm/ADT/StringExtras.h"

#include <cmath>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

/// Each run has the first two: a large positive and a large negative number of
/// any type, one odd and one even. A difference is confirmed with the others.
constexpr uint8_t fillers[] = {0x5b, 0xce, 0x00, 0xff, 0x01,
                               0x7f, 0x80, 0x3f, 0xbf, 0x40};
constexpr unsigned numNoisyCalls = 14;
/// A version counts as hung if it takes this many times as long as the
/// original.
constexpr double hangFactor = 200;

constexpr StringLiteral varies = "differs from one run to the next";
constexpr StringLiteral strays = "goes out of bounds";
constexpr StringLiteral sensitive = "depends on rounding or on overflow";

namespace {
/// A run of the original that can be judged.
struct Run {
  Trial trial;
  Record seen;
  /// Why it turned out not to be, if so.
  StringRef flaw = "";
  bool isConfirmed = false;
  std::optional<std::vector<Record>> noisy = {};
};

class Judge {
public:
  Judge(Jit &jit, const RunJob &job, const RunOptions &options,
        const Signature &signature)
      : jit(jit), job(job), options(options),
        maker{signature, job.hints, options} {}

  RunResult run() &&;

private:
  llvm::Expected<Compiled> compile(const Lowered &lowered);
  void runOriginal();
  std::optional<Difference> match(const Record &expected, const Record &actual,
                                  ArrayRef<Record> noisy = {}) const;
  bool repeats(const Run &run, const Record &again) const;
  void confirm(Run &run);
  void measureRounding(Run &run);
  std::optional<Difference> examine(Run &run, const Request &request);
  Comparison compare(const Compiled &version);

  Jit &jit;
  const RunJob &job;
  const RunOptions &options;
  ArgumentMaker maker;
  Compiled original;
  std::optional<Compiled> noisyOriginal;
  std::vector<Run> runs;
  RunResult result;
};
} // namespace

llvm::Expected<Compiled> Judge::compile(const Lowered &lowered) {
  if (!lowered.problem.empty())
    return llvm::createStringError(lowered.problem);
  llvm::Expected<Compiled> compiled = jit.compile(lowered.module, job.name);
  if (!compiled)
    return llvm::createStringError("it cannot be lowered: " +
                                   toString(compiled.takeError()));
  if (!follows(*compiled, maker.signature))
    return llvm::createStringError(changedType);
  return compiled;
}

bool Judge::repeats(const Run &run, const Record &again) const {
  return !findDifference(maker.signature, run.seen, again, Tolerance());
}

void Judge::runOriginal() {
  std::vector<std::vector<int64_t>> sizes = findSizes(maker, original);
  std::vector<Trial> trials;
  // The results of all trials are kept.
  uint64_t bytes = 0, maxBytes = options.megabytes << 16;
  uint64_t count = maker.signature.arguments.empty() ? 1 : options.numTrials;
  for (uint64_t number = 0; number != count; ++number) {
    // The stride keeps a style from always meeting the same sizes.
    Trial trial{number, sizes[(number + number / sizes.size()) % sizes.size()]};
    bytes = llvm::SaturatingAdd(bytes, maker.countBytes(trial));
    if (bytes > maxBytes)
      break;
    trials.push_back(trial);
  }
  if (trials.empty())
    result.problem = "its arguments are too large";

  std::vector<Request> requests;
  for (const Trial &trial : trials)
    requests.push_back({&original, &trial, {fillers[0]}});
  std::vector<Record> first = observe(
      maker, requests, {options.seconds, options.seconds / 8, /*adapts=*/true});
  for (auto [trial, seen] : llvm::zip(trials, first)) {
    if (seen.returned())
      runs.push_back({trial, std::move(seen)});
    else
      ++result.unjudged[seen.describeExit()];
  }

  requests.clear();
  for (const Run &run : runs)
    requests.push_back({&original, &run.trial, {fillers[1]}});
  std::vector<Record> second =
      observe(maker, requests, {options.seconds, options.seconds});
  runs.resize(second.size());
  for (auto [run, again] : llvm::zip_equal(runs, second))
    if (!repeats(run, again))
      run.flaw = varies;
}

std::optional<Difference> Judge::match(const Record &expected,
                                       const Record &actual,
                                       ArrayRef<Record> noisy) const {
  return findDifference(maker.signature, expected, actual,
                        {options.isExact, options.tolerance, noisy});
}

/// Looks harder for anything undefined that the run depends on.
void Judge::confirm(Run &run) {
  if (std::exchange(run.isConfirmed, true))
    return;
  std::vector<Request> requests = {
      {&original, &run.trial, {fillers[0], /*fillsPoison=*/false}}};
  for (uint8_t filler : llvm::drop_begin(fillers, 2))
    requests.push_back({&original, &run.trial, {filler}});
  requests.back().conditions.isolates = true;
  for (const Record &again :
       observe(maker, requests, {options.seconds, INFINITY}))
    if (!repeats(run, again))
      run.flaw = again.exit == Exit::Crashed ? strays : varies;
}

void Judge::measureRounding(Run &run) {
  if (run.noisy)
    return;
  run.noisy.emplace();
  if (options.isExact)
    return;
  if (!noisyOriginal)
    noisyOriginal = llvm::expectedToOptional(
        jit.compile(job.original.module, job.name, /*hasNoise=*/true));
  if (!noisyOriginal) {
    run.flaw = sensitive;
    return;
  }
  if (!noisyOriginal->entry)
    return;

  std::vector<Request> requests;
  for (uint8_t i = 0; i != numNoisyCalls; ++i)
    requests.push_back({&*noisyOriginal,
                        &run.trial,
                        {i, /*fillsPoison=*/true,
                         i == 0   ? Noise::Upward
                         : i == 1 ? Noise::Downward
                                  : Noise::Random}});
  run.noisy = observe(maker, requests, {options.seconds, INFINITY});
  for (const Record &seen : *run.noisy)
    if (run.seen.leftRange || !haveSameForm(run.seen, seen))
      run.flaw = sensitive;
}

static bool hasEmptyArgument(ArrayRef<Values> arguments) {
  return llvm::any_of(
      arguments, [](const Values &values) { return values.scalars.empty(); });
}

/// Returns the difference that `request` has seemed to show, if it is one.
std::optional<Difference> Judge::examine(Run &run, const Request &request) {
  confirm(run);
  if (run.flaw.empty())
    measureRounding(run);
  if (!run.flaw.empty())
    return std::nullopt;

  // Alone, it cannot suffer from an earlier call, and it has all the time.
  double seconds = std::min(options.seconds, 1 + hangFactor * run.seen.seconds);
  Record seen = observe(maker, request, {seconds, INFINITY}).front();
  std::optional<Difference> difference = match(run.seen, seen, *run.noisy);
  if (!difference)
    return std::nullopt;
  if (seen.exit == Exit::OutOfMemory ||
      (seen.exit == Exit::TimedOut && seconds < hangFactor * run.seen.seconds))
    run.flaw = "is too costly after the passes";
  // The lowering itself divides by sizes.
  else if (!seen.returned() && hasEmptyArgument(maker.make(run.trial)))
    run.flaw = "has an empty argument that the lowering cannot take";
  if (!run.flaw.empty())
    return std::nullopt;
  difference->trial = run.trial;
  difference->needsPoison = request.conditions.fillsPoison;
  return difference;
}

Comparison Judge::compare(const Compiled &version) {
  std::vector<Request> requests;
  SmallVector<Run *> judged;
  for (Run &run : runs) {
    if (!run.flaw.empty())
      continue;
    judged.push_back(&run);
    requests.push_back({&version, &run.trial, {fillers[0], false}});
    requests.push_back({&version, &run.trial, {fillers[1], true}});
  }
  std::vector<Record> all = observe(
      maker, requests, {options.seconds, options.seconds, /*adapts=*/true});

  // A wrong value says more than a call that fails, and that more than poison.
  Comparison comparison;
  SmallVector<std::pair<int, size_t>> suspects;
  for (size_t i = 0; i < all.size(); i += 2) {
    if (all[i].exit == Exit::Unresolved)
      return {"after the passes it " + all[i].describeExit()};
    if (match(judged[i / 2]->seen, all[i]))
      suspects.emplace_back(!all[i].returned(), i);
    else if (i + 1 != all.size() && match(judged[i / 2]->seen, all[i + 1]))
      suspects.emplace_back(2, i + 1);
    else
      ++comparison.numRuns;
  }
  llvm::sort(suspects);

  double deadline = getProcessorSeconds() + 4 * options.seconds;
  for (size_t i : llvm::make_second_range(suspects)) {
    if (getProcessorSeconds() > deadline)
      return {"there is no time to tell whether its differences are real"};
    Run &run = *judged[i / 2];
    comparison.difference = examine(run, requests[i]);
    comparison.numRuns += run.flaw.empty();
    if (comparison.difference)
      break;
  }
  if (comparison.numRuns == 0)
    comparison.problem = "no run could be judged";
  return comparison;
}

RunResult Judge::run() && {
  if (llvm::Error error = compile(job.original).moveInto(original))
    return {toString(std::move(error))};
  runOriginal();

  uint64_t numSound =
      llvm::count_if(runs, [](const Run &run) { return run.flaw.empty(); });
  bool showsAnything = llvm::any_of(runs, [&](const Run &run) {
    return !run.seen.printed.empty() || !maker.signature.results.empty() ||
           llvm::any_of(run.seen.outputs, [](const Values &values) {
             return !values.scalars.empty();
           });
  });
  for (const Lowered &lowered : job.versions) {
    Compiled version;
    if (numSound == 0 || !showsAnything)
      break;
    if (lowered.module.empty() && lowered.problem.empty())
      result.versions.push_back({"", numSound});
    else if (llvm::Error error = compile(lowered).moveInto(version))
      result.versions.push_back(
          {"after the passes " + toString(std::move(error))});
    else
      result.versions.push_back(compare(version));
  }

  for (const Run &run : runs)
    if (!run.flaw.empty())
      ++result.unjudged[run.flaw.str()];
  if (numSound != 0 && !showsAnything)
    result.problem = "it returns, changes and prints nothing";
  else if (numSound == 0 && !result.unjudged.empty())
    result.problem =
        "in each run it " +
        llvm::join(llvm::make_first_range(result.unjudged), ", or ");
  return std::move(result);
}

RunResult triage::judge(Jit &jit, const RunJob &job,
                        const RunOptions &options) {
  auto type =
      dyn_cast_if_present<FunctionType>(parseType(job.type, &jit.getContext()));
  if (!type)
    return {"it has no function type"};
  llvm::Expected<Signature> signature = Signature::get(type);
  if (!signature)
    return {toString(signature.takeError())};
  return Judge(jit, job, options, *signature).run();
}
