//===- Passes.cpp - What a pass manager does not show ---------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/Passes.h"
#include "Compat/Schedule.h"
#include "mlir/IR/DialectRegistry.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"

#include <algorithm>

using namespace mlir;
using namespace mlir::harden;

namespace {
/// The start of `OpToOpPassAdaptor`, whose header is not installed.
struct AdaptorLayout : OperationPass<> {
  SmallVector<OpPassManager, 1> pipelines;
};

struct IdlePass : PassWrapper<IdlePass, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(IdlePass)
  void runOnOperation() override {}
};

/// Only a subclass can name the protected members.
struct Access : Pass {
  using Pass::clone;
  using Pass::getPassState;
};
} // namespace

bool harden::isAdaptor(const Pass &pass) {
  return pass.getName().ends_with("::OpToOpPassAdaptor");
}

MutableArrayRef<OpPassManager> harden::getNestedPipelines(Pass &pass) {
  if (!isAdaptor(pass))
    return {};
  return reinterpret_cast<AdaptorLayout &>(pass).pipelines;
}

bool harden::canRunOn(const Pass &pass, Operation *op) {
  std::optional<RegisteredOperationName> name = op->getRegisteredInfo();
  return name && name->hasTrait<OpTrait::IsIsolatedFromAbove>() &&
         canScheduleOn(pass, *name);
}

void harden::addCopy(OpPassManager &pipeline, const Pass &pass) {
  pipeline.addPass((pass.*&Access::clone)());
}

void harden::loadDialectsInPipeline(const DialectRegistry &dialects,
                                    MLIRContext *context) {
  context->exitMultiThreadedExecution();
  for (StringRef name : dialects.getDialectNames())
    dialects.getDialectAllocator(name)(context);
  context->enterMultiThreadedExecution();
}

static mlir::detail::PassExecutionState &getState(Pass &pass) {
  return (pass.*&Access::getPassState)();
}

Operation *PassExecution::getOperation() const {
  return getState(pass).irAndPassFailed.getPointer();
}

bool PassExecution::hasFailed() const {
  return getState(pass).irAndPassFailed.getInt();
}

bool PassExecution::preservesAll() const {
  return getState(pass).preservedAnalyses.isAll();
}

void PassExecution::invalidateAnalyses() {
  getState(pass).analysisManager.invalidate({});
}

void PassExecution::preserveNothing() { getState(pass).preservedAnalyses = {}; }

/// The manager does not verify after a pass that has preserved every analysis.
/// So those that the pass has not preserved are dropped here.
void PassExecution::skipVerification() {
  mlir::detail::PassExecutionState &state = getState(pass);
  state.analysisManager.invalidate(state.preservedAnalyses);
  state.preservedAnalyses.preserveAll();
}

/// The manager reads the status of the pass only within `action`, just after
/// running it. So `action` is called while the pass has the virtual table and
/// the type id, which are its first two words, of a pass that does nothing.
void PassExecution::fail(function_ref<void()> action) {
  getState(pass).irAndPassFailed.setInt(true);
  preserveNothing();

  IdlePass idle;
  auto swapIdentities = [&] {
    auto *bytes = reinterpret_cast<char *>(&pass);
    std::swap_ranges(bytes, bytes + sizeof(void *) + sizeof(TypeID),
                     reinterpret_cast<char *>(&idle));
  };
  swapIdentities();
  action();
  swapIdentities();
}
