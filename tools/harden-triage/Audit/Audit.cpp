//===- Audit.cpp - What stock does with the examples ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Audit/Audit.h"
#include "Common/Batch.h"
#include "Common/Log.h"
#include "llvm/ADT/STLExtras.h"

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
  explicit Auditor(const ToolPair &tools) : tools(tools) {}

  void run(const Group &all);

private:
  /// Makes the run that `getJob` gives for each of `group`. Returns those for
  /// which `settle` returns false.
  Group step(const OptTool &tool, const Group &group,
             function_ref<Job(const Observation &)> getJob,
             function_ref<bool(Observation &, Outcome &)> settle) const;

  void sortErrors(Group group) const;
  void sortSuccesses(Group group) const;

  const ToolPair &tools;
};
} // namespace

static bool conclude(Observation &seen, Behavior behavior,
                     const Twine &detail) {
  seen.detail = detail.str();
  seen.behavior = behavior;
  return true;
}

static Job getStockJob(const Observation &seen, const Flags &more = {}) {
  Job job{*seen.example->stockFlags, seen.example->text.str()};
  llvm::append_range(job.flags, more);
  return job;
}

Group Auditor::step(const OptTool &tool, const Group &group,
                    function_ref<Job(const Observation &)> getJob,
                    function_ref<bool(Observation &, Outcome &)> settle) const {
  std::vector<Job> jobs;
  for (const Observation *seen : group)
    jobs.push_back(getJob(*seen));
  Group open;
  for (auto [seen, outcome] :
       llvm::zip_equal(group, runJobs(tool, jobs, tools.jobs)))
    if (!settle(*seen, outcome))
      open.push_back(seen);
  return open;
}

/// An error is a rejection only if stock understood the example, and stopped.
void Auditor::sortErrors(Group group) const {
  for (Observation *seen : group)
    conclude(*seen, Behavior::Rejects, getFirstError(seen->stock.log));

  group = step(
      tools.stock, group,
      [](const Observation &seen) {
        return Job{{"--mlir-very-unsafe-disable-verifier-on-parsing",
                    "--verify-each=false", "--mlir-print-op-generic",
                    "--allow-unregistered-dialect"},
                   seen.example->text.str()};
      },
      [](Observation &seen, Outcome &parsed) {
        if (parsed.ending == Ending::Error)
          return conclude(seen, Behavior::CannotRun,
                          "it does not parse: " + seen.detail);
        return seen.example->stockFlags->empty();
      });

  step(
      tools.stock, group,
      [](const Observation &seen) {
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
}

/// Returns the run of the hardened tool that does what stock did in the
/// release that the rules are written for.
static Job getUnhardenedJob(const Observation &seen) {
  return getStockJob(seen, {"--harden-rules=-*"});
}

/// No tool can tell a right result from a wrong one. But the rules' tests vouch
/// that our result is right, and that the one with the rules off is wrong.
void Auditor::sortSuccesses(Group group) const {
  group = step(
      tools.stock, group,
      [](const Observation &seen) {
        return Job{{"--allow-unregistered-dialect"}, seen.stock.output};
      },
      [](Observation &seen, Outcome &readBack) {
        if (!readBack.succeeded())
          return conclude(seen, Behavior::Miscompiles,
                          "the output is not read back: " +
                              (readBack.isFault()
                                   ? "it is fatal"
                                   : getFirstError(readBack.log)));
        StringRef kind = seen.rule->kind;
        return (seen.rule->verifies() || kind == "budget" ||
                kind == "option") &&
               conclude(seen, Behavior::Accepts, "");
      });

  group = step(
      tools.hardened, group,
      [](const Observation &seen) {
        return Job{seen.example->flags, seen.example->text.str()};
      },
      [](Observation &seen, Outcome &ours) {
        return ours.succeeded() && ours.output == seen.stock.output &&
               llvm::is_contained({"veto", "precondition"}, seen.rule->kind) &&
               conclude(seen, Behavior::Agrees, "");
      });

  step(tools.hardened, group, getUnhardenedJob,
       [](Observation &seen, Outcome &known) {
         if (known.succeeded() && known.output == seen.stock.output)
           return conclude(seen, Behavior::Miscompiles,
                           "the result is the one that the rule prevents");
         return conclude(seen, Behavior::Differs,
                         "the result is not the one that the rule prevents");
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

void Auditor::run(const Group &all) {
  Group open = step(
      tools.stock, all,
      [](const Observation &seen) { return getStockJob(seen); },
      [](Observation &seen, Outcome &outcome) {
        seen.stock = std::move(outcome);
        return settleFailure(seen);
      });

  Group errors, successes;
  for (Observation *seen : open)
    (seen->stock.succeeded() ? successes : errors).push_back(seen);
  sortErrors(errors);
  sortSuccesses(successes);
}

std::vector<Observation> triage::audit(const ToolPair &tools,
                                       ArrayRef<RuleInfo> rules) {
  std::vector<Observation> observations;
  for (const RuleInfo &rule : rules)
    for (const RuleExample &example : rule.rejected)
      observations.push_back({&rule, &example});

  Group runnable;
  for (Observation &seen : observations) {
    if (seen.example->stockFlags)
      runnable.push_back(&seen);
    else
      conclude(seen, Behavior::CannotRun, "the pass is mlir-harden's own");
  }
  Auditor(tools).run(runnable);
  return observations;
}

ArrayRef<Observation> triage::getObservations(ArrayRef<Observation> all,
                                              const RuleInfo &rule) {
  auto belongs = [&](const Observation &seen) { return seen.rule == &rule; };
  return all.drop_until(belongs).take_while(belongs);
}
