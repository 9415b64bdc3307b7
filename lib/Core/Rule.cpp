//===- Rule.cpp - Rules, findings and the op interface --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir-harden/Core/Rule.h"
#include "mlir-harden/Core/Checker.h"
#include "mlir-harden/Core/VerifierOpInterface.h"
#include "llvm/Support/ErrorHandling.h"

using namespace mlir;
using namespace mlir::harden;

#include "mlir-harden/Core/VerifierOpInterface.cpp.inc"

StringRef harden::stringifyRuleKind(RuleKind kind) {
  switch (kind) {
  case RuleKind::Guard:
    return "guard";
  case RuleKind::Invariant:
    return "invariant";
  case RuleKind::Strict:
    return "strict";
  case RuleKind::Precondition:
    return "precondition";
  case RuleKind::Veto:
    return "veto";
  case RuleKind::Budget:
    return "budget";
  case RuleKind::Option:
    return "option";
  case RuleKind::Postcondition:
    return "postcondition";
  }
  llvm_unreachable("unknown rule kind");
}

Finding Finding::clone(DiagnosticSeverity severity) const {
  Finding copy(*rule, getLocation(), severity, pass, pattern);
  copy << Twine(getMessage());
  for (const Diagnostic &original : getNotes())
    copy.note(original.getLocation(), original.str());
  copy.specificRemedy = specificRemedy;
  copy.offer = offer;
  return copy;
}

Checker::~Checker() = default;
