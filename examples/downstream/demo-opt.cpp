//===- demo-opt.cpp - An opt tool, hardened -------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Demo.h"
#include "mlir-harden/Driver/MlirOptMain.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  demo::registerAll(registry);
  return mlir::asMainReturnCode(
      mlir::harden::MlirOptMain(argc, argv, "The demo optimizer\n", registry));
}
