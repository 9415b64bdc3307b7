//===- CustomSyntax.cpp - Ops that print what does not parse --------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Tosa/CustomSyntax.h"
#include "Compat/LaterTosaOps.h"
#include "Dialect/Tosa/TosaRules.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <string>

using namespace mlir;
using namespace mlir::harden;

constexpr Rule customSyntaxRule =
    Rule::strict("tosa-custom-syntax")
        .summary("An op parses again, unchanged, from its custom syntax.")
        .source("The ops are valid, but stock's printer gives an empty `yield` "
                "a colon with no type, leaves out the argument types of a "
                "loop's condition, and on ops with an enum attribute does not "
                "quote attribute names. `harden-opt` prints a module with such "
                "an op in the generic form.")
        .remedy("write the IR with --mlir-print-op-generic or --emit-bytecode");

static bool isBareIdentifier(StringRef name) {
  return (llvm::isAlpha(name.front()) || name.front() == '_') &&
         llvm::all_of(name, [](char c) {
           return llvm::isAlnum(c) || c == '_' || c == '$' || c == '.';
         });
}

/// The ops whose printer writes attribute names without quotes.
constexpr auto unquotingOps =
    opNames<tosa::ApplyScaleOp, tosa::ArgMaxOp, tosa::CastFromBlockScaledOp,
            tosa::CastToBlockScaledOp, tosa::ClampOp,
            tosa::MatmulTBlockScaledOp, tosa::MaxPool2dOp, tosa::MaximumOp,
            tosa::MinimumOp, tosa::ReduceMaxOp, tosa::ReduceMinOp,
            tosa::RescaleOp, tosa::ResizeOp, later::Conv2DBlockScaledOp,
            later::MaxPool2dAdaptiveOp>();

/// Returns what the custom syntax of `op` gets wrong, or nothing.
static std::string findMisprint(Operation *op) {
  if (isa<tosa::YieldOp>(op) && op->getNumOperands() == 0)
    return "without operands does not parse once printed";
  if (auto loop = dyn_cast<tosa::WhileOp>(op))
    for (auto [argument, input] :
         llvm::zip(loop.getCondGraph().getArgumentTypes(),
                   loop.getInputList().getTypes()))
      if (argument != input)
        return llvm::formatv(
            "cond_graph takes '{0}', which parses as '{1}' once printed",
            argument, input);
  for (NamedAttribute attr : op->getDiscardableAttrs())
    if (!isBareIdentifier(attr.getName()) &&
        llvm::is_contained(unquotingOps, op->getName().getStringRef()))
      return llvm::formatv("attribute name {0} loses its quotes once printed",
                           Attribute(attr.getName()));
  return {};
}

bool harden::isMisprintedTosaOp(Operation *op) {
  // An argument without uses parses with any type.
  if (auto loop = dyn_cast<tosa::WhileOp>(op))
    return llvm::any_of(
        llvm::zip(loop.getCondGraph().getArguments(), loop.getInputList()),
        [](auto pair) {
          auto [argument, input] = pair;
          return !argument.use_empty() && argument.getType() != input.getType();
        });
  return !findMisprint(op).empty();
}

static LogicalResult checkSyntax(Operation *op, Checker &checker) {
  std::string misprint = findMisprint(op);
  if (misprint.empty())
    return success();
  return checker.reject() << Twine(misprint);
}

void harden::populateTosaCustomSyntaxRules(RuleRegistry &rules) {
  rules.add(customSyntaxRule)
      .onOps(opNames<tosa::YieldOp, tosa::WhileOp>(), checkSyntax)
      .onOps(unquotingOps, checkSyntax);
}
