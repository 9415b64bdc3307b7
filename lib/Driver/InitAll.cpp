//===- InitAll.cpp - Register everything ----------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir-harden/InitAll.h"
#include "mlir-harden/Engine/Instrument.h"
#include "mlir-harden/Engine/Passes.h"
#include "mlir-harden/Engine/Verify.h"
#include "mlir-harden/RulePacks.h"
#include "mlir-harden/Transforms/Passes.h"

using namespace mlir;

void harden::registerExtensions(DialectRegistry &registry) {
  registerGenericLegality(registry);
  registerInputLimits(registry);
  registerShardLegality(registry);
  registerTensorLegality(registry);
  registerTosaLegality(registry);
  registerPipelineLegality(registry);
  registerOpHooks(registry);
}

void harden::registerPasses() {
  registerHardenEnginePasses();
  registerHardenTransformsPasses();
}
