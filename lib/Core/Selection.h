//===- Selection.h - Turn rules on and off by glob --------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_CORE_SELECTION_H
#define MLIR_HARDEN_LIB_CORE_SELECTION_H

#include "mlir-harden/Core/Rule.h"
#include "mlir/IR/Attributes.h"
#include "mlir/IR/Location.h"

#include <string>

namespace mlir::harden {
class Finding;
class RuleSet;

/// The attribute that turns rules off for an op and all that it holds.
constexpr llvm::StringLiteral suppressAttrName = "harden.suppress";

/// Returns "; did you mean '<id>'?" if `given` is near to the id of a rule, or
/// to that of a budget with `onlyBudgets`, and otherwise nothing.
std::string suggestRule(StringRef given, const RuleSet &rules,
                        bool onlyBudgets = false);

/// Emits an error at `loc` unless each of the ordered `globs` matches a rule.
LogicalResult verifySelection(ArrayRef<std::string> globs, const RuleSet &rules,
                              Location loc);

/// Returns whether `rule` is on after the ordered `globs`.
bool isSelected(const Rule &rule, ArrayRef<std::string> globs,
                bool onByDefault);

/// Verifies the `value` of a `harden.suppress`, and calls `reject` if it is
/// bad.
LogicalResult verifySuppression(Attribute value, const RuleSet &rules,
                                function_ref<Finding &()> reject);

/// Returns whether `op` or an op around it suppresses `rule`.
bool isSuppressed(const Rule &rule, Operation *op);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_CORE_SELECTION_H
