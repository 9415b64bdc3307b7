//===- Instrument.h - Making the undefined visible --------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_INSTRUMENT_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_INSTRUMENT_H

#include "llvm/IR/Module.h"

namespace mlir::harden::triage {

/// Ties `module` to the runtime. Its external symbols are resolved, what is
/// undefined at once stops the call, and poison and fresh stack memory hold
/// the filler.
void instrument(llvm::Module &module);

/// Makes each float operation that rounds err by a few units in the last place.
/// The spread of the results then shows how far another order of the operations
/// could move them. Returns whether there is any such operation.
bool addNoise(llvm::Module &module);

/// Returns `address` as a constant of the code that runs in this process.
llvm::Constant *getAddress(llvm::LLVMContext &context, const void *address);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_INSTRUMENT_H
