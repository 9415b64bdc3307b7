//===- demo-lint.cpp - harden-check for our own dialect -------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Demo.h"
#include "mlir-harden/Check/CheckMain.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  demo::registerAll(registry);
  return mlir::harden::MlirCheckMain(argc, argv, "The demo linter\n", registry);
}
