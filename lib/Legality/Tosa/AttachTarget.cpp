//===- AttachTarget.cpp - tosa-attach-target ------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/TosaLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tosa/IR/TargetEnv.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

constexpr Rule emptyListRule =
    Rule::precondition("lower-tosa-target-list")
        .summary("The target of a module has no empty list of profiles or "
                 "extensions when it is printed.")
        .source("The parser of the attribute refuses an empty list. It takes "
                "`[none]`, which `tosa-validate` refuses in turn.")
        .remedy("list a profile and an extension")
        .repair("An empty list is spelled `[none]`, except while "
                "`tosa-validate` runs.");

static TargetEnvAttr getTarget(Operation *root) {
  return root->getAttrOfType<TargetEnvAttr>(TargetEnvAttr::name);
}

/// Returns `list` with `none` in it exactly if `SpellsNone` and nothing else
/// is.
template <bool SpellsNone, typename EnumT>
static SmallVector<EnumT> respell(ArrayRef<EnumT> list) {
  SmallVector<EnumT> result(list);
  llvm::erase(result, EnumT::none);
  if (SpellsNone && result.empty())
    result.push_back(EnumT::none);
  return result;
}

template <bool SpellsNone>
static void respellLists(Operation *root, RewriterBase &rewriter) {
  TargetEnvAttr target = getTarget(root);
  if (!target)
    return;
  rewriter.modifyOpInPlace(root, [&] {
    root->setAttr(
        TargetEnvAttr::name,
        TargetEnvAttr::get(root->getContext(), target.getSpecificationVersion(),
                           target.getLevel(),
                           respell<SpellsNone>(target.getProfiles()),
                           respell<SpellsNone>(target.getExtensions())));
  });
}

static LogicalResult rejectEmpty(StringRef list, Checker &checker) {
  return checker.reject().repair({"listed 'none'", respellLists<true>,
                                  /*isOnRequest=*/false, Repair::AfterPass})
         << "would be left with a target with no " << list
         << ", which does not parse once printed";
}

static LogicalResult checkOptions(Operation *, Checker &checker) {
  for (StringRef option : {"profiles", "extensions"})
    if (checker.getPassOption(option).trim("{}").empty())
      return rejectEmpty(option, checker);
  return success();
}

static LogicalResult checkValidatedTarget(Operation *root, Checker &checker) {
  TargetEnvAttr target = getTarget(root);
  if (!target)
    return success();
  if (llvm::is_contained(target.getProfiles(), Profile::none) ||
      llvm::is_contained(target.getExtensions(), Extension::none))
    return checker.reject().repair("emptied the list", respellLists<false>)
           << "has a target that lists 'none'";
  if (target.getProfiles().empty() || target.getExtensions().empty())
    return rejectEmpty(target.getProfiles().empty() ? "profiles" : "extensions",
                       checker);
  return success();
}

void harden::populateTosaAttachTargetRules(RuleRegistry &rules) {
  rules.add(emptyListRule).before({"tosa-attach-target"}).onRoot(checkOptions);
  rules.add(emptyListRule)
      .before({"tosa-validate"})
      .onRoot(checkValidatedTarget);
}
