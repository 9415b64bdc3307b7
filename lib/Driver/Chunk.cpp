//===- Chunk.cpp - Process one chunk of the input -------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The op hooks alone would make stock's driver safe, but it has no place to
// limit the input of the parser or to report every offender of that input, and
// it verifies again what it prints. So this file takes the same steps with the
// same public parts.
//
//===----------------------------------------------------------------------===//

#include "Driver/Chunk.h"
#include "Compat/BytecodeProducer.h"
#include "Driver/ContextSetup.h"
#include "Driver/Expectations.h"
#include "Driver/Printing.h"
#include "Engine/Engine.h"
#include "Engine/Prepare.h"
#include "Engine/Verification.h"
#include "Input/InputLimits.h"
#include "Support/ThreadDiagnostics.h"
#include "mlir-harden/Engine/Instrument.h"
#include "mlir-harden/Engine/Passes.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/Remarks.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Support/Timing.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace mlir::harden;

namespace {
/// The steps from source to output, in a context that is set up.
class Compilation {
public:
  Compilation(MLIRContext &context, const ChunkEnvironment &environment)
      : context(context), registry(environment.registry),
        config(environment.config) {
    applyDefaultTimingManagerCLOptions(timingManager);
    timing = timingManager.getRootScope();
  }

  LogicalResult run(const std::shared_ptr<llvm::SourceMgr> &sources,
                    raw_ostream &os);

private:
  void parse(const std::shared_ptr<llvm::SourceMgr> &sources);
  LogicalResult verifyRoundTrip(const llvm::MemoryBuffer &source);
  LogicalResult populate(PassManager &pm);
  LogicalResult print(raw_ostream &os, bool isValid);

  MLIRContext &context;
  DialectRegistry &registry;
  const MlirOptMainConfig &config;

  DefaultTimingManager timingManager;
  TimingScope timing;
  PassReproducerOptions reproducer;
  /// Resources that no dialect claims pass from the input to the output.
  FallbackAsmResourceMap unclaimedResources;
  OwningOpRef<Operation *> op;
};
} // namespace

void Compilation::parse(const std::shared_ptr<llvm::SourceMgr> &sources) {
  TimingScope scope = timing.nest("Parser");
  ParserConfig parserConfig(&context, /*verifyAfterParse=*/false,
                            &unclaimedResources);
  if (config.shouldRunReproducer())
    reproducer.attachResourceParser(parserConfig);

  // Parsing is faster when the context takes no locks.
  bool wasThreaded = context.isMultithreadingEnabled();
  context.disableMultithreading();
  op = parseWithinLimits(sources, parserConfig,
                         !config.shouldUseExplicitModule());
  context.enableMultithreading(wasThreaded);
  if (!op || !config.shouldVerifyOnParsing())
    return;
  StringRef source =
      sources->getMemoryBuffer(sources->getNumBuffers())->getBuffer();
  if (failed(config.shouldVerifyDiagnostics() ? verifyTestInput(*op, source)
                                              : verifyTopLevel(*op)))
    op = nullptr;
}

/// Leaves --verify-roundtrip to stock, now that the source is known to be safe.
LogicalResult Compilation::verifyRoundTrip(const llvm::MemoryBuffer &source) {
  struct RoundTripConfig : MlirOptMainConfig {
    RoundTripConfig() {
      diagnosticVerbosityLevelFlag = VerbosityLevel::ErrorsOnly;
    }
  } roundTrip;
  roundTrip.verifyRoundtrip(true)
      .allowUnregisteredDialects(config.shouldAllowUnregisteredDialects())
      .setIrdlFile(config.getIrdlFile())
      .useExplicitModule(config.shouldUseExplicitModule())
      .verifyOnParsing(config.shouldVerifyOnParsing());
  return mlir::MlirOptMain(
      llvm::nulls(),
      llvm::MemoryBuffer::getMemBufferCopy(source.getBuffer(),
                                           source.getBufferIdentifier()),
      registry, roundTrip);
}

LogicalResult Compilation::populate(PassManager &pm) {
  instrument(pm, config.shouldVerifyPasses());
  if (failed(applyPassManagerCLOptions(pm)))
    return failure();
  pm.enableTiming(timing);
  if (config.shouldRunReproducer() && failed(reproducer.apply(pm)))
    return failure();
  return config.setupPassPipeline(pm);
}

LogicalResult Compilation::print(raw_ostream &os, bool isValid) {
  TimingScope scope = timing.nest("Output");
  std::optional<int64_t> version = config.bytecodeVersionToEmit();
  if (config.shouldEmitBytecode()) {
    std::optional<StringRef> producer = getBytecodeProducer(config);
    BytecodeWriterConfig writer =
        producer ? BytecodeWriterConfig(unclaimedResources, *producer)
                 : BytecodeWriterConfig(unclaimedResources);
    if (version)
      writer.setDesiredBytecodeVersion(*version);
    writer.setElideResourceDataFlag(
        config.shouldElideResourceDataFromBytecode());
    return writeBytecodeToFile(*op, os, writer);
  }
  if (version)
    return emitError(UnknownLoc::get(&context))
           << "bytecode version while not emitting bytecode";

  OpPrintingFlags flags;
  flags.assumeVerified();
  if (!isValid || (!getSettings(&context).reportOnly && needsGenericForm(*op)))
    flags.printGenericOpForm();
  AsmState state(*op, flags, /*locationMap=*/nullptr, &unclaimedResources);
  os << OpWithState(*op, state) << '\n';

  if (auto *remarks = context.getRemarkEngine())
    remarks->getRemarkEmittingPolicy()->finalize();
  return success();
}

LogicalResult Compilation::run(const std::shared_ptr<llvm::SourceMgr> &sources,
                               raw_ostream &os) {
  parse(sources);
  if (!op)
    return failure();
  if (config.shouldVerifyRoundtrip() &&
      failed(
          verifyRoundTrip(*sources->getMemoryBuffer(sources->getNumBuffers()))))
    return failure();

  Engine &engine = Engine::get(&context);
  if (config.shouldVerifyOnParsing() && config.shouldVerifyPasses())
    engine.gate.assumeValid();
  PassManager pm(op.get()->getName(), PassManager::Nesting::Implicit);
  if (failed(enableRemarks(context, config)) || failed(populate(pm)))
    return failure();
  engine.gate.reportUnknownPasses(&context, pm);
  if (failed(pm.run(*op)))
    return failure();

  // Stock's printer verifies, even where the user wants no verification, and
  // falls back on the generic form. That is done here, behind the guards.
  bool isValid = engine.gate.isAllVerified() && isa<ModuleOp>(*op);
  if (!isValid) {
    Verification verification(engine, *op);
    if (failed(verification.guard()))
      return failure();
    SuppressDiagnostics quiet(&context);
    isValid =
        config.shouldEmitBytecode() || succeeded(verification.verifyAsStock());
  }
  // Whoever reads the output may have only stock's verifier.
  if (isValid && config.shouldVerifyPasses() &&
      engine.rules.getSettings().repair != RepairLevel::None &&
      failed(prepareFor(engine, *createHardenExportPass(), *op)))
    return failure();
  if (!config.getReproducerFilename().empty())
    makeReproducer(pm.getOpAnchorName(), pm.getPasses(), *op,
                   config.getReproducerFilename());
  return print(os, isValid);
}

LogicalResult harden::processChunk(std::unique_ptr<llvm::MemoryBuffer> chunk,
                                   llvm::MemoryBufferRef whole, raw_ostream &os,
                                   const ChunkEnvironment &environment) {
  // The parser reads the last buffer, and counts lines from the first.
  auto sources = std::make_shared<llvm::SourceMgr>();
  sources->AddNewSourceBuffer(viewOf(whole), SMLoc());
  sources->AddNewSourceBuffer(std::move(chunk), SMLoc());

  const MlirOptMainConfig &config = environment.config;
  MLIRContext context(environment.registry, MLIRContext::Threading::DISABLED);
  if (environment.threads)
    context.setThreadPool(*environment.threads);
  {
    // The driver has said all there is to say about the settings.
    SuppressDiagnostics quiet(&context);
    if (failed(configure(&context, environment.settings)))
      return failure();
  }
  if (environment.expectations)
    environment.expectations->registerInContext(&context);
  if (!config.getIrdlFile().empty() &&
      failed(loadIRDLFile(context, config.getIrdlFile())))
    return failure();
  context.allowUnregisteredDialects(config.shouldAllowUnregisteredDialects());
  tracing::InstallDebugHandler debugHandler(context, config.getDebugConfig());

  if (environment.expectations) {
    // Only the diagnostics count.
    context.printOpOnDiagnostic(false);
    (void)Compilation(context, environment).run(sources, os);
    return success();
  }
  SourceMgrDiagnosticHandler printer(*sources, &context);
  ScopedDiagnosticHandler filter(&context, [&](Diagnostic &diag) {
    return success(isMuted(diag.getSeverity(), config));
  });
  return Compilation(context, environment).run(sources, os);
}
