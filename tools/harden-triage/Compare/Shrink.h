//===- Shrink.h - Reducing a miscompile -------------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_SHRINK_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_SHRINK_H

#include "Compare/Blame.h"

namespace mlir::harden::triage {

/// Makes `miscompile` as small a program, and `pipeline` as few passes, as
/// still show a difference at the steps that are blamed.
void shrink(Comparer &comparer, Pipeline &pipeline, Miscompile &miscompile);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_SHRINK_H
