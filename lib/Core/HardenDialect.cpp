//===- HardenDialect.cpp - The state of one context -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/HardenDialect.h"
#include "Core/CheckRun.h"
#include "Core/EngineRules.h"
#include "Core/Selection.h"
#include "mlir-harden/Core/VerifierOpInterface.h"
#include "mlir/IR/BuiltinDialect.h"
#include "llvm/Support/ErrorHandling.h"

using namespace mlir;
using namespace mlir::harden;

MLIR_DEFINE_EXPLICIT_TYPE_ID(mlir::harden::HardenDialect)

constexpr Rule attributeRule =
    Rule::guard("harden-attribute")
        .summary("`harden.suppress` is an array of globs that each match a "
                 "rule, and no other `harden.*` attribute exists.")
        .source("A misspelt suppression would otherwise do nothing, unnoticed.")
        .remedy("write harden.suppress = [\"<id or glob>\", ...] with ids from "
                "--harden-list-rules");

namespace {
/// The external model of every op that has checks in the rule set.
struct BoundChecksModel : VerifierOpInterface::FallbackModel<BoundChecksModel> {
  void checkEarlyGuards(Operation *op, Checker &checker) const {
    if (!earlyGuards.empty())
      static_cast<CheckRun &>(checker).run(earlyGuards, op);
  }
  LogicalResult checkStructure(Operation *op) const {
    return structure ? structure(op) : success();
  }
  void checkGuards(Operation *op, Checker &checker) const {
    static_cast<CheckRun &>(checker).run(guards, op);
  }
  void checkInvariants(Operation *op, Checker &checker) const {
    static_cast<CheckRun &>(checker).run(invariants, op);
  }

  LogicalResult (*structure)(Operation *) = nullptr;
  ArrayRef<const Binding *> earlyGuards, guards, invariants;
};

/// Names no dialect, and so is applied to each one that is loaded.
struct AttachModels : DialectExtensionBase {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(AttachModels)

  AttachModels() : DialectExtensionBase({}) {}

  void apply(MLIRContext *context,
             MutableArrayRef<Dialect *> dialects) const override {
    // The builtin dialect is loaded while the context is under construction.
    for (Dialect *dialect : dialects)
      if (!isa<BuiltinDialect>(dialect))
        HardenDialect::get(context).attachModels(dialect);
  }
  std::unique_ptr<DialectExtensionBase> clone() const override {
    return std::make_unique<AttachModels>(*this);
  }
};
} // namespace

HardenDialect::HardenDialect(MLIRContext *context)
    : Dialect(getDialectNamespace(), context, TypeID::get<HardenDialect>()),
      rules(context) {
  rules.add(attributeRule);
  rules.add(invalidOutputRule);
}

void HardenDialect::registerWith(DialectRegistry &registry) {
  registry.insert<HardenDialect>();
  registry.addExtension(TypeID::get<AttachModels>(),
                        std::make_unique<AttachModels>());
}

void HardenDialect::addRules(void (*populate)(RuleRegistry &)) {
  RuleRegistry registry(rules);
  populate(registry);
  attachAllModels();
}

void HardenDialect::addOpListener(
    std::function<void(RegisteredOperationName)> listener) {
  opListeners.push_back(std::move(listener));
  attachAllModels();
}

void HardenDialect::attachAllModels() {
  for (RegisteredOperationName name : getContext()->getRegisteredOperations())
    attachModel(name);
}

void HardenDialect::attachModels(Dialect *dialect) {
  // `getRegisteredOperationsByDialect` misses whole dialects in MLIR 22.
  for (RegisteredOperationName name : getContext()->getRegisteredOperations())
    if (&name.getDialect() == dialect)
      attachModel(name);
}

void HardenDialect::attachModel(RegisteredOperationName name) {
  auto structure = rules.getSplitVerifier(name).structure;
  ArrayRef<const Binding *> earlyGuards = rules.getEarlyGuards().lookup(name);
  ArrayRef<const Binding *> guards = rules.getGuards().lookup(name);
  ArrayRef<const Binding *> invariants = rules.getInvariants().lookup(name);

  if (structure || !earlyGuards.empty() || !guards.empty() ||
      !invariants.empty()) {
    if (!name.hasInterface<VerifierOpInterface>()) {
      name.attachInterface<BoundChecksModel>();
      opsWithOurModel.insert(name);
    }
    if (!opsWithOurModel.contains(name))
      llvm::reportFatalUsageError(
          "'" + name.getStringRef() +
          "' implements VerifierOpInterface, so its checks belong there");
    auto *model = static_cast<BoundChecksModel *>(
        name.getInterface<VerifierOpInterface>());
    model->structure = structure;
    model->earlyGuards = earlyGuards;
    model->guards = guards;
    model->invariants = invariants;
  } else {
    seenCustomVerifier |= name.hasInterface<VerifierOpInterface>();
  }

  for (const auto &listener : opListeners)
    listener(name);
}

LogicalResult
HardenDialect::verifyOperationAttribute(Operation *op,
                                        NamedAttribute attribute) {
  CheckRun run(rules, op);
  auto reject = [&]() -> Finding & { return run.reject(attributeRule, op); };
  if (attribute.getName() == suppressAttrName)
    (void)verifySuppression(attribute.getValue(), rules, reject);
  else
    reject() << "has the unknown attribute '" << attribute.getName().getValue()
             << "'";
  return run.report();
}
