//===- Probe.h - An example with its oracles --------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_AUDIT_PROBE_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_AUDIT_PROBE_H

#include "Common/OptTool.h"

#include <optional>
#include <string>
#include <vector>

namespace mlir::harden::triage {

/// How stock went wrong on an example when its probe was recorded.
enum class Fault : uint8_t {
  /// It did not show: stock finished with a valid result, or could not be run.
  Silent,
  /// Stock gave an error or an invalid result.
  Error,
  /// Stock crashed, hung or ran out of memory.
  Fatal,
};

/// An example of a workaround, with all that it takes to tell from a stock tool
/// alone whether the fault is gone. docs/probes.md has the terms.
struct Probe {
  /// Returns whether the two have been derived from the same example.
  bool hasSameExample(const Probe &other) const;

  std::string rule, kind;
  /// Such as `fold-tosa-mul-width.mlir#2`, the second example in that file.
  std::string name;
  /// The flags that run the passes in stock, if stock has them.
  std::optional<Flags> flags;
  /// Where the rule finds the fault: `<op>` or `<op> in <pass or pattern>`.
  std::vector<std::string> sites;
  /// The example in the generic form, which fewer releases change.
  std::string input;
  /// What the example's own `FOLDS-TO`, `RETURNS` and `GIVEN` lines say.
  std::string foldsTo, returns;
  std::vector<std::string> given;

  Fault fault = Fault::Silent;
  /// Digests of the result with the rule, and of stock's faulty one.
  std::string right, wrong;
  /// The ops of `sites` that the passes are to remove.
  std::vector<std::string> lowered;
};

/// Returns what stands for `generic` in `Probe::right` and `Probe::wrong`.
std::string getDigest(StringRef generic);

/// Returns whether the generic IR has an op of this name.
bool hasOp(StringRef generic, StringRef name);

/// Probes are stored as a JSON object on each line, in the order of their
/// rules' ids. `path` is for errors.
llvm::Expected<std::vector<Probe>> parseProbes(StringRef text, StringRef path);
std::string printProbes(ArrayRef<Probe> probes);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_AUDIT_PROBE_H
