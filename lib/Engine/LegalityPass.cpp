//===- LegalityPass.cpp - The harden-legality pass ------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/CheckRun.h"
#include "Core/PassOptions.h"
#include "mlir-harden/Engine/Instrument.h"
#include "mlir-harden/Engine/Passes.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"

namespace mlir::harden {
#define GEN_PASS_DEF_HARDENLEGALITYPASS
#include "mlir-harden/Engine/Passes.h.inc"
} // namespace mlir::harden

using namespace mlir;
using namespace mlir::harden;

namespace {
class LegalityPass : public harden::impl::HardenLegalityPassBase<LegalityPass> {
public:
  using Base::Base;

  void getDependentDialects(DialectRegistry &registry) const override {
    registerOpHooks(registry);
  }

  LogicalResult initialize(MLIRContext *context) override {
    Location loc = UnknownLoc::get(context);
    if (passNames.empty())
      return emitError(loc) << "harden-legality needs the passes to check for, "
                               "as in harden-legality{for=tosa-to-linalg}";

    std::string errors;
    llvm::raw_string_ostream errorStream(errors);
    targets = OpPassManager(OpPassManager::Nesting::Implicit);
    for (const std::string &name : passNames)
      if (failed(parsePassPipeline(name, targets, errorStream)))
        return emitError(loc) << "harden-legality cannot check for '" << name
                              << "': " << StringRef(errors).trim();
    return success();
  }

  void runOnOperation() override {
    const RuleSet &rules = RuleSet::get(&getContext());
    CheckRun run(rules, getOperation());
    forEachPass(targets, [&](Pass &target) {
      run.setPass(target);
      if (const PassChecks *checks =
              rules.getPassChecks(target.getArgument())) {
        run.run(checks->preconditions.getParentChecks(), getOperation());
        run.walk(checks->preconditions);
      }
    });
    if (failed(run.report()))
      signalPassFailure();
    markAllAnalysesPreserved();
  }

private:
  /// Holds the passes to check for. They never run.
  OpPassManager targets;
};
} // namespace
