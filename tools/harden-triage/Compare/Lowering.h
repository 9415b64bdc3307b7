//===- Lowering.h - The way to the LLVM dialect -----------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_LOWERING_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_LOWERING_H

#include "Common/OptTool.h"
#include "Common/Source.h"
#include "Run/Job.h"

namespace mlir::harden::triage {

/// Rewrites the ops that no upstream pass lowers into ops that one does.
void expandOps(ModuleOp module);

/// Makes each read of a `tensor.empty` see the filler. Bufferization would let
/// it see what another op has written, as it need not keep undefined contents.
void preserveEmptyTensors(ModuleOp module);

/// Asserts what the ops require of their operands at run time, as far as
/// `generate-runtime-verification` does not.
void insertChecks(ModuleOp module);
/// Does that for one op of TOSA.
void insertTosaChecks(Operation *op);

/// A function that is to be lowered.
struct Unlowered {
  /// Prepares `slice`. An original gets checks, so that it stops where its
  /// behavior would be undefined.
  static Unlowered get(ModuleOp slice, bool isOriginal);

  Source source;
  bool isOriginal;
};

struct Lowering {
  /// Returns each of `functions` in the LLVM dialect and the generic form.
  std::vector<Lowered> run(ArrayRef<Unlowered> functions) const;

  OptTool tool;
  /// Passes to run in the place of the fixed ones.
  std::optional<std::string> passes = std::nullopt;
};

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_LOWERING_H
