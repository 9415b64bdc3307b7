//===- Audit.cpp - What stock does with the examples ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Audit/Audit.h"
#include "Audit/Oracles.h"
#include "Common/Batch.h"
#include "Common/Log.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

StringRef triage::stringifyBehavior(Behavior behavior) {
  switch (behavior) {
  case Behavior::Crashes:
    return "crashes";
  case Behavior::Hangs:
    return "hangs";
  case Behavior::ExhaustsMemory:
    return "exhausts-memory";
  case Behavior::Miscompiles:
    return "miscompiles";
  case Behavior::Misreports:
    return "misreports";
  case Behavior::Accepts:
    return "accepts";
  case Behavior::Differs:
    return "differs";
  case Behavior::CannotRun:
    return "cannot-run";
  case Behavior::Agrees:
    return "agrees";
  case Behavior::Rejects:
    return "rejects";
  }
  llvm_unreachable("unknown behavior");
}

namespace {
using Group = SmallVector<Observation *>;

/// Sorts observations by further runs. Each step settles some of a group, and
/// returns those that are still open.
class Auditor {
public:
  /// `isGeneric` runs the inputs of the probes in the place of the examples.
  Auditor(const Stock &stock, bool isGeneric)
      : stock(stock), isGeneric(isGeneric) {}

  /// Returns those whose input stock cannot parse.
  Group run(ArrayRef<Observation *> all) const;

private:
  /// Makes the run that `getJob` gives for each of `group`. Returns those for
  /// which `settle` returns false.
  Group step(ArrayRef<Observation *> group,
             function_ref<Job(const Observation &)> getJob,
             function_ref<bool(Observation &, Outcome &)> settle) const;

  std::string getInput(const Observation &seen) const {
    return isGeneric ? seen.example->probe.input : seen.example->text.str();
  }
  Job getStockJob(const Observation &seen, const Flags &more = {}) const {
    Job job{*seen.example->stockFlags, getInput(seen)};
    llvm::append_range(job.flags, more);
    return job;
  }

  Group sortErrors(Group group) const;
  void sortSuccesses(Group group) const;

  const Stock &stock;
  bool isGeneric;
};
} // namespace

static bool conclude(Observation &seen, Behavior behavior,
                     const Twine &detail) {
  seen.detail = detail.str();
  seen.behavior = behavior;
  return true;
}

Group Auditor::step(ArrayRef<Observation *> group,
                    function_ref<Job(const Observation &)> getJob,
                    function_ref<bool(Observation &, Outcome &)> settle) const {
  std::vector<Job> jobs;
  for (const Observation *seen : group)
    jobs.push_back(getJob(*seen));
  Group open;
  for (auto [seen, outcome] :
       llvm::zip_equal(group, runJobs(stock.opt, jobs, stock.jobs)))
    if (!settle(*seen, outcome))
      open.push_back(seen);
  return open;
}

/// An error is a rejection only if stock understood the example, and stopped.
/// Returns those that it did not understand.
Group Auditor::sortErrors(Group group) const {
  for (Observation *seen : group)
    conclude(*seen, Behavior::Rejects, getFirstError(seen->stock.log));

  Group unparsed;
  group = step(
      group,
      [&](const Observation &seen) {
        return Job{{"--mlir-very-unsafe-disable-verifier-on-parsing",
                    "--verify-each=false", "--mlir-print-op-generic",
                    "--allow-unregistered-dialect"},
                   getInput(seen)};
      },
      [&](Observation &seen, Outcome &parsed) {
        if (parsed.ending != Ending::Error)
          return seen.example->stockFlags->empty();
        unparsed.push_back(&seen);
        return conclude(seen, Behavior::CannotRun,
                        "it does not parse: " + seen.detail);
      });

  // The passes are not to blame for an input that the verifier rejects.
  group = step(
      group,
      [&](const Observation &seen) {
        return Job{{"--allow-unregistered-dialect"}, getInput(seen)};
      },
      [](Observation &, Outcome &verified) { return !verified.succeeded(); });

  step(
      group,
      [&](const Observation &seen) {
        return getStockJob(seen, {"--verify-each=false"});
      },
      [](Observation &seen, Outcome &unverified) {
        if (unverified.ending != Ending::Error)
          return conclude(seen, Behavior::Miscompiles,
                          "the result does not verify: " + seen.detail);
        return !unverified.output.empty() &&
               conclude(seen, Behavior::Misreports,
                        "it succeeds after an error: " + seen.detail);
      });
  return unparsed;
}

/// Returns the patterns that the rule has skipped in the example.
static SmallVector<StringRef> getPatterns(const Observation &seen) {
  SmallVector<StringRef> patterns;
  // The name of a class starts with a capital, and that of a pass does not.
  for (StringRef site : seen.example->probe.sites)
    if (StringRef rewrite = site.split(" in ").second;
        !rewrite.empty() && llvm::isUpper(rewrite.front()))
      patterns.push_back(rewrite);
  return patterns;
}

/// Returns whether a log of actions has an attempt of `pattern`.
static bool hasTried(StringRef log, StringRef pattern) {
  return llvm::Regex("pattern: ([^<]*::)?" + llvm::Regex::escape(pattern) +
                         "[< ]",
                     llvm::Regex::Newline)
      .match(log);
}

void Auditor::sortSuccesses(Group group) const {
  group = step(
      group,
      [](const Observation &seen) {
        return Job{getGenericFlags(), seen.stock.output};
      },
      [](Observation &seen, Outcome &readBack) {
        if (!readBack.succeeded())
          return conclude(seen, Behavior::Miscompiles,
                          "the output is not read back: " +
                              (readBack.isFault()
                                   ? "it is fatal"
                                   : getFirstError(readBack.log)));
        seen.result = std::move(readBack.output);
        return seen.rule->verifies() && conclude(seen, Behavior::Accepts, "");
      });
  if (group.empty())
    return;

  Oracles oracles(stock);
  llvm::erase_if(group, [&](Observation *seen) {
    std::tie(seen->behavior, seen->detail) = oracles.judge(*seen);
    return seen->behavior != Behavior::Agrees || getPatterns(*seen).empty();
  });

  // A pattern that has only left this pass is still faulty in the others.
  step(
      group,
      [&](const Observation &seen) {
        return getStockJob(seen, {"--log-actions-to=-"});
      },
      [](Observation &seen, Outcome &logged) {
        for (StringRef pattern : getPatterns(seen))
          if (!hasTried(logged.output, pattern))
            return conclude(seen, Behavior::Differs,
                            "the passes do not try " + pattern);
        return true;
      });
}

/// Settles a run that ended in a fault, or with no word on the input.
static bool settleFailure(Observation &seen) {
  const Outcome &stock = seen.stock;
  if (stock.ending == Ending::Hang)
    return conclude(seen, Behavior::Hangs, "");
  if (stock.isFault())
    return conclude(seen,
                    stock.ending == Ending::Crash ? Behavior::Crashes
                                                  : Behavior::ExhaustsMemory,
                    getCrashSite(stock.log).description);
  if (stock.succeeded())
    return false;
  for (StringRef sign : {"Unknown command line argument", "no such option",
                         "does not refer to a registered pass"})
    if (StringRef(stock.log).contains(sign))
      return conclude(seen, Behavior::CannotRun,
                      "it lacks a pass or an option");
  return getFirstError(stock.log).empty() &&
         conclude(seen, Behavior::Misreports, "it fails with no error");
}

Group Auditor::run(ArrayRef<Observation *> all) const {
  Group open = step(
      all, [&](const Observation &seen) { return getStockJob(seen); },
      [](Observation &seen, Outcome &outcome) {
        seen.stock = std::move(outcome);
        return settleFailure(seen);
      });

  Group errors, successes;
  for (Observation *seen : open)
    (seen->stock.succeeded() ? successes : errors).push_back(seen);
  sortSuccesses(successes);
  return sortErrors(errors);
}

void triage::observe(const Stock &stock, ArrayRef<Observation *> all) {
  Group runnable;
  for (Observation *seen : all) {
    if (seen->example->stockFlags)
      runnable.push_back(seen);
    else
      conclude(*seen, Behavior::CannotRun, "the pass is mlir-harden's own");
  }
  Group unparsed = Auditor(stock, /*isGeneric=*/false).run(runnable);
  llvm::erase_if(unparsed, [](const Observation *seen) {
    StringRef generic = seen->example->probe.input;
    return generic.empty() || generic == seen->example->text;
  });
  Auditor(stock, /*isGeneric=*/true).run(unparsed);
}

/// Returns the `mlir-runner` that stands next to `opt`, or nothing.
static std::string findRunner(const OptTool &opt) {
  SmallString<128> path;
  if (llvm::sys::fs::real_path(opt.getPath(), path))
    return "";
  llvm::sys::path::remove_filename(path);
  llvm::sys::path::append(path, "mlir-runner");
  return llvm::sys::fs::can_execute(path) ? std::string(path) : "";
}

std::vector<Observation> triage::audit(const ToolPair &tools,
                                       ArrayRef<RuleInfo> rules) {
  std::vector<Observation> observations;
  for (const RuleInfo &rule : rules)
    for (const RuleExample &example : rule.rejected)
      observations.push_back({&rule, &example});
  observe({tools.stock, findRunner(tools.stock), tools.jobs},
          Group(llvm::make_pointer_range(observations)));
  return observations;
}

ArrayRef<Observation> triage::getObservations(ArrayRef<Observation> all,
                                              const RuleInfo &rule) {
  auto belongs = [&](const Observation &seen) { return seen.rule == &rule; };
  return all.drop_until(belongs).take_while(belongs);
}
