//===- harden-opt.cpp - A drop-in for mlir-opt ----------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Upstream.h"
#include "mlir-harden/Driver/MlirOptMain.h"
#include "mlir/IR/DialectRegistry.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  mlir::harden::registerUpstream(registry);
  return mlir::asMainReturnCode(mlir::harden::MlirOptMain(
      argc, argv, "MLIR modular optimizer driver, hardened\n", registry));
}
