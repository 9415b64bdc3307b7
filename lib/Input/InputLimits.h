//===- InputLimits.h - Parse within the input limits ------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_INPUT_INPUTLIMITS_H
#define MLIR_HARDEN_LIB_INPUT_INPUTLIMITS_H

#include "mlir/IR/OwningOpRef.h"
#include "llvm/Support/MemoryBufferRef.h"

#include <memory>

namespace llvm {
class SourceMgr;
} // namespace llvm

namespace mlir {
class ParserConfig;
} // namespace mlir

namespace mlir::harden {

/// Returns `buffer` without its UTF-8 byte-order mark, if it has one.
llvm::MemoryBufferRef dropByteOrderMark(llvm::MemoryBufferRef buffer);

/// Fails unless the last buffer of `sources` is UTF-8 text that is within the
/// input limits. If it has a byte-order mark, a buffer without that is added.
LogicalResult checkTextLimits(llvm::SourceMgr &sources, MLIRContext *context);

/// Parses the last buffer of `sources`, which is text or bytecode, if it is
/// within the input limits. Returns null after an error.
OwningOpRef<Operation *>
parseWithinLimits(const std::shared_ptr<llvm::SourceMgr> &sources,
                  const ParserConfig &config, bool insertImplicitModule);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_INPUT_INPUTLIMITS_H
