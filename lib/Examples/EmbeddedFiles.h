//===- EmbeddedFiles.h - Files that are built in ----------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_EXAMPLES_EMBEDDEDFILES_H
#define MLIR_HARDEN_LIB_EXAMPLES_EMBEDDEDFILES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <vector>

namespace mlir::harden {

/// A file of the project that is built into a tool.
struct EmbeddedFile {
  /// The path from the root of the project.
  llvm::StringRef path;
  llvm::StringRef text;
};

/// Returns the files in a string that `mlir_harden_embed_files` has written.
/// Unlike a table of pointers, a string costs nothing until it is read.
std::vector<EmbeddedFile> unpackFiles(const char *packed);

/// Returns the `.mlir` tests, by path.
llvm::ArrayRef<EmbeddedFile> getEmbeddedTests();

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_EXAMPLES_EMBEDDEDFILES_H
