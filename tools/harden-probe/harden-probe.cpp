//===- harden-probe.cpp - Find the workarounds that an MLIR needs ---------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The build runs this on the mlir-opt of the MLIR that it links. It has nothing
// of the rules but their probes, so that the library can hold its result.
//
//===----------------------------------------------------------------------===//

#include "Audit/Oracles.h"
#include "Audit/Verdict.h"
#include "Common/Files.h"
#include "Compat/Revision.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

#include <map>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;
namespace cl = llvm::cl;

static cl::OptionCategory category("Options");
static cl::opt<std::string> probesPath(cl::Positional, cl::Required,
                                       cl::desc("<probes.jsonl>"),
                                       cl::cat(category));
static cl::opt<std::string> stockPath("stock", cl::Required,
                                      cl::value_desc("program"),
                                      cl::desc("The mlir-opt to probe"),
                                      cl::cat(category));
static cl::opt<std::string> runnerPath("runner", cl::value_desc("path"),
                                       cl::desc("Its mlir-runner"),
                                       cl::cat(category));
static cl::opt<std::string> outputPath("o", cl::init("-"),
                                       cl::value_desc("file"),
                                       cl::desc("Where the result goes"),
                                       cl::cat(category));
static cl::opt<unsigned>
    jobs("jobs", cl::value_desc("number"), cl::cat(category),
         cl::desc("Runs at a time (default: one for each core)"));

/// Returns the workarounds, with `probes` for examples.
static std::vector<RuleInfo> getRules(ArrayRef<Probe> probes) {
  std::map<StringRef, RuleInfo> byId;
  for (const Probe &probe : probes) {
    RuleInfo &rule = byId[probe.rule];
    rule.id = probe.rule;
    rule.kind = probe.kind;
    rule.rejected.push_back({probe.name, probe.input, {}, probe.flags, probe});
  }
  std::vector<RuleInfo> rules;
  for (RuleInfo &rule : llvm::make_second_range(byId))
    if (rule.isWorkaround())
      rules.push_back(std::move(rule));
  return rules;
}

/// Returns stock, with caps that grow with the time that it takes to start.
static llvm::Expected<OptTool> findStock() {
  constexpr unsigned megabytes = LLVM_ADDRESS_SANITIZER_BUILD ? 0 : 1024;
  double start = getProcessorSeconds();
  if (llvm::Error error = OptTool::find(stockPath, {60, megabytes}).takeError())
    return error;
  auto seconds = static_cast<unsigned>(4 * (getProcessorSeconds() - start));
  return OptTool::find(stockPath, {1 + seconds, megabytes});
}

namespace {
/// The examples of one rule, of which only those are run that can still change
/// its verdict.
class Trial {
public:
  Trial(const RuleInfo &rule, const Oracles &oracles) : rule(rule) {
    for (const RuleExample &example : rule.rejected) {
      waiting.push_back(observations.size());
      observations.push_back({&rule, &example});
      if (!oracles.canPass(rule, example.probe))
        held.insert_range(example.probe.sites);
    }
  }

  /// Adds the examples to run next. In the first round, those are the first of
  /// the rule and the first of each site.
  void pick(bool isFirstRound, SmallVectorImpl<Observation *> &round) {
    for (auto [index, seen] : llvm::enumerate(observations))
      if (seen.behavior != Behavior::Agrees &&
          !llvm::is_contained(waiting, index))
        held.insert_range(seen.example->probe.sites);
    bool isNeeded = getVerdict(rule, observations).needed == "yes";
    llvm::StringSet<> taken;
    llvm::erase_if(waiting, [&](size_t index) {
      const Probe &probe = observations[index].example->probe;
      bool isWanted =
          isFirstRound ? index == 0 : !isNeeded || probe.sites.empty();
      for (const std::string &site : probe.sites)
        isWanted |= !held.contains(site) &&
                    (taken.insert(site).second || !isFirstRound);
      if (isWanted)
        round.push_back(&observations[index]);
      return isWanted;
    });
  }

  /// Prints a line of the result, which lib/Core/Probes.cpp reads.
  void print(raw_ostream &os) const {
    Verdict verdict = getVerdict(rule, observations);
    os << rule.id << '\t' << verdict.needed << '\t' << verdict.reason;
    for (StringRef site : verdict.fixedSites)
      os << '\t' << site;
    os << '\n';
  }

private:
  const RuleInfo &rule;
  /// One that is not run counts as `CannotRun`, and keeps its sites on.
  std::vector<Observation> observations;
  SmallVector<size_t> waiting;
  /// The sites that stay on, whatever the other examples show.
  llvm::StringSet<> held;
};
} // namespace

static void probe(const Stock &stock, ArrayRef<RuleInfo> rules,
                  raw_ostream &os) {
  Oracles oracles(stock);
  std::vector<Trial> trials;
  for (const RuleInfo &rule : rules)
    trials.emplace_back(rule, oracles);
  for (bool isFirstRound : {true, false}) {
    SmallVector<Observation *> round;
    for (Trial &trial : trials)
      trial.pick(isFirstRound, round);
    observe(stock, round);
  }

  // A tool does not give its commit, so it is taken to be that of the headers.
  std::string line = stock.opt.getVersion();
  StringRef version = StringRef(line).rsplit(' ').second;
  os << "MLIR " << (version == mlirVersion ? getMLIRName() : version.str())
     << '\n';
  for (const Trial &trial : trials)
    trial.print(os);
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(
      argc, argv, "Finds out which workarounds of mlir-harden an MLIR needs\n");
  llvm::ExitOnError orExit("harden-probe: error: ", troubleStatus);
  prepareForChildren();

  std::vector<Probe> probes =
      orExit(parseProbes(orExit(readFile(probesPath)), probesPath));
  std::string result;
  llvm::raw_string_ostream os(result);
  // A build goes on without the probes, and then has every rule on.
  if (llvm::Expected<OptTool> opt = findStock())
    probe({*opt, runnerPath, jobs}, getRules(probes), os);
  else
    llvm::WithColor::warning(llvm::errs(), "harden-probe")
        << "every workaround stays on: " << toString(opt.takeError()) << '\n';
  orExit(writeFile(outputPath, result));
  return EXIT_SUCCESS;
}
