//===- Sequences.h - Random sequences of passes -----------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_SEQUENCES_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_SEQUENCES_H

#include "Common/Pipelines.h"
#include "Common/Random.h"

namespace mlir::harden::triage {

/// Returns a sequence of the covered passes for IR like the generic `text`.
/// The passes of a stage come in any order, and the stages in the order that
/// leads to the LLVM dialect. Some sequences stop on the way. If it
/// `keepsValues`, no pass is meant to change what the program computes.
Pipeline pickSequence(Random &random, StringRef text, bool keepsValues);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_SEQUENCES_H
