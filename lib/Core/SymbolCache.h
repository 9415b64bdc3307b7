//===- SymbolCache.h - Symbol look-ups for checks ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_CORE_SYMBOLCACHE_H
#define MLIR_HARDEN_LIB_CORE_SYMBOLCACHE_H

#include "mlir/IR/Block.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "llvm/ADT/DenseMap.h"

namespace mlir::harden {

/// Looks symbols up in IR that does not change meanwhile. `SymbolTable` expects
/// verified IR, and would read the whole module for each function that is
/// checked on its own.
class SymbolCache {
public:
  class Shared;

  /// Returns the symbol `name` of the table nearest to `from`, or null.
  Operation *lookup(Operation *from, StringAttr name);

private:
  /// The symbols of a table, which is read only as far as look-ups need.
  struct Scan {
    const Shared *shared = nullptr;
    DenseMap<StringAttr, Operation *> seen;
    Block::iterator next, end;
  };

  Operation *findTable(Operation *from);

  llvm::SmallDenseMap<Operation *, Scan> scans;
  /// The last op whose children were asked about, and their table.
  Operation *lastParent = nullptr, *lastTable = nullptr;
};

/// The symbols of `table`, read once for every cache of its context. It lives
/// while passes run on the children of `table`, which may not erase a sibling.
class SymbolCache::Shared {
public:
  explicit Shared(Operation *table);
  Shared(const Shared &) = delete;
  Shared &operator=(const Shared &) = delete;
  ~Shared();

private:
  friend class SymbolCache;

  Operation *table;
  DenseMap<StringAttr, Operation *> symbols;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_CORE_SYMBOLCACHE_H
