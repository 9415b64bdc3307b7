//===- AffineConstants.cpp - Affine maps that do not parse again ----------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/AffineMap.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::harden;

constexpr int64_t lowest = std::numeric_limits<int64_t>::min();

constexpr Rule lowestRule =
    Rule::precondition("lower-affine-lowest-constant")
        .summary(
            "An affine map that is printed does not hold the lowest 64-bit "
            "integer.")
        .source("Folding puts any constant into a map, but the parser reads a "
                "number without its sign, and refuses 2^63.")
        .remedy("run 'lower-affine' first")
        .repair("The constant becomes a symbol, and an operand of the op.");

static AffineMap getMap(Operation *op) {
  return op->getAttrOfType<AffineMapAttr>("map").getValue();
}

/// The symbols are the last operands of each of these ops.
static void passAsSymbol(Operation *op, RewriterBase &rewriter) {
  AffineMap map = getMap(op);
  unsigned numSymbols = map.getNumSymbols();
  map = map.replace(rewriter.getAffineConstantExpr(lowest),
                    rewriter.getAffineSymbolExpr(numSymbols), map.getNumDims(),
                    numSymbols + 1);
  Value constant =
      arith::ConstantIndexOp::create(rewriter, op->getLoc(), lowest);
  rewriter.modifyOpInPlace(op, [&] {
    op->setAttr("map", AffineMapAttr::get(map));
    op->insertOperands(op->getNumOperands(), constant);
  });
}

static LogicalResult checkConstants(Operation *op, Checker &checker) {
  bool holdsLowest = false;
  for (AffineExpr result : getMap(op).getResults())
    result.walk([&](AffineExpr term) { holdsLowest |= term == lowest; });
  if (!holdsLowest)
    return success();
  return checker.reject().repair("passed it as a symbol", passAsSymbol)
         << "has the constant " << lowest << " in its map";
}

void harden::populateAffineConstantRules(RuleRegistry &rules) {
  rules.add(lowestRule)
      .before({"harden-export"})
      .creates<arith::ArithDialect>()
      .onOps({"affine.apply", "affine.load", "affine.max", "affine.min",
              "affine.store"},
             checkConstants);
}
