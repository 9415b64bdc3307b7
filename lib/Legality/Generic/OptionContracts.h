//===- OptionContracts.h - The values that options take ---------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_GENERIC_OPTIONCONTRACTS_H
#define MLIR_HARDEN_LIB_LEGALITY_GENERIC_OPTIONCONTRACTS_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace mlir::harden {

/// What one rule allows for one option of a pass.
struct OptionRange {
  StringRef pass, option, rule;
  /// Words such as "from 1 to 16".
  std::string values;
};

/// Returns the ranges for the manual, in the order of the passes' names.
std::vector<OptionRange> getOptionRanges();

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_GENERIC_OPTIONCONTRACTS_H
