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
#include "mlir/Parser/Parser.h"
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
