//===- Plugin.cpp - The plugin for stock mlir-opt -------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/HardenDialect.h"
#include "Driver/RuleQuery.h"
#include "Engine/Engine.h"
#include "Support/Version.h"
#include "mlir-harden/Driver/CLOptions.h"
#include "mlir-harden/InitAll.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Process.h"

using namespace mlir;
using namespace mlir::harden;

/// Returns the input file that `mlir::registerAndParseCLIOptions` has been
/// given, or nothing in a tool that declares its flags in another way.
static StringRef getInputName() {
  for (auto *flag : llvm::cl::SubCommand::getTopLevel().PositionalOpts)
    if (flag->HelpStr == "<input file>" &&
        flag->getNumOccurrencesFlag() == llvm::cl::Optional) {
      StringRef name = *static_cast<llvm::cl::opt<std::string> *>(flag);
      return name == "-" ? "<stdin>" : name;
    }
  return {};
}

/// Applies the flags to a context of the tool. Nothing here can fail the tool
/// but exiting, which is also what a bad flag of its own does.
static void setUp(MLIRContext *context, HardenDialect *) {
  // The answer to a query may need contexts of its own.
  static bool isAnswering = false;
  if (isAnswering)
    return;
  static const FailureOr<Settings> fromFlags =
      createSettingsFromCLOptions(getInputName());
  if (failed(fromFlags))
    llvm::sys::Process::Exit(EXIT_FAILURE);

  MlirOptMainConfig config = MlirOptMainConfig::createFromCLOptions();
  Settings settings = *fromFlags;
  settings.verifyDiagnostics = config.shouldVerifyDiagnostics();
  if (failed(configure(context, std::move(settings))))
    llvm::sys::Process::Exit(EXIT_FAILURE);
  if (hasRuleQuery()) {
    isAnswering = true;
    llvm::sys::Process::Exit(
        asMainReturnCode(answerRuleQuery(context, llvm::outs())));
  }

  PassGate &gate = Engine::get(context).gate;
  gate.protectAll(config.shouldVerifyPasses() ? Protection::Verified
                                              : Protection::Unverified);
  if (config.shouldVerifyOnParsing() && config.shouldVerifyPasses())
    gate.assumeValid();
  OpPassManager unknownPipeline;
  gate.reportUnknownPasses(context, unknownPipeline);
}

static void registerPlugin(DialectRegistry *registry) {
  registerPasses();
  registerCLOptions();
  registerExtensions(*registry);
  registry->addExtension(setUp);
}

/// A pass plugin is not given the registry, and without their rules our passes
/// would accept anything. So this library is loaded as a dialect plugin too.
static void registerThroughDialectFlag() {
  auto &flags = llvm::cl::getRegisteredOptions();
  auto *passPlugins = static_cast<llvm::cl::list<std::string> *>(
      flags.lookup("load-pass-plugin"));
  llvm::cl::Option *dialectPlugins = flags.lookup("load-dialect-plugin");
  if (!passPlugins || passPlugins->empty() || !dialectPlugins)
    llvm::reportFatalUsageError("load MLIRHardenPlugin as a dialect plugin");
  dialectPlugins->addOccurrence(/*pos=*/0, dialectPlugins->ArgStr,
                                (*passPlugins)[passPlugins->size() - 1]);
}

extern "C" LLVM_ATTRIBUTE_WEAK DialectPluginLibraryInfo
mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "MLIRHarden", getVersion(), registerPlugin};
}

extern "C" LLVM_ATTRIBUTE_WEAK PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "MLIRHarden", getVersion(),
          registerThroughDialectFlag};
}
