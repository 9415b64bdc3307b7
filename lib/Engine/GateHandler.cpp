//===- GateHandler.cpp - The gate's action handler ------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Engine/GateHandler.h"
#include "Core/HardenDialect.h"
#include "Engine/Folding/GuardedPass.h"
#include "Engine/PassRun.h"
#include "Engine/PipelineRun.h"
#include "Support/Fingerprint.h"
#include "mlir/Pass/Pass.h"

using namespace mlir;
using namespace mlir::harden;

namespace {
struct Announcement {
  const Pass *pass = nullptr;
  bool verifyEach = false;
};
} // namespace

static thread_local Announcement announced;

GateHandler &GateHandler::get(MLIRContext *context) {
  return HardenDialect::get(context).getState<GateHandler>();
}

void GateHandler::announce(const Pass *pass, bool verifyEach) {
  announced = {pass, verifyEach};
}

/// Fails `pass` from within the handler. The manager has read the pass's status
/// by now and will next verify the IR, so that is made to fail: instrumentation
/// and crash reproducers then see a failed pass, as they do with stock.
static void failPass(Pass &pass, Operation *op, Verdict verdict) {
  mlir::detail::PassExecutionState &state = getExecutionState(pass);
  state.irAndPassFailed.setInt(true);
  state.preservedAnalyses = {};
  HardenDialect::get(op->getContext())
      .blockVerification(op, verdict == Verdict::Unsafe);
}

/// Keeps the manager from verifying again. It skips that after a pass that has
/// preserved every analysis, so those that `pass` has not are dropped here.
static void skipStockVerification(Pass &pass) {
  mlir::detail::PassExecutionState &state = getExecutionState(pass);
  state.analysisManager.invalidate(state.preservedAnalyses);
  state.preservedAnalyses.preserveAll();
}

/// Checks what the pass of `run` has made, and verifies it unless it has the
/// fingerprint `valid` or the pass claims to have changed nothing.
static Verdict verifyResult(ValidityRecord &validity, PassRun &run, Pass &pass,
                            Operation *op, std::optional<uint64_t> valid) {
  uint64_t fingerprint = getFingerprint(op);
  bool isUnchanged = fingerprint == valid;
  bool isTrusted = getExecutionState(pass).preservedAnalyses.isAll();
  Verdict verdict = run.checkResult(/*verify=*/!isUnchanged);
  if (verdict == Verdict::Valid && (isUnchanged || !isTrusted))
    ValidityRecord::recordValid(op, fingerprint);
  else
    validity.recordUnverified();
  return verdict;
}

void GateHandler::runGuarded(Pass &pass, function_ref<void()> runPass) {
  Announcement announcement = std::exchange(announced, {});
  bool isOurs = announcement.pass == &pass;
  bool verifies = isOurs && announcement.verifyEach;
  Operation *op = getExecutionState(pass).irAndPassFailed.getPointer();
  PassRun run(pass, op);
  if (failed(run.begin())) {
    failPass(pass, op, Verdict::Invalid);
    return;
  }

  auto skipPass = [] {};
  if (run.isSkipped())
    runPass = skipPass;

  std::optional<uint64_t> valid = verifies ? validity.lookup(op) : std::nullopt;
  LogicalResult guarded =
      runWithVetoes(pass, op, runPass, [&](const HiddenOperands &hidden) {
        return run.checkAgain(hidden);
      });
  run.end();
  if (failed(guarded))
    failPass(pass, op, Verdict::Invalid);

  // A manager that a pass has made for itself may leave the IR invalid for a
  // while. The result is checked after the pass that owns it.
  if (!isOurs)
    return;
  if (hasFailed(pass)) {
    // The pass that owns a dynamic pipeline may carry on.
    validity.recordUnverified();
    return;
  }
  Verdict verdict = verifies ? verifyResult(validity, run, pass, op, valid)
                             : run.checkResult(/*verify=*/false);
  if (verdict != Verdict::Valid)
    failPass(pass, op, verdict);
  else if (verifies)
    skipStockVerification(pass);
}

static void runAdaptor(Pass &adaptor, function_ref<void()> runPipelines) {
  Operation *op = getExecutionState(adaptor).irAndPassFailed.getPointer();
  AdaptorRun run(op);
  if (succeeded(run.begin(adaptor)))
    runPipelines();
  else
    failPass(adaptor, op, Verdict::Invalid);
}

LogicalResult GateHandler::install(MLIRContext *context) {
  std::scoped_lock lock(installMutex);
  if (context->hasActionHandler())
    return success(isInstalled());

  std::shared_ptr<void> owner = std::make_shared<char>();
  token = owner;
  context->registerActionHandler([this, owner](function_ref<void()> transform,
                                               const tracing::Action &action) {
    const auto *execution = dyn_cast<PassExecutionAction>(&action);
    if (!execution)
      return runUnlessVetoed(action, transform);
    auto &pass = const_cast<Pass &>(execution->getPass());
    if (numRunning == 0)
      transform();
    else if (isAdaptor(pass))
      runAdaptor(pass, transform);
    else
      runGuarded(pass, transform);
  });
  return success();
}
