//===- SweepCommand.cpp - harden-triage sweep -----------------------------===//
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
#include "Sweep/Examples.h"
#include "Sweep/Sweep.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;
namespace cl = llvm::cl;

cl::SubCommand triage::sweepCommand(
    "sweep", "Mutate valid IR, and report what an opt tool mishandles");

static ToolFlags toolFlags(sweepCommand);
static cl::list<std::string>
    paths(cl::Positional, cl::sub(sweepCommand),
          cl::desc("[files or directories of valid IR]"));
static cl::opt<bool> withExamples(
    "with-examples", cl::sub(sweepCommand),
    cl::desc("Mutate the built-in examples even though files are given"));
static cl::opt<bool>
    printExamples("print-examples", cl::sub(sweepCommand),
                  cl::desc("Print the built-in examples and exit"));
static cl::opt<uint64_t> seed("seed", cl::sub(sweepCommand), cl::init(1),
                              cl::value_desc("number"),
                              cl::desc("Chooses the mutants (default: 1)"));
static cl::opt<uint64_t>
    numMutants("mutants", cl::sub(sweepCommand), cl::init(10000),
               cl::value_desc("number"),
               cl::desc("How many to run (default: 10000)"));
static cl::list<std::string> pipelines(
    "pipeline", cl::sub(sweepCommand), cl::value_desc("passes"),
    cl::desc("Passes to run on a module in the place of the default ones, such "
             "as 'func.func(tosa-to-linalg)'; may be repeated, or be empty"));
static cl::opt<unsigned> numSequences(
    "sequences", cl::sub(sweepCommand), cl::value_desc("number"),
    cl::desc("How many random sequences of passes, up to LLVM, each valid "
             "mutant goes through (default: 2, or 0 with --pipeline)"));
static cl::opt<uint64_t> numPrograms(
    "programs", cl::sub(sweepCommand), cl::value_desc("number"),
    cl::desc("How many random programs of many ops to add to the examples "
             "(default: one for each 50 mutants, or 0 if files are given)"));
static cl::list<SymptomKind> sought(
    "find", cl::sub(sweepCommand), cl::CommaSeparated,
    cl::desc("What to look for (default: all but wrong-result)"),
    cl::values(clEnumValN(SymptomKind::Crash, "crash", "Death by a signal"),
               clEnumValN(SymptomKind::Hang, "hang", "A run past --timeout"),
               clEnumValN(SymptomKind::OutOfMemory, "out-of-memory",
                          "A run past --memory"),
               clEnumValN(SymptomKind::InvalidOutput, "invalid-output",
                          "A result that does not verify or parse"),
               clEnumValN(SymptomKind::Fallback, "fallback",
                          "An invalid result that only a pass- note names"),
               clEnumValN(SymptomKind::SilentFailure, "silent-failure",
                          "A failure with no error"),
               clEnumValN(SymptomKind::Refusal, "refusal",
                          "A rule that stops a pass which stock completes"),
               clEnumValN(SymptomKind::WrongResult, "wrong-result",
                          "A result that computes other values")));
static cl::opt<unsigned> refusalSamples(
    "refusal-samples", cl::sub(sweepCommand), cl::init(3),
    cl::value_desc("number"),
    cl::desc(
        "How many refusals to try on stock, for each rule, op and pipeline "
        "in a batch of mutants (default: 3)"));
static cl::opt<std::string>
    output("o", cl::sub(sweepCommand), cl::init("findings"),
           cl::value_desc("directory"),
           cl::desc("Where the reproducers go (default: findings)"));
static cl::opt<bool>
    noReduce("no-reduce", cl::sub(sweepCommand),
             cl::desc("Leave the reproducers as they are found"));
static cl::opt<bool> quiet("quiet", cl::sub(sweepCommand),
                           cl::desc("Show no progress"));

static llvm::Expected<Setup> getSetup() {
  llvm::Expected<OptTool> tool = toolFlags.findTool();
  if (!tool)
    return tool.takeError();
  Setup setup{
      *tool, std::nullopt, {sought.begin(), sought.end()}, refusalSamples};
  if (sought.empty())
    setup.sought = {SymptomKind::Crash,       SymptomKind::Hang,
                    SymptomKind::OutOfMemory, SymptomKind::InvalidOutput,
                    SymptomKind::Fallback,    SymptomKind::SilentFailure,
                    SymptomKind::Refusal};

  // Another tool may have dialects and passes that the default stock lacks.
  if (toolFlags.namesStock() || !toolFlags.namesTool()) {
    llvm::Expected<OptTool> stock = toolFlags.findStock();
    if (!stock)
      return stock.takeError();
    setup.stock = *stock;
  }
  return setup;
}

/// Mutants are many and small, and a boundary value makes some of them huge.
static RunOptions getRunOptions() {
  RunOptions options{seed, /*numTrials=*/8, /*maxSize=*/16};
  options.seconds = 0.25;
  options.megabytes = 32;
  return options;
}

/// Returns the pipelines to run. A default one that the tool lacks is left out.
static llvm::Expected<std::vector<Pipeline>> getPipelines(const OptTool &tool) {
  std::vector<Pipeline> wanted, known;
  for (const std::string &passes : pipelines)
    if (!passes.empty())
      wanted.push_back({passes});
  if (pipelines.empty())
    wanted = getDefaultPipelines();

  for (Pipeline &pipeline : wanted) {
    Outcome trial = tool.run(pipeline.getFlags(/*nested=*/true), "module {}");
    if (trial.succeeded())
      known.push_back(std::move(pipeline));
    else if (pipelines.empty())
      llvm::WithColor::warning(llvm::errs(), "harden-triage")
          << "left out, as the tool cannot run it: " << pipeline.passes << '\n';
    else
      return llvm::createStringError("the tool cannot run '" + pipeline.passes +
                                     "'\n" + StringRef(trial.log).rtrim());
  }
  return known;
}

static llvm::Expected<Chunks> getChunks() {
  constexpr uint64_t mutantsPerProgram = 50;
  Chunks chunks;
  bool usesShipped = withExamples || paths.empty();
  if (usesShipped)
    chunks.addShipped();
  if (numPrograms.getNumOccurrences() != 0)
    chunks.addPrograms(numPrograms, seed);
  else if (usesShipped)
    chunks.addPrograms(numMutants / mutantsPerProgram, seed);
  for (const std::string &path : paths)
    if (llvm::Error error = chunks.addPath(path))
      return error;
  return chunks;
}

llvm::Expected<int> triage::runSweep() {
  if (printExamples) {
    Chunks chunks;
    chunks.addShipped();
    chunks.addPrograms(numPrograms, seed);
    llvm::interleave(chunks.texts, llvm::outs(), (splitMarker + "\n").str());
    return EXIT_SUCCESS;
  }

  llvm::Expected<Setup> setup = getSetup();
  if (!setup)
    return setup.takeError();
  std::optional<CompareSetup> comparing;
  if (setup->seeks(SymptomKind::WrongResult)) {
    if (llvm::Error error =
            toolFlags.setUpComparing(setup->tool, getRunOptions())
                .moveInto(comparing))
      return error;
    setup->comparing = &*comparing;
  }
  llvm::Expected<std::vector<Pipeline>> known = getPipelines(setup->tool);
  if (!known)
    return known.takeError();
  MLIRContext context;
  prepareContext(context);
  llvm::Expected<Chunks> chunks = getChunks();
  if (!chunks)
    return chunks.takeError();
  std::vector<Example> examples = loadExamples(context, setup->tool, *chunks);
  // A sharded program needs several processes to run.
  if (setup->seeksOnly(SymptomKind::WrongResult))
    llvm::erase_if(examples, [](const Example &example) {
      return example.dialect == "shard";
    });
  if (examples.empty())
    return llvm::createStringError("there is no valid IR to mutate");
  if (llvm::Error error = createDirectories(output))
    return error;

  // A sweep that is interrupted leaves what it has found.
  auto save = [&](const Report &report) {
    exitOnError(report.write(output, setup->tool));
  };
  if (numSequences.getNumOccurrences() == 0 && pipelines.empty())
    numSequences = 2;
  SweepOptions options{seed,
                       numMutants,
                       toolFlags.getJobs(),
                       std::move(*known),
                       numSequences,
                       !noReduce,
                       !quiet,
                       save};
  Report report = sweep(*setup, examples, options);
  save(report);
  report.print(llvm::outs(), output);
  llvm::outs() << llvm::formatv("{0:f1} s of processor time\n",
                                getProcessorSeconds());

  // A refusal is for a person to judge: stock's result may be wrong.
  return llvm::any_of(report.groups, [](const auto &entry) {
    return entry.second.symptom.kind != SymptomKind::Refusal;
  });
}
