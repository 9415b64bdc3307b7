//===- Rules.cpp - The rules and their examples ---------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Audit/Rules.h"
#include "Common/Files.h"
#include "Common/Pipelines.h"
#include "Examples/RuleTests.h"
#include "Support/Spelling.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;
namespace json = llvm::json;

/// Returns the passes that `flag` asks `harden-legality` about, if it does.
static std::optional<StringRef> getLegalityPasses(StringRef flag) {
  if (flag.consume_front("--harden-legality=for=") ||
      (flag.consume_front(
           "--pass-pipeline=builtin.module(harden-legality{for=") &&
       flag.consume_back("})")))
    return flag;
  return std::nullopt;
}

static std::optional<Flags> getStockFlags(const Flags &flags) {
  Flags stockFlags;
  for (StringRef flag : flags) {
    if (std::optional<StringRef> passes = getLegalityPasses(flag))
      llvm::append_range(stockFlags, Pipeline::nest(*passes).getFlags());
    else if (!flag.contains("harden-"))
      stockFlags.push_back(flag.str());
    else if (!llvm::is_contained({"--harden-export", "--harden-rules",
                                  "--harden-limit", "--harden-remarks",
                                  "--harden-repair"},
                                 flag.split('=').first))
      return std::nullopt;
  }
  return stockFlags;
}

static RuleExample toExample(const TestChunk &chunk) {
  Flags flags(chunk.flags.begin(), chunk.flags.end());
  return {(chunk.path + ":" + Twine(chunk.line)).str(), chunk.text, flags,
          getStockFlags(flags)};
}

/// Fills in the oracles that the comments of `text` state.
static void readOracles(StringRef text, Probe &probe) {
  probe.foldsTo = probe.returns = "";
  probe.given.clear();
  for (StringRef line : llvm::split(text, '\n')) {
    line = line.trim();
    if (line.consume_front("// FOLDS-TO: "))
      probe.foldsTo = line;
    else if (line.consume_front("// GIVEN: "))
      probe.given.push_back(line.str());
    else if (line.consume_front("// RETURNS: "))
      probe.returns = line;
  }
}

static void addExamples(RuleInfo &rule, ArrayRef<EmbeddedFile> files,
                        const llvm::StringMap<Probe> &probes) {
  RuleTests tests = getRuleTests(rule.id, "--verify-diagnostics", files);
  // A rule that adds a note to stock's error may be tested by its output alone.
  if (tests.rejected.empty())
    tests = getRuleTests(rule.id, "not harden-opt", files);
  llvm::transform(tests.accepted, std::back_inserter(rule.accepted), toExample);

  llvm::StringMap<unsigned> counts;
  for (const TestChunk &chunk : tests.rejected) {
    StringRef file = llvm::sys::path::filename(chunk.path);
    std::string name = (file + "#" + Twine(++counts[file])).str();
    Probe &probe = rule.rejected.emplace_back(toExample(chunk)).probe;
    probe = probes.lookup(name);
    probe.name = name;
    readOracles(chunk.text, probe);
  }
}

/// Returns the built-in probes and `own`, by name.
static llvm::StringMap<Probe> getProbes(ArrayRef<Probe> own) {
  const EmbeddedFile *file =
      llvm::find_if(getEmbeddedFiles(), [](const EmbeddedFile &file) {
        return file.path.ends_with("/probes.jsonl");
      });
  std::vector<Probe> all = exitOnError(parseProbes(file->text, file->path));
  llvm::append_range(all, own);
  llvm::StringMap<Probe> byName;
  for (const Probe &probe : all)
    byName[probe.name] = probe;
  return byName;
}

namespace mlir::harden::triage {
/// `json::parse` finds this through the type of its argument.
static bool fromJSON(const json::Value &value, RuleInfo &rule,
                     json::Path path) {
  std::map<std::string, std::vector<std::string>> before, explains;
  json::ObjectMapper mapper(value, path);
  if (!mapper || !mapper.map("id", rule.id) || !mapper.map("kind", rule.kind) ||
      !mapper.map("summary", rule.summary) ||
      !mapper.map("source", rule.source) ||
      !mapper.map("local", rule.isLocal) || !mapper.map("ops", rule.ops) ||
      !mapper.map("before", before) || !mapper.map("explains", explains))
    return false;
  rule.onlyExplains = before.empty() && rule.ops.empty() && !explains.empty();
  return true;
}
} // namespace mlir::harden::triage

llvm::Expected<std::vector<RuleInfo>>
triage::loadRules(const OptTool &tool, ArrayRef<std::string> globs,
                  OwnExamples own) {
  Outcome listing = tool.run({"--harden-list-rules=json"}, "");
  if (!listing.succeeded() || !StringRef(listing.output).starts_with("["))
    return llvm::createStringError(
        "'" + tool.getName() +
        "' lists no rules; --tool takes a hardened tool, and --stock the "
        "mlir-opt to compare it with");
  auto rules = json::parse<std::vector<RuleInfo>>(listing.output, "rules");
  if (!rules)
    return rules.takeError();

  SmallVector<llvm::GlobPattern, 1> patterns;
  for (const std::string &glob : globs) {
    llvm::Expected<llvm::GlobPattern> pattern = llvm::GlobPattern::create(glob);
    if (!pattern)
      return llvm::createFileError(glob, pattern.takeError());
    if (llvm::none_of(*rules, [&](const RuleInfo &rule) {
          return pattern->match(rule.id);
        })) {
      std::string hint =
          suggestId(glob, llvm::map_to_vector(*rules, [](const RuleInfo &rule) {
                      return StringRef(rule.id);
                    }));
      return llvm::createStringError(
          "no rule matches '" + glob + "'" +
          (hint.empty() ? "; see --harden-list-rules" : hint));
    }
    patterns.push_back(std::move(*pattern));
  }
  llvm::erase_if(*rules, [&](const RuleInfo &rule) {
    return !patterns.empty() &&
           llvm::none_of(patterns, [&](const llvm::GlobPattern &pattern) {
             return pattern.match(rule.id);
           });
  });

  std::vector<EmbeddedFile> files = getEmbeddedTests();
  llvm::append_range(files, own.tests);
  llvm::StringMap<Probe> probes = getProbes(own.probes);
  for (RuleInfo &rule : *rules)
    addExamples(rule, files, probes);
  return rules;
}
