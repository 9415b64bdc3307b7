//===- Signature.h - The types that a call can have -------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_SIGNATURE_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_SIGNATURE_H

#include "mlir/IR/BuiltinTypes.h"
#include "llvm/Support/Error.h"

namespace mlir::harden::triage {

/// An argument or a result.
struct Parameter {
  /// Returns whether it is passed as a memref descriptor.
  bool isBuffer() const { return isa<TensorType, BaseMemRefType>(type); }
  bool isUnranked() const {
    return isa<UnrankedTensorType, UnrankedMemRefType>(type);
  }
  /// Returns the sizes in its type, which are none for a scalar.
  ArrayRef<int64_t> getShape() const;
  /// Returns the bits of a scalar, and the bytes that it takes in memory.
  unsigned getWidth() const;
  unsigned getBytes() const;
  /// Returns whether a value of `other` is passed and read as one of this.
  bool accepts(const Parameter &other) const;

  Type type;
  /// An integer, index or float type of at most 64 bits.
  Type scalar;
  /// The scalars in an element: 2 if it is complex, or else 1.
  unsigned parts = 1;
};

struct Signature {
  /// Fails if `type` has an argument that cannot be made, or a result that
  /// cannot be read.
  static llvm::Expected<Signature> get(FunctionType type);

  /// Returns whether a call made for this signature suits `other` too.
  bool accepts(const Signature &other) const;

  SmallVector<Parameter> arguments, results;
};

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_SIGNATURE_H
