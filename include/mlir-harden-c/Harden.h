//===- Harden.h - The C API -------------------------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_C_HARDEN_H
#define MLIR_HARDEN_C_HARDEN_H

#include "mlir-c/IR.h"
#include "mlir-c/Pass.h"
#include "mlir-c/Support.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Registers every rule pack with `registry`, and has plain verification run
/// the rules in each context that gets it.
MLIR_CAPI_EXPORTED void
mlirHardenRegisterExtensions(MlirDialectRegistry registry);

/// Registers the `harden-*` passes for use in textual pipelines.
MLIR_CAPI_EXPORTED void mlirHardenRegisterPasses(void);

/// Turns the rules that match `glob` on or off, on top of earlier calls. Emits
/// an error and fails if it matches no rule.
MLIR_CAPI_EXPORTED MlirLogicalResult mlirHardenEnableRules(MlirContext context,
                                                           MlirStringRef glob,
                                                           bool enable);

/// Sets the limit of the budget `id`. Emits an error and fails if there is no
/// such budget.
MLIR_CAPI_EXPORTED MlirLogicalResult mlirHardenSetLimit(MlirContext context,
                                                        MlirStringRef id,
                                                        uint64_t limit);

/// Which ops are repaired ahead of a pass, as with `--harden-repair`.
// NOLINTNEXTLINE(modernize-use-using): this is C.
typedef enum MlirHardenRepairLevel {
  MlirHardenRepairNone,
  MlirHardenRepairFaulty,
  MlirHardenRepairAll,
} MlirHardenRepairLevel;

/// Sets which ops are repaired. The default is `MlirHardenRepairFaulty`.
MLIR_CAPI_EXPORTED MlirLogicalResult
mlirHardenSetRepairLevel(MlirContext context, MlirHardenRepairLevel level);

/// Runs hardened verification on `op`, which need not have been verified.
MLIR_CAPI_EXPORTED MlirLogicalResult mlirHardenVerify(MlirOperation op);

/// Parses `source`, which is text or bytecode, with hardened verification in
/// the place of the parser's own. Returns a module that the caller owns, or a
/// null module after an error.
MLIR_CAPI_EXPORTED MlirModule mlirHardenParseAndVerify(
    MlirContext context, MlirStringRef source, MlirStringRef sourceName);

/// Guards each pass that `passManager` runs. With `verifyEach`, hardened
/// verification follows each pass.
MLIR_CAPI_EXPORTED void mlirHardenInstrument(MlirPassManager passManager,
                                             bool verifyEach);

#ifdef __cplusplus
}
#endif

#endif // MLIR_HARDEN_C_HARDEN_H
