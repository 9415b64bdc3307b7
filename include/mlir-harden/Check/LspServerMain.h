//===- LspServerMain.h - A language server ----------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_CHECK_LSPSERVERMAIN_H
#define MLIR_HARDEN_CHECK_LSPSERVERMAIN_H

#include "mlir/Support/LLVM.h"

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace mlir::harden {

/// Takes the place of `mlir::MlirLspServerMain`. It adds every rule pack, and
/// honours the `--harden-*` flags. It forks, so no other thread may be running.
LogicalResult MlirLspServerMain(int argc, char **argv,
                                DialectRegistry &registry);

} // namespace mlir::harden

#endif // MLIR_HARDEN_CHECK_LSPSERVERMAIN_H
