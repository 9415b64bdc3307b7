//===- Version.h - The version of the project -------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_SUPPORT_VERSION_H
#define MLIR_HARDEN_LIB_SUPPORT_VERSION_H

namespace mlir::harden {

const char *getVersion();

/// Has `--version` give our version and that of the MLIR we are built with.
void registerVersionPrinter();

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_SUPPORT_VERSION_H
