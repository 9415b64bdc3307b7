//===- Vetoes.cpp - Ask whether a rewrite is faulty -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Engine/Vetoes.h"
#include "Core/Probes.h"
#include "Engine/Engine.h"
#include "Engine/PassRun.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/SymbolTable.h"

using namespace mlir;
using namespace mlir::harden;

bool VetoRun::vetoes(ArrayRef<const Binding *> checks, bool isReported) {
  const RuleSet &rules = engine.rules;
  for (const Binding *binding : checks) {
    current = binding;
    if (!binding->state->enabled || succeeded(binding->veto(op, *this)) ||
        !finding || !rules.isActive(finding->getRule(), op) ||
        isOffByProbe(rules, finding->getRule(), op->getName().getStringRef(),
                     binding->pattern))
      continue;
    if (isReported)
      (void)rules.getReporter().report(finding.get(), op);
    return !rules.getSettings().reportOnly;
  }
  return false;
}

Finding &VetoRun::reject(Operation *at) {
  return reject(*current->state->rule, at);
}

Finding &VetoRun::reject(const Rule &rule, Operation *at) {
  finding =
      std::make_unique<Finding>(rule, at->getLoc(), DiagnosticSeverity::Remark,
                                getPassName(), current->pattern);
  return *finding << "'" << at->getName() << "' op ";
}

uint64_t VetoRun::getLimit() const { return current->state->limit; }

Operation *VetoRun::getRoot() const {
  if (PassRun *run = engine.passes.find(op))
    return run->getOperation();
  Operation *root = op;
  while (Operation *parent = root->getParentOp())
    root = parent;
  return root;
}

StringRef VetoRun::getPassName() const {
  PassRun *run = engine.passes.find(op);
  return run ? getDisplayName(run->getPass()) : StringRef();
}

StringRef VetoRun::getPassOption(StringRef name) {
  PassRun *run = engine.passes.find(op);
  return run ? run->getOption(name) : StringRef();
}

Operation *VetoRun::lookupSymbol(Operation *from, StringAttr name) {
  return SymbolTable::lookupNearestSymbolFrom(from, name);
}

Attribute VetoRun::getConstantAttr(Value value) {
  for (auto [operand, constant] : llvm::zip(op->getOperands(), operands))
    if (constant && operand == value)
      return constant;
  Attribute constant;
  if (Operation *producer = value.getDefiningOp();
      producer && producer->getNumOperands() == 0)
    matchPattern(producer, m_Constant(&constant));
  return constant;
}

std::shared_ptr<void> &VetoRun::getCacheSlot(TypeID id) {
  PassRun *run = engine.passes.find(op);
  if (run && run->isOnThisThread())
    return run->getVetoCaches()[id];
  return (caches ? *caches : caches.emplace())[id];
}

bool harden::isPatternVetoed(Engine &engine, Operation *op,
                             const Pattern &pattern) {
  ArrayRef<const Binding *> checks =
      engine.rules.getVetoes().beforePattern.lookup(op->getName());
  if (checks.empty())
    return false;

  // A veto names the pattern's class without namespaces or template arguments.
  // The pattern that calls an op's `canonicalize` method has an empty name.
  StringRef type = pattern.getDebugName();
  if (type.ends_with(">"))
    type = type.take_front(type.find('<'));
  for (const Binding *binding : checks) {
    StringRef name = binding->pattern;
    bool isNamed = type.size() == name.size() ||
                   (type.size() > name.size() &&
                    type[type.size() - name.size() - 1] == ':');
    if (isNamed && type.ends_with(name) &&
        VetoRun(engine, op, /*operands=*/{}).vetoes(binding))
      return true;
  }
  return false;
}
