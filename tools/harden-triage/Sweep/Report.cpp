//===- Report.cpp - What a sweep has found --------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sweep/Report.h"
#include "Common/Files.h"
#include "Common/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace mlir::harden::triage;
namespace json = llvm::json;

void Report::add(const Mutant &mutant, uint64_t number,
                 const Pipeline &pipeline, const Symptom &symptom) {
  Group &group = groups[{symptom.kind, symptom.cause}];
  if (group.numRuns == 0 || number < group.number)
    group = {mutant,
             number,
             pipeline,
             symptom,
             group.numRuns,
             {mutant.source.withScript(pipeline.script).str(), pipeline,
              symptom.description, /*recursAlone=*/true}};
  ++group.numRuns;
  numUnnamed +=
      symptom.kind == SymptomKind::InvalidOutput && !symptom.hasRuleId;
  numFallbacks += symptom.kind == SymptomKind::Fallback;
}

/// The name follows from the cause, so that sweeps can share a directory.
static std::string getFileName(const Symptom &symptom) {
  return llvm::formatv("{0}-{1:x-8}.mlir", stringifySymptomKind(symptom.kind),
                       static_cast<uint32_t>(llvm::xxh3_64bits(symptom.cause)));
}

static std::string printReproducer(const Group &group, const OptTool &tool,
                                   uint64_t seed) {
  std::string text;
  llvm::raw_string_ostream os(text);
  os << getRunLine(tool, group.reproducer.pipeline) << "// "
     << stringifySymptomKind(group.symptom.kind) << ": "
     << toOneLine(group.reproducer.description) << '\n'
     << "// Mutant " << group.number << " of seed " << seed << ", from "
     << toOneLine(group.mutant.recipe.example->origin) << '\n';
  if (!group.reproducer.recursAlone)
    os << "// This happened among other mutants, and did not recur alone.\n";
  os << '\n' << group.reproducer.text;
  return text;
}

llvm::Error Report::write(StringRef directory, const OptTool &tool) const {
  json::Array findings;
  for (const Group &group : llvm::make_second_range(groups)) {
    Flags flags = tool.getCommonFlags();
    llvm::append_range(flags, group.reproducer.pipeline.getFlags());

    std::string name = getFileName(group.symptom);
    if (llvm::Error error = writeFile(directory + "/" + name,
                                      printReproducer(group, tool, seed)))
      return error;
    findings.push_back(
        json::Object{{"kind", stringifySymptomKind(group.symptom.kind)},
                     {"description", toJSON(group.reproducer.description)},
                     {"flags", json::Array(llvm::map_range(flags, toJSON))},
                     {"runs", group.numRuns},
                     {"recursAlone", group.reproducer.recursAlone},
                     {"file", name}});
  }

  json::Object byDialect;
  for (auto [dialect, count] : mutantsByDialect)
    byDialect[dialect] = count;
  json::Value whole = json::Object{{"tool", toJSON(tool.getName())},
                                   {"version", toJSON(tool.getVersion())},
                                   {"seed", seed},
                                   {"mutants", numMutants},
                                   {"mutantsByDialect", std::move(byDialect)},
                                   {"valid", numValid},
                                   {"runs", numRuns},
                                   {"sequenceRuns", numSequenceRuns},
                                   {"sequencesCompleted", numCompleted},
                                   {"mutantsRun", numExecuted},
                                   {"comparisons", numComparisons},
                                   {"faulting", numFaulting},
                                   {"invalidWithoutRuleId", numUnnamed},
                                   {"fallbacks", numFallbacks},
                                   {"findings", std::move(findings)}};
  return writeFile(directory + "/sweep.json",
                   llvm::formatv("{0:2}\n", whole).str());
}

void Report::print(raw_ostream &os, StringRef directory) const {
  for (const Group &group : llvm::make_second_range(groups))
    os << toOneLine(directory) << '/' << getFileName(group.symptom) << ": "
       << group.numRuns << (group.numRuns == 1 ? " run" : " runs")
       << ", first in " << toOneLine(group.reproducer.pipeline.getName())
       << "\n  " << toOneLine(group.reproducer.description) << '\n';

  os << numMutants << " mutants (";
  llvm::interleaveComma(mutantsByDialect, os, [&](auto entry) {
    os << entry.second << ' ' << entry.first;
  });
  os << "), " << numValid << " valid, " << numRuns << " runs\n"
     << numFaulting << " mutants crash, hang or run out of memory\n"
     << numUnnamed
     << " runs give invalid output with no rule id, and only the fallback "
        "catches "
     << numFallbacks << " more\n";
  if (numSequenceRuns != 0)
    os << numSequenceRuns << " runs are of random sequences, and "
       << numCompleted << " of them get to the end\n";
  if (numComparisons != 0)
    os << numExecuted << " mutants are executed, and " << numComparisons
       << " results of pipelines are compared\n";
  os << groups.size() << (groups.size() == 1 ? " finding\n" : " findings\n");
}
