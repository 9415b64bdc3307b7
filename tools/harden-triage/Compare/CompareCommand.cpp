//===- CompareCommand.cpp - The flags of compare --------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Commands.h"
#include "Common/Chunks.h"
#include "Common/Files.h"
#include "Common/Progress.h"
#include "Common/Text.h"
#include "Compare/Findings.h"
#include "Compare/Shrink.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/ThreadPool.h"

#include <mutex>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;
namespace cl = llvm::cl;

cl::SubCommand triage::compareCommand(
    "compare", "Run functions before and after passes, and compare the values");

static ToolFlags toolFlags(compareCommand);
static cl::list<std::string> paths(cl::Positional, cl::OneOrMore,
                                   cl::sub(compareCommand),
                                   cl::desc("<files or directories>"));
static cl::opt<std::string>
    passes("pipeline", cl::sub(compareCommand), cl::Required,
           cl::value_desc("passes"),
           cl::desc("The passes under test, such as 'func.func(cse),inline'"));
static cl::opt<std::string> preLowering(
    "pre-lowering", cl::sub(compareCommand), cl::value_desc("passes"),
    cl::desc("Passes of the tool that take its own dialects to upstream's"));
static cl::opt<std::string> lowering(
    "lowering", cl::sub(compareCommand), cl::value_desc("passes"),
    cl::desc("Passes of the tool that lead to the LLVM dialect, in the "
             "place of the fixed lowering"));
static cl::list<std::string>
    libraries("shared-libs", cl::sub(compareCommand), cl::CommaSeparated,
              cl::value_desc("files"),
              cl::desc("Libraries that define external functions"));
static cl::opt<uint64_t> seed("seed", cl::sub(compareCommand), cl::init(1),
                              cl::value_desc("number"),
                              cl::desc("Chooses the arguments (default: 1)"));
static cl::opt<unsigned> numRuns(
    "runs", cl::sub(compareCommand), cl::init(200), cl::value_desc("number"),
    cl::desc("The most sets of arguments for a function (default: 200)"));
static cl::opt<unsigned>
    maxSize("max-size", cl::sub(compareCommand), cl::init(256),
            cl::value_desc("number"),
            cl::desc("The largest size of a dynamic dimension (default: 256)"));
static cl::opt<bool> exact("exact", cl::sub(compareCommand),
                           cl::desc("Floats must have the same bits"));
static cl::opt<double>
    tolerance("tolerance", cl::sub(compareCommand), cl::value_desc("error"),
              cl::desc("A further relative error that floats may have"));
static cl::opt<std::string>
    output("o", cl::sub(compareCommand), cl::init("findings"),
           cl::value_desc("directory"),
           cl::desc("Where the reproducers go (default: findings)"));
static cl::opt<bool>
    noReduce("no-reduce", cl::sub(compareCommand),
             cl::desc("Leave the reproducers as they are found"));
static cl::opt<bool> quiet("quiet", cl::sub(compareCommand),
                           cl::desc("Show no progress"));

/// The chunks that share processes, and the text that they may have.
constexpr size_t chunksPerBatch = 128, bytesPerBatch = 256 << 10;

static llvm::Expected<CompareSetup> getSetup() {
  if (numRuns == 0 || maxSize == 0)
    return llvm::createStringError("--runs and --max-size must be at least 1");
  if (!(tolerance >= 0) || (exact && tolerance != 0))
    return llvm::createStringError(
        "--tolerance must not be negative, and does not go with --exact");
  RunOptions options{seed, numRuns, maxSize, exact, tolerance};
  options.libraries = libraries;
  llvm::Expected<OptTool> tool = toolFlags.findTool();
  if (!tool)
    return tool.takeError();
  llvm::Expected<CompareSetup> setup = toolFlags.setUpComparing(*tool, options);
  if (!setup)
    return setup;
  if (llvm::Error error =
          Pipeline::parse(*tool, preLowering).moveInto(setup->preLowering))
    return error;
  if (lowering.getNumOccurrences() != 0) {
    llvm::Expected<Pipeline> own = Pipeline::parse(*tool, lowering);
    if (!own)
      return own.takeError();
    setup->lowering = {*tool, own->passes};
  }
  return setup;
}

/// Fills in the difference of `entry`, and its reproducer.
static void describe(Comparer &comparer, Pipeline pipeline,
                     Miscompile miscompile, Entry &entry) {
  entry.difference = miscompile.difference;
  entry.passes = getBlamedPasses(pipeline, miscompile);
  entry.arguments =
      describeArguments(miscompile, comparer.setup.executor.options);
  if (!noReduce)
    shrink(comparer, pipeline, miscompile);
  Standalone standalone = addMain(comparer, pipeline, miscompile);
  entry.reproducer = getRunLine(comparer.setup.tool, pipeline) + "// " +
                     toOneLine(entry.passes + " changes the values of @" +
                               entry.name + ", from " + entry.origin) +
                     "\n" + describeMain(standalone) + "\n" + standalone.text;
}

static std::vector<Entry> compareChunks(const CompareSetup &setup,
                                        const Pipeline &pipeline,
                                        ArrayRef<std::string> origins,
                                        ArrayRef<std::string> texts) {
  Comparer comparer(setup);
  std::vector<Entry> entries;
  std::vector<std::string> programs;
  SmallVector<StringRef> accepted;
  for (auto [origin, outcome] :
       llvm::zip_equal(origins, comparer.apply({}, texts))) {
    if (!outcome.succeeded()) {
      entries.push_back({origin, "", "it is not valid: " + outcome.explain()});
      continue;
    }
    programs.push_back(std::move(outcome.output));
    accepted.push_back(origin);
  }

  std::vector<Miscompile> miscompiles;
  SmallVector<size_t> places;
  for (auto [origin, program, functions] : llvm::zip_equal(
           accepted, programs, comparer.compare(pipeline, programs))) {
    for (const Compared &function : functions) {
      const RunResult &result = function.result;
      entries.push_back(
          {origin.str(), function.id.name, function.getProblem(0).str(),
           result.problem.empty() ? result.versions.front().numRuns : 0,
           result.unjudged});
      if (const Difference *difference = function.getDifference(0)) {
        miscompiles.push_back({program, function, *difference});
        places.push_back(entries.size() - 1);
      }
    }
  }

  blame(comparer, pipeline, miscompiles);
  for (auto [place, miscompile] : llvm::zip_equal(places, miscompiles)) {
    if (miscompile.endStep == 0)
      entries[place].problem = ("after the passes " + changedType).str();
    else
      describe(comparer, pipeline, miscompile, entries[place]);
  }
  return entries;
}

static std::vector<Entry> compareAll(const CompareSetup &setup,
                                     const Pipeline &pipeline,
                                     const Chunks &chunks) {
  size_t total = chunks.texts.size(), numDone = 0, numDifferent = 0;
  auto show = [&] {
    if (!quiet)
      showProgress(llvm::formatv("[{0}/{1}] {2} functions differ", numDone,
                                 total, numDifferent));
  };
  show();

  std::mutex mutex;
  std::map<size_t, std::vector<Entry>> batches;
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(toolFlags.getJobs()));
  size_t most = std::min<size_t>(
      chunksPerBatch, llvm::divideCeil(total, pool.getMaxConcurrency()));
  for (size_t first = 0, count; first != total; first += count) {
    count = 0;
    for (size_t bytes = 0;
         first + count != total && count != most && bytes < bytesPerBatch;)
      bytes += chunks.texts[first + count++].size();
    pool.async([&, first, count] {
      std::vector<Entry> entries = compareChunks(
          setup, pipeline, ArrayRef(chunks.origins).slice(first, count),
          ArrayRef(chunks.texts).slice(first, count));
      std::scoped_lock lock(mutex);
      numDone += count;
      numDifferent += llvm::count_if(
          entries, [](const Entry &entry) { return entry.difference; });
      batches[first] = std::move(entries);
      show();
    });
  }
  pool.wait();
  if (!quiet)
    showProgress("");

  std::vector<Entry> entries;
  for (std::vector<Entry> &batch : llvm::make_second_range(batches))
    llvm::move(batch, std::back_inserter(entries));
  return entries;
}

llvm::Expected<int> triage::runCompare() {
  llvm::Expected<CompareSetup> setup = getSetup();
  if (!setup)
    return setup.takeError();
  llvm::Expected<Pipeline> pipeline = Pipeline::parse(setup->tool, passes);
  if (!pipeline)
    return pipeline.takeError();
  if (pipeline->getSteps().empty())
    return llvm::createStringError("--pipeline has no pass");
  Chunks chunks;
  for (const std::string &path : paths)
    if (llvm::Error error = chunks.addPath(path))
      return error;
  if (llvm::Error error = createDirectories(output))
    return error;

  std::vector<Entry> entries = compareAll(*setup, *pipeline, chunks);
  if (llvm::Error error = writeEntries(entries, output))
    return error;
  printEntries(entries, llvm::outs());
  if (llvm::any_of(entries, [](const Entry &e) { return e.difference; }))
    return EXIT_FAILURE;
  llvm::outs().flush();
  if (llvm::none_of(entries, [](const Entry &e) { return e.problem.empty(); }))
    return llvm::createStringError("no function could be compared");
  return EXIT_SUCCESS;
}
