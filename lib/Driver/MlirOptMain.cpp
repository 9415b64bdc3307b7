//===- MlirOptMain.cpp - A hardened mlir-opt ------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir-harden/Driver/MlirOptMain.h"
#include "Driver/Chunk.h"
#include "Driver/RuleQuery.h"
#include "Input/InputLimits.h"
#include "mlir-harden/Driver/CLOptions.h"
#include "mlir-harden/InitAll.h"
#include "mlir/IR/DialectRegistry.h"
#include "mlir/Support/FileUtilities.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/ToolOutputFile.h"

using namespace mlir;
using namespace mlir::harden;

static bool needsNoInput(const MlirOptMainConfig &config) {
  return config.shouldShowDialects() || config.shouldListPasses() ||
         hasRuleQuery();
}

LogicalResult harden::MlirOptMain(raw_ostream &outputStream,
                                  std::unique_ptr<llvm::MemoryBuffer> buffer,
                                  DialectRegistry &registry,
                                  const MlirOptMainConfig &config) {
  if (config.shouldShowDialects() || config.shouldListPasses())
    return mlir::MlirOptMain(outputStream, std::move(buffer), registry, config);

  registerExtensions(registry);
  FailureOr<Settings> settings =
      createSettingsFromCLOptions(buffer ? buffer->getBufferIdentifier() : "");
  if (failed(settings) || failed(consultRules(registry, *settings)))
    return failure();
  if (hasRuleQuery())
    return success();
  settings->verifyDiagnostics = config.shouldVerifyDiagnostics();

  // This context lends its threads to each chunk's, and hosts the expectations
  // of --verify-diagnostics, which span the chunks.
  MLIRContext host;
  llvm::SourceMgr sources;
  llvm::MemoryBufferRef input = dropByteOrderMark(*buffer);
  sources.AddNewSourceBuffer(viewOf(input), SMLoc());
  std::optional<SourceMgrDiagnosticVerifierHandler> expectations;
  if (config.shouldVerifyDiagnostics())
    expectations.emplace(sources, &host, config.verifyDiagnosticsLevel());

  // A pass that is not stopped may crash, so its findings cannot wait for their
  // turn, and only one thread keeps them in order.
  bool usesThreads = host.isMultithreadingEnabled() &&
                     !(settings->reportOnly && settings->listener);
  ChunkEnvironment environment{registry, config, *settings,
                               usesThreads ? &host.getThreadPool() : nullptr,
                               expectations ? &*expectations : nullptr};
  LogicalResult result = splitAndProcessBuffer(
      viewOf(input),
      [&](std::unique_ptr<llvm::MemoryBuffer> chunk,
          const llvm::MemoryBufferRef &whole, raw_ostream &os) {
        return processChunk(std::move(chunk), whole, os, environment);
      },
      outputStream, config.inputSplitMarker(), config.outputSplitMarker());
  if (expectations && failed(expectations->verify()))
    return failure();
  return result;
}

LogicalResult harden::MlirOptMain(int argc, char **argv,
                                  StringRef inputFilename,
                                  StringRef outputFilename,
                                  DialectRegistry &registry) {
  llvm::InitLLVM init(argc, argv);
  registerCLOptions();
  MlirOptMainConfig config = MlirOptMainConfig::createFromCLOptions();
  if (needsNoInput(config))
    return harden::MlirOptMain(
        llvm::outs(), llvm::MemoryBuffer::getMemBuffer(""), registry, config);

  if (inputFilename == "-" && llvm::sys::Process::StandardInIsUserInput())
    llvm::errs() << "(reading from standard input; end it with Ctrl-D)\n";

  std::string error;
  std::unique_ptr<llvm::MemoryBuffer> input =
      openInputFile(inputFilename, &error);
  std::unique_ptr<llvm::ToolOutputFile> output =
      input ? openOutputFile(outputFilename, &error) : nullptr;
  if (!output) {
    llvm::errs() << error << "\n";
    return failure();
  }
  if (failed(harden::MlirOptMain(output->os(), std::move(input), registry,
                                 config)))
    return failure();
  output->keep();
  return success();
}

LogicalResult harden::MlirOptMain(int argc, char **argv, StringRef toolName,
                                  DialectRegistry &registry) {
  registerPasses();
  std::string helpHeader = registerCLIOptions(toolName, registry);
  registerCLOptions();
  auto [input, output] = parseCLIOptions(argc, argv, helpHeader);
  return harden::MlirOptMain(argc, argv, input, output, registry);
}
