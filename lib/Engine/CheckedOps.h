//===- CheckedOps.h - Spare the checks on unchanged IR ----------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_ENGINE_CHECKEDOPS_H
#define MLIR_HARDEN_LIB_ENGINE_CHECKEDOPS_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/DenseMap.h"

#include <mutex>
#include <optional>

namespace mlir {
class Operation;
} // namespace mlir

namespace mlir::harden {
class HardenDialect;

/// Remembers the state in which the roots of a pipeline have last passed our
/// checks, so that a pass which changes nothing costs what it does with stock.
/// The stock verifier, which may read anything, is never left out. It is
/// thread-safe.
class CheckedOps {
public:
  explicit CheckedOps(HardenDialect &dialect) : dialect(dialect) {}

  /// Returns a value that covers all that the checks can read within `root`, or
  /// nothing if there is no such value.
  std::optional<uint64_t> getState(Operation *root) const;

  bool contains(Operation *root, uint64_t state) const;
  void insert(Operation *root, uint64_t state);
  /// Forgets all, as the IR around the roots or the settings may have changed.
  void clear();

private:
  HardenDialect &dialect;
  mutable std::mutex mutex;
  DenseMap<Operation *, uint64_t> states;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_ENGINE_CHECKEDOPS_H
