//===- Verify.h - Hardened verification -------------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_ENGINE_VERIFY_H
#define MLIR_HARDEN_ENGINE_VERIFY_H

#include "mlir-harden/Input/Limits.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

#include <memory>

namespace llvm {
class SourceMgr;
} // namespace llvm

namespace mlir {
class ParserConfig;
} // namespace mlir

namespace mlir::harden {

/// Verifies `op` and all that it holds: structure, guards, stock verification,
/// and then invariants. The IR need not have been verified before.
LogicalResult verify(Operation *op);

/// Parses the main buffer of `sourceMgr`, which is text or bytecode, and runs
/// hardened verification in the place of the parser's own. `config` must have
/// `verifyAfterParse` off. Returns null after an error.
OwningOpRef<Operation *>
parseAndVerify(const std::shared_ptr<llvm::SourceMgr> &sourceMgr,
               const ParserConfig &config, bool insertImplicitModule = true);

/// Parses and verifies `source` as a module. Returns null after an error.
OwningOpRef<ModuleOp> parseAndVerify(StringRef source, MLIRContext *context,
                                     StringRef sourceName = "");

} // namespace mlir::harden

#endif // MLIR_HARDEN_ENGINE_VERIFY_H
