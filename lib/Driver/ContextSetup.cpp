//===- ContextSetup.cpp - Apply stock's flags to a context ----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver/ContextSetup.h"
#include "mlir/Dialect/IRDL/IR/IRDL.h"
#include "mlir/Dialect/IRDL/IRDLLoading.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Remarks.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Remark/RemarkStreamer.h"
#include "mlir/Support/FileUtilities.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;

LogicalResult harden::loadIRDLFile(MLIRContext &context, StringRef path) {
  std::string error;
  std::unique_ptr<llvm::MemoryBuffer> file = openInputFile(path, &error);
  if (!file)
    return emitError(UnknownLoc::get(&context)) << error;

  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(std::move(file), SMLoc());
  SourceMgrDiagnosticHandler printer(sources, &context);
  context.loadDialect<irdl::IRDLDialect>();
  OwningOpRef<ModuleOp> module = parseSourceFile<ModuleOp>(sources, &context);
  return module ? irdl::loadDialects(*module) : failure();
}

template <typename PolicyT>
static LogicalResult enableRemarksWith(MLIRContext &context,
                                       const MlirOptMainConfig &config) {
  remark::RemarkCategories categories{
      config.getRemarksAllFilter(), config.getRemarksPassedFilter(),
      config.getRemarksMissedFilter(), config.getRemarksAnalyseFilter(),
      config.getRemarksFailedFilter()};

  if (config.getRemarkFormat() == RemarkFormat::REMARK_FORMAT_STDOUT)
    return remark::enableOptimizationRemarks(
        context, /*streamer=*/nullptr, std::make_unique<PolicyT>(), categories,
        /*printAsEmitRemarks=*/true);

  bool isYAML = config.getRemarkFormat() == RemarkFormat::REMARK_FORMAT_YAML;
  std::string path = config.getRemarksOutputFile();
  if (path.empty())
    path = isYAML ? "mlir-remarks.yaml" : "mlir-remarks.bitstream";
  return remark::enableOptimizationRemarksWithLLVMStreamer(
      context, path,
      isYAML ? llvm::remarks::Format::YAML : llvm::remarks::Format::Bitstream,
      std::make_unique<PolicyT>(), categories);
}

LogicalResult harden::enableRemarks(MLIRContext &context,
                                    const MlirOptMainConfig &config) {
  return config.getRemarkPolicy() == RemarkPolicy::REMARK_POLICY_FINAL
             ? enableRemarksWith<remark::RemarkEmittingPolicyFinal>(context,
                                                                    config)
             : enableRemarksWith<remark::RemarkEmittingPolicyAll>(context,
                                                                  config);
}

bool harden::isMuted(DiagnosticSeverity severity,
                     const MlirOptMainConfig &config) {
  VerbosityLevel level = config.getDiagnosticVerbosityLevel();
  if (severity == DiagnosticSeverity::Note)
    return !config.shouldShowNotes();
  if (severity == DiagnosticSeverity::Remark)
    return level < VerbosityLevel::ErrorsWarningsAndRemarks;
  return severity == DiagnosticSeverity::Warning &&
         level < VerbosityLevel::ErrorsAndWarnings;
}
