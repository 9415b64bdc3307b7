//===- Assertions.cpp - How the linked MLIR was built ---------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/Assertions.h"

bool mlir::harden::hasAssertions() { return MLIR_HARDEN_MLIR_HAS_ASSERTIONS; }
