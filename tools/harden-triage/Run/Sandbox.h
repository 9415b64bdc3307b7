//===- Sandbox.h - Calls in a process of their own --------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_SANDBOX_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_SANDBOX_H

#include "Run/Arguments.h"
#include "Run/Jit.h"
#include "Run/Runtime.h"

namespace mlir::harden::triage {

/// All that a call has shown.
struct Record {
  bool returned() const { return exit == Exit::Returned; }
  /// Returns what the call did, as a phrase that starts with a verb.
  std::string describeExit() const;

  Exit exit = Exit::Returned;
  /// What stopped the call, if that is known.
  std::string reason;
  /// As `Invocation::outputs`.
  std::vector<Values> outputs;
  std::string printed;
  /// A float has overflowed or underflowed, which another order may avoid.
  bool leftRange = false;
  /// A float operation has rounded its result.
  bool rounded = false;
  double seconds = 0;
};

struct Request {
  const Compiled *function;
  const Trial *trial;
  Conditions conditions;
};

/// The processor time that calls may take.
struct TimeLimits {
  double each;
  /// No call starts after this much.
  double all;
  /// If so, a call that takes far longer than any that has returned is stopped
  /// early. A loop whose bound is a boundary value would take all the time.
  bool adapts = false;
};

/// Makes the calls in a forked process, and in a new one after each that ends
/// the process. Returns what they show, up to the first that is not started.
std::vector<Record> observe(const ArgumentMaker &maker,
                            ArrayRef<Request> requests, TimeLimits limits);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_SANDBOX_H
