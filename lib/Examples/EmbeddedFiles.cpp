//===- EmbeddedFiles.cpp - Files that are built in ------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Examples/EmbeddedFiles.h"

using namespace mlir::harden;

std::vector<EmbeddedFile> mlir::harden::unpackFiles(const char *packed) {
  std::vector<EmbeddedFile> files;
  while (*packed) {
    llvm::StringRef path(packed), text(path.end() + 1);
    files.push_back({path, text});
    packed = text.end() + 1;
  }
  return files;
}

llvm::ArrayRef<EmbeddedFile> mlir::harden::getEmbeddedTests() {
  static const std::vector<EmbeddedFile> tests = unpackFiles(
#include "EmbeddedFiles.inc"
  );
  return tests;
}
