//===- harden-lsp-server.cpp - A drop-in for mlir-lsp-server --------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Upstream.h"
#include "mlir-harden/Check/LspServerMain.h"
#include "mlir/IR/DialectRegistry.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  mlir::harden::registerUpstream(registry);
  return failed(mlir::harden::MlirLspServerMain(argc, argv, registry));
}
