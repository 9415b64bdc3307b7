//===- OpScopes.h - Find what is going on around an op ----------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_ENGINE_OPSCOPES_H
#define MLIR_HARDEN_LIB_ENGINE_OPSCOPES_H

#include "mlir/IR/Operation.h"
#include "llvm/ADT/DenseMap.h"

#include <atomic>
#include <mutex>

namespace mlir::harden {

/// A map from an op to the passes, or the verifications, that are running on
/// it. They are found by the op and not by the thread, since a pass or the
/// verifier may hand parts of its op to other threads. It is thread-safe.
template <typename T>
class OpScopes {
public:
  void add(Operation *op, T *work) {
    std::scoped_lock lock(mutex);
    scopes[op].push_back(work);
    ++size;
  }

  /// Removes what was last added for `op`.
  void remove(Operation *op) {
    std::scoped_lock lock(mutex);
    auto it = scopes.find(op);
    it->second.pop_back();
    if (it->second.empty())
      scopes.erase(it);
    --size;
  }

  bool empty() const { return size == 0; }

  /// Returns the innermost work on `op` or on an op around it, or null.
  T *find(Operation *op) const {
    if (empty())
      return nullptr;
    std::scoped_lock lock(mutex);
    for (; op; op = op->getParentOp())
      if (auto it = scopes.find(op); it != scopes.end())
        return it->second.back();
    return nullptr;
  }

  bool all(function_ref<bool(const T *)> predicate) const {
    std::scoped_lock lock(mutex);
    return llvm::all_of(scopes, [&](const auto &entry) {
      return llvm::all_of(entry.second, predicate);
    });
  }

private:
  mutable std::mutex mutex;
  llvm::SmallDenseMap<Operation *, SmallVector<T *, 1>> scopes;
  std::atomic<size_t> size = 0;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_ENGINE_OPSCOPES_H
