//===- Remarks.h - Set up optimization remarks ------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_COMPAT_REMARKS_H
#define MLIR_HARDEN_LIB_COMPAT_REMARKS_H

#include "mlir/IR/Diagnostics.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"

namespace mlir::harden {

/// Sends optimization remarks where `config` says.
LogicalResult enableRemarks(MLIRContext &context,
                            const MlirOptMainConfig &config);

/// Emits the optimization remarks that the policy has held back.
void flushRemarks(MLIRContext &context);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_COMPAT_REMARKS_H
