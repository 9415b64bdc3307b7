//===- EngineRules.h - Rules that every context has -------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_CORE_ENGINERULES_H
#define MLIR_HARDEN_LIB_CORE_ENGINERULES_H

#include "mlir-harden/Core/Rule.h"

namespace mlir::harden {

/// The remedy for every fault of a pass.
inline constexpr StringRef reportThePass =
    "this is a bug in the pass: report it, and find the op that sets it off "
    "with --mlir-print-ir-before-all";

/// It has no check of its own, and is a note on the stock verifier's error.
inline constexpr Rule invalidOutputRule =
    Rule::postcondition("pass-invalid-output")
        .summary("A pass turns valid IR into IR that verifies.")
        .source("MLIR's contract for passes. Its verifier does not say which "
                "pass has broken it.")
        .remedy(reportThePass);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_CORE_ENGINERULES_H
