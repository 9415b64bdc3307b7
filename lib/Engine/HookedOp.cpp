//===- HookedOp.cpp - Rules within an op's fold and verifier --------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Engine/HookedOp.h"
#include "Core/CheckRun.h"
#include "Engine/Engine.h"
#include "Engine/Verification.h"
#include "Engine/Vetoes.h"
#include "Support/ThreadDiagnostics.h"
#include "mlir-harden/Core/VerifierOpInterface.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::harden;

void HookedOp::update(RegisteredOperationName name) {
  const VetoChecks &vetoes = engine.rules.getVetoes();
  beforeFold = vetoes.beforeFold.lookup(name);
  afterFold = vetoes.afterFold.lookup(name);
  beforeRegionEntry = vetoes.beforeRegionEntry.lookup(name);
  beforeEffects = vetoes.beforeEffects.lookup(name);
  hasPatternVetoes = !vetoes.beforePattern.lookup(name).empty();
  bool isConstant = name.hasTrait<OpTrait::ConstantLike>();
  SplitVerifier verifier = engine.rules.getSplitVerifier(name);
  // The check of a constant's structure is the whole of its verifier.
  if (verifier.rest)
    verifyRest =
        isConstant ? +[](Operation *) { return success(); } : verifier.rest;
  replaceStockVerifier(verifier.whole);

  // To fold a constant is to read it, which must not fail.
  if (isConstant)
    readConstant = engine.rules.getConstantReader(name);
  if (readConstant || !isConstant)
    interceptFold();
  if (name.hasInterface<VerifierOpInterface>())
    interceptVerifier();
  if (!beforeRegionEntry.empty())
    regionBranchHook.install<HookedOp>(name);
  if (!beforeEffects.empty())
    memoryEffectsHook.install<HookedOp>(name);
}

//===----------------------------------------------------------------------===//
// Folding
//===----------------------------------------------------------------------===//

LogicalResult HookedOp::fold(Operation *op, ArrayRef<Attribute> operands,
                             SmallVectorImpl<OpFoldResult> &results) {
  if (readConstant) {
    if (failed(foldAsStock(op, operands, results)))
      return failure();
    if (!results.empty() && isa<Attribute>(results.back()))
      results.back() = readConstant(op, cast<Attribute>(results.back()));
    return success();
  }

  // The drivers try to fold an op before they try its patterns.
  if (hasPatternVetoes && !engine.handlesActions())
    engine.reportLostHandler(op);
  if (!beforeFold.empty() && VetoRun(engine, op, operands).vetoes(beforeFold))
    return failure();

  size_t start = results.size();
  if (failed(foldAsStock(op, operands, results)))
    return failure();
  // An op that has been changed in place has no results.
  ArrayRef<OpFoldResult> folded = ArrayRef(results).drop_front(start);
  if (folded.empty() || folded.size() != op->getNumResults() ||
      !VetoRun(engine, op, operands, folded).vetoes(afterFold))
    return success();
  results.truncate(start);
  return failure();
}

bool HookedOp::hidesOperands(Operation *op, ArrayRef<Attribute> constants) {
  auto &hook = static_cast<HookedOp &>(get(op->getName()));
  bool hasConstant =
      llvm::any_of(constants, [](Attribute constant) { return constant; });
  return VetoRun(hook.engine, op, /*operands=*/{})
      .vetoes(hook.beforeRegionEntry, /*isReported=*/hasConstant);
}

RegionBranchHook &HookedOp::getRegionBranchHook(Operation *op) {
  return static_cast<HookedOp &>(get(op->getName())).regionBranchHook;
}

bool HookedOp::hasEffects(Operation *op) {
  auto &hook = static_cast<HookedOp &>(get(op->getName()));
  return VetoRun(hook.engine, op, /*operands=*/{})
      .vetoes(hook.beforeEffects, /*isReported=*/op->use_empty());
}

MemoryEffectsHook &HookedOp::getMemoryEffectsHook(Operation *op) {
  return static_cast<HookedOp &>(get(op->getName())).memoryEffectsHook;
}

//===----------------------------------------------------------------------===//
// Verification
//===----------------------------------------------------------------------===//

/// Verifies the structure of the ops that the checks of `op` may read, but that
/// the verifier may not have reached yet. Checks follow a value of a dialect's
/// own type, such as a shape, to its end, and any other for one step.
static LogicalResult verifyProducers(Operation *op, CheckRun &checks) {
  llvm::SmallSetVector<Operation *, 4> reached;
  SmallVector<Operation *, 4> users;
  auto reach = [&](Value value) {
    Operation *producer = value ? value.getDefiningOp() : nullptr;
    if (!producer ||
        (producer->getBlock() && producer->getBlock() == op->getBlock() &&
         producer->isBeforeInBlock(op)))
      return;
    if (reached.insert(producer) &&
        !isa<BuiltinDialect>(value.getType().getDialect()))
      users.push_back(producer);
  };
  llvm::for_each(op->getOperands(), reach);
  while (!users.empty())
    llvm::for_each(users.pop_back_val()->getOperands(), reach);
  return success(llvm::all_of(reached, [&](Operation *producer) {
    return succeeded(checkStructure(producer, checks));
  }));
}

LogicalResult HookedOp::verify(Operation *op) {
  if (const Verification *whole = Verification::find(engine, op))
    return whole->hasSoundStructure() ? verifyRest(op) : verifyAsStock(op);

  // A tool may have registered a handler of its own since we were loaded. It
  // parses without threads, and that ends with a verification.
  if (!engine.handlesActions() && !op->getContext()->isMultithreadingEnabled())
    engine.install();

  CheckRun checks(engine.rules, op);
  bool isSound = succeeded(checkStructure(op, checks)) &&
                 succeeded(verifyProducers(op, checks));
  if (isSound)
    cast<VerifierOpInterface>(op).checkGuards(checks);
  return succeeded(checks.report()) && isSound ? verifyRest(op) : failure();
}

/// Verifies the symbol uses of `op` now, if the symbols allow that, and not
/// after its whole table as stock would.
static LogicalResult verifySymbolUses(Operation *op) {
  auto user = dyn_cast<SymbolUserOpInterface>(op);
  Operation *table = user ? SymbolTable::getNearestSymbolTable(op) : nullptr;
  if (!table)
    return success();
  {
    SuppressDiagnostics quiet(op->getContext());
    DenseSet<Attribute> names;
    for (Operation &symbol : table->getRegion(0).getOps())
      if (Attribute name = symbol.getAttr(SymbolTable::getSymbolAttrName()))
        if (!names.insert(name).second ||
            failed(OpHook::verifyAsStock(&symbol)))
          return success();
  }
  SymbolTableCollection tables;
  return user.verifySymbolUses(tables);
}

LogicalResult HookedOp::verifyRegions(Operation *op) {
  if (failed(verifyRegionsAsStock(op)))
    return failure();
  if (Verification::find(engine, op))
    return success();

  CheckRun checks(engine.rules, op);
  cast<VerifierOpInterface>(op).checkInvariants(checks);
  // Where stock has an error of its own for the op, suites expect that one.
  if (checks.getNumBlocking() != 0 && failed(verifySymbolUses(op)))
    return failure();
  return checks.report();
}
