//===- AuditCommand.cpp - harden-triage audit -----------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Audit/Record.h"
#include "Audit/Verdict.h"
#include "Commands.h"
#include "Common/Files.h"
#include "Common/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

#include <map>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;
namespace cl = llvm::cl;
namespace json = llvm::json;

namespace {
enum class Format : uint8_t { Table, JSON };
} // namespace

cl::SubCommand
    triage::auditCommand("audit",
                         "Report which rules a stock mlir-opt still needs");

static ToolFlags toolFlags(auditCommand);
static cl::list<std::string> globs(cl::Positional, cl::sub(auditCommand),
                                   cl::desc("[rule ids or globs]"));
static cl::opt<Format> format(
    "format", cl::sub(auditCommand), cl::init(Format::Table),
    cl::desc("The form of the output"),
    cl::values(clEnumValN(Format::Table, "table", "A line for each rule"),
               clEnumValN(Format::JSON, "json", "Each example too")));
static cl::opt<unsigned>
    maxExamples("max-examples", cl::sub(auditCommand), cl::value_desc("number"),
                cl::desc("Run only so many examples of each rule"));
static cl::list<std::string>
    stockFlags("stock-flag", cl::sub(auditCommand), cl::value_desc("flag"),
               cl::desc("A flag for each run of stock"));
static cl::list<std::string>
    testPaths("examples", cl::sub(auditCommand), cl::value_desc("directory"),
              cl::desc("Where the tests of your own rules are"));
static cl::opt<std::string>
    probesPath("probes", cl::sub(auditCommand), cl::value_desc("file"),
               cl::desc("The recorded probes of your own rules"));
static cl::opt<bool>
    record("record", cl::sub(auditCommand),
           cl::desc("Bring the file of --probes up to date, with a stock that "
                    "still has the faults"));

static void printTable(ArrayRef<RuleInfo> rules, ArrayRef<Observation> all,
                       StringRef version, raw_ostream &os) {
  size_t width = 0;
  for (const RuleInfo &rule : rules)
    width = std::max(width, rule.id.size());
  auto startRow = [&](StringRef id, StringRef kind, StringRef need) {
    os << llvm::left_justify(id, width)
       << llvm::formatv("  {0,-13}  {1,-7}  ", kind, need);
  };

  startRow("rule", "kind", "needed");
  os << "what stock does with the examples\n";
  size_t numNeeded = 0;
  for (const RuleInfo &rule : rules) {
    ArrayRef<Observation> observations = getObservations(all, rule);
    Verdict verdict = getVerdict(rule, observations);
    numNeeded += verdict.needed == "yes";
    std::map<Behavior, unsigned> counts;
    for (const Observation &seen : observations)
      ++counts[seen.behavior];

    startRow(rule.id, rule.kind, verdict.needed);
    llvm::interleaveComma(counts, os, [&](auto entry) {
      os << stringifyBehavior(entry.first) << ' ' << entry.second;
    });
    if (verdict.needed != "no" && !verdict.fixedSites.empty())
      os << "; fixed for " << llvm::join(verdict.fixedSites, ", ");
    os << (counts.empty() ? "the rule has no example\n" : "\n");
  }
  os << '\n'
     << toOneLine(version) << " needs " << numNeeded << " of " << rules.size()
     << " rules\n";
}

static void printJSON(ArrayRef<RuleInfo> rules, ArrayRef<Observation> all,
                      StringRef version, raw_ostream &os) {
  json::Array entries;
  for (const RuleInfo &rule : rules) {
    ArrayRef<Observation> observations = getObservations(all, rule);
    json::Array examples;
    for (const Observation &seen : observations)
      examples.push_back(
          json::Object{{"example", toJSON(seen.example->origin)},
                       {"name", toJSON(seen.example->probe.name)},
                       {"flags", seen.example->stockFlags.value_or(Flags())},
                       {"stock", stringifyBehavior(seen.behavior)},
                       {"detail", toJSON(seen.detail)}});
    Verdict verdict = getVerdict(rule, observations);
    entries.push_back(
        json::Object{{"id", rule.id},
                     {"kind", rule.kind},
                     {"needed", verdict.needed},
                     {"reason", toJSON(verdict.reason)},
                     {"fixedFor", json::Array(verdict.fixedSites)},
                     {"examples", std::move(examples)}});
  }
  json::Value whole =
      json::Object{{"version", toJSON(version)}, {"rules", std::move(entries)}};
  os << llvm::formatv("{0:2}\n", whole);
}

/// Returns the `.mlir` files under `testPaths`, by path.
static llvm::Expected<std::map<std::string, std::string>> readTests() {
  std::map<std::string, std::string> tests;
  for (const std::string &directory : testPaths) {
    std::error_code code;
    for (llvm::sys::fs::recursive_directory_iterator it(directory, code), end;
         !code && it != end; it.increment(code))
      if (StringRef(it->path()).ends_with(".mlir"))
        if (llvm::Error error =
                readFile(it->path()).moveInto(tests[it->path()]))
          return error;
    if (code)
      return llvm::createFileError(directory, code);
  }
  return tests;
}

static llvm::Expected<std::vector<Probe>> readProbes() {
  if (record && (probesPath.empty() || maxExamples != 0))
    return llvm::createStringError(
        "--record needs --probes=<file>, and takes no --max-examples");
  if (probesPath.empty() || (record && !llvm::sys::fs::exists(probesPath)))
    return std::vector<Probe>();
  llvm::Expected<std::string> text = readFile(probesPath);
  if (!text)
    return text.takeError();
  return parseProbes(*text, probesPath);
}

/// Records `rules` anew. With globs, the probes of other rules are kept.
static llvm::Error updateProbes(const ToolPair &tools, ArrayRef<RuleInfo> rules,
                                ArrayRef<Probe> known) {
  llvm::Expected<std::vector<Probe>> probes = recordProbes(tools, rules, known);
  if (!probes)
    return probes.takeError();
  for (const Probe &probe : known)
    if (!globs.empty() && llvm::none_of(rules, [&](const RuleInfo &rule) {
          return rule.id == probe.rule;
        }))
      probes->push_back(probe);
  return writeFile(probesPath, printProbes(*probes));
}

llvm::Expected<int> triage::runAudit() {
  ToolPair tools = exitOnError(toolFlags.findBoth());
  if (!stockFlags.empty())
    tools.stock = exitOnError(OptTool::find(tools.stock.getPath(),
                                            tools.stock.getCaps(), stockFlags));
  std::map<std::string, std::string> texts = exitOnError(readTests());
  SmallVector<EmbeddedFile> tests;
  for (const auto &[path, text] : texts)
    tests.push_back({path, text});
  std::vector<Probe> probes = exitOnError(readProbes());
  std::vector<RuleInfo> rules =
      exitOnError(loadRules(tools.hardened, globs, {tests, probes}));
  if (record) {
    exitOnError(updateProbes(tools, rules, probes));
    return EXIT_SUCCESS;
  }

  for (RuleInfo &rule : rules)
    if (maxExamples != 0 && rule.rejected.size() > maxExamples)
      rule.rejected.resize(maxExamples);
  (format == Format::JSON ? printJSON : printTable)(
      rules, audit(tools, rules), tools.stock.getVersion(), llvm::outs());
  return EXIT_SUCCESS;
}
