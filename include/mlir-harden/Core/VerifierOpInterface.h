//===- VerifierOpInterface.h - Op interface ---------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_CORE_VERIFIEROPINTERFACE_H
#define MLIR_HARDEN_CORE_VERIFIEROPINTERFACE_H

#include "mlir-harden/Compat/Structure.h"
#include "mlir-harden/Core/Checker.h"
#include "mlir/IR/OpDefinition.h"

#include "mlir-harden/Core/VerifierOpInterface.h.inc"

#endif // MLIR_HARDEN_CORE_VERIFIEROPINTERFACE_H
