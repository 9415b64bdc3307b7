//===- PassGate.cpp - Guard the passes of a pipeline ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A pass manager runs its instrumentation under one lock, and stock
// verification before the instrumentation can look. So the work around a pass
// is done in the context's action handler, which is called just around the
// pass, on its thread, with no lock held. The instrumentation only tells the
// handler which passes are its own.
//
// A context has one action handler. If that is taken, the instrumentation does
// the work itself.
//
//===----------------------------------------------------------------------===//

#include "Engine/PassGate.h"
#include "Core/HardenDialect.h"
#include "Engine/GateHandler.h"
#include "Engine/PassRun.h"
#include "Engine/PipelineRun.h"
#include "mlir-harden/Engine/Instrument.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Pass/PassInstrumentation.h"
#include "mlir/Pass/PassManager.h"

using namespace mlir;
using namespace mlir::harden;

namespace {
class PassGate : public PassInstrumentation {
public:
  PassGate(const PassManager &pm, GateHandler &handler, bool verifyEach)
      : pm(pm), handler(handler), verifyEach(verifyEach) {}

  void runBeforePipeline(std::optional<OperationName>,
                         const PipelineParentInfo &parent) override {
    ValidityRecord::forgetLast();
    if (!isAdaptor(*parent.parentPass))
      handler.getValidity().enterDynamicPipeline();
  }

  void runAfterPipeline(std::optional<OperationName>,
                        const PipelineParentInfo &parent) override {
    ValidityRecord::forgetLast();
    if (!isAdaptor(*parent.parentPass))
      handler.getValidity().leaveDynamicPipeline();
  }

  void runBeforePass(Pass *pass, Operation *op) override {
    handler.enter();
    bool isFirst = pass == &*pm.begin();
    if (isFirst || isAdaptor(*pass))
      ValidityRecord::forgetLast();
    if ((isFirst && failed(checkOptions(pm, op))) || failed(begin(pass, op)))
      signalPassFailure(pass);
  }

  void runAfterPass(Pass *pass, Operation *op) override {
    std::unique_ptr<PassRun> run = finish(pass, op);
    if (handler.isInstalled())
      return;
    bool isValid =
        run ? run->checkResult(verifyEach) == Verdict::Valid
            : !verifyEach ||
                  succeeded(mlir::verify(op, /*verifyRecursively=*/false));
    if (!isValid)
      signalPassFailure(pass);
  }

  void runAfterPassFailed(Pass *pass, Operation *op) override {
    finish(pass, op);
  }

private:
  /// Leaves `pass` to the handler, or else does what is due ahead of it.
  LogicalResult begin(Pass *pass, Operation *op) {
    if (handler.isInstalled()) {
      GateHandler::announce(pass, verifyEach);
      return success();
    }
    if (isAdaptor(*pass))
      return (adaptorRuns[pass] = std::make_unique<AdaptorRun>(op))
          ->begin(*pass);
    auto run = std::make_unique<PassRun>(*pass, op);
    if (failed(run->begin()) || failed(run->lookAhead()))
      return failure();
    if (run->isSkipped())
      return op->emitOpError() << "needs '" << pass->getArgument()
                               << "' skipped, which cannot be done while the "
                                  "context has another action handler";
    runs[pass] = std::move(run);
    return success();
  }

  /// Ends the run of `pass`, and returns it if this gate has begun it.
  std::unique_ptr<PassRun> finish(Pass *pass, Operation *op) {
    handler.leave();
    GateHandler::announce(nullptr);
    if (hasFailed(*pass))
      HardenDialect::get(op->getContext()).unblockVerification(op);

    adaptorRuns.erase(pass);
    auto it = runs.find(pass);
    if (it == runs.end())
      return nullptr;
    std::unique_ptr<PassRun> run = std::move(it->second);
    runs.erase(it);
    run->end();
    return run;
  }

  const PassManager &pm;
  GateHandler &handler;
  bool verifyEach;
  /// Each thread has its own copy of a pass.
  DenseMap<Pass *, std::unique_ptr<PassRun>> runs;
  DenseMap<Pass *, std::unique_ptr<AdaptorRun>> adaptorRuns;
};
} // namespace

void harden::instrument(PassManager &pm, bool verifyEach) {
  MLIRContext *context = pm.getContext();
  GateHandler &handler = GateHandler::get(context);
  pm.enableVerifier(succeeded(handler.install(context)) && verifyEach);
  pm.addInstrumentation(std::make_unique<PassGate>(pm, handler, verifyEach));
}

void harden::gateEveryPass(MLIRContext *context) {
  GateHandler &handler = GateHandler::get(context);
  if (succeeded(handler.install(context)))
    handler.enter();
}

void harden::assumeValid(MLIRContext *context) {
  GateHandler::get(context).getValidity().assumeAllValid();
}

bool harden::isKnownValid(MLIRContext *context) {
  GateHandler &handler = GateHandler::get(context);
  return handler.isInstalled() && handler.getValidity().isAllValid();
}
