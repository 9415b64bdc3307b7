//===- BytecodeProducer.h - Who bytecode is from ----------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_COMPAT_BYTECODEPRODUCER_H
#define MLIR_HARDEN_LIB_COMPAT_BYTECODEPRODUCER_H

#include "llvm/ADT/STLForwardCompat.h"
#include "llvm/ADT/StringRef.h"

#include <optional>

namespace mlir::harden {

template <typename ConfigT>
using HasBytecodeProducer =
    decltype(std::declval<ConfigT>().bytecodeProducerToEmit());

/// Returns what `--emit-bytecode-producer` has set in an `MlirOptMainConfig`.
/// 22 has no such flag.
template <typename ConfigT>
std::optional<llvm::StringRef> getBytecodeProducer(const ConfigT &config) {
  if constexpr (llvm::is_detected<HasBytecodeProducer, ConfigT>::value)
    return config.bytecodeProducerToEmit();
  else
    return std::nullopt;
}

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_COMPAT_BYTECODEPRODUCER_H
