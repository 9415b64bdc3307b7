//===- Listing.h - Describe the registered rules ----------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_CORE_LISTING_H
#define MLIR_HARDEN_CORE_LISTING_H

#include "mlir/Support/LLVM.h"

namespace mlir {
class MLIRContext;
} // namespace mlir

namespace mlir::harden {

/// Prints a line for each rule of `context`: its id, its kind, whether it is
/// on, and its summary.
void listRules(MLIRContext *context, raw_ostream &os);

/// Prints the texts, ops and passes of each rule, as a JSON array.
void listRulesAsJSON(MLIRContext *context, raw_ostream &os);

/// Prints the texts, ops and passes of the rule `id`, or emits an error if
/// there is no such rule.
LogicalResult explainRule(MLIRContext *context, StringRef id, raw_ostream &os);

} // namespace mlir::harden

#endif // MLIR_HARDEN_CORE_LISTING_H
