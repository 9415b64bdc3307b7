//===- CheckRun.h - One walk's checks and findings --------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_CORE_CHECKRUN_H
#define MLIR_HARDEN_LIB_CORE_CHECKRUN_H

#include "Core/RuleSet.h"
#include "Core/SymbolCache.h"
#include "mlir-harden/Core/Checker.h"

#include <list>
#include <optional>

namespace mlir {
class Pass;
} // namespace mlir

namespace mlir::harden {

/// Returns the argument of `pass`, or its name if it has none.
StringRef getDisplayName(const Pass &pass);

/// Runs checks on IR that does not change meanwhile, and holds their findings
/// until they are reported.
class CheckRun final : public Checker {
public:
  /// A finding, and the op that it is about.
  struct Entry {
    Operation *op;
    Finding finding;
    /// It only says why the pass will fail.
    bool onlyExplains;
  };

  /// `pass` is the pass that is about to run on `root` or has just run.
  CheckRun(const RuleSet &rules, Operation *root, Pass *pass = nullptr)
      : rules(rules), root(root), pass(pass) {}

  void setPassError(std::optional<Location> loc) { passError = loc; }

  /// Runs on `op` those of `checks` that are on, up to the first error.
  void run(ArrayRef<const Binding *> checks, Operation *op);
  /// Runs `table` on the root and on all that it holds.
  void walk(const CheckTable &table);

  bool hasFindings() const { return !entries.empty(); }

  /// Returns the findings so far in source order, with at most one error for
  /// each op.
  SmallVector<const Finding *> getFindings() const;
  /// Removes those findings, and returns them.
  std::vector<Entry> takeEntries();
  /// Returns how many findings so far block, be they on the same op.
  size_t getNumBlocking() const { return numBlocking; }
  /// Reports the findings so far and forgets them. Fails if one blocks.
  LogicalResult report();

  Finding &reject() override { return reject(currentOp); }
  Finding &reject(Operation *op) override;
  Finding &reject(const Rule &rule, Operation *op) override;
  uint64_t getLimit() const override;
  Operation *getRoot() const override { return root; }
  StringRef getPassName() const override;
  StringRef getPassOption(StringRef name) override;
  std::optional<Location> getPassError() const override { return passError; }
  Operation *lookupSymbol(Operation *from, StringAttr name) override {
    return symbols.lookup(from, name);
  }

private:
  std::shared_ptr<void> &getCacheSlot(TypeID id) override;
  SmallVector<const Entry *> getSortedEntries() const;

  const RuleSet &rules;
  Operation *root;
  Pass *pass;
  std::optional<Location> passError;

  const Binding *current = nullptr;
  Operation *currentOp = nullptr;
  /// No further check is to run on `currentOp`.
  bool isOpRejected = false;

  std::list<Entry> entries;
  size_t numBlocking = 0;
  /// Takes the messages of rules that are off or suppressed.
  std::optional<Finding> dropped;

  std::optional<llvm::StringMap<std::string>> passOptions;
  SymbolCache symbols;
  /// There are few, and a check may ask for one on every op.
  SmallVector<std::pair<TypeID, std::shared_ptr<void>>, 8> caches;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_CORE_CHECKRUN_H
