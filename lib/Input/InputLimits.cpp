//===- InputLimits.cpp - Parse within the input limits --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/InputLimits.h"
#include "Core/RuleSet.h"
#include "Input/InputCost.h"
#include "mlir-harden/Core/Budget.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir-harden/Input/Limits.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Tools/ParseUtilities.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/ProgramStack.h"
#include "llvm/Support/SourceMgr.h"

#include <algorithm>
#include <limits>

using namespace mlir;
using namespace mlir::harden;

constexpr Rule depthRule =
    Rule::budget("budget-nesting-depth")
        .summary("Regions and brackets nest no deeper than the stack allows.")
        .source("The parser, the verifier and the printer recurse on each "
                "level. A region or a dictionary takes about twice the stack "
                "of another bracket, and counts as two levels. Eight operators "
                "of an affine expression count as one.")
        .remedy("move inner regions into functions; to go deeper, raise the "
                "stack size with the limit")
        .limit(4096);

constexpr Rule valuesRule =
    Rule::budget("budget-parsed-values")
        .summary("One type or result number makes the parser reserve a bounded "
                 "number of values.")
        .source("The parsers of `tensor.from_elements`, `vector.from_elements` "
                "and `vector.to_elements` make an entry for each element of "
                "the type before they count the values. A use `%x#n` makes "
                "`n` entries.")
        .remedy("give the op a type with one element for each value, or "
                "correct the result number")
        .limit(1 << 24);

constexpr Rule expansionRule =
    Rule::budget("budget-alias-expansion")
        .summary("The aliases that ops use stand for a bounded amount of text.")
        .source("The printer spells out most attributes and types, and on "
                "request locations, so aliases that each use the last one "
                "twice double the output.")
        .remedy("nest fewer aliases")
        .limit(1 << 28);

constexpr Rule elementsRule =
    Rule::budget("budget-type-elements")
        .summary("Where MLIR has assertions, the elements of a static type can "
                 "be counted in 64 bits.")
        .source("`ShapedType::getNumElements` asserts that, and the parser, "
                "the verifiers and the passes all call it.")
        .remedy("use smaller sizes, or make one dynamic")
        .limit(INT64_MAX);

void harden::registerInputLimits(DialectRegistry &registry) {
  registerRules(registry, [](RuleRegistry &rules) {
    for (const Rule *rule :
         {&depthRule, &valuesRule, &expansionRule, &elementsRule})
      rules.add(*rule);
  });
}

/// A rule that is not registered holds with its default limit.
static Maximum startMaximum(const RuleSet &rules, const Rule &rule) {
  const RuleState *state = rules.lookup(rule.getId());
  if (!state)
    return Maximum(rule.getDefaultLimit());
  return Maximum(state->enabled ? state->limit
                                : std::numeric_limits<uint64_t>::max());
}

static InputCost startCost(MLIRContext *context) {
  const RuleSet &rules = RuleSet::get(context);
  InputCost cost{
      startMaximum(rules, depthRule), startMaximum(rules, valuesRule),
      startMaximum(rules, expansionRule), startMaximum(rules, elementsRule)};
  OpPrintingFlags flags;
  cost.printsMetadata = flags.shouldUseLocalScope();
  cost.printsLocations =
      flags.shouldPrintDebugInfo() &&
      (flags.shouldUseLocalScope() || flags.shouldPrintDebugInfoPrettyForm());
  return cost;
}

/// Returns the location of a position in a text, or else of the whole input.
static Location getLocation(const llvm::SourceMgr &sources, const char *at,
                            MLIRContext *context) {
  SMLoc position = SMLoc::getFromPointer(at);
  unsigned buffer =
      at ? sources.FindBufferContainingLoc(position) : sources.getMainFileID();
  auto [line, column] =
      at ? sources.getLineAndColumn(position, buffer) : std::pair(0U, 0U);
  return FileLineColLoc::get(
      context, sources.getMemoryBuffer(buffer)->getBufferIdentifier(), line,
      column);
}

static LogicalResult checkCost(const InputCost &cost,
                               const llvm::SourceMgr &sources,
                               MLIRContext *context) {
  auto exceeds = [&](const Rule &rule, const Maximum &maximum, StringRef action,
                     StringRef units) {
    if (!maximum.isOverLimit())
      return false;
    Finding finding(rule, getLocation(sources, maximum.getPosition(), context),
                    DiagnosticSeverity::Error);
    appendOverrun(finding << action << " ", maximum.getValue(), units,
                  maximum.getLimit());
    return failed(
        RuleSet::get(context).getReporter().report(&finding, /*root=*/nullptr));
  };
  return failure(
      exceeds(depthRule, cost.depth,
              "regions (two levels each), brackets and operators are nested",
              "levels deep") ||
      exceeds(valuesRule, cost.values, "the parser would make room for",
              "values") ||
      exceeds(expansionRule, cost.expansion, "aliases would expand to",
              "bytes") ||
      exceeds(elementsRule, cost.elements, "a type has", "elements"));
}

llvm::MemoryBufferRef harden::dropByteOrderMark(llvm::MemoryBufferRef buffer) {
  StringRef text = buffer.getBuffer();
  text.consume_front("\xEF\xBB\xBF");
  return {text, buffer.getBufferIdentifier()};
}

LogicalResult harden::checkTextLimits(llvm::SourceMgr &sources,
                                      MLIRContext *context) {
  llvm::MemoryBufferRef buffer =
      *sources.getMemoryBuffer(sources.getNumBuffers());
  StringRef text = buffer.getBuffer();
  if (llvm::hasUTF16ByteOrderMark({text.data(), text.size()}))
    return emitError(getLocation(sources, text.begin(), context))
           << "the input is encoded as UTF-16; save it as UTF-8";
  if (llvm::MemoryBufferRef bare = dropByteOrderMark(buffer); bare != buffer)
    sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(
                                   bare, /*RequiresNullTerminator=*/false),
                               SMLoc());

  auto isRegistered = [&](StringRef dialect) {
    return context->getLoadedDialect(dialect) ||
           context->getDialectRegistry().getDialectAllocator(dialect);
  };
  InputCost cost = startCost(context);
  measureText(text, isRegistered, cost);
  return checkCost(cost, sources, context);
}

/// Erases `root` from the inside out. Its destructor would take time that is
/// quadratic in the depth.
static void dismantle(Operation *root) {
  root->dropAllReferences();
  root->walk([](Operation *op) { op->erase(); });
}

OwningOpRef<Operation *>
harden::parseWithinLimits(const std::shared_ptr<llvm::SourceMgr> &sources,
                          const ParserConfig &config,
                          bool insertImplicitModule) {
  MLIRContext *context = config.getContext();
  llvm::MemoryBufferRef buffer =
      *sources->getMemoryBuffer(sources->getNumBuffers());
  if (!isBytecode(buffer)) {
    if (failed(checkTextLimits(*sources, context)))
      return nullptr;
    return parseSourceFileForTool(sources, config, insertImplicitModule);
  }

  // Bytecode shows its depth only once it has been read. Each level takes some
  // bytes of the file, so the size of the file bounds the stack that is needed.
  // Pages that are not touched cost nothing.
  constexpr uint64_t minStack = 8 << 20, maxStack = 1 << 30, stackPerByte = 256;
  OwningOpRef<Operation *> op;
  llvm::runOnNewStack(
      std::min(minStack + stackPerByte * buffer.getBufferSize(), maxStack),
      [&] {
        op = parseSourceFileForTool(sources, config, insertImplicitModule);
        if (!op)
          return;
        InputCost cost = startCost(context);
        measureIR(*op, cost);
        if (failed(checkCost(cost, *sources, context)))
          dismantle(op.release());
      });
  return op;
}
