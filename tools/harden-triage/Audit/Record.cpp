//===- Record.cpp - Derive probes from the examples -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Audit/Record.h"
#include "Audit/Oracles.h"
#include "Common/Batch.h"
#include "Common/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/ThreadPool.h"

#include <map>
#include <set>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;
namespace json = llvm::json;

namespace {
/// A line of `--harden-report`.
struct Reported {
  std::string rule, severity, location, message, pass, pattern;

  /// Returns 0 if the location is no line of the input.
  unsigned getLine() const {
    unsigned line = 0;
    StringRef rest = location;
    return rest.consume_front("<stdin>:") && !rest.consumeInteger(10, line)
               ? line
               : 0;
  }

  /// A limit on the parser's input has no op.
  bool namesOp() const { return StringRef(message).starts_with("'"); }

  std::string getSite() const {
    StringRef op = StringRef(message).drop_front().split('\'').first;
    bool isSkipped =
        severity == "remark" && !StringRef(message).contains("; repaired: ");
    const std::string &rewrite = isSkipped ? pattern : pass;
    return rewrite.empty() ? op.str() : op.str() + " in " + rewrite;
  }

  friend bool fromJSON(const json::Value &value, Reported &line,
                       json::Path path) {
    json::ObjectMapper mapper(value, path);
    return mapper && mapper.map("rule", line.rule) &&
           mapper.map("severity", line.severity) &&
           mapper.map("location", line.location) &&
           mapper.map("message", line.message) &&
           mapper.map("pass", line.pass) &&
           mapper.mapOptional("pattern", line.pattern);
  }
};

using Examples = SmallVector<RuleExample *>;
} // namespace

/// Fills in the sites of `examples`, which have the same flags.
static void findSites(const OptTool &hardened, const Examples &examples) {
  TemporaryFile report;
  Flags flags = examples.front()->flags;
  flags.push_back(("--harden-report=" + report.getPath()).str());
  std::vector<std::string> inputs;
  for (const RuleExample *example : examples)
    inputs.push_back(example->text.str());
  std::vector<ChunkOutcome> outcomes = runBatch(hardened, flags, inputs);

  // Lines tell the examples apart only within one process.
  for (size_t i = 1; i < outcomes.size(); ++i)
    if (outcomes[i].firstLine <= outcomes[i - 1].firstLine) {
      for (RuleExample *example : examples)
        findSites(hardened, {example});
      return;
    }

  std::vector<std::set<std::string>> sites(examples.size());
  std::string lines = exitOnError(readFile(report.getPath()));
  for (StringRef line : llvm::split(lines, '\n')) {
    if (line.empty())
      continue;
    Reported found = exitOnError(json::parse<Reported>(line));
    size_t numStarted = llvm::count_if(outcomes, [&](const ChunkOutcome &one) {
      return one.firstLine <= found.getLine();
    });
    if (numStarted != 0 && found.namesOp() &&
        found.rule == examples[numStarted - 1]->probe.rule)
      sites[numStarted - 1].insert(found.getSite());
  }
  for (auto [example, own] : llvm::zip_equal(examples, sites))
    example->probe.sites.assign(own.begin(), own.end());
}

static void findAllSites(const ToolPair &tools, const Examples &examples) {
  std::map<Flags, Examples> batches;
  for (RuleExample *example : examples)
    batches[example->flags].push_back(example);
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(tools.jobs));
  for (const Examples &batch : llvm::make_second_range(batches))
    pool.async([&] { findSites(tools.hardened, batch); });
  pool.wait();
}

/// An example that stock cannot print, or that is about the parser and so would
/// lose its point, stays as it is.
static void findInputs(const ToolPair &tools, const Examples &examples) {
  Flags flags = getGenericFlags();
  llvm::append_values(flags, "--mlir-very-unsafe-disable-verifier-on-parsing",
                      "--verify-each=false");
  Examples printed;
  std::vector<Job> jobs;
  for (RuleExample *example : examples) {
    example->probe.input = example->text;
    if (example->probe.kind == "budget" && example->stockFlags == Flags())
      continue;
    printed.push_back(example);
    jobs.push_back({flags, example->text.str()});
  }
  for (auto [example, outcome] :
       llvm::zip_equal(printed, runJobs(tools.stock, jobs, tools.jobs)))
    if (outcome.succeeded())
      example->probe.input = std::move(outcome.output);
}

/// Returns the run that compiles `example` as well as the rules can.
static Job getHardenedJob(const RuleExample &example) {
  Job job{example.stockFlags.value_or(Flags()), example.probe.input};
  for (const std::string &flag : example.flags)
    if (llvm::is_contained({"--harden-rules", "--harden-limit"},
                           StringRef(flag).split('=').first))
      job.flags.push_back(flag);
  llvm::append_values(job.flags, "--harden-repair=all",
                      "--harden-warnings-as-errors");
  llvm::append_range(job.flags, getGenericFlags());
  return job;
}

static Fault getFault(const Observation &seen) {
  if (seen.stock.isFault())
    return Fault::Fatal;
  return seen.result.empty() && seen.behavior != Behavior::CannotRun
             ? Fault::Error
             : Fault::Silent;
}

/// Records the result with the rules, which their tests vouch for, and stock's.
static void findResults(const ToolPair &tools, const Examples &examples) {
  // The probes are run on their own inputs, with nothing to judge by yet.
  std::vector<RuleExample> bare;
  std::vector<Job> jobs;
  for (const RuleExample *example : examples) {
    bare.push_back({"", example->probe.input, {}, example->stockFlags});
    jobs.push_back(getHardenedJob(*example));
  }
  RuleInfo anyRule;
  SmallVector<Observation, 0> observations;
  for (const RuleExample &example : bare)
    observations.push_back({&anyRule, &example});
  observe({tools.stock, "", tools.jobs},
          SmallVector<Observation *>(llvm::make_pointer_range(observations)));

  for (auto [example, seen, ours] : llvm::zip_equal(
           examples, observations, runJobs(tools.hardened, jobs, tools.jobs))) {
    Probe &probe = example->probe;
    probe.fault = getFault(seen);
    // Equal results are no evidence either way.
    if (seen.behavior == Behavior::CannotRun ||
        (ours.succeeded() && ours.output == seen.result))
      continue;
    if (!seen.result.empty())
      probe.wrong = getDigest(seen.result);
    if (!ours.succeeded())
      continue;
    probe.right = getDigest(ours.output);
    for (StringRef site : probe.sites)
      if (StringRef op = site.split(" in ").first;
          probe.kind == "precondition" && !hasOp(ours.output, op))
        probe.lowered.push_back(op.str());
  }
}

llvm::Expected<std::vector<Probe>>
triage::recordProbes(const ToolPair &tools, ArrayRef<RuleInfo> rules,
                     ArrayRef<Probe> known) {
  std::vector<RuleExample> examples;
  for (const RuleInfo &rule : rules) {
    if (rule.verifies())
      continue;
    for (const RuleExample &example : rule.rejected) {
      if (!json::isUTF8(example.text))
        return llvm::createStringError(example.origin + " is not UTF-8");
      Probe &probe = examples.emplace_back(example).probe;
      probe = {rule.id, rule.kind, example.probe.name, example.stockFlags};
      probe.foldsTo = example.probe.foldsTo;
      probe.given = example.probe.given;
      probe.returns = example.probe.returns;
    }
  }
  Examples all(llvm::make_pointer_range(examples)), fresh;
  findAllSites(tools, all);
  findInputs(tools, all);

  for (RuleExample *example : all) {
    Probe &probe = example->probe;
    const Probe *old = llvm::find_if(
        known, [&](const Probe &other) { return probe.hasSameExample(other); });
    if (old == known.end())
      fresh.push_back(example);
    else
      std::tie(probe.fault, probe.right, probe.wrong, probe.lowered) =
          std::tie(old->fault, old->right, old->wrong, old->lowered);
  }
  findResults(tools, fresh);

  std::vector<Probe> probes;
  probes.reserve(examples.size());
  for (RuleExample &example : examples)
    probes.push_back(std::move(example.probe));
  return probes;
}
