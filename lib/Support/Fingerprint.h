//===- Fingerprint.h - Tell whether IR has changed --------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_SUPPORT_FINGERPRINT_H
#define MLIR_HARDEN_LIB_SUPPORT_FINGERPRINT_H

#include <cstdint>

namespace mlir {
class Operation;
} // namespace mlir

namespace mlir::harden {

/// Returns a hash of which ops `root` holds, how they are connected, and which
/// types, attributes and locations they have. It does not cover what can change
/// behind those: the data of a resource, a mutable type, or a property that is
/// on the heap. It is safe on invalid IR, and holds only within one context.
///
/// MLIR's `OperationFingerPrint` would cost nearly as much as verifying.
uint64_t getFingerprint(Operation *root);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_SUPPORT_FINGERPRINT_H
