//===- Engine.cpp - The engine's state in a context -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Engine/Engine.h"
#include "Compat/Actions.h"
#include "Core/HardenDialect.h"
#include "Engine/HookedOp.h"
#include "Engine/Vetoes.h"
#include "mlir-harden/Engine/Instrument.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Rewrite/PatternApplicator.h"

using namespace mlir;
using namespace mlir::harden;

Engine &Engine::get(MLIRContext *context) {
  return HardenDialect::get(context).getState<Engine>();
}

Engine::Engine(HardenDialect &dialect)
    : rules(dialect.getRules()), gate(*this), checkedOps(dialect),
      dialect(dialect) {}

Engine::~Engine() = default;

void Engine::install() {
  if (hooks.empty())
    dialect.addOpListener([this](RegisteredOperationName name) {
      std::unique_ptr<OpHook> &hook = hooks[name];
      if (!hook)
        hook = std::make_unique<HookedOp>(name, *this);
      static_cast<HookedOp &>(*hook).update(name);
    });
  if (handlesActions())
    return;

  // The other handler comes first, so that a log or a debug counter sees the
  // actions that it would see without us.
  std::shared_ptr<void> token = std::make_shared<char>();
  handlerToken = token;
  MLIRContext *context = dialect.getContext();
  context->registerActionHandler(
      [this, token, other = takeActionHandler(context)](
          function_ref<void()> transform, const tracing::Action &action) {
        if (other)
          other([&] { handle(transform, action); }, action);
        else
          handle(transform, action);
      });
}

void Engine::handle(function_ref<void()> transform,
                    const tracing::Action &action) {
  if (const auto *attempt = dyn_cast<ApplyPatternAction>(&action)) {
    auto *op = cast<Operation *>(action.getContextIRUnits().front());
    if (!isPatternVetoed(*this, op, getPattern(*attempt)))
      transform();
  } else if (const auto *execution = dyn_cast<PassExecutionAction>(&action)) {
    gate.run(const_cast<Pass &>(execution->getPass()), transform);
  } else {
    transform();
  }
}

void Engine::reportLostHandler(Operation *op) {
  if (!hasReportedLoss.exchange(true))
    emitError(op->getLoc())
        << "mlir-harden cannot skip faulty patterns, as the context's action "
           "handler has been replaced; register yours before a dialect is "
           "loaded, or before an instrumented pass manager runs";
}

void harden::registerOpHooks(DialectRegistry &registry) {
  HardenDialect::registerWith(registry);
  registry.addExtension(+[](MLIRContext *context, HardenDialect *) {
    Engine::get(context).install();
  });
}
