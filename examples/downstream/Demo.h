//===- Demo.h - The demo dialect, pass and rules ----------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_EXAMPLES_DOWNSTREAM_DEMO_H
#define MLIR_HARDEN_EXAMPLES_DOWNSTREAM_DEMO_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/OpImplementation.h"

#include "DemoDialect.h.inc"

#define GET_OP_CLASSES
#include "Demo.h.inc"

namespace demo {

/// Registers `demo-drop-unit-flips`.
void registerDropUnitFlipsPass();

/// Registers this project's rules beside those of mlir-harden.
void registerDemoRules(mlir::DialectRegistry &registry);

/// Registers the dialects, the pass and the rules that the tools have.
void registerAll(mlir::DialectRegistry &registry);

} // namespace demo

#endif // MLIR_HARDEN_EXAMPLES_DOWNSTREAM_DEMO_H
