//===- ExportCommand.cpp - harden-triage export ---------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Commands.h"
#include "Common/Batch.h"
#include "Common/Files.h"
#include "Common/Text.h"
#include "Export/Kit.h"
#include "Export/Wording.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;
namespace cl = llvm::cl;

cl::SubCommand triage::exportCommand(
    "export", "Write a patch or a bug report for a person to send upstream");

static ToolFlags toolFlags(exportCommand);
static cl::list<std::string> globs(cl::Positional, cl::OneOrMore,
                                   cl::sub(exportCommand),
                                   cl::desc("<rule ids or globs>"));
static cl::opt<std::string>
    output("o", cl::sub(exportCommand), cl::init("kits"),
           cl::value_desc("directory"),
           cl::desc("Where each rule's directory goes (default: kits)"));

StringRef Exhibit::getMessage() const {
  std::string suffix = " [" + seen->rule->id + "]";
  for (StringRef line : llvm::split(ours.log, '\n'))
    if (line.consume_back(suffix))
      return line.split(": ")
          .second.split(": ")
          .second.split("; repaired: ")
          .first;
  return "";
}

/// Returns whether upstream would call what stock does a fault. It accepts what
/// a strict rule warns of on purpose, and a budget's example is scaled down.
/// Where a guard applies it reads garbage, so that an error is only luck.
static bool isFault(const Observation &seen) {
  if (seen.rule->kind == "guard" && seen.behavior == Behavior::Rejects)
    return true;
  return seen.showsNeed() &&
         (seen.behavior != Behavior::Accepts ||
          (seen.rule->kind != "strict" && seen.rule->kind != "budget"));
}

static void addExhibits(const ToolPair &tools, ArrayRef<Observation> all,
                        std::map<const RuleInfo *, Evidence> &evidence) {
  SmallVector<const Observation *> faults;
  std::vector<Job> jobs;
  for (const Observation &seen : llvm::make_filter_range(all, isFault)) {
    faults.push_back(&seen);
    jobs.push_back({seen.example->flags, seen.example->text.str()});
  }
  for (auto [seen, ours] :
       llvm::zip_equal(faults, runJobs(tools.hardened, jobs, tools.jobs)))
    if (Exhibit exhibit{seen, ours}; !exhibit.getMessage().empty())
      evidence[seen->rule].exhibits.push_back(std::move(exhibit));
}

static void addNearMisses(const ToolPair &tools, ArrayRef<RuleInfo> rules,
                          std::map<const RuleInfo *, Evidence> &evidence) {
  SmallVector<std::pair<const RuleInfo *, const RuleExample *>> candidates;
  std::vector<Job> jobs;
  for (const RuleInfo &rule :
       llvm::make_filter_range(rules, belongsInVerifier)) {
    for (const RuleExample &example : rule.accepted) {
      if (example.text.contains("harden."))
        continue;
      candidates.emplace_back(&rule, &example);
      jobs.push_back({{}, example.text.str()});
    }
  }
  for (auto [candidate, ours, stock] :
       llvm::zip_equal(candidates, runJobs(tools.hardened, jobs, tools.jobs),
                       runJobs(tools.stock, jobs, tools.jobs)))
    if (ours.succeeded() && stock.succeeded())
      evidence[candidate.first].nearMisses.push_back(candidate.second);
}

static std::string makeReadme(const RuleInfo &rule, const Kit &kit,
                              StringRef versions) {
  std::string text;
  llvm::raw_string_ostream os(text);
  os << "# Kit for `" << rule.id << "`\n\n"
     << wrap(rule.summary) << '\n'
     << wrap("Nothing has been sent. The rule and its examples were written by "
             "a language model. LLVM asks that you review and understand such "
             "work before others spend time on it, and that you say where it "
             "came from: <https://llvm.org/docs/AIToolPolicy.html>.")
     << '\n'
     << kit.guide << "\n## Record\n\n"
     << toCodeBlock(versions);
  for (const Exhibit *exhibit : kit.exhibits) {
    const Observation &seen = *exhibit->seen;
    std::string record;
    llvm::raw_string_ostream(record)
        << "stock:    " << stringifyBehavior(seen.behavior)
        << (seen.detail.empty() ? "" : ": ") << seen.detail << "\nhardened: "
        << (exhibit->ours.succeeded() ? "finishes: " : "rejects: ")
        << exhibit->getMessage();
    os << "\nOn `" << seen.example->origin << "`:\n\n" << toCodeBlock(record);
  }
  return text;
}

static llvm::Error writeKit(const Kit &kit, const Twine &directory) {
  for (const auto &[name, text] : kit.files) {
    std::string path = (directory + "/" + name).str();
    if (llvm::Error error =
            createDirectories(llvm::sys::path::parent_path(path)))
      return error;
    if (llvm::Error error = writeFile(path, text))
      return error;
  }
  return llvm::Error::success();
}

static llvm::Expected<Kit> makeKit(const Evidence &evidence,
                                   ArrayRef<Observation> observations,
                                   StringRef stockVersion) {
  const RuleInfo &rule = *evidence.rule;
  if (StringRef(rule.id).starts_with("harden-"))
    return llvm::createStringError("it concerns mlir-harden alone");
  if (evidence.exhibits.empty())
    return llvm::createStringError(
        observations.empty() ? "it has no example"
        : llvm::any_of(observations, isFault)
            ? "the tool does not report it on its examples"
            : "its examples show no fault of this stock; see 'audit'");
  if (belongsInVerifier(rule))
    return makePatchKit(evidence);
  return makeReportKit(evidence, stockVersion);
}

llvm::Expected<int> triage::runExport() {
  llvm::Expected<ToolPair> tools = toolFlags.findBoth();
  if (!tools)
    return tools.takeError();
  llvm::Expected<std::vector<RuleInfo>> rules =
      loadRules(tools->hardened, globs);
  if (!rules)
    return rules.takeError();
  // A kit is there to be edited, so none is written over.
  for (const RuleInfo &rule : *rules)
    if (llvm::sys::fs::exists(output + "/" + rule.id))
      return llvm::createStringError("'" + output + "/" + rule.id +
                                     "' exists; remove it, or give another -o");

  std::vector<Observation> observations = audit(*tools, *rules);
  std::map<const RuleInfo *, Evidence> evidence;
  for (const RuleInfo &rule : *rules)
    evidence[&rule].rule = &rule;
  addExhibits(*tools, observations, evidence);
  addNearMisses(*tools, *rules, evidence);

  std::string stockVersion = tools->stock.getVersion();
  std::string versions = "stock:    " + stockVersion +
                         "\nhardened: " + tools->hardened.getVersion();
  int status = EXIT_FAILURE;
  for (const RuleInfo &rule : *rules) {
    llvm::Expected<Kit> kit = makeKit(
        evidence[&rule], getObservations(observations, rule), stockVersion);
    if (!kit) {
      llvm::outs() << rule.id << ": no kit, as "
                   << llvm::toString(kit.takeError()) << '\n';
      continue;
    }
    kit->files["README.md"] = makeReadme(rule, *kit, versions);
    if (llvm::Error error = writeKit(*kit, output + "/" + rule.id))
      return error;
    llvm::outs() << rule.id << ": "
                 << (belongsInVerifier(rule) ? "a patch" : "a bug report")
                 << " in " << toOneLine(output) << '/' << rule.id << '\n';
    status = EXIT_SUCCESS;
  }
  return status;
}
