//===- ReportKit.cpp - The kit for a bug report ---------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Common/Batch.h"
#include "Common/Log.h"
#include "Common/Text.h"
#include "Compare/Main.h"
#include "Export/Kit.h"
#include "Export/Wording.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

constexpr StringLiteral reproducerName = "reproducer.mlir";

namespace {
/// An example that shows a fault of stock.
struct Exhibit {
  const Observation *seen;
  /// The rule's finding on it, without the id.
  std::string message;
  /// A call that stock's result gets wrong, with both values, if one is known.
  std::string values = "";
};
} // namespace

/// Returns whether upstream would call what stock does a fault. It accepts what
/// a strict rule warns of on purpose, and a budget's example is scaled down.
static bool isFault(const Observation &seen) {
  return seen.showsNeed() &&
         (seen.behavior != Behavior::Accepts ||
          (seen.rule->kind != "strict" && seen.rule->kind != "budget"));
}

static StringRef findMessage(StringRef log, StringRef id) {
  std::string suffix = (" [" + id + "]").str();
  for (StringRef line : llvm::split(log, '\n'))
    if (line.consume_back(suffix))
      return line.split(": ")
          .second.split(": ")
          .second.split("; repaired: ")
          .first;
  return "";
}

static std::vector<Exhibit> getExhibits(ArrayRef<Observation> observations,
                                        const ToolPair &tools) {
  // A result that no oracle could judge may yet be shown wrong by a run.
  auto faults =
      llvm::make_filter_range(observations, [](const Observation &seen) {
        return isFault(seen) || seen.behavior == Behavior::Differs;
      });
  std::vector<Job> jobs;
  for (const Observation &seen : faults)
    jobs.push_back({seen.example->flags, seen.example->text.str()});
  std::vector<Exhibit> exhibits;
  for (auto [seen, ours] :
       llvm::zip_equal(faults, runJobs(tools.hardened, jobs, tools.jobs)))
    if (StringRef message = findMessage(ours.log, seen.rule->id);
        !message.empty())
      exhibits.push_back({&seen, message.str()});
  return exhibits;
}

static std::string describeValues(const Miscompile &miscompile,
                                  const RunOptions &options) {
  std::string text = "call @" + miscompile.function.id.name + "\n";
  for (auto [index, argument] :
       llvm::enumerate(describeArguments(miscompile, options)))
    text += llvm::formatv("  argument {0} = {1}\n", index, argument);
  return text + miscompile.difference.describe();
}

/// Runs the examples on which stock has one of `behaviors` and a valid result,
/// before and after stock's passes.
static void addValues(MutableArrayRef<Exhibit> exhibits,
                      ArrayRef<Behavior> behaviors,
                      const CompareSetup &running) {
  SmallVector<Exhibit *> suspects;
  std::vector<std::string> programs;
  for (Exhibit &exhibit : exhibits) {
    const Observation &seen = *exhibit.seen;
    if (!llvm::is_contained(behaviors, seen.behavior) || seen.result.empty())
      continue;
    suspects.push_back(&exhibit);
    programs.push_back(seen.example->text.str());
    programs.push_back(seen.result);
  }

  Comparer comparer(running);
  std::vector<Outcome> generic = comparer.apply({}, programs);
  std::vector<Case> cases;
  for (size_t index = 0; index != generic.size(); index += 2)
    cases.push_back({generic[index].output, {generic[index + 1]}});
  for (auto [exhibit, one, functions] :
       llvm::zip_equal(suspects, cases, comparer.compare(cases)))
    for (const Compared &function : llvm::reverse(functions))
      if (const Difference *difference = function.getDifference(0))
        exhibit->values = describeValues({one.original, function, *difference},
                                         running.executor.options);
}

/// Finds the values that stock gets wrong, and drops the exhibits that are left
/// with no sign of a fault.
static void runExhibits(std::vector<Exhibit> &exhibits, CompareSetup running) {
  auto lacksValues = [](const Exhibit &exhibit) {
    return exhibit.values.empty();
  };
  addValues(exhibits, {Behavior::Miscompiles, Behavior::Differs}, running);
  // A result that is known to be wrong may differ only in the sign of a zero.
  running.executor.options.isExact = true;
  if (llvm::all_of(exhibits, lacksValues))
    addValues(exhibits, Behavior::Miscompiles, running);
  llvm::erase_if(exhibits, [&](const Exhibit &exhibit) {
    return !isFault(*exhibit.seen) && lacksValues(exhibit);
  });
}

/// Returns the exhibit that makes the best report. A test starts with the op
/// that users know best.
static const Exhibit &chooseExhibit(ArrayRef<Exhibit> exhibits) {
  auto rank = [&](const Exhibit &exhibit) {
    return std::tuple(exhibit.values.empty(),
                      getOpName(exhibit.message) !=
                          getOpName(exhibits.front().message),
                      exhibit.seen->behavior);
  };
  return *llvm::min_element(exhibits,
                            [&](const Exhibit &lhs, const Exhibit &rhs) {
                              return rank(lhs) < rank(rhs);
                            });
}

/// Returns the names of the passes in `flags`, without anchors or options.
static SmallVector<StringRef> getPassNames(const Flags &flags) {
  SmallVector<StringRef> names;
  for (StringRef flag : flags) {
    if (!flag.consume_front("--pass-pipeline=")) {
      names.push_back(flag.ltrim('-').split('=').first);
      continue;
    }
    SmallVector<StringRef> words;
    llvm::SplitString(flag, words, "(),");
    for (StringRef word : words)
      if (word = word.split('{').first;
          !word.contains('.') && word.contains('-'))
        names.push_back(word);
  }
  return names;
}

/// Returns what is at fault: the pass that the finding names, if it names one.
static std::string getCulprit(const Exhibit &exhibit) {
  SmallVector<StringRef> names =
      getPassNames(*exhibit.seen->example->stockFlags);
  for (StringRef name : names)
    if (StringRef(exhibit.message).contains((name + ": ").str()))
      return name.str();
  return names.empty() ? "Verification" : llvm::join(names, ", ");
}

/// Returns what stock does as a predicate, such as "runs out of memory".
static StringRef describe(const Observation &seen) {
  switch (seen.behavior) {
  case Behavior::ExhaustsMemory:
    return "runs out of memory";
  case Behavior::Miscompiles:
  case Behavior::Differs:
    return seen.result.empty() ? "gives invalid IR" : "gives a wrong result";
  case Behavior::Misreports:
    return "misreports a failure";
  case Behavior::Accepts:
    return "gives no error";
  default:
    return stringifyBehavior(seen.behavior);
  }
}

static void printActual(const Exhibit &exhibit, raw_ostream &os) {
  const Observation &seen = *exhibit.seen;
  os << "### Actual result\n\nmlir-opt " << describe(seen) << ".\n\n";
  // Of a valid result, an oracle says more only if it knows the right values.
  const Probe &probe = seen.example->probe;
  if (!seen.detail.empty() && exhibit.values.empty() &&
      (seen.result.empty() || !probe.foldsTo.empty() || !probe.returns.empty()))
    os << toCodeBlock(seen.detail) << '\n';
  if (!seen.stock.output.empty() && !seen.stock.isFault())
    os << toCodeBlock(seen.stock.output) << '\n';
  if (!exhibit.values.empty())
    os << "This call has the right value before the passes, and a wrong one "
          "after them:\n\n"
       << toCodeBlock(exhibit.values) << '\n';
}

static void printExpected(const Exhibit &exhibit, const ToolPair &tools,
                          raw_ostream &os) {
  const Observation &seen = *exhibit.seen;
  os << "### Expected result\n\n";
  if (seen.rule->kind != "veto" && seen.rule->kind != "precondition") {
    os << "An error, such as:\n\n" << toCodeBlock(exhibit.message);
    return;
  }
  Outcome ours =
      tools.hardened.run(*seen.example->stockFlags, seen.example->text);
  if (ours.succeeded() && ours.output != seen.stock.output)
    os << "A correct result, such as:\n\n"
       << toCodeBlock(ours.output) << "\nThe cause:\n\n";
  else
    os << "A correct result, or else a failure with an error such as:\n\n";
  os << toCodeBlock(exhibit.message);
}

static std::string makeReport(const Exhibit &exhibit, StringRef reproducer,
                              const ToolPair &tools) {
  const Flags &flags = *exhibit.seen->example->stockFlags;
  Flags command = {"mlir-opt", reproducerName.str()};
  llvm::append_range(command, flags);

  std::string report;
  llvm::raw_string_ostream os(report);
  os << "# [mlir] " << getCulprit(exhibit) << ' ' << describe(*exhibit.seen);
  if (StringRef op = getOpName(exhibit.message); !op.empty())
    os << " on `" << op << '`';
  os << "\n\n### Version\n\nThis version still has the fault:\n\n"
     << toCodeBlock(tools.stock.getVersion()) << "\n### Reproducer\n\n"
     << toCodeBlock(reproducer) << "\n### Command\n\n"
     << toCodeBlock(quoteForShell(command)) << '\n';
  printActual(exhibit, os);
  printExpected(exhibit, tools, os);
  os << "\nAssisted-by: mlir-harden\n";
  return report;
}

static std::string makeGuide(ArrayRef<Observation> observations) {
  std::string record;
  for (const Observation &seen : observations)
    record += llvm::formatv("{0}: {1}{2}{3}\n", seen.example->origin,
                            stringifyBehavior(seen.behavior),
                            seen.detail.empty() ? "" : ": ", seen.detail);
  return "## Steps\n\n"
         "1. Run the command in `report.md` on `reproducer.mlir`, with a build "
         "of LLVM's\n   main branch.\n"
         "2. Search upstream's issues for the same fault.\n"
         "3. Rewrite `report.md` in your own words, and file it.\n\n"
         "## What stock does with each example\n\n" +
         toCodeBlock(record);
}

static llvm::Error explainNoReport(ArrayRef<Observation> observations,
                                   const ToolPair &tools) {
  if (observations.empty())
    return llvm::createStringError("it has no example");
  if (llvm::any_of(observations, isFault))
    return llvm::createStringError(
        "the tool does not report it on its examples");
  std::string stock = toOneLine(tools.stock.getName());
  if (llvm::all_of(observations, [](const Observation &seen) {
        return seen.behavior == Behavior::Agrees ||
               seen.behavior == Behavior::Rejects;
      }))
    return llvm::createStringError(stock + " does not have the fault");
  return llvm::createStringError("its examples show no fault of " + stock +
                                 "; see 'audit'");
}

llvm::Expected<Kit> triage::makeReportKit(ArrayRef<Observation> observations,
                                          const ToolPair &tools,
                                          const CompareSetup &running) {
  std::vector<Exhibit> exhibits = getExhibits(observations, tools);
  runExhibits(exhibits, running);
  if (exhibits.empty())
    return explainNoReport(observations, tools);
  const Exhibit &exhibit = chooseExhibit(exhibits);
  std::string reproducer =
      cleanExample(exhibit.seen->example->text, exhibit.seen->rule->id,
                   /*keepsExpectations=*/false);
  return Kit{"a bug report",
             {{"report.md", makeReport(exhibit, reproducer, tools)},
              {reproducerName.str(), reproducer}},
             makeGuide(observations)};
}
