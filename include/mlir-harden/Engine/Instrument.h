//===- Instrument.h - Guard a pass manager ----------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_ENGINE_INSTRUMENT_H
#define MLIR_HARDEN_ENGINE_INSTRUMENT_H

namespace mlir {
class DialectRegistry;
class PassManager;
} // namespace mlir

namespace mlir::harden {

/// Has the registered rules run within each op's fold, patterns and verifier,
/// whoever calls those. `registerExtensions` and `instrument` do this too.
void registerOpHooks(DialectRegistry &registry);

/// Guards each pass that `pm` runs, in nested, threaded and dynamic pipelines
/// too: its preconditions are checked and repaired before it, and its
/// postconditions are checked after it. With `verifyEach`, hardened
/// verification follows in the place of the manager's own.
void instrument(PassManager &pm, bool verifyEach = true);

} // namespace mlir::harden

#endif // MLIR_HARDEN_ENGINE_INSTRUMENT_H
