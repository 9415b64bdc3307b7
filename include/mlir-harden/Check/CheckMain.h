//===- CheckMain.h - A linter for files of IR -------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_CHECK_CHECKMAIN_H
#define MLIR_HARDEN_CHECK_CHECKMAIN_H

#include "mlir/Support/LLVM.h"

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace mlir::harden {

/// Does all that `harden-check` does, for the dialects and rules of `registry`
/// and the passes that are registered. It adds every rule pack and our passes,
/// and parses the command line. It forks, so no other thread may be running.
///
/// Returns the exit status: 0 if no error is found, 1 if one is, and 2 if
/// something could not be checked.
int MlirCheckMain(int argc, char **argv, StringRef toolName,
                  DialectRegistry &registry);

} // namespace mlir::harden

#endif // MLIR_HARDEN_CHECK_CHECKMAIN_H
