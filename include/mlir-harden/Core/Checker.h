//===- Checker.h - What a check sees of the engine --------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_CORE_CHECKER_H
#define MLIR_HARDEN_CORE_CHECKER_H

#include "mlir-harden/Core/Finding.h"
#include "mlir-harden/Core/Rule.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/Support/TypeID.h"

#include <memory>
#include <optional>

namespace mlir::harden {

/// The argument of every check. It lives for one walk over the IR, on one
/// thread, and the IR does not change meanwhile.
class Checker {
public:
  virtual ~Checker();

  /// Starts a finding of the rule and on the op that are being checked. The
  /// message already reads "'<op name>' op ".
  virtual Finding &reject() = 0;
  /// Starts a finding of the rule that is being checked, on another op.
  virtual Finding &reject(Operation *op) = 0;
  /// Starts a finding of any registered rule. It is dropped if the rule is off
  /// or suppressed.
  virtual Finding &reject(const Rule &rule, Operation *op) = 0;

  /// Returns the limit that is set for the budget that is being checked.
  virtual uint64_t getLimit() const = 0;

  /// Returns the op that the walk started at. For a precondition, that is the
  /// op that the pass runs on.
  virtual Operation *getRoot() const = 0;

  /// Returns the name of the pass that is about to run or has just run. It is
  /// empty on input.
  virtual StringRef getPassName() const = 0;
  /// Returns the value of an option of that pass as a pipeline would spell it,
  /// such as "true" or "{1,2}". It is empty if there is no such option.
  virtual StringRef getPassOption(StringRef name) = 0;
  /// Returns where the pass that has just run printed its first error, if any.
  virtual std::optional<Location> getPassError() const = 0;

  /// Returns the symbol `name` of the symbol table nearest to `from`, or null.
  /// Look-ups are cached, and are safe on IR that is not yet verified.
  virtual Operation *lookupSymbol(Operation *from, StringAttr name) = 0;

  /// Returns the one default-constructed `T` of this walk, in which checks
  /// keep what they have worked out. `T` needs a `TypeID`.
  template <typename T>
  T &getCache() {
    std::shared_ptr<void> &slot = getCacheSlot(TypeID::get<T>());
    if (!slot)
      slot = std::make_shared<T>();
    return *static_cast<T *>(slot.get());
  }

private:
  virtual std::shared_ptr<void> &getCacheSlot(TypeID id) = 0;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_CORE_CHECKER_H
