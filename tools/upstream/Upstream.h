//===- Upstream.h - All that stock mlir-opt has -----------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_UPSTREAM_UPSTREAM_H
#define MLIR_HARDEN_TOOLS_UPSTREAM_UPSTREAM_H

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace mlir::harden {

/// Registers the dialects, extensions and passes of stock `mlir-opt`. Those for
/// its tests are among them, if MLIR was installed with these.
void registerUpstream(DialectRegistry &registry);

} // namespace mlir::harden

#endif // MLIR_HARDEN_TOOLS_UPSTREAM_UPSTREAM_H
