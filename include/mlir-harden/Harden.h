//===- Harden.h - All of the C++ API ----------------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_HARDEN_H
#define MLIR_HARDEN_HARDEN_H

#include "mlir-harden/Check/CheckMain.h"
#include "mlir-harden/Check/LspServerMain.h"
#include "mlir-harden/Core/Budget.h"
#include "mlir-harden/Core/Listing.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir-harden/Core/Settings.h"
#include "mlir-harden/Core/VerifierOpInterface.h"
#include "mlir-harden/Driver/CLOptions.h"
#include "mlir-harden/Driver/MlirOptMain.h"
#include "mlir-harden/Engine/Instrument.h"
#include "mlir-harden/Engine/Passes.h"
#include "mlir-harden/Engine/Verify.h"
#include "mlir-harden/InitAll.h"
#include "mlir-harden/RulePacks.h"
#include "mlir-harden/Transforms/Passes.h"

#endif // MLIR_HARDEN_HARDEN_H
