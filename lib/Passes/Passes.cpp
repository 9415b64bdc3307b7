//===- Passes.cpp - The engine's steps as ordinary passes -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir-harden/Engine/Passes.h"
#include "Core/PassOptions.h"
#include "Engine/Engine.h"
#include "Engine/Prepare.h"
#include "mlir-harden/Engine/Instrument.h"
#include "mlir-harden/Engine/Verify.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Transforms/Passes.h"

namespace mlir::harden {
#define GEN_PASS_DEF_HARDENCANONICALIZEPASS
#define GEN_PASS_DEF_HARDENEXPORTPASS
#define GEN_PASS_DEF_HARDENPREPAREPASS
#define GEN_PASS_DEF_HARDENVERIFYPASS
#include "mlir-harden/Engine/Passes.h.inc"
} // namespace mlir::harden

#include <list>

using namespace mlir;
using namespace mlir::harden;

namespace {
struct VerifyPass : harden::impl::HardenVerifyPassBase<VerifyPass> {
  void getDependentDialects(DialectRegistry &registry) const override {
    registerOpHooks(registry);
  }

  void runOnOperation() override {
    if (failed(harden::verify(getOperation())))
      signalPassFailure();
    markAllAnalysesPreserved();
  }
};

/// Its work is all in the repairs that are bound to it.
struct ExportPass : harden::impl::HardenExportPassBase<ExportPass> {
  void getDependentDialects(DialectRegistry &registry) const override {
    registerOpHooks(registry);
  }

  void runOnOperation() override {
    if (failed(prepareFor(Engine::get(&getContext()), *this, getOperation())))
      signalPassFailure();
  }
};

class PreparePass : public harden::impl::HardenPreparePassBase<PreparePass> {
public:
  using Base::Base;

  /// Repairs build ops of the dialects that their pass does.
  void getDependentDialects(DialectRegistry &registry) const override {
    registerOpHooks(registry);
    if (FailureOr<OpPassManager> parsed = parseTargets(llvm::nulls());
        succeeded(parsed))
      parsed->getDependentDialects(registry);
  }

  LogicalResult initialize(MLIRContext *context) override {
    std::string error;
    llvm::raw_string_ostream errors(error);
    FailureOr<OpPassManager> parsed = parseTargets(errors);
    if (failed(parsed))
      return emitError(UnknownLoc::get(context))
             << "harden-prepare " << StringRef(error).trim();
    targets = std::move(*parsed);
    forEachPass(targets, [&](Pass &target) {
      (void)loadCreatedDialects(Engine::get(context), target.getArgument(),
                                context);
    });
    return success();
  }

  void runOnOperation() override {
    Engine &engine = Engine::get(&getContext());
    bool changed = false, isRefused = false;
    forEachPass(targets, [&](Pass &target) {
      if (isRefused)
        return;
      FailureOr<Preparation> done = prepareFor(engine, target, getOperation());
      isRefused = failed(done);
      changed |= isRefused || done->hasChanged;
    });
    if (isRefused)
      signalPassFailure();
    if (!changed)
      markAllAnalysesPreserved();
  }

private:
  FailureOr<OpPassManager> parseTargets(raw_ostream &errors) const {
    if (passNames.empty()) {
      errors << "needs the passes to prepare for, as in "
                "harden-prepare{for=tosa-to-linalg}";
      return failure();
    }
    OpPassManager pipeline(OpPassManager::Nesting::Implicit);
    errors << "cannot parse its passes: ";
    if (failed(parsePassPipeline(llvm::join(passNames, ","), pipeline, errors)))
      return failure();
    return pipeline;
  }

  /// Holds the passes to prepare for. They never run.
  OpPassManager targets;
};

class CanonicalizePass
    : public harden::impl::HardenCanonicalizePassBase<CanonicalizePass> {
public:
  CanonicalizePass() { declareLaterOptions(); }
  CanonicalizePass(const HardenCanonicalizePassOptions &options)
      : Base(options) {
    declareLaterOptions();
  }
  CanonicalizePass(const CanonicalizePass &other) : Base(other) {
    declareLaterOptions();
  }

  void getDependentDialects(DialectRegistry &registry) const override {
    registerOpHooks(registry);
  }

  LogicalResult initialize(MLIRContext *context) override {
    std::string options;
    for (const auto &[name, value] : getPassOptions(*this))
      options += (name + "=" + value + " ").str();
    pipeline.clear();
    pipeline.addPass(createCanonicalizerPass());
    return pipeline.begin()->initializeOptions(
        StringRef(options).rtrim(), [&](const Twine &message) {
          return LogicalResult(emitError(UnknownLoc::get(context), message));
        });
  }

  void runOnOperation() override {
    if (failed(runPipeline(pipeline, getOperation())))
      signalPassFailure();
  }

private:
  /// Declares each option that the linked `canonicalize` has beyond ours.
  void declareLaterOptions() {
    llvm::StringMap<std::string> own = getPassOptions(*this);
    stockDefaults = getPassOptions(*createCanonicalizerPass());
    for (const auto &[name, value] : stockDefaults)
      if (!own.contains(name))
        laterOptions.emplace_back(*this, name, llvm::cl::init(value),
                                  llvm::cl::desc("As in canonicalize"));
  }

  /// Owns the names of `laterOptions`.
  llvm::StringMap<std::string> stockDefaults;
  std::list<Option<std::string>> laterOptions;
  OpPassManager pipeline;
};
} // namespace
