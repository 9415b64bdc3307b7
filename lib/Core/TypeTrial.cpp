//===- TypeTrial.cpp - Try other types on values --------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir-harden/Core/TypeTrial.h"
#include "Compat/OpHook.h"
#include "Core/CheckRun.h"
#include "Support/ThreadDiagnostics.h"
#include "mlir-harden/Core/VerifierOpInterface.h"

using namespace mlir;
using namespace mlir::harden;

TypeTrial::TypeTrial() = default;

TypeTrial::~TypeTrial() { rollBack(); }

void TypeTrial::setType(Value value, Type type) {
  if (value.getType() == type)
    return;
  changes.push_back({value, value.getType()});
  value.setType(type);
  checks.reset();
}

void TypeTrial::rollBack(size_t numKept) {
  while (changes.size() > numKept) {
    Change change = changes.pop_back_val();
    change.value.setType(change.oldType);
    checks.reset();
  }
}

static std::string withoutOpName(StringRef message, Operation *op) {
  message.consume_front(("'" + op->getName().getStringRef() + "' op ").str());
  return message.rtrim().str();
}

TypeTrial::Error TypeTrial::capture(Operation *op,
                                    function_ref<void()> action) {
  Error error;
  ThreadDiagnosticHandler handler(op->getContext(), [&](Diagnostic &diag) {
    if (!error && diag.getSeverity() == DiagnosticSeverity::Error)
      error = withoutOpName(diag.str(), op);
    return success();
  });
  action();
  return error;
}

/// Runs the steps of hardened verification on `op`, up to its first error.
TypeTrial::Error TypeTrial::check(Operation *op, bool onlyGuards) {
  auto verifier = dyn_cast<VerifierOpInterface>(op);
  if (!checks || checks->hasFindings())
    checks = std::make_unique<CheckRun>(RuleSet::get(op->getContext()), op);
  auto getBreach = [&]() -> const Finding * {
    for (const Finding *finding : checks->getFindings())
      if (finding->getSeverity() == DiagnosticSeverity::Error)
        return finding;
    return nullptr;
  };
  auto runSteps = [&]() -> LogicalResult {
    if (verifier) {
      verifier.checkEarlyGuards(*checks);
      if (getBreach())
        return success();
      if (failed(verifier.checkStructure()))
        return failure();
      verifier.checkGuards(*checks);
    }
    if (onlyGuards || getBreach())
      return success();
    if (failed(OpHook::verifyAsStock(op)) ||
        failed(OpHook::verifyRegionsAsStock(op)))
      return failure();
    if (verifier)
      verifier.checkInvariants(*checks);
    return success();
  };

  LogicalResult result = success();
  Error error = capture(op, [&] { result = runSteps(); });
  if (failed(result))
    return error.value_or("does not verify");
  if (const Finding *breach = getBreach())
    return withoutOpName(breach->getMessage(), op);
  return std::nullopt;
}

TypeTrial::Error TypeTrial::verify(Operation *op) {
  return check(op, /*onlyGuards=*/false);
}

TypeTrial::Error TypeTrial::guard(Operation *op) {
  return check(op, /*onlyGuards=*/true);
}
