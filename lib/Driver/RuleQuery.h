//===- RuleQuery.h - Answer questions about the rules -----------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_DRIVER_RULEQUERY_H
#define MLIR_HARDEN_LIB_DRIVER_RULEQUERY_H

#include "mlir-harden/Core/Settings.h"

namespace mlir::harden {

/// Returns whether a flag asks about the rules, so that no input is read.
bool hasRuleQuery();

/// Prints the answer to that flag from the rules of `context`.
LogicalResult answerRuleQuery(MLIRContext *context, raw_ostream &os);

/// Checks `settings` against the rules, once for all input, and answers a query
/// about the rules.
LogicalResult consultRules(const DialectRegistry &registry,
                           const Settings &settings);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_DRIVER_RULEQUERY_H
