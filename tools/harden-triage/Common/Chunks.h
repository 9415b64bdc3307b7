//===- Chunks.h - The IR that a command works on ----------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_CHUNKS_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_CHUNKS_H

#include "mlir/Support/LLVM.h"
#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace mlir::harden::triage {

/// Chunks of IR, and where each comes from.
struct Chunks {
  void addFile(StringRef name, StringRef text);
  /// Adds a file, or the `.mlir` files under a directory.
  llvm::Error addPath(const std::string &path);
  /// Adds the examples that are built in.
  void addShipped();
  /// Adds `count` random programs.
  void addPrograms(uint64_t count, uint64_t seed);

  std::vector<std::string> origins, texts;
};

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_CHUNKS_H
