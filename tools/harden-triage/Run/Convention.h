//===- Convention.h - Passing values to lowered code ------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A tensor and a memref of any layout are lowered to the same descriptor. So a
// function is called in one way, whatever a pipeline has done to its type.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_CONVENTION_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_CONVENTION_H

#include "Run/Jit.h"
#include "Run/Values.h"

namespace mlir::harden::triage {

/// Returns whether `function` takes and gives what `signature` is lowered to.
bool follows(const Compiled &function, const Signature &signature);

/// One call, which belongs within `runtime::run`.
class Invocation {
public:
  Invocation(const Compiled &function, const Signature &signature)
      : function(function), signature(signature) {}

  void call(ArrayRef<Values> arguments);

  /// The results, and then each argument. Only a memref has its scalars.
  std::vector<Values> outputs;

private:
  void passBuffer(const Parameter &parameter, const Values &values);
  void takeResult(const Parameter &parameter, ArrayRef<uint64_t> &rest);

  const Compiled &function;
  const Signature &signature;
  std::vector<uint64_t> words;
  /// The data of each argument, or null for a scalar.
  SmallVector<char *> buffers;
};

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_CONVENTION_H
