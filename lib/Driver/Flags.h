//===- Flags.h - The flags that only the driver reads -----------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_DRIVER_FLAGS_H
#define MLIR_HARDEN_LIB_DRIVER_FLAGS_H

#include "mlir/Support/LLVM.h"

#include <cstdint>

namespace llvm::cl {
class OptionCategory;
} // namespace llvm::cl

namespace mlir::harden {

/// Does what `registerCLOptions` does, but exits with `badFlagStatus` on a bad
/// flag. Returns the category of the flags.
llvm::cl::OptionCategory &registerFlags(int badFlagStatus);

/// What a flag asks about the rules, in the place of reading any input.
enum class Query : uint8_t { None, List, ListAsJSON, Reference, Explain };

Query getQuery();

/// Returns the value of `--harden-explain`.
StringRef getIdToExplain();

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_DRIVER_FLAGS_H
