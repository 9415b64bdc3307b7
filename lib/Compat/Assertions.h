//===- Assertions.h - How the linked MLIR was built -------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_COMPAT_ASSERTIONS_H
#define MLIR_HARDEN_LIB_COMPAT_ASSERTIONS_H

namespace mlir::harden {

/// Returns whether the linked MLIR has assertions. It then aborts on some IR
/// that it otherwise gets right, and a few rules reject more for that.
bool hasAssertions();

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_COMPAT_ASSERTIONS_H
