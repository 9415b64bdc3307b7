//===- BudgetInlining.cpp - The cost of inlining --------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Generic/GenericLegality.h"
#include "Legality/Generic/PassOptionValues.h"
#include "Support/PathSum.h"
#include "mlir-harden/Core/Budget.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "llvm/Support/MathExtras.h"

#include <cstdint>

using namespace mlir;
using namespace mlir::harden;

constexpr Rule inliningRule =
    Rule::budget("budget-inlined-ops")
        .summary("Inlining grows a function by a bounded number of ops.")
        .source("`inline` has no bound by default, so a chain of functions "
                "that each call the next twice doubles at each step.")
        .remedy("mark a callee no_inline, or set inlining-threshold")
        .limit(1 << 20);

/// Returns the function that `call` will be replaced with, or null.
static Operation *getInlinedCallee(CallOpInterface call, Checker &checker) {
  auto name = dyn_cast_if_present<SymbolRefAttr>(call.getCallableForCallee());
  if (!name || !isa<FlatSymbolRefAttr>(name) || call->hasAttr("no_inline"))
    return nullptr;
  auto callee = dyn_cast_if_present<CallableOpInterface>(
      checker.lookupSymbol(call, name.getRootReference()));
  if (!callee || !callee.getCallableRegion() || callee->hasAttr("no_inline"))
    return nullptr;
  return callee;
}

static LogicalResult checkInlining(Operation *root, Checker &checker) {
  if (getIntegerOption(checker, "inlining-threshold") != UINT32_MAX)
    return success();

  // Returns and constants are not counted, as they go or are shared.
  uint64_t existingOps = 0;
  auto visit = [&](Operation *function, SmallVectorImpl<Operation *> &callees) {
    uint64_t ops = 0;
    function->walk([&](Operation *op) {
      auto call = dyn_cast<CallOpInterface>(op);
      if (Operation *callee = call ? getInlinedCallee(call, checker) : nullptr)
        callees.push_back(callee);
      else
        ops += op != function && !op->hasTrait<OpTrait::IsTerminator>() &&
               !op->hasTrait<OpTrait::ConstantLike>();
    });
    existingOps += ops;
    return ops;
  };

  PathSum sizes;
  Operation *largest = nullptr;
  uint64_t largestSize = 0;
  root->walk<WalkOrder::PreOrder>([&](CallableOpInterface function) {
    if (uint64_t size = sizes.get(function, visit); size > largestSize) {
      largest = function;
      largestSize = size;
    }
    return WalkResult::skip();
  });
  if (largestSize <= llvm::SaturatingAdd(existingOps, checker.getLimit()))
    return success();
  return checkBudget(checker, largest, "would be inlined up to", largestSize,
                     "ops");
}

void harden::populateInliningBudget(RuleRegistry &rules) {
  // The inliner erases no symbol until its last pipeline has run.
  rules.addPassThatKeepsSymbols("inline");
  rules.add(inliningRule).before({"inline"}).onRoot(checkInlining);
}
