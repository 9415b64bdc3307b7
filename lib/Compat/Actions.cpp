//===- Actions.cpp - What a context's actions do not show -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/Actions.h"
#include "mlir/Rewrite/PatternApplicator.h"
#include "llvm/Support/ErrorHandling.h"

using namespace mlir;

namespace {
/// The start of `MLIRContextImpl`.
struct ContextLayout {
  void *remarkEngine;
  MLIRContext::HandlerTy actionHandler;
};

struct PatternActionLayout : ApplyPatternAction::Base {
  const Pattern *pattern;
};
static_assert(sizeof(PatternActionLayout) == sizeof(ApplyPatternAction));
} // namespace

MLIRContext::HandlerTy harden::takeActionHandler(MLIRContext *context) {
  if (!context->hasActionHandler())
    return nullptr;
  auto &layout = reinterpret_cast<ContextLayout &>(context->getImpl());
  MLIRContext::HandlerTy handler = std::exchange(layout.actionHandler, nullptr);
  if (context->hasActionHandler())
    llvm::reportFatalInternalError("this MLIR keeps its action handler in "
                                   "another place than mlir-harden expects");
  return handler;
}

const Pattern &harden::getPattern(const ApplyPatternAction &action) {
  return *reinterpret_cast<const PatternActionLayout &>(action).pattern;
}
