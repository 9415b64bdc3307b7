//===- Verification.cpp - Verify an op and all that it holds --------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Engine/Verification.h"
#include "Compat/OpHook.h"
#include "Engine/Engine.h"
#include "Support/ThreadDiagnostics.h"
#include "mlir-harden/Engine/Verify.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;
using namespace mlir::harden;

static LogicalResult checkStructure(Operation *op, VerifierOpInterface verifier,
                                    CheckRun &checks) {
  if (verifier) {
    size_t numBlocking = checks.getNumBlocking();
    verifier.checkEarlyGuards(checks);
    if (checks.getNumBlocking() != numBlocking)
      return failure();
  }
  // Reading a constant calls its folder, and its users trust its length.
  if (op->getNumOperands() == 0 && op->hasTrait<OpTrait::ConstantLike>())
    return OpHook::verifyAsStock(op);
  if (!verifier)
    return success();
  for (OpOperand &operand : op->getOpOperands())
    if (!operand.get())
      return op->emitError("null operand found");
  return verifier.checkStructure();
}

LogicalResult harden::checkStructure(Operation *op, CheckRun &checks) {
  return ::checkStructure(op, dyn_cast<VerifierOpInterface>(op), checks);
}

/// Returns whether the stock verifier may read `op` through another op before
/// it has verified `op` itself.
static bool isReadBeforeVerified(Operation *op) {
  if (op->getName().hasInterface<SymbolOpInterface>())
    return true;
  return llvm::any_of(op->getUsers(), [&](Operation *user) {
    Operation *peer = op->getBlock()->findAncestorOpInBlock(*user);
    return !peer || (peer != op && peer->isBeforeInBlock(op));
  });
}

Verification::Verification(Engine &engine, Operation *root, Pass *pass)
    : engine(engine), root(root), checks(engine.rules, root, pass) {}

/// The stock verifier leaves an isolated region at its first malformed op, so
/// the ops after that one need no guard, and might not be safe for one.
void Verification::scan(Operation *op, bool &isReached) {
  bool isIsolatedReached = isReached;
  bool &reached =
      op->getNumRegions() != 0 && op->hasTrait<OpTrait::IsIsolatedFromAbove>()
          ? isIsolatedReached
          : isReached;

  auto verifier = dyn_cast<VerifierOpInterface>(op);
  if (failed(::checkStructure(op, verifier, checks))) {
    malformed.push_back(op);
    reached = false;
  } else if (verifier && reached) {
    ops.push_back(verifier);
  }
  for (Region &region : op->getRegions())
    for (Block &block : region)
      for (Operation &nested : block)
        scan(&nested, reached);
}

LogicalResult Verification::guard() {
  // A malformed op is left for stock to report, in its own words and order,
  // unless stock would trip over it first.
  {
    SuppressDiagnostics quiet(root->getContext());
    bool isReached = true;
    scan(root, isReached);
    isScanned = true;
  }
  if (checks.getNumBlocking() == 0) {
    for (Operation *op : malformed)
      if (op != root && isReadBeforeVerified(op)) {
        (void)checkStructure(op, checks);
        reportRemaining(/*hasStockError=*/true);
        return failure();
      }
    for (VerifierOpInterface op : ops) {
      size_t numBlocking = checks.getNumBlocking();
      op.checkGuards(checks);
      if (checks.getNumBlocking() != numBlocking)
        malformed.push_back(op);
    }
    checks.run(engine.rules.getGuards().getRootChecks(), root);
  }
  if (checks.getNumBlocking() == 0)
    return checks.report();
  reportRemaining(/*hasStockError=*/false);
  return failure();
}

LogicalResult Verification::verifyAsStock(ErrorFn onError) {
  ThreadDiagnosticHandler observer(root->getContext(), [&](Diagnostic &diag) {
    if (onError && diag.getSeverity() == DiagnosticSeverity::Error)
      std::exchange(onError, nullptr)(diag);
    return failure();
  });
  inProgress = {std::make_shared<char>(), this};
  engine.verifications.add(root, this);
  LogicalResult result = mlir::verify(root);
  engine.verifications.remove(root);
  inProgress.reset();
  return result;
}

const Verification *Verification::find(Engine &engine, Operation *op) {
  // This is asked for each op, from many threads, so each remembers the answer
  // for its last block. No block can move while it is being verified.
  static thread_local struct {
    Block *block = nullptr;
    const Verification *verification = nullptr;
    std::weak_ptr<const Verification> isCurrent;
  } last;
  if (op->getBlock() == last.block && !last.isCurrent.expired())
    return last.verification;
  const Verification *found = engine.verifications.find(op);
  if (found && found->root != op)
    last = {op->getBlock(), found, found->inProgress};
  return found;
}

/// Runs all checks on `op` and on what it holds, as far as the ops that they
/// rely on are in `verified`. Returns whether all of these ops are valid.
bool Verification::checkOpByOp(Operation *op, DenseSet<Operation *> &verified) {
  auto isVerified = [&](Value value) {
    return value && (isa<BlockArgument>(value) ||
                     verified.contains(value.getDefiningOp()));
  };
  auto verifier = dyn_cast<VerifierOpInterface>(op);
  size_t numBlocking = checks.getNumBlocking();
  if ((op != root && !llvm::all_of(op->getOperands(), isVerified)) ||
      failed(::checkStructure(op, verifier, checks)))
    return false;
  if (verifier)
    verifier.checkGuards(checks);
  // An op that has no guards may crash its verifier. Checks read such an op
  // only if it is a constant, or is around their own.
  if (checks.getNumBlocking() != numBlocking ||
      ((verifier || op->getNumRegions() != 0) &&
       failed(OpHook::verifyAsStock(op))))
    return false;

  bool isValid = true;
  for (Region &region : op->getRegions())
    for (Block &block : region) {
      isValid &= block.mightHaveTerminator();
      for (Operation &nested : block)
        isValid &= checkOpByOp(&nested, verified);
    }
  if (verifier && isValid) {
    if (failed(OpHook::verifyRegionsAsStock(op)))
      return false;
    verifier.checkInvariants(checks);
  }
  verified.insert(op);
  return isValid;
}

/// Lets one run report every offending op, although the stock verifier cannot
/// run or has failed.
void Verification::reportRemaining(bool hasStockError) {
  // The verifier of any op may look a symbol up, and trust it.
  bool areSymbolsSound = llvm::none_of(malformed, [](Operation *op) {
    return op->getName().hasInterface<SymbolOpInterface>();
  });
  if (areSymbolsSound && (!ops.empty() || !malformed.empty())) {
    SuppressDiagnostics quiet(root->getContext());
    DenseSet<Operation *> verified;
    checkOpByOp(root, verified);
  }
  // A test that expects stock's error expects no other.
  if (!hasStockError || !engine.rules.getSettings().verifyDiagnostics) {
    (void)checks.report();
    return;
  }
  for (const Finding *finding : checks.getFindings())
    engine.rules.getReporter().tellListener(*finding, root);
}

LogicalResult Verification::run(ErrorFn onStockError) {
  if (failed(guard()))
    return failure();
  if (failed(verifyAsStock(onStockError))) {
    reportRemaining(/*hasStockError=*/true);
    return failure();
  }

  for (VerifierOpInterface op : ops)
    op.checkInvariants(checks);
  checks.run(engine.rules.getInvariants().getRootChecks(), root);
  return checks.report();
}

LogicalResult harden::verify(Operation *op) {
  return Verification(Engine::get(op->getContext()), op).run();
}

LogicalResult harden::verifyTopLevel(Operation *op) {
  if (isa<ModuleOp>(op))
    return harden::verify(op);
  OwningOpRef<ModuleOp> module = ModuleOp::create(op->getLoc());
  module->push_back(op);
  LogicalResult result = harden::verify(*module);
  op->remove();
  return result;
}
