//===- PassOptions.h - Read the options of a pass ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_CORE_PASSOPTIONS_H
#define MLIR_HARDEN_LIB_CORE_PASSOPTIONS_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringMap.h"

#include <string>

namespace mlir {
class OpPassManager;
class Pass;
} // namespace mlir

namespace mlir::harden {

/// Returns the value of each option of `pass`, as a pipeline would spell it.
llvm::StringMap<std::string> getPassOptions(Pass &pass);

/// Calls `visit` on each pass of `pipeline` in order, however it is nested.
void forEachPass(OpPassManager &pipeline, function_ref<void(Pass &)> visit);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_CORE_PASSOPTIONS_H
