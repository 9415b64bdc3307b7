//===- CheckMain.cpp - A linter for files of IR ---------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir-harden/Check/CheckMain.h"
#include "Check/Baseline.h"
#include "Check/Formats.h"
#include "Check/Workers.h"
#include "Core/RuleSet.h"
#include "Driver/Flags.h"
#include "Driver/NestPipeline.h"
#include "Driver/RuleQuery.h"
#include "mlir-harden/Driver/CLOptions.h"
#include "mlir-harden/InitAll.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/WithColor.h"

#include <chrono>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::check;
namespace cl = llvm::cl;

namespace {
enum Status : uint8_t { Clean = 0, HasErrors = 1, CouldNotCheck = 2 };
enum class Format : uint8_t { Text, JSON, SARIF, GitHub };

struct CheckFlags {
  cl::OptionCategory category{"Checking options"};

  cl::list<std::string> paths{cl::Positional, cl::cat(category),
                              cl::desc("<files or directories>")};
  cl::list<std::string> pipelines{
      "for", cl::value_desc("pipeline"), cl::cat(category),
      cl::desc("Try these passes on a copy, and report what is refused, what "
               "is repaired and which faulty rewrites are avoided")};
  cl::opt<Format> format{
      "format", cl::init(Format::Text), cl::cat(category),
      cl::desc("How to print the findings"),
      cl::values(
          clEnumValN(Format::Text, "text", "As a compiler does (the default)"),
          clEnumValN(Format::JSON, "json", "As one JSON object"),
          clEnumValN(Format::SARIF, "sarif", "As SARIF 2.1.0"),
          clEnumValN(Format::GitHub, "github",
                     "As annotations of GitHub Actions"))};
  cl::opt<std::string> baseline{
      "baseline", cl::value_desc("file"), cl::cat(category),
      cl::desc("Leave out the findings that this file lists")};
  cl::opt<std::string> newBaseline{
      "write-baseline", cl::value_desc("file"), cl::cat(category),
      cl::desc("List the findings in this file, and do not fail on them")};
  cl::opt<unsigned> numJobs{
      "j", cl::Prefix, cl::value_desc("number"), cl::cat(category),
      cl::desc("How many files to check at once (default: one for each core)")};
  cl::opt<unsigned> timeout{
      "timeout", cl::init(defaultTimeout), cl::value_desc("seconds"),
      cl::cat(category),
      cl::desc(
          "The processor time that one chunk may take, or 0 for no limit")};
  cl::opt<cl::boolOrDefault> progress{
      "progress", cl::cat(category),
      cl::desc("Name each file on stderr when it is done (default: only in a "
               "long run, now and then)")};
  cl::opt<bool> splitsChunks{
      "split-input-file", cl::init(true), cl::cat(category),
      cl::desc("Check the chunks between '// -----' lines on their own "
               "(default: true)")};
  cl::opt<bool> allowUnregistered{
      "allow-unregistered-dialect", cl::cat(category),
      cl::desc("Accept the ops of dialects that this tool does not have")};
};

/// Shows on stderr how far a run has come.
class Progress {
public:
  Progress(size_t total, cl::boolOrDefault flag) : total(total), flag(flag) {}

  void clear() {
    if (std::exchange(isShown, false))
      llvm::errs() << "\r\33[K";
  }

  void advance(StringRef path) {
    ++done;
    Clock::time_point now = Clock::now();
    bool isLive = flag == cl::BOU_UNSET && llvm::errs().is_displayed();
    if (isLive) {
      llvm::errs() << "\r[" << done << "/" << total << "] files checked";
      isShown = true;
    } else if (flag == cl::BOU_TRUE ||
               (flag == cl::BOU_UNSET &&
                now - last > std::chrono::seconds(10))) {
      llvm::errs() << "[" << done << "/" << total << "] "
                   << escapeControls(path) << "\n";
      last = now;
    }
  }

private:
  using Clock = std::chrono::steady_clock;

  size_t total, done = 0;
  cl::boolOrDefault flag;
  Clock::time_point last = Clock::now();
  /// Whether the terminal has a line that is to be written over.
  bool isShown = false;
};

/// One run over the files of the command line.
class Run {
public:
  Run(const CheckFlags &flags, const Settings &settings, MLIRContext &context)
      : flags(flags), settings(settings), context(context) {}

  llvm::Expected<Status> run(CheckOptions options);

private:
  llvm::Error prepare(CheckOptions &options);
  void add(FileResults file);
  llvm::Error finish();

  const CheckFlags &flags;
  const Settings &settings;
  /// Has the rules, and no IR.
  MLIRContext &context;
  std::optional<Baseline> known, updated;
  Summary summary;
  /// For the formats that are one document.
  std::vector<FileResults> files;
};
} // namespace

llvm::Error Run::prepare(CheckOptions &options) {
  if (flags.paths.empty())
    return llvm::createStringError(
        "name the files or directories to check; see --help");
  for (StringRef pipeline : flags.pipelines)
    if (llvm::Error error = nestPipeline(pipeline, context)
                                .moveInto(options.pipelines.emplace_back()))
      return error;
  if (flags.baseline.getNumOccurrences() != 0)
    if (llvm::Error error = Baseline::read(flags.baseline).moveInto(known))
      return error;
  if (flags.newBaseline.getNumOccurrences() == 0)
    return llvm::Error::success();
  if (flags.newBaseline.empty())
    return llvm::createStringError("--write-baseline takes the name of a file");
  return Baseline::readForUpdate(flags.newBaseline).moveInto(updated);
}

void Run::add(FileResults file) {
  if (updated)
    updated->update(file);
  if (known)
    summary.numKnown += known->dropKnown(file);
  for (Result &result : file.results)
    applySeverityFlags(settings, result);
  summary.add(file);

  if (flags.format == Format::Text)
    printAsText(file, llvm::outs());
  else if (flags.format == Format::GitHub)
    printForGitHub(file, llvm::outs());
  else
    files.push_back(std::move(file));
  llvm::outs().flush();
}

llvm::Error Run::finish() {
  llvm::raw_fd_ostream &os = llvm::outs();
  if (flags.format == Format::JSON)
    printAsJSON(files, summary, os);
  else if (flags.format == Format::SARIF)
    printAsSARIF(files, RuleSet::get(&context), os);
  os.flush();
  summary.print(flags.format == Format::Text ? os : llvm::errs());
  os.flush();
  if (std::error_code error = os.error()) {
    os.clear_error();
    return llvm::createStringError("cannot write the findings: " +
                                   error.message());
  }

  if (!updated)
    return llvm::Error::success();
  if (summary.numUnchecked != 0)
    return llvm::createStringError(
        "the baseline is not written, as not everything could be checked");
  return updated->write();
}

llvm::Expected<Status> Run::run(CheckOptions options) {
  if (llvm::Error error = prepare(options))
    return error;
  std::vector<Input> inputs = findInputs(flags.paths);
  Progress progress(inputs.size(), flags.progress);
  checkInputs(inputs, options, [&](FileResults file) {
    std::string path = file.path;
    progress.clear();
    add(std::move(file));
    progress.advance(path);
  });
  progress.clear();
  if (llvm::Error error = finish())
    return error;
  if (summary.numUnchecked != 0)
    return CouldNotCheck;
  return summary.numErrors != 0 && !updated ? HasErrors : Clean;
}

int harden::MlirCheckMain(int argc, char **argv, StringRef toolName,
                          DialectRegistry &registry) {
  registerPasses();
  registerExtensions(registry);
  static CheckFlags flags;
  cl::HideUnrelatedOptions({&flags.category, &registerFlags(CouldNotCheck)});
  if (!cl::ParseCommandLineOptions(argc, argv, toolName, &llvm::errs()))
    return CouldNotCheck;

  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  llvm::SourceMgr noSources;
  SourceMgrDiagnosticHandler printer(noSources, &context);
  FailureOr<Settings> settings = createSettingsFromCLOptions();
  if (failed(settings) || failed(configure(&context, *settings)))
    return CouldNotCheck;
  if (hasRuleQuery())
    return failed(answerRuleQuery(&context, llvm::outs())) ? CouldNotCheck
                                                           : Clean;

  CheckOptions options{registry};
  options.allowUnregisteredDialects = flags.allowUnregistered;
  options.splitsChunks = flags.splitsChunks;
  options.timeout = flags.timeout;
  options.numJobs =
      llvm::hardware_concurrency(flags.numJobs).compute_thread_count();
  llvm::Expected<Status> status = Run(flags, *settings, context).run(options);
  if (status)
    return *status;
  llvm::WithColor::error() << escapeControls(llvm::toString(status.takeError()))
                           << "\n";
  return CouldNotCheck;
}
