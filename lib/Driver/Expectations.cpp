//===- Expectations.cpp - Let stock's errors come first -------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver/Expectations.h"
#include "Core/RuleSet.h"
#include "Engine/Verification.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"

#include <vector>

using namespace mlir;
using namespace mlir::harden;

/// Returns the text between the braces of each `expected-error` in `source`.
static SmallVector<StringRef> getExpectedErrors(StringRef source) {
  SmallVector<StringRef> texts;
  for (StringRef rest : llvm::drop_begin(llvm::split(source, "expected-error")))
    texts.push_back(
        rest.split('\n').first.split("{{").second.rsplit("}}").first);
  return texts;
}

static bool namesRule(StringRef text, const RuleSet &rules) {
  StringRef id = text.rsplit('[').second;
  return id.consume_back("]") && rules.lookup(id);
}

LogicalResult harden::verifyTestInput(Operation *op, StringRef source) {
  MLIRContext *context = op->getContext();
  const RuleSet &rules = RuleSet::get(context);
  SmallVector<StringRef> expected = getExpectedErrors(source);
  if (expected.empty() || llvm::any_of(expected, [&](StringRef text) {
        return namesRule(text, rules);
      }))
    return verifyTopLevel(op);

  std::vector<Diagnostic> errors;
  {
    ScopedDiagnosticHandler collector(context, [&](Diagnostic &diagnostic) {
      if (diagnostic.getSeverity() != DiagnosticSeverity::Error)
        return failure();
      errors.push_back(std::move(diagnostic));
      return success();
    });
    if (succeeded(verifyTopLevel(op)))
      return success();
  }

  auto isInTheWay = [&](const Diagnostic &error) {
    std::string message = error.str();
    return namesRule(message, rules) &&
           llvm::none_of(expected, [&](StringRef text) {
             return StringRef(message).contains(text);
           });
  };
  if (!llvm::all_of(errors, isInTheWay)) {
    for (Diagnostic &error : errors)
      context->getDiagEngine().emit(std::move(error));
    return failure();
  }
  // A guard that has failed will do so again.
  Settings settings = rules.getSettings();
  settings.reportOnly = true;
  return success(succeeded(configure(context, std::move(settings))) &&
                 succeeded(verifyTopLevel(op)));
}
