//===- RuleRegistry.cpp - Bind rules to ops and passes --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir-harden/Core/RuleRegistry.h"
#include "Core/HardenDialect.h"
#include "mlir/IR/DialectRegistry.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;
using namespace mlir::harden;

RuleBinder &RuleBinder::before(ArrayRef<StringRef> passes) {
  passNames.assign(passes);
  onlyExplains = false;
  return *this;
}

RuleBinder &RuleBinder::explains(ArrayRef<StringRef> passes) {
  passNames.assign(passes);
  onlyExplains = true;
  return *this;
}

RuleBinder &RuleBinder::unless(ExemptionFn isExempt) {
  exemption = isExempt;
  return *this;
}

RuleBinder &RuleBinder::onlyIf(FilterFn filter) {
  opFilter = filter;
  return *this;
}

RuleBinder &RuleBinder::createsDialects(void (*insert)(DialectRegistry &)) {
  if (passNames.empty())
    llvm::reportFatalUsageError("the rule '" + rule.getId() +
                                "' must name its passes ahead of `creates`");
  for (StringRef pass : passNames)
    rules.getOrAddPassChecks(pass).createdDialects.push_back(insert);
  return *this;
}

RuleBinder &RuleBinder::aheadOfStructure() {
  if (rule.getKind() != RuleKind::Guard)
    llvm::reportFatalUsageError(
        "the rule '" + rule.getId() +
        "' must be a guard to run ahead of the structure");
  isEarly = true;
  return *this;
}

static SmallVector<Scope, 16> getScopes(ArrayRef<StringRef> opNames) {
  return llvm::map_to_vector<16>(
      opNames, [](StringRef name) { return Scope{Scope::Op, name}; });
}

RuleBinder &RuleBinder::onOps(ArrayRef<StringRef> names, CheckFn check) {
  rules.bind(*this, getScopes(names), std::move(check));
  return *this;
}

RuleBinder &RuleBinder::onDialect(StringRef dialect, CheckFn check) {
  rules.bind(*this, Scope{Scope::Dialect, dialect}, std::move(check));
  return *this;
}

RuleBinder &RuleBinder::onEveryOp(CheckFn check) {
  rules.bind(*this, Scope{Scope::EveryOp}, std::move(check));
  return *this;
}

RuleBinder &RuleBinder::onRoot(CheckFn check) {
  rules.bind(*this, Scope{Scope::Root}, std::move(check));
  return *this;
}

RuleBinder &RuleBinder::onParent(CheckFn check) {
  rules.bind(*this, Scope{Scope::Parent}, std::move(check));
  return *this;
}

RuleBinder &RuleBinder::beforeFoldOf(ArrayRef<StringRef> names, VetoFn check) {
  rules.bindVeto(state, &VetoChecks::beforeFold, getScopes(names),
                 std::move(check));
  return *this;
}

RuleBinder &RuleBinder::beforePatternOn(StringRef pattern,
                                        ArrayRef<StringRef> names,
                                        VetoFn check) {
  rules.bindVeto(state, &VetoChecks::beforePattern, getScopes(names),
                 std::move(check), pattern);
  return *this;
}

RuleBinder &RuleBinder::afterFold(VetoFn check) {
  rules.bindVeto(state, &VetoChecks::afterFold, Scope{Scope::EveryOp},
                 std::move(check));
  return *this;
}

RuleBinder &RuleBinder::beforeEffectsOf(ArrayRef<StringRef> names,
                                        VetoFn check) {
  rules.bindVeto(state, &VetoChecks::beforeEffects, getScopes(names),
                 std::move(check));
  return *this;
}

RuleBinder &RuleBinder::beforeRegionEntryOf(ArrayRef<StringRef> names,
                                            VetoFn check) {
  rules.bindVeto(state, &VetoChecks::beforeRegionEntry, getScopes(names),
                 std::move(check));
  return *this;
}

RuleBinder RuleRegistry::add(const Rule &rule) {
  return {rules, rules.add(rule), rule, pack};
}

void RuleRegistry::addPassThatKeepsSymbols(StringRef pass) {
  rules.getOrAddPassChecks(pass).keepsSymbols = true;
}

void RuleRegistry::addHarmlessError(StringRef pass, StringRef message) {
  rules.getOrAddPassChecks(pass).harmlessErrors.push_back(message.str());
}

void RuleRegistry::readConstantsWith(ArrayRef<StringRef> names,
                                     ConstantReaderFn read) {
  for (StringRef name : names)
    rules.addConstantReader(name, read);
}

void RuleRegistry::addStructure(StringRef opName, SplitVerifier verifier) {
  rules.addStructure(opName, verifier);
}

namespace {
struct AddRules : DialectExtension<AddRules, HardenDialect> {
  explicit AddRules(void (*populate)(RuleRegistry &)) : populate(populate) {}

  using DialectExtension::apply;
  void apply(MLIRContext *, HardenDialect *dialect) const override {
    dialect->addRules(populate);
  }

  void (*populate)(RuleRegistry &);
};
} // namespace

void harden::registerRules(DialectRegistry &registry,
                           void (*populate)(RuleRegistry &)) {
  HardenDialect::registerWith(registry);
  registry.addExtension(
      TypeID::getFromOpaquePointer(reinterpret_cast<const void *>(populate)),
      std::make_unique<AddRules>(populate));
}
