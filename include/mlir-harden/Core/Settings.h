//===- Settings.h - The settings of a context -------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_CORE_SETTINGS_H
#define MLIR_HARDEN_CORE_SETTINGS_H

#include "mlir-harden/Core/Finding.h"
#include "llvm/ADT/StringMap.h"

#include <functional>
#include <string>
#include <vector>

namespace mlir::harden {

/// Which ops are repaired ahead of a pass that cannot take them.
enum class RepairLevel : uint8_t {
  /// None: each is an error.
  None,
  /// Those that stock would get wrong, or crash on.
  Faulty,
  /// Also those on which stock fails with an error of its own, and those whose
  /// repair adds communication or other work at run time.
  All,
};

/// The settings of one context.
struct Settings {
  /// Globs over rule ids, applied in order on top of the defaults. A leading
  /// '-' turns the matching rules off.
  std::vector<std::string> rules;

  /// The limits of budgets, by rule id.
  llvm::StringMap<uint64_t> limits;

  RepairLevel repair = RepairLevel::Faulty;

  /// Called with each finding, in the same order with threads and without.
  /// With `reportOnly` it is called at once instead, from any thread.
  std::function<void(const Finding &)> listener;

  /// Behave as stock does, and give findings only to the listener or, if there
  /// is none, emit them as warnings. Guards still stop what would crash.
  bool reportOnly = false;

  /// The findings of rules that only warn are errors.
  bool warningsAsErrors = false;

  /// Emit a remark for each rewrite that is skipped and each op that is
  /// repaired. The listener is told of them either way.
  bool remarks = false;

  /// Diagnostics are matched against a test's expectations, so add nothing to
  /// them: no notes, and no finding about an error that a pass printed.
  bool verifyDiagnostics = false;
};

/// Returns the settings of `context`.
const Settings &getSettings(MLIRContext *context);

/// Replaces the settings of `context`, whose rules must be registered already
/// and in which no pass may be running. Emits an error and changes nothing if
/// a glob or a limit names no rule.
LogicalResult configure(MLIRContext *context, Settings settings);

} // namespace mlir::harden

#endif // MLIR_HARDEN_CORE_SETTINGS_H
