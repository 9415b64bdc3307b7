//===- EmbeddedFiles.cpp - The files within harden-triage -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Common/Files.h"

using namespace mlir;
using namespace mlir::harden;

ArrayRef<EmbeddedFile> triage::getEmbeddedFiles() {
  static const std::vector<EmbeddedFile> files = unpackFiles(
#include "EmbeddedFiles.inc"
  );
  return files;
}
