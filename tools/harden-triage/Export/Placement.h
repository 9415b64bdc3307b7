//===- Placement.h - Where the snippets of a fix go -------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_EXPORT_PLACEMENT_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_EXPORT_PLACEMENT_H

#include "Export/Checkout.h"
#include "Export/Diff.h"
#include "Export/Fix.h"

namespace mlir::harden::triage {

struct Placement {
  /// There are none if the checkout has the check already.
  std::vector<Edit> edits;
  /// The ops for which the checkout has a check of upstream's.
  SmallVector<StringRef> checkedOps;
};

/// Finds the place of each snippet of `fix`, or says which is gone.
llvm::Expected<Placement> placeFix(const Fix &fix,
                                   const DialectSources &sources);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_EXPORT_PLACEMENT_H
