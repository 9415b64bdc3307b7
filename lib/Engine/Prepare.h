//===- Prepare.h - Make the IR fit for a pass -------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_ENGINE_PREPARE_H
#define MLIR_HARDEN_LIB_ENGINE_PREPARE_H

#include "mlir-harden/Core/Finding.h"

#include <vector>

namespace mlir {
class Pass;
} // namespace mlir

namespace mlir::harden {

/// What the repairs leave to whoever runs the pass.
struct LateRepairs {
  bool skipsPass = false;
  std::vector<Repair> afterPass;
};

/// Checks the preconditions of `pass` on `root`, and applies the repairs that
/// the settings allow. Fails, after reporting, if the pass must not run.
/// Otherwise returns the findings that say why the pass will fail to legalize
/// an op, in source order. Sets `changed` if it has changed the IR.
FailureOr<std::vector<Finding>> prepareFor(Pass &pass, Operation *root,
                                           bool &changed,
                                           LateRepairs *late = nullptr);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_ENGINE_PREPARE_H
