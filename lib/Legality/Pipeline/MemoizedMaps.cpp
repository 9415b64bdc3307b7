//===- MemoizedMaps.cpp - The indexing maps that named ops keep -----------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/Assertions.h"
#include "Legality/Pipeline/LinalgOpNames.h"
#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::linalg;

constexpr StringRef memoName = LinalgDialect::kMemoizedIndexingMapsAttrName;

/// An op that has `indexing_maps` ignores the attribute.
static ArrayAttr getMemo(Operation *op) {
  auto memo = dyn_cast_if_present<ArrayAttr>(op->getDiscardableAttr(memoName));
  return memo && !op->getInherentAttr("indexing_maps") ? memo : nullptr;
}

constexpr Rule formRule =
    Rule::guard("linalg-memoized-maps")
        .summary(
            "`linalg.memoized_indexing_maps` has one map for each operand, "
            "over the loops of its op.")
        .source(
            "A named op keeps its maps in this attribute, which the generic "
            "form and bytecode preserve. The verifier trusts it.")
        .remedy("remove the attribute");

static LogicalResult guardForm(Operation *op, Checker &checker) {
  ArrayAttr memo = getMemo(op);
  if (!memo)
    return success();
  if (memo.size() != op->getNumOperands())
    return checker.reject()
           << memoName << " has length " << memo.size() << ", but the op has "
           << op->getNumOperands() << " operands";
  if (!llvm::all_of(memo, llvm::IsaPred<AffineMapAttr>))
    return checker.reject() << memoName << " holds something other than maps";
  // These interfaces are verified ahead of the maps. Their ops have a fixed
  // number of loops.
  if (!isa<ContractionOpInterface, ConvolutionOpInterface>(op))
    return success();
  unsigned numLoops = cast<LinalgOp>(op).getNumLoops();
  for (AffineMap map : memo.getAsValueRange<AffineMapAttr>())
    if (map.getNumDims() != numLoops || map.getNumSymbols() != 0)
      return checker.reject()
             << memoName << " holds " << AffineMapAttr::get(map)
             << ", but the op has " << numLoops << " loops";
  return success();
}

constexpr Rule rankedRule =
    Rule::guard("linalg-operand-ranked")
        .summary("Where MLIR has assertions, an op that works out its maps has "
                 "no unranked operand.")
        .source("The verifier asks for the maps before it checks the operands, "
                "and the maps of most named ops follow from a rank.")
        .remedy("cast the operand to a ranked type");

static LogicalResult guardRanks(Operation *op, Checker &checker) {
  for (auto [index, type] : llvm::enumerate(op->getOperandTypes()))
    if (isa<UnrankedMemRefType, UnrankedTensorType>(type) &&
        !op->getInherentAttr("indexing_maps"))
      return checker.reject() << "operand #" << index
                              << " must be ranked, but has type " << type;
  return success();
}

constexpr Rule staleRule =
    Rule::invariant("linalg-stale-maps")
        .summary("`linalg.memoized_indexing_maps` holds the maps that follow "
                 "from the op's name, strides and dilations.")
        .source("Passes compute with the attribute, but the custom syntax "
                "leaves it out, so the op changes its meaning once printed.")
        .remedy("remove the attribute when you change the strides or the "
                "dilations");

namespace {
/// The maps for each name, strides and dilations. An op parses them anew.
struct FreshMaps
    : DenseMap<std::tuple<OperationName, Attribute, Attribute>, ArrayAttr> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(FreshMaps)
};
} // namespace

static LogicalResult checkFresh(Operation *op, Checker &checker) {
  ArrayAttr memo = getMemo(op);
  if (!memo || cast<LinalgOp>(op).getIndexingMaps() != memo)
    return success();
  ArrayAttr &fresh = checker.getCache<FreshMaps>()[{
      op->getName(), op->getAttr("strides"), op->getAttr("dilations")}];
  if (fresh == memo)
    return success();
  OwningOpRef<Operation *> copy = op->cloneWithoutRegions();
  copy.get()->removeDiscardableAttr(memoName);
  fresh = cast<LinalgOp>(*copy).getIndexingMaps();
  if (fresh == memo)
    return success();
  return checker.reject() << memoName << " is " << memo
                          << ", but the op's maps are " << fresh;
}

void harden::populateMemoizedMapRules(RuleRegistry &rules) {
  rules.add(formRule).aheadOfStructure().onOps(structuredOpNames, guardForm);
  RuleBinder ranks = rules.add(rankedRule);
  if (hasAssertions())
    ranks.aheadOfStructure().onOps(structuredOpNames, guardRanks);
  rules.add(staleRule).onOps(structuredOpNames, checkFresh);
}
