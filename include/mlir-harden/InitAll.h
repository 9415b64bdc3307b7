//===- InitAll.h - Register everything --------------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_INITALL_H
#define MLIR_HARDEN_INITALL_H

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace mlir::harden {

/// Registers every rule pack, and has the ops run their rules whenever they are
/// folded or verified. No dialect is registered or loaded on their account.
void registerExtensions(DialectRegistry &registry);

/// Registers every `harden-*` pass for use in textual pipelines.
void registerPasses();

} // namespace mlir::harden

#endif // MLIR_HARDEN_INITALL_H
