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
        .summary("The target that `tosa-attach-target` attaches lists a "
                 "profile and an extension, if only `none`.")
        .source("The attribute is printed with an empty list, which its parser "
                "refuses.")
        .remedy("pass profiles=none or extensions=none")
        .repair("An empty list becomes `[none]`, which allows the same ops.");

template <typename EnumT>
static SmallVector<EnumT> orNone(ArrayRef<EnumT> list) {
  return list.empty() ? SmallVector<EnumT>{EnumT::none} : llvm::to_vector(list);
}

static void listNone(Operation *root, RewriterBase &rewriter) {
  auto target = root->getAttrOfType<TargetEnvAttr>(TargetEnvAttr::name);
  if (!target)
    return;
  rewriter.modifyOpInPlace(root, [&] {
    root->setAttr(
        TargetEnvAttr::name,
        TargetEnvAttr::get(root->getContext(), target.getSpecificationVersion(),
                           target.getLevel(), orNone(target.getProfiles()),
                           orNone(target.getExtensions())));
  });
}

static LogicalResult checkLists(Operation *, Checker &checker) {
  for (StringRef option : {"profiles", "extensions"})
    if (checker.getPassOption(option).trim("{}").empty())
      return checker.reject().repair({"listed 'none'", listNone,
                                      /*isOnRequest=*/false, Repair::AfterPass})
             << "would get a target with no " << option
             << ", which does not parse once printed";
  return success();
}

void harden::populateTosaAttachTargetRules(RuleRegistry &rules) {
  rules.add(emptyListRule).before({"tosa-attach-target"}).onRoot(checkLists);
}
