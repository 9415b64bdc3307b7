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
};

/// The original or a version.
struct Side {
  const Lowered &lowered;
  Compiled plain = {};
  /// With imitated rounding errors, once that is needed.
  std::optional<Compiled> noisy = {};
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
  double getTimeLimit(const Run &run) const;
  void confirm(Run &run);
  std::vector<Record> measureRounding(Side &side, Run &run, const Record &seen);
  std::optional<Difference> examine(Run &run, Side &version,
                                    Conditions conditions);
  Comparison compare(Side &version);

  Jit &jit;
  const RunJob &job;
  const RunOptions &options;
  ArgumentMaker maker;
  Side original{job.original};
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
  std::vector<std::vector<int64_t>> sizes = findSizes(maker, original.plain);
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
  requests.reserve(trials.size());
  for (const Trial &trial : trials)
    requests.push_back({&original.plain, &trial, {fillers[0]}});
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
    requests.push_back({&original.plain, &run.trial, {fillers[1]}});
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

/// Returns the seconds after which another call like `run` counts as hung.
double Judge::getTimeLimit(const Run &run) const {
  return std::min(options.seconds, 1 + hangFactor * run.seen.seconds);
}

/// Looks harder for anything undefined that the run depends on.
void Judge::confirm(Run &run) {
  if (std::exchange(run.isConfirmed, true))
    return;
  std::vector<Request> requests = {
      {&original.plain, &run.trial, {fillers[0], /*fillsPoison=*/false}}};
  for (uint8_t filler : llvm::drop_begin(fillers, 2))
    requests.push_back({&original.plain, &run.trial, {filler}});
  requests.back().conditions.isolates = true;
  for (const Record &again :
       observe(maker, requests, {getTimeLimit(run), INFINITY}))
    if (!repeats(run, again))
      run.flaw = again.exit == Exit::Crashed ? strays : varies;
}

/// Returns calls that show how far rounding may move what `side` has `seen` in
/// `run`, or none if nothing rounds.
std::vector<Record> Judge::measureRounding(Side &side, Run &run,
                                           const Record &seen) {
  if (options.isExact || !run.flaw.empty())
    return {};
  if (!side.noisy)
    side.noisy = llvm::expectedToOptional(
        jit.compile(side.lowered.module, job.name, /*hasNoise=*/true));
  if (!side.noisy)
    run.flaw = sensitive;
  if (!side.noisy || !side.noisy->entry)
    return {};

  std::vector<Request> requests;
  for (Noise noise : {Noise::None, Noise::Upward, Noise::Downward})
    requests.push_back({&*side.noisy, &run.trial, {fillers[0], false, noise}});
  for (unsigned seed = 1; requests.size() <= numNoisyCalls; ++seed)
    requests.push_back(
        {&*side.noisy, &run.trial, {fillers[0], false, Noise::Random, seed}});
  std::vector<Record> noisy =
      observe(maker, requests, {getTimeLimit(run), INFINITY});
  // Only this code can tell, as the other has its work on constants folded.
  if (noisy.front().returned() && !noisy.front().rounded)
    return {};
  if ((noisy.front().leftRange && &side == &original) ||
      !llvm::all_of(noisy, [&](const Record &moved) {
        return haveSameForm(seen, moved);
      }))
    run.flaw = sensitive;
  return noisy;
}

static bool hasEmptyArgument(ArrayRef<Values> arguments) {
  return llvm::any_of(
      arguments, [](const Values &values) { return values.scalars.empty(); });
}

/// Returns the difference that `version` has seemed to show, if it is one.
std::optional<Difference> Judge::examine(Run &run, Side &version,
                                         Conditions conditions) {
  confirm(run);
  if (!run.flaw.empty())
    return std::nullopt;

  // Alone, it cannot suffer from an earlier call, and it has all the time.
  double seconds = getTimeLimit(run);
  Record seen = observe(maker, Request{&version.plain, &run.trial, conditions},
                        {seconds, INFINITY})
                    .front();
  std::vector<Record> noisy = measureRounding(original, run, run.seen);
  if (!run.flaw.empty())
    return std::nullopt;
  std::optional<Difference> difference = match(run.seen, seen, noisy);
  // If the original is exact, only the version's own rounding can explain it.
  if (difference && noisy.empty() && seen.returned() &&
      !conditions.fillsPoison) {
    noisy = measureRounding(version, run, seen);
    if (!run.flaw.empty())
      return std::nullopt;
    difference = match(seen, run.seen, noisy);
    if (difference)
      std::swap(difference->before, difference->after);
  }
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
  difference->needsPoison = conditions.fillsPoison;
  return difference;
}

Comparison Judge::compare(Side &version) {
  std::vector<Request> requests;
  SmallVector<Run *> judged;
  for (Run &run : runs) {
    if (!run.flaw.empty())
      continue;
    judged.push_back(&run);
    requests.push_back({&version.plain, &run.trial, {fillers[0], false}});
    requests.push_back({&version.plain, &run.trial, {fillers[1], true}});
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
    comparison.difference = examine(run, version, requests[i].conditions);
    comparison.numRuns += run.flaw.empty();
    if (comparison.difference)
      break;
  }
  if (comparison.numRuns == 0)
    comparison.problem = "no run could be judged";
  return comparison;
}

RunResult Judge::run() && {
  if (llvm::Error error = compile(job.original).moveInto(original.plain))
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
    Side version{lowered};
    if (numSound == 0 || !showsAnything)
      break;
    if (lowered.module.empty() && lowered.problem.empty())
      result.versions.push_back({"", numSound});
    else if (llvm::Error error = compile(lowered).moveInto(version.plain))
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
