//===- PassRules.h - Bind the preconditions of one pass ---------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The checks of an op are bound in the order in which the pass meets their
// subjects:
//
//   PassRules pass(rules, "tosa-to-linalg");
//   pass.explains(rankedRule).on<GatherOp>(ranked(operand(0, "values")));
//   pass.stops(rankedRule).on<GatherOp>(ranked(operand(1, "indices")));
//
// Only the first that rejects counts. So a check may rely on those before it,
// and a pass that gives up on an op is not blamed for what would come next.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_TOSA_PASSRULES_H
#define MLIR_HARDEN_LIB_LEGALITY_TOSA_PASSRULES_H

#include "mlir-harden/Core/RuleRegistry.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlir::harden {

/// Starts binders that name one pass, and exempt the same ops.
class PassRules {
public:
  PassRules(RuleRegistry &rules, StringRef pass, ExemptionFn isExempt = nullptr)
      : rules(rules), pass(pass), isExempt(isExempt) {}

  /// For checks without which the pass would crash, or make invalid or wrong
  /// IR.
  RuleBinder stops(const Rule &rule) const {
    return rules.add(rule).before(pass).unless(isExempt);
  }
  /// For checks without which the pass fails to legalize the op.
  RuleBinder explains(const Rule &rule) const {
    return rules.add(rule).explains(pass).unless(isExempt);
  }

private:
  RuleRegistry &rules;
  StringRef pass;
  ExemptionFn isExempt;
};

/// Says in `finding` that its pass does not support the op. The reason takes
/// the arguments of `llvm::formatv`.
template <typename... Ts>
Finding &addUnsupported(Finding &finding, const char *reason,
                        Ts &&...arguments) {
  return finding << "is not supported by " << finding.getPass() << ": "
                 << Twine(
                        llvm::formatv(reason, std::forward<Ts>(arguments)...));
}

/// Rejects the op that is being checked, as the pass does not support it.
template <typename... Ts>
Finding &rejectUnsupported(Checker &checker, const char *reason,
                           Ts &&...arguments) {
  return addUnsupported(checker.reject(), reason,
                        std::forward<Ts>(arguments)...);
}

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_TOSA_PASSRULES_H
