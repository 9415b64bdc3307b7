//===- Inputs.h - The files to check ----------------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_CHECK_INPUTS_H
#define MLIR_HARDEN_LIB_CHECK_INPUTS_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>
#include <vector>

namespace mlir::harden::check {

constexpr StringLiteral standardInputName = "<stdin>";

struct Input {
  std::string path;
  /// What the file holds, if that is not to be read from `path`.
  std::optional<std::string> contents;
  /// Why there is nothing to check at `path`, if so.
  std::string error;
};

/// Returns the files that `paths` name, each once. A directory stands for the
/// `.mlir` and `.mlirbc` files under it in the order of their names, bar what
/// is hidden, and "-" for the standard input.
std::vector<Input> findInputs(ArrayRef<std::string> paths);

/// Percent-encodes `path`, whose bytes need not be UTF-8, and takes that back.
std::string encodeURIPath(StringRef path);
std::string decodeURIPath(StringRef uri);

} // namespace mlir::harden::check

#endif // MLIR_HARDEN_LIB_CHECK_INPUTS_H
