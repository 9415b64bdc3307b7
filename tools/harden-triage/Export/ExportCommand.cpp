//===- ExportCommand.cpp - harden-triage export ---------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Commands.h"
#include "Common/Files.h"
#include "Common/Text.h"
#include "Compare/Comparer.h"
#include "Export/Checkout.h"
#include "Export/Fix.h"
#include "Export/Kit.h"
#include "Export/Wording.h"
#include "llvm/Support/FileSystem.h"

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
    checkout("llvm-project", cl::sub(exportCommand), cl::value_desc("checkout"),
             cl::desc("The source that the patches are for; it is only read"));
static cl::opt<std::string>
    output("o", cl::sub(exportCommand), cl::init("kits"),
           cl::value_desc("directory"),
           cl::desc("Where each rule's directory goes (default: kits)"));

namespace {
/// All that kits are made from.
struct Materials {
  ToolPair tools;
  CompareSetup running;
  /// The sources of the dialects that get patches, by name.
  std::map<StringRef, DialectSources> dialects = {};
};
} // namespace

/// Returns the fix that `rule` is to get a patch of, or null.
static const Fix *getPatchFix(const RuleInfo &rule) {
  const Fix *fix = findFix(rule.id);
  return fix && fix->status != Fix::Status::Declined &&
                 checkout.getNumOccurrences() != 0
             ? fix
             : nullptr;
}

static llvm::Expected<Materials> getMaterials(const ToolPair &tools,
                                              ArrayRef<RuleInfo> rules) {
  llvm::Expected<CompareSetup> running =
      toolFlags.setUpComparing(tools.hardened, RunOptions());
  if (!running)
    return running.takeError();
  Materials materials{tools, *running};
  for (const RuleInfo &rule : rules) {
    const Fix *fix = getPatchFix(rule);
    if (!fix || materials.dialects.count(fix->getDialect()))
      continue;
    llvm::Expected<DialectSources> sources =
        DialectSources::read(checkout, fix->getDialect());
    if (!sources)
      return llvm::createStringError(
          "--llvm-project takes the root of a checkout that has the " +
          fix->getDialect() + " dialect: " + toString(sources.takeError()));
    materials.dialects.emplace(fix->getDialect(), std::move(*sources));
  }
  return materials;
}

static llvm::Expected<Kit> makeKit(const RuleInfo &rule,
                                   const Materials &materials) {
  if (StringRef(rule.id).starts_with("harden-"))
    return llvm::createStringError("it concerns mlir-harden alone");
  if (const Fix *fix = findFix(rule.id);
      fix && fix->status == Fix::Status::Declined)
    return makeReasonKit(*fix);
  const ToolPair &tools = materials.tools;
  const Fix *fix = getPatchFix(rule);
  if (!fix)
    return makeReportKit(audit(tools, rule), tools, materials.running);

  // The default stock is no build of the checkout, and says nothing about it.
  if (toolFlags.namesStock() &&
      llvm::all_of(audit(tools, rule), [](const Observation &seen) {
        return seen.behavior == Behavior::Rejects;
      }))
    return llvm::createStringError(toOneLine(tools.stock.getName()) +
                                   " has the check already");
  return makePatchKit(rule, *fix, materials.dialects.at(fix->getDialect()));
}

static std::string makeReadme(const RuleInfo &rule, const Kit &kit) {
  return "# Kit for `" + rule.id + "`\n\n" + wrap(rule.summary) + "\n" +
         wrap("Source: " + rule.source) + "\n" +
         wrap("Nothing has been sent. All of this kit was written by a "
              "language model. LLVM asks that you review and understand such "
              "work before others spend time on it, and that you say where it "
              "came from: <https://llvm.org/docs/AIToolPolicy.html>.") +
         "\n" + kit.guide;
}

static llvm::Error writeKit(const Kit &kit, const Twine &directory) {
  if (llvm::Error error = createDirectories(directory))
    return error;
  for (const auto &[name, text] : kit.files)
    if (llvm::Error error = writeFile(directory + "/" + name, text))
      return error;
  return llvm::Error::success();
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
  llvm::Expected<Materials> materials = getMaterials(*tools, *rules);
  if (!materials)
    return materials.takeError();

  int status = EXIT_FAILURE;
  for (const RuleInfo &rule : *rules) {
    llvm::Expected<Kit> kit = makeKit(rule, *materials);
    if (!kit) {
      llvm::outs() << rule.id << ": no kit, as "
                   << llvm::toString(kit.takeError()) << '\n';
      continue;
    }
    kit->files["README.md"] = makeReadme(rule, *kit);
    if (llvm::Error error = writeKit(*kit, output + "/" + rule.id))
      return error;
    llvm::outs() << rule.id << ": " << kit->summary << " in "
                 << toOneLine(output) << '/' << rule.id;
    if (const Fix *fix = findFix(rule.id);
        fix && fix->status == Fix::Status::Needed && !getPatchFix(rule))
      llvm::outs() << "; give --llvm-project for a patch";
    llvm::outs() << '\n';
    status = EXIT_SUCCESS;
  }
  return status;
}
