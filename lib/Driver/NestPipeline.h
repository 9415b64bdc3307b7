//===- NestPipeline.h - Nest the passes of a list ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_DRIVER_NESTPIPELINE_H
#define MLIR_HARDEN_LIB_DRIVER_NESTPIPELINE_H

#include "mlir/Support/LLVM.h"
#include "llvm/Support/Error.h"

#include <string>

namespace mlir {
class MLIRContext;
} // namespace mlir

namespace mlir::harden {

/// Returns `pipeline` as the text for a pass manager on a module. It may be
/// anchored on `builtin.module`, or else be a list, whose passes are nested on
/// the ops that they run on.
llvm::Expected<std::string> nestPipeline(StringRef pipeline,
                                         MLIRContext &context);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_DRIVER_NESTPIPELINE_H
