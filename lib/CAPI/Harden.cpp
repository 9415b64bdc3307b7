//===- Harden.cpp - The C API ---------------------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir-harden-c/Harden.h"
#include "mlir-harden/Core/Settings.h"
#include "mlir-harden/Engine/Instrument.h"
#include "mlir-harden/Engine/Verify.h"
#include "mlir-harden/InitAll.h"
#include "mlir/CAPI/IR.h"
#include "mlir/CAPI/Pass.h"
#include "mlir/CAPI/Support.h"

using namespace mlir;

void mlirHardenRegisterExtensions(MlirDialectRegistry registry) {
  harden::registerExtensions(*unwrap(registry));
}

void mlirHardenRegisterPasses() { harden::registerPasses(); }

MlirLogicalResult mlirHardenEnableRules(MlirContext context, MlirStringRef glob,
                                        bool enable) {
  harden::Settings settings = harden::getSettings(unwrap(context));
  settings.rules.push_back(((enable ? "" : "-") + unwrap(glob)).str());
  return wrap(harden::configure(unwrap(context), std::move(settings)));
}

MlirLogicalResult mlirHardenSetLimit(MlirContext context, MlirStringRef id,
                                     uint64_t limit) {
  harden::Settings settings = harden::getSettings(unwrap(context));
  settings.limits[unwrap(id)] = limit;
  return wrap(harden::configure(unwrap(context), std::move(settings)));
}

MlirLogicalResult mlirHardenSetRepairLevel(MlirContext context,
                                           MlirHardenRepairLevel level) {
  using harden::RepairLevel;
  harden::Settings settings = harden::getSettings(unwrap(context));
  settings.repair = level == MlirHardenRepairNone  ? RepairLevel::None
                    : level == MlirHardenRepairAll ? RepairLevel::All
                                                   : RepairLevel::Faulty;
  return wrap(harden::configure(unwrap(context), std::move(settings)));
}

MlirLogicalResult mlirHardenVerify(MlirOperation op) {
  return wrap(harden::verify(unwrap(op)));
}

MlirModule mlirHardenParseAndVerify(MlirContext context, MlirStringRef source,
                                    MlirStringRef sourceName) {
  return wrap(harden::parseAndVerify(unwrap(source), unwrap(context),
                                     unwrap(sourceName))
                  .release());
}

void mlirHardenInstrument(MlirPassManager passManager, bool verifyEach) {
  harden::instrument(*unwrap(passManager), verifyEach);
}
