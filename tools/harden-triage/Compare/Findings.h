//===- Findings.h - What compare has found ----------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_FINDINGS_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_FINDINGS_H

#include "Compare/Main.h"

namespace mlir::harden::triage {

/// Where a function comes from, and what has become of it.
struct Entry {
  std::string origin;
  /// Empty if the entry is for a chunk that the tool does not accept.
  std::string name;
  /// Why it is not compared, if so.
  std::string problem = "";
  uint64_t numRuns = 0;
  std::map<std::string, uint64_t> unjudged = {};

  /// The rest is set if there is a difference.
  std::optional<Difference> difference = std::nullopt;
  std::string passes = "";
  std::vector<std::string> arguments = {};
  /// The text of the reproducer, and its path once it is written.
  std::string reproducer = "", path = "";
};

/// Returns the lines of comment that say what `standalone` shows.
std::string describeMain(const Standalone &standalone);

/// Writes each reproducer, and `compare.json`, to `directory`.
llvm::Error writeEntries(MutableArrayRef<Entry> entries, StringRef directory);
void printEntries(ArrayRef<Entry> entries, raw_ostream &os);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_FINDINGS_H
