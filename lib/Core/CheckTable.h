//===- CheckTable.h - The checks of one stage, by op ------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_CORE_CHECKTABLE_H
#define MLIR_HARDEN_LIB_CORE_CHECKTABLE_H

#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/OperationSupport.h"
#include "llvm/ADT/DenseMap.h"

namespace mlir::harden {
struct RuleState;

/// A check together with its rule.
struct Binding {
  const RuleState *state;
  CheckFn check;
  /// The pattern that a veto guards, if it guards one.
  StringRef pattern = {};
  ExemptionFn isExempt = nullptr;
  /// The check only says why a pass will fail.
  bool onlyExplains = false;
  FilterFn filter = nullptr;
  /// What a veto has in the place of `check`.
  VetoFn veto = nullptr;
};

using BindingList = SmallVector<const Binding *, 4>;

/// The ops that a check is bound to.
struct Scope {
  enum Kind : uint8_t { Op, Dialect, EveryOp, Root, Parent };
  Kind kind;
  /// The name of the op or the dialect.
  StringRef name = {};
};

/// The checks of one stage, such as the guards or the preconditions of a pass.
/// Each op has one list, in the order of binding, so that dispatch is a single
/// look-up.
class CheckTable {
public:
  /// `scopeName` names the op or the dialect, if `scope` has one.
  void add(Scope::Kind scope, StringAttr scopeName, const Binding *binding);

  /// Returns the checks of the ops called `name`, up to the next `add`.
  ArrayRef<const Binding *> lookup(OperationName name) const {
    if (auto it = byOp.find(name.getIdentifier()); it != byOp.end())
      return it->second;
    return byDialect.empty() ? everyOp
                             : lookupDialect(name.getDialectNamespace());
  }
  ArrayRef<const Binding *> getRootChecks() const { return root; }
  ArrayRef<const Binding *> getParentChecks() const { return parent; }

  bool hasOpChecks() const {
    return !byOp.empty() || !byDialect.empty() || !everyOp.empty();
  }

private:
  const BindingList &lookupDialect(StringRef dialect) const;

  DenseMap<StringAttr, BindingList> byOp;
  /// A table has checks on few whole dialects.
  SmallVector<std::pair<StringRef, BindingList>, 0> byDialect;
  BindingList everyOp, root, parent;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_CORE_CHECKTABLE_H
