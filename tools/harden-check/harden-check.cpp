//===- harden-check.cpp - A linter for files of IR ------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Upstream.h"
#include "mlir-harden/Check/CheckMain.h"
#include "mlir/IR/DialectRegistry.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  mlir::harden::registerUpstream(registry);
  return mlir::harden::MlirCheckMain(
      argc, argv, "Checks files of MLIR against the rules of mlir-harden\n",
      registry);
}
