//===- Selection.cpp - Turn rules on and off by glob ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Selection.h"
#include "Core/RuleSet.h"
#include "Support/Spelling.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Operation.h"
#include "llvm/Support/GlobPattern.h"

using namespace mlir;
using namespace mlir::harden;

static bool isGuard(const Rule &rule) {
  return rule.getKind() == RuleKind::Guard;
}

static bool matches(StringRef glob, const Rule &rule) {
  std::optional<llvm::GlobPattern> pattern =
      llvm::expectedToOptional(llvm::GlobPattern::create(glob));
  return pattern && pattern->match(rule.getId());
}

std::string harden::suggestRule(StringRef given, const RuleSet &rules,
                                bool onlyBudgets) {
  SmallVector<StringRef> ids;
  for (const RuleState &state : rules.getRules())
    if (!onlyBudgets || state.rule->getKind() == RuleKind::Budget)
      ids.push_back(state.rule->getId());
  return suggestId(given, ids);
}

/// Returns the rules that `glob` matches, or the reason why there are none.
static llvm::Expected<SmallVector<const Rule *>>
getMatches(StringRef glob, const RuleSet &rules) {
  llvm::Expected<llvm::GlobPattern> pattern = llvm::GlobPattern::create(glob);
  if (!pattern)
    return llvm::createStringError("'" + glob + "' is not a valid glob: " +
                                   llvm::toString(pattern.takeError()));
  SmallVector<const Rule *> matched;
  for (const RuleState &state : rules.getRules())
    if (pattern->match(state.rule->getId()))
      matched.push_back(state.rule);
  if (matched.empty())
    return llvm::createStringError("'" + glob + "' matches no rule" +
                                   suggestRule(glob, rules));
  return matched;
}

LogicalResult harden::verifySelection(ArrayRef<std::string> globs,
                                      const RuleSet &rules, Location loc) {
  for (StringRef glob : globs) {
    bool removes = glob.consume_front("-");
    llvm::Expected<SmallVector<const Rule *>> matched = getMatches(glob, rules);
    if (!matched)
      return emitError(loc)
             << "cannot select rules: " << llvm::toString(matched.takeError());
    if (removes && llvm::all_of(llvm::make_pointee_range(*matched), isGuard))
      emitWarning(loc) << "'" << glob
                       << "' matches only guards, which cannot be turned off";
  }
  return success();
}

bool harden::isSelected(const Rule &rule, ArrayRef<std::string> globs,
                        bool onByDefault) {
  if (isGuard(rule))
    return true;
  for (StringRef glob : llvm::reverse(globs)) {
    bool removes = glob.consume_front("-");
    if (matches(glob, rule))
      return !removes;
  }
  return onByDefault;
}

LogicalResult harden::verifySuppression(Attribute value, const RuleSet &rules,
                                        function_ref<Finding &()> reject) {
  auto globs = dyn_cast<ArrayAttr>(value);
  if (!globs || !llvm::all_of(globs, llvm::IsaPred<StringAttr>))
    return reject() << "'" << suppressAttrName
                    << "' must be an array of strings, but is " << value;
  for (StringRef glob : globs.getAsValueRange<StringAttr>())
    if (llvm::Error error = getMatches(glob, rules).takeError())
      return reject() << "'" << suppressAttrName << "' entry "
                      << llvm::toString(std::move(error));
  return success();
}

bool harden::isSuppressed(const Rule &rule, Operation *op) {
  if (isGuard(rule))
    return false;
  auto namesRule = [&](Attribute entry) {
    auto glob = dyn_cast<StringAttr>(entry);
    return glob && matches(glob, rule);
  };
  for (; op; op = op->getParentOp())
    if (auto globs = dyn_cast_if_present<ArrayAttr>(
            op->getDiscardableAttr(suppressAttrName));
        globs && llvm::any_of(globs, namesRule))
      return true;
  return false;
}
