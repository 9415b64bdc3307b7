//===- FunctionAnalysis.h - Checks of a whole function ----------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Some faults of a pass depend on more than one op. An analysis follows the
// pass through a whole function, and rejects ops under any of its rules. Each
// rule is bound to the ops that it is about, and the first of those to be
// checked starts the analysis.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_TOSA_FUNCTIONANALYSIS_H
#define MLIR_HARDEN_LIB_LEGALITY_TOSA_FUNCTIONANALYSIS_H

#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace mlir::harden {

using FunctionAnalysis = void (*)(func::FuncOp, Checker &);

/// Returns a check that runs `analysis` on the function around an op, once for
/// each function. It starts none for an op for which `isSuspect` is false.
CheckFn analyzeOnce(FunctionAnalysis analysis,
                    bool (*isSuspect)(Operation *) = nullptr);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_TOSA_FUNCTIONANALYSIS_H
