//===- Programs.h - Random programs of many ops -----------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_PROGRAMS_PROGRAMS_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_PROGRAMS_PROGRAMS_H

#include "Common/Random.h"

#include <string>

namespace mlir::harden::triage {

/// Returns a function of TOSA, Tensor, Linalg and SCF ops on small tensors. It
/// is valid, and stays in bounds on any arguments.
std::string writeProgram(Random &random);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_PROGRAMS_PROGRAMS_H
