//===- CLOptions.cpp - The --harden-* flags -------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir-harden/Driver/CLOptions.h"
#include "Driver/Flags.h"
#include "Driver/Report.h"
#include "Support/Version.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
using namespace mlir::harden;
namespace cl = llvm::cl;

namespace {
struct Flags {
  explicit Flags(int badFlagStatus);

  cl::OptionCategory category{"mlir-harden options"};

  cl::list<std::string> rules{
      "harden-rules", cl::value_desc("globs"), cl::cat(category),
      cl::desc("Turn rules on by id, or off with a leading '-'. The globs are "
               "separated by commas, and apply in order on top of the "
               "defaults")};
  cl::list<std::string> limits{"harden-limit", cl::value_desc("id=number"),
                               cl::cat(category),
                               cl::desc("Set the limit of a budget")};
  cl::opt<RepairLevel> repair{
      "harden-repair", cl::init(RepairLevel::Faulty), cl::cat(category),
      cl::desc("Which ops to repair ahead of a pass that cannot take them"),
      cl::values(
          clEnumValN(RepairLevel::None, "none", "None: each is an error"),
          clEnumValN(RepairLevel::Faulty, "faulty",
                     "Those that stock would get wrong (the default)"),
          clEnumValN(RepairLevel::All, "all",
                     "Also those that stock declines cleanly"))};
  cl::opt<std::string> report{
      "harden-report", cl::value_desc("file"), cl::cat(category),
      cl::desc("Append each finding to a file, as a line of JSON")};
  cl::opt<bool> reportOnly{
      "harden-report-only", cl::cat(category),
      cl::desc("Behave as stock does, and send findings only to the report, or "
               "print them as warnings if there is none. Guards still stop "
               "what would crash")};
  cl::opt<bool> warningsAsErrors{
      "harden-warnings-as-errors", cl::cat(category),
      cl::desc("Fail on the findings of rules that only warn")};
  cl::opt<bool> remarks{"harden-remarks", cl::cat(category),
                        cl::desc("Print a remark for each rewrite that is "
                                 "skipped, and each op that is repaired")};
  cl::opt<Query> listRules{
      "harden-list-rules", cl::ValueOptional, cl::cat(category),
      cl::desc("List the rules and exit"),
      cl::values(
          clEnumValN(Query::List, "", "A line for each rule"),
          clEnumValN(Query::ListAsJSON, "json", "What each rule declares"),
          clEnumValN(
              Query::Reference, "reference",
              "The examples of each rule and the ranges of options, as JSON"))};
  cl::opt<std::string> explain{
      "harden-explain", cl::value_desc("id"), cl::cat(category),
      cl::desc("Explain a rule, with examples, and exit")};
};
} // namespace

/// Puts a plain `-h` in the place of LLVM's, which may be grouped with other
/// letters. With that one, any unknown flag that starts with an 'h' prints the
/// help and succeeds.
static void ungroupShortHelp() {
  cl::Option *stock = cl::getRegisteredOptions().lookup("h");
  if (stock && !stock->isDefaultOption())
    return;
  if (stock)
    stock->removeArgument();
  // The usual way to give a name of one letter turns grouping on.
  struct Name {
    static void apply(cl::Option &option) { option.ArgStr = "h"; }
  };
  static cl::alias help(Name{}, cl::desc("Alias for --help"),
                        cl::aliasopt(*cl::getRegisteredOptions()["help"]));
}

static StringRef findNearestFlag(StringRef name) {
  auto flags = llvm::make_first_range(cl::getRegisteredOptions());
  return *llvm::min_element(flags, [&](StringRef lhs, StringRef rhs) {
    return std::pair(name.edit_distance(lhs), lhs) <
           std::pair(name.edit_distance(rhs), rhs);
  });
}

/// Applies the flags in `HARDEN_OPTIONS`. The command line's parser takes an
/// environment variable too, but that call is not always ours to make.
static LogicalResult applyEnvironment() {
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  SmallVector<const char *> words;
  cl::TokenizeGNUCommandLine(
      llvm::sys::Process::GetEnv("HARDEN_OPTIONS").value_or(""), saver, words);

  for (StringRef word : words) {
    auto [name, value] = word.ltrim('-').split('=');
    cl::Option *option = cl::getRegisteredOptions().lookup(name);
    if (!word.starts_with("-") || !option ||
        (option->getValueExpectedFlag() == cl::ValueRequired &&
         !word.contains('='))) {
      llvm::WithColor::error() << "HARDEN_OPTIONS: '" << word
                               << "' is not a known --flag or --flag=value";
      if (!option)
        llvm::errs() << "; did you mean '--" << findNearestFlag(name) << "'?";
      llvm::errs() << "\n";
      return failure();
    }
    if (option->addOccurrence(/*pos=*/0, name, value))
      return failure();
  }
  return success();
}

Flags::Flags(int badFlagStatus) {
  registerVersionPrinter();
  ungroupShortHelp();
  if (failed(applyEnvironment()))
    llvm::sys::Process::Exit(badFlagStatus);
}

static Flags &getFlags(int badFlagStatus = EXIT_FAILURE) {
  static Flags flags(badFlagStatus);
  return flags;
}

void harden::registerCLOptions() { getFlags(); }

cl::OptionCategory &harden::registerFlags(int badFlagStatus) {
  return getFlags(badFlagStatus).category;
}

/// Returns the items of a flag that is repeated, or separated by commas.
static SmallVector<StringRef> getItems(const cl::list<std::string> &flag) {
  SmallVector<StringRef> items;
  for (StringRef value : flag)
    value.split(items, ',', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  for (StringRef &item : items)
    item = item.trim();
  return items;
}

FailureOr<Settings> harden::createSettingsFromCLOptions(StringRef input) {
  const Flags &flags = getFlags();
  Settings settings;
  settings.repair = flags.repair;
  settings.reportOnly = flags.reportOnly;
  settings.warningsAsErrors = flags.warningsAsErrors;
  settings.remarks = flags.remarks;
  for (StringRef glob : getItems(flags.rules))
    settings.rules.push_back(glob.str());

  for (StringRef limit : getItems(flags.limits)) {
    auto [id, number] = limit.split('=');
    if (number.getAsInteger(/*Radix=*/10, settings.limits[id])) {
      llvm::WithColor::error()
          << "--harden-limit takes <id>=<number>, not '" << limit << "'\n";
      return failure();
    }
  }

  if (!flags.report.empty()) {
    llvm::Expected<std::shared_ptr<Report>> report = Report::open(flags.report);
    if (!report) {
      llvm::WithColor::error() << llvm::toString(report.takeError()) << "\n";
      return failure();
    }
    settings.listener = [file = *report,
                         input = input.str()](const Finding &finding) {
      file->append(finding, input);
    };
  }
  return settings;
}

Query harden::getQuery() {
  const Flags &flags = getFlags();
  if (flags.listRules == Query::None && flags.explain.getNumOccurrences() != 0)
    return Query::Explain;
  return flags.listRules;
}

StringRef harden::getIdToExplain() { return getFlags().explain; }
