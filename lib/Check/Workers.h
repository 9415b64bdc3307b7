//===- Workers.h - Check files in child processes ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_CHECK_WORKERS_H
#define MLIR_HARDEN_LIB_CHECK_WORKERS_H

#include "Check/CheckChunk.h"
#include "Check/Inputs.h"

namespace mlir::harden::check {

/// Checks `inputs` in child processes as the `--harden-*` flags say, and calls
/// `onFile` for each in their order. A chunk that crashes its process or runs
/// out of time gets a result that says so, and the next chunk gets a new
/// process.
void checkInputs(ArrayRef<Input> inputs, const CheckOptions &options,
                 function_ref<void(FileResults)> onFile);

} // namespace mlir::harden::check

#endif // MLIR_HARDEN_LIB_CHECK_WORKERS_H
