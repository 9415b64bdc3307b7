//===- Arith.cpp - The canonicalization of Arith ops ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;

constexpr Rule truncationRule =
    Rule::veto("fold-arith-index-truncation")
        .summary("A cast of an index to fewer than 32 bits and back is kept.")
        .source(
            "The patterns drop both casts, and the truncation with them. From "
            "32 bits on they are right for some targets, and are left alone.")
        .remedy("cast to an integer that holds the index")
        .nonLocal();

template <typename CastOpT>
static LogicalResult checkRoundTrip(CastOpT op, VetoChecker &checker) {
  auto first = op.getIn().template getDefiningOp<CastOpT>();
  auto narrow = dyn_cast<IntegerType>(getElementTypeOrSelf(op.getIn()));
  if (!first || !narrow || narrow.getWidth() >= 32)
    return success();
  return checker.reject() << "would drop the truncation to " << narrow;
}

void harden::populateArithRules(RuleRegistry &rules) {
  using arith::IndexCastOp, arith::IndexCastUIOp;
  rules.add(truncationRule)
      .beforePattern<IndexCastOp>("IndexCastOfIndexCast",
                                  checkRoundTrip<IndexCastOp>)
      .beforePattern<IndexCastUIOp>("IndexCastUIOfIndexCastUI",
                                    checkRoundTrip<IndexCastUIOp>);
}
