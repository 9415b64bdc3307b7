//===- Printing.h - Choose a form that parses again -------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_DRIVER_PRINTING_H
#define MLIR_HARDEN_LIB_DRIVER_PRINTING_H

namespace mlir {
class Operation;
} // namespace mlir

namespace mlir::harden {

/// Returns whether the valid `root` holds an op that would not parse again from
/// its custom syntax.
bool needsGenericForm(Operation *root);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_DRIVER_PRINTING_H
