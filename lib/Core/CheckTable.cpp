//===- CheckTable.cpp - The checks of one stage, by op --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/CheckTable.h"

using namespace mlir;
using namespace mlir::harden;

static StringRef getDialectOf(StringRef opName) {
  return opName.take_front(opName.find('.'));
}

void CheckTable::add(Scope::Kind scope, StringAttr scopeName,
                     const Binding *binding) {
  // A list starts as a copy of the wider list that it takes the place of, and
  // a wider binding joins every narrower list.
  switch (scope) {
  case Scope::Op:
    // Every context fills these tables, and growing one moves all its lists.
    byOp.reserve(150);
    byOp.try_emplace(scopeName, lookupDialect(getDialectOf(scopeName)))
        .first->second.push_back(binding);
    return;
  case Scope::Dialect:
    if (!llvm::is_contained(llvm::make_first_range(byDialect),
                            scopeName.getValue()))
      byDialect.emplace_back(scopeName, everyOp);
    for (auto &[name, list] : byDialect)
      if (name == scopeName.getValue())
        list.push_back(binding);
    for (auto &[name, list] : byOp)
      if (getDialectOf(name) == scopeName.getValue())
        list.push_back(binding);
    return;
  case Scope::EveryOp:
    everyOp.push_back(binding);
    for (BindingList &list : llvm::make_second_range(byOp))
      list.push_back(binding);
    for (BindingList &list : llvm::make_second_range(byDialect))
      list.push_back(binding);
    return;
  case Scope::Root:
    root.push_back(binding);
    return;
  case Scope::Parent:
    parent.push_back(binding);
    return;
  }
}

const BindingList &CheckTable::lookupDialect(StringRef dialect) const {
  for (const auto &[name, list] : byDialect)
    if (name == dialect)
      return list;
  return everyOp;
}
