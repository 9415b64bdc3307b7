//===- Sizes.h - Finding dynamic sizes that fit -----------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_SIZES_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_SIZES_H

#include "Run/Sandbox.h"

namespace mlir::harden::triage {

/// Returns values for `Trial::sizes` with which `original` returns. They differ
/// from each other as far as it allows. If there are none, it returns some with
/// which it does not.
std::vector<std::vector<int64_t>> findSizes(const ArgumentMaker &maker,
                                            const Compiled &original);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_SIZES_H
