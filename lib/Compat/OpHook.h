//===- OpHook.h - Intercept an op's fold and verifier -----------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every fold and every verification of an op is a virtual call on the op's
// model, the `OperationName::Impl` that each context allocates, whoever asks. A
// hook points that one object at a copy of its virtual table, in which up to
// three entries are ours. The model stays where and what it is, and the table
// that it shares with other contexts is not written to.
//
// A subclass of the model would need the op's C++ class, which a rule that is
// bound by name does not have, and a model that forwards would slow down every
// `hasTrait`. The price is that this relies on the Itanium C++ ABI.
// unittests/Compat fails if a release or a platform breaks it.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_COMPAT_OPHOOK_H
#define MLIR_HARDEN_LIB_COMPAT_OPHOOK_H

#include "mlir/IR/OperationSupport.h"

#include <array>

namespace mlir::harden {

/// Takes over virtual functions of one op name in one context, until it is
/// destroyed. The context must have no other thread while that changes.
class OpHook {
public:
  explicit OpHook(RegisteredOperationName name);
  OpHook(const OpHook &) = delete;
  OpHook &operator=(const OpHook &) = delete;
  virtual ~OpHook();

  /// Run the two parts of the op's own verifier, whether it is hooked or not.
  static LogicalResult verifyAsStock(Operation *op);
  static LogicalResult verifyRegionsAsStock(Operation *op);

  /// Returns the hook of `name`, which must have one.
  static OpHook &get(OperationName name);

protected:
  /// Has `fold` called in the place of the op's folder.
  void interceptFold();
  /// Has `verify` and `verifyRegions` called in the place of the op's verifier.
  void interceptVerifier();
  /// Makes `verifier` count as the first part of the op's own, unless it is
  /// null.
  void replaceStockVerifier(LogicalResult (*verifier)(Operation *)) {
    replacement = verifier;
  }

  virtual LogicalResult fold(Operation *op, ArrayRef<Attribute> operands,
                             SmallVectorImpl<OpFoldResult> &results) = 0;
  virtual LogicalResult verify(Operation *op) = 0;
  virtual LogicalResult verifyRegions(Operation *op) = 0;

  LogicalResult foldAsStock(Operation *op, ArrayRef<Attribute> operands,
                            SmallVectorImpl<OpFoldResult> &results) const;

private:
  using Impl = OperationName::Impl;
  using Slot = void (*)();

  static LogicalResult onFold(Impl *, Operation *op,
                              ArrayRef<Attribute> operands,
                              SmallVectorImpl<OpFoldResult> &results);
  static LogicalResult onVerify(Impl *, Operation *op);
  static LogicalResult onVerifyRegions(Impl *, Operation *op);
  static LogicalResult callStock(Operation *op, size_t slot,
                                 LogicalResult (*ours)(Impl *, Operation *));

  /// Our copy of the model's virtual table, with its owner in front.
  struct Table {
    OpHook *hook;
    /// The offset to the top of the object, and its type information.
    std::array<Slot, 2> prefix;
    std::array<Slot, 32> slots;
  };

  Impl *impl;
  const Slot *stockSlots;
  LogicalResult (*replacement)(Operation *) = nullptr;
  Table table;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_COMPAT_OPHOOK_H
