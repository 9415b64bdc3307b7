//===- Parse.cpp - Parse, then verify with the guards ---------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Engine/Verification.h"
#include "Input/InputLimits.h"
#include "mlir-harden/Engine/Verify.h"
#include "mlir/IR/AsmState.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;

OwningOpRef<Operation *>
harden::parseAndVerify(const std::shared_ptr<llvm::SourceMgr> &sourceMgr,
                       const ParserConfig &config, bool insertImplicitModule) {
  if (config.shouldVerifyAfterParse()) {
    emitError(UnknownLoc::get(config.getContext()))
        << "parseAndVerify needs a ParserConfig with verifyAfterParse off";
    return nullptr;
  }
  OwningOpRef<Operation *> op =
      parseWithinLimits(sourceMgr, config, insertImplicitModule);
  if (!op || failed(verifyTopLevel(*op)))
    return nullptr;
  return op;
}

OwningOpRef<ModuleOp> harden::parseAndVerify(StringRef source,
                                             MLIRContext *context,
                                             StringRef sourceName) {
  // Bytecode pads its resources to their alignment, which therefore cannot be
  // greater than its size. They keep the copy alive.
  std::unique_ptr<llvm::WritableMemoryBuffer> copy =
      llvm::WritableMemoryBuffer::getNewUninitMemBuffer(
          source.size(), sourceName,
          llvm::Align(llvm::bit_floor(source.size() | 1)));
  if (!copy)
    llvm::report_bad_alloc_error("cannot copy the source");
  llvm::copy(source, copy->getBufferStart());
  auto sourceMgr = std::make_shared<llvm::SourceMgr>();
  sourceMgr->AddNewSourceBuffer(std::move(copy), SMLoc());
  ParserConfig config(context, /*verifyAfterParse=*/false);
  return cast_if_present<ModuleOp>(parseAndVerify(sourceMgr, config).release());
}
