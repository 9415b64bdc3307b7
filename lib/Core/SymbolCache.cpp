//===- SymbolCache.cpp - Symbol look-ups for checks -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/SymbolCache.h"
#include "Core/HardenDialect.h"
#include "mlir/IR/SymbolTable.h"

#include <mutex>

using namespace mlir;
using namespace mlir::harden;

namespace {
struct SharedTables {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(SharedTables)

  explicit SharedTables(HardenDialect &) {}

  static SharedTables &get(Operation *op) {
    return HardenDialect::get(op->getContext()).getState<SharedTables>();
  }

  std::mutex mutex;
  DenseMap<Operation *, const SymbolCache::Shared *> byTable;
};
} // namespace

static bool hasBody(Operation *table) {
  return table && table->getNumRegions() == 1 && !table->getRegion(0).empty();
}

static void addSymbol(Operation &op,
                      DenseMap<StringAttr, Operation *> &symbols) {
  if (auto name =
          op.getAttrOfType<StringAttr>(SymbolTable::getSymbolAttrName()))
    symbols.try_emplace(name, &op);
}

SymbolCache::Shared::Shared(Operation *table) : table(table) {
  if (hasBody(table))
    for (Operation &op : table->getRegion(0).front())
      addSymbol(op, symbols);
  SharedTables &all = SharedTables::get(table);
  std::scoped_lock lock(all.mutex);
  all.byTable[table] = this;
}

SymbolCache::Shared::~Shared() {
  SharedTables &all = SharedTables::get(table);
  std::scoped_lock lock(all.mutex);
  all.byTable.erase(table);
}

Operation *SymbolCache::findTable(Operation *from) {
  Operation *parent = from->getParentOp();
  if (from->getNumRegions() != 0 || !parent)
    return SymbolTable::getNearestSymbolTable(from);
  if (std::exchange(lastParent, parent) != parent)
    lastTable = SymbolTable::getNearestSymbolTable(parent);
  return lastTable;
}

Operation *SymbolCache::lookup(Operation *from, StringAttr name) {
  Operation *table = findTable(from);
  if (!name || !hasBody(table))
    return nullptr;

  auto [it, isNew] = scans.try_emplace(table);
  Scan &scan = it->second;
  if (isNew) {
    scan.next = table->getRegion(0).front().begin();
    scan.end = table->getRegion(0).front().end();
    SharedTables &all = SharedTables::get(table);
    std::scoped_lock lock(all.mutex);
    scan.shared = all.byTable.lookup(table);
  }

  // Some passes add a symbol beside their function, although they may not.
  if (Operation *symbol =
          scan.shared ? scan.shared->symbols.lookup(name) : nullptr)
    return symbol;
  for (; !scan.seen.contains(name) && scan.next != scan.end; ++scan.next)
    addSymbol(*scan.next, scan.seen);
  return scan.seen.lookup(name);
}
