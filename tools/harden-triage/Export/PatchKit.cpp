//===- PatchKit.cpp - The kit for a verifier ------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Common/Text.h"
#include "Export/Kit.h"
#include "Export/Placement.h"
#include "Export/Wording.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

/// Returns the edit that appends the rejected examples of `rule` to the test.
static Edit appendCases(const RuleInfo &rule, const Fix &fix,
                        const Placement &placement,
                        const DialectSources &sources) {
  const SourceFile &file = sources.getTestFile();
  Edit edit{&file, file.lines.size(), file.lines.size(), ""};
  if (!file.endsInNewline)
    edit.text = file.lines[--edit.begin] + "\n";
  for (const RuleExample &example : rule.rejected) {
    std::optional<std::string> text = makeCase(example.text, fix);
    if (text && llvm::none_of(placement.checkedOps, [&](StringRef op) {
          return mentions(*text, op);
        }))
      edit.text +=
          ("\n" + splitMarker + "\n\n" + sources.translate(*text)).str();
  }
  return edit;
}

/// Returns what the patches of the other rules would do to `sources`.
static std::vector<Edit> getOtherEdits(const Fix &fix,
                                       const DialectSources &sources) {
  std::vector<Edit> edits;
  for (const Fix &other : getFixes())
    if (&other != &fix && other.getDialect() == fix.getDialect())
      if (auto placement = llvm::expectedToOptional(placeFix(other, sources)))
        llvm::append_range(edits, placement->edits);
  return edits;
}

/// Returns a mail in the form of `git format-patch`, which `git am` takes.
static std::string makeMail(const Fix &fix, StringRef diff) {
  return ("From 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 "
          "2001\nFrom: Your Name <you@example.invalid>\nSubject: [PATCH] "
          "[mlir][" +
          fix.getDialect() + "] " + fix.description +
          "\n\nAssisted-by: mlir-harden\n---\n" + diff)
      .str();
}

static void addGuide(Kit &kit, const Fix &fix, const DialectSources &sources) {
  kit.guide =
      "## Steps\n\n"
      "1. In llvm-project, run `git am --keep-non-patch` on `fix.patch`. "
      "Without that\n   flag, git drops the tags from the subject.\n"
      "2. Read the change, and run `ninja check-mlir`.\n"
      "3. Run `git commit --amend --reset-author`, and put the message in your "
      "own\n   words.\n";
  std::string tests;
  for (auto [path, symbol] : fix.invalidTests)
    if (sources.hasTest(path, symbol))
      tests += ("- `mlir/test/" + path + "`: `" + symbol + "`\n").str();
  if (tests.empty())
    return;
  kit.summary += ", and the upstream tests to correct,";
  kit.guide += "\n## Upstream's tests that are invalid\n\n" +
               wrap("These break the constraint by accident, so they fail with "
                    "the patch. Correct their IR in the same commit.") +
               "\n" + tests;
}

Kit triage::makeReasonKit(const Fix &fix) {
  return {"no patch, but the reason",
          {},
          "## Why there is no patch\n\n" + fix.description + "\n"};
}

llvm::Expected<Kit> triage::makePatchKit(const RuleInfo &rule, const Fix &fix,
                                         const DialectSources &sources) {
  llvm::Expected<Placement> placement = placeFix(fix, sources);
  if (!placement)
    return placement.takeError();
  if (placement->edits.empty())
    return llvm::createStringError("the checkout has the check already");
  placement->edits.push_back(appendCases(rule, fix, *placement, sources));

  Kit kit;
  kit.summary = "a patch";
  kit.files["fix.patch"] =
      makeMail(fix, makeDiff(placement->edits, getOtherEdits(fix, sources)));
  addGuide(kit, fix, sources);
  return kit;
}
