//===- DenseStorage.h - Store a constant as dense ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_DENSESTORAGE_H
#define MLIR_HARDEN_LIB_LEGALITY_DENSESTORAGE_H

#include "Legality/Budgets.h"
#include "Support/Constants.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir::harden {

/// Returns whether the constant `value` can be rewritten as `dense`: it has its
/// data, and is not a sparse one that is too large to write out.
inline bool canStoreAsDense(Value value) {
  ElementsAttr elements = getConstantElements(value);
  return hasDenseElements(elements) &&
         countImplicitElements(elements) <=
             expandedElementsBudget.getDefaultLimit();
}

/// Rewrites the op that defines the constant `value` to hold `dense` elements.
inline void storeAsDense(Value value, RewriterBase &rewriter) {
  Operation *op = value.getDefiningOp();
  ElementsAttr elements = getConstantElements(value);
  for (NamedAttribute named : op->getAttrDictionary())
    if (named.getValue() == elements)
      rewriter.modifyOpInPlace(op, [&] {
        op->setAttr(named.getName(), getDenseElements(elements));
      });
}

/// Offers that repair, if it can be made, with a `finding` on the constant op
/// `constant`.
inline Finding &offerDenseStorage(Finding &finding, Operation *constant) {
  if (!canStoreAsDense(constant->getResult(0)))
    return finding;
  return finding.repair("stored the elements as dense",
                        [](Operation *op, RewriterBase &rewriter) {
                          storeAsDense(op->getResult(0), rewriter);
                        });
}

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_DENSESTORAGE_H
