//===- HardenDialect.h - The state of one context ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_CORE_HARDENDIALECT_H
#define MLIR_HARDEN_LIB_CORE_HARDENDIALECT_H

#include "Core/RuleSet.h"
#include "mlir/IR/Dialect.h"

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace mlir::harden {

/// Owns the rules of a context and the `harden.*` attributes. All of our state
/// hangs off this dialect, so contexts share nothing.
class HardenDialect : public Dialect {
public:
  explicit HardenDialect(MLIRContext *context);

  static constexpr StringLiteral getDialectNamespace() { return "harden"; }
  static HardenDialect &get(MLIRContext *context) {
    return *context->getOrLoadDialect<HardenDialect>();
  }

  /// Inserts this dialect, and has it loaded along with any other.
  static void registerWith(DialectRegistry &registry);

  RuleSet &getRules() { return rules; }

  /// Returns this context's one `T`, in which a higher layer keeps its state.
  /// It is constructed from this dialect.
  template <typename T>
  T &getState() {
    std::scoped_lock lock(statesMutex);
    std::shared_ptr<void> &slot = states[TypeID::get<T>()];
    if (!slot)
      slot = std::make_shared<T>(*this);
    return *static_cast<T *>(slot.get());
  }

  /// Calls `populate`, and brings the loaded ops up to date with its rules.
  void addRules(void (*populate)(RuleRegistry &));

  /// Gives each op of `dialect` that has rules its `VerifierOpInterface`.
  void attachModels(Dialect *dialect);

  /// Returns whether some op implements `VerifierOpInterface` itself.
  bool hasCustomVerifier() const { return seenCustomVerifier; }

  /// Has `listener` called with each registered op, now or when its dialect is
  /// loaded, and again whenever rules have been added.
  void addOpListener(std::function<void(RegisteredOperationName)> listener);

  LogicalResult verifyOperationAttribute(Operation *op,
                                         NamedAttribute attribute) override;

private:
  void attachAllModels();
  void attachModel(RegisteredOperationName name);

  RuleSet rules;
  std::mutex statesMutex;
  DenseMap<TypeID, std::shared_ptr<void>> states;
  std::vector<std::function<void(RegisteredOperationName)>> opListeners;
  /// The ops whose `VerifierOpInterface` is our external model.
  DenseSet<OperationName> opsWithOurModel;
  bool seenCustomVerifier = false;
};

} // namespace mlir::harden

MLIR_DECLARE_EXPLICIT_TYPE_ID(mlir::harden::HardenDialect)

#endif // MLIR_HARDEN_LIB_CORE_HARDENDIALECT_H
