//===- RuleExamples.cpp - The IR that the manual shows --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver/RuleExamples.h"
#include "Core/RuleSet.h"
#include "Driver/NestPipeline.h"
#include "Examples/RuleTests.h"
#include "Support/ThreadDiagnostics.h"
#include "mlir-harden/Engine/Instrument.h"
#include "mlir-harden/Engine/Verify.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

#include <map>
#include <set>

using namespace mlir;
using namespace mlir::harden;

/// A test starts with its plainest case, so a chunk of up to this many lines is
/// as good as any shorter one that comes later.
constexpr size_t shortEnough = 16;

/// The most lines that are shown of what a repair has made.
constexpr size_t maxLinesAfter = 32;

/// Returns `text` without what is meant for lit and FileCheck, bar messages,
/// and with `dropsComments` without any line that is a comment.
static std::string clean(StringRef text, bool dropsComments = false) {
  static const llvm::Regex directive("^ *// *[A-Z][A-Z0-9_{}-]+:");
  static const llvm::Regex message("^ *// CHECK: (error|note):");
  std::string kept;
  for (StringRef line : llvm::split(text, '\n')) {
    bool isExtraBlank = line.empty() && StringRef(kept).ends_with("\n\n");
    bool isComment = line.ltrim().starts_with("//");
    if (!isExtraBlank &&
        !(isComment &&
          (dropsComments || (directive.match(line) && !message.match(line)))))
      kept += (line + "\n").str();
  }
  return StringRef(kept).trim('\n').str() + "\n";
}

static size_t getCost(const TestChunk &chunk) {
  return std::max(StringRef(clean(chunk.text)).count('\n'), shortEnough);
}

static std::string quoteFlags(ArrayRef<std::string> flags) {
  SmallVector<std::string> words;
  for (StringRef flag : flags) {
    auto [name, value] = flag.split('=');
    if (value.find_first_of(" *?(){}[]") == StringRef::npos)
      words.push_back(flag.str());
    else
      words.push_back((name + "='" + value + "'").str());
  }
  return llvm::join(words, " ");
}

static RuleExample show(StringRef title, const TestChunk &chunk) {
  return {title, chunk.path, quoteFlags(chunk.flags), clean(chunk.text)};
}

/// Returns the share of their words that the two chunks have in common.
static double getLikeness(const TestChunk &lhs, const TestChunk &rhs) {
  auto getWords = [](const TestChunk &chunk) {
    std::string text = clean(chunk.text, /*dropsComments=*/true);
    SmallVector<StringRef> words;
    llvm::SplitString(text, words, " \n(),:<>[]{}");
    std::set<std::string> set(chunk.flags.begin(), chunk.flags.end());
    for (StringRef word : words)
      set.insert(word.str());
    return set;
  };
  std::set<std::string> all = getWords(lhs), other = getWords(rhs);
  size_t numCommon = llvm::set_intersection(all, other).size();
  llvm::set_union(all, other);
  return static_cast<double>(numCommon) / static_cast<double>(all.size() + 1);
}

//===----------------------------------------------------------------------===//
// Repairs
//===----------------------------------------------------------------------===//

/// Returns the ops of `module`, and leaves out the module if it says nothing.
static std::string print(ModuleOp module) {
  std::string text;
  llvm::raw_string_ostream os(text);
  module->print(os);
  if (!module->getAttrs().empty())
    return text;
  std::string bare;
  for (StringRef line : llvm::split(text, '\n'))
    if (line != "module {" && line != "}") {
      line.consume_front("  ");
      bare += (line + "\n").str();
    }
  return bare;
}

static std::string shorten(StringRef text) {
  SmallVector<StringRef> lines;
  text.rtrim().split(lines, '\n');
  if (lines.size() <= maxLinesAfter + 4)
    return text.str();
  return llvm::join(ArrayRef(lines).take_front(maxLinesAfter), "\n") +
         "\n  // ... and " + llvm::utostr(lines.size() - maxLinesAfter) +
         " more lines\n";
}

namespace {
struct Repaired {
  Repair::Time time;
  std::string flags, text;
};
} // namespace

/// Runs `pipeline` on `chunk`. Returns the result if `rule` has repaired an op.
static std::optional<Repaired> run(const Rule &rule, const TestChunk &chunk,
                                   StringRef pipeline, RepairLevel level,
                                   const DialectRegistry &registry) {
  std::optional<Repair> repair;
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  SuppressDiagnostics quiet(&context);
  Settings settings;
  settings.rules = {rule.getId().str()};
  settings.repair = level;
  settings.listener = [&](const Finding &finding) {
    if (&finding.getRule() == &rule && finding.getRepair() &&
        finding.getSeverity() == DiagnosticSeverity::Remark)
      repair = finding.getRepair();
  };
  (void)configure(&context, std::move(settings));

  // The tool may lack a dialect or the pass.
  OwningOpRef<ModuleOp> module = parseAndVerify(chunk.text, &context);
  std::optional<std::string> nested =
      llvm::expectedToOptional(nestPipeline(pipeline, context));
  PassManager pm(&context, ModuleOp::getOperationName());
  instrument(pm);
  if (!module || !nested ||
      failed(parsePassPipeline(*nested, pm, llvm::nulls())) ||
      failed(pm.run(*module)) || !repair)
    return std::nullopt;
  std::vector<std::string> flags{"--pass-pipeline=builtin.module(" + *nested +
                                 ")"};
  if (level == RepairLevel::All)
    flags.emplace_back("--harden-repair=all");
  if (rule.isOptIn())
    flags.push_back(("--harden-rules=" + rule.getId()).str());
  return Repaired{repair->time, quoteFlags(flags),
                  shorten(clean(print(*module)))};
}

/// Returns the passes that `rule` is bound to and that the test of `chunk`
/// names, with their options there. If it names none, they are all returned.
static SmallVector<std::string>
getPasses(const Rule &rule, const TestChunk &chunk, const RuleSet &rules) {
  llvm::SetVector<StringRef> bound;
  for (const BoundCheck &use : rules.getBoundChecks())
    if (use.binding->state->rule == &rule && !use.pass.empty())
      bound.insert(use.pass);
  std::string flags = llvm::join(chunk.flags, "\n") + "\n";
  SmallVector<std::string> named;
  for (StringRef pass : bound) {
    SmallVector<StringRef> parts;
    if (llvm::Regex(
            ("(--|[=(,])" + pass + "(=([^\n]*)|\\{([^}]*)|[\n,)}])").str())
            .match(flags, &parts))
      named.push_back(parts[3].empty() && parts[4].empty()
                          ? pass.str()
                          : (pass + "{" + parts[3] + parts[4] + "}").str());
  }
  return named.empty() ? llvm::to_vector_of<std::string>(bound) : named;
}

/// Adds the IR before and after the repair of `chunk`, if there is one.
static LogicalResult addRepair(const Rule &rule, const TestChunk &chunk,
                               MLIRContext &context,
                               std::vector<RuleExample> &examples) {
  const DialectRegistry &registry = context.getDialectRegistry();
  for (const std::string &pass : getPasses(rule, chunk, RuleSet::get(&context)))
    for (RepairLevel level : {RepairLevel::Faulty, RepairLevel::All}) {
      StringRef title = "After the repair";
      std::optional<Repaired> after =
          run(rule, chunk, "harden-prepare{for=" + pass + "}", level, registry);
      if (!after || after->time != Repair::BeforePass) {
        title = "After the pass, with the repair";
        after = run(rule, chunk, pass, level, registry);
      }
      if (!after)
        continue;
      examples.push_back({"Before the repair",
                          chunk.path,
                          {},
                          clean(chunk.text, /*dropsComments=*/true)});
      examples.push_back({title, chunk.path, after->flags, after->text});
      return success();
    }
  return failure();
}

static StringRef getRejectedTitle(const Rule &rule) {
  if (rule.getKind() == RuleKind::Veto)
    return "The rewrite is skipped";
  return rule.isOptIn() ? "Warned of" : "Rejected";
}

std::vector<RuleExample> harden::getExamples(const Rule &rule,
                                             MLIRContext &context) {
  RuleTests tests = getRuleTests(rule.getId());
  // A note cannot be tested under --verify-diagnostics.
  if (tests.rejected.empty())
    tests = getRuleTests(rule.getId(), "--split-input-file");
  if (tests.rejected.empty())
    return {};
  std::multimap<size_t, const TestChunk *> byCost;
  for (const TestChunk &chunk : tests.rejected)
    byCost.emplace(getCost(chunk), &chunk);

  std::vector<RuleExample> examples;
  const TestChunk *shown = byCost.begin()->second;
  for (const TestChunk *chunk : llvm::make_second_range(byCost))
    if (!rule.getRepair().empty() &&
        succeeded(addRepair(rule, *chunk, context, examples))) {
      shown = chunk;
      break;
    }
  if (examples.empty())
    examples.push_back(show(getRejectedTitle(rule), *shown));

  const TestChunk *nearest = nullptr;
  double bestLikeness = -1;
  for (const TestChunk &chunk : tests.accepted)
    if (double likeness = getLikeness(chunk, *shown);
        likeness > bestLikeness &&
        clean(chunk.text, /*dropsComments=*/true) != "\n") {
      bestLikeness = likeness;
      nearest = &chunk;
    }
  if (nearest)
    examples.push_back(show("Accepted", *nearest));
  return examples;
}
