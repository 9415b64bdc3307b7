//===- Summary.h - Count the results of a run -------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_CHECK_SUMMARY_H
#define MLIR_HARDEN_LIB_CHECK_SUMMARY_H

#include "Check/Result.h"

#include <map>

namespace mlir::harden::check {

struct Summary {
  void add(const FileResults &file);
  /// Prints a line for each rule and outcome, and then the totals.
  void print(raw_ostream &os) const;

  struct Count {
    uint64_t results = 0, files = 0;
  };
  std::map<std::pair<std::string, Outcome>, Count> byRule;
  uint64_t numFiles = 0, numErrors = 0, numWarnings = 0, numRemarks = 0;
  /// The results that say that there was no check. They are not errors too.
  uint64_t numUnchecked = 0;
  /// The results that the baseline has taken out.
  uint64_t numKnown = 0;
};

llvm::json::Value toJSON(const Summary &summary);

} // namespace mlir::harden::check

#endif // MLIR_HARDEN_LIB_CHECK_SUMMARY_H
