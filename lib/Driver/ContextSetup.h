//===- ContextSetup.h - Apply stock's flags to a context --------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_DRIVER_CONTEXTSETUP_H
#define MLIR_HARDEN_LIB_DRIVER_CONTEXTSETUP_H

#include "mlir/IR/Diagnostics.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"

namespace mlir::harden {

/// Loads the dialects that the IRDL file at `path` defines.
LogicalResult loadIRDLFile(MLIRContext &context, StringRef path);

/// Sends optimization remarks where `config` says.
LogicalResult enableRemarks(MLIRContext &context,
                            const MlirOptMainConfig &config);

/// Returns whether `config` hides diagnostics of this severity.
bool isMuted(DiagnosticSeverity severity, const MlirOptMainConfig &config);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_DRIVER_CONTEXTSETUP_H
