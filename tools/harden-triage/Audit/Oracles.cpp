//===- Oracles.cpp - Whether a valid result is right ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Audit/Oracles.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

Flags triage::getGenericFlags() {
  return {"--allow-unregistered-dialect", "--mlir-print-op-generic",
          "--mlir-print-local-scope"};
}

Oracles::Oracles(const Stock &stock)
    : stock(stock),
      hasAssertions(StringRef(stock.opt.run({"--version"}, "").output)
                        .contains("with assertions")) {}

/// Returns the constants that the first function returns, with commas between
/// them, or nothing if it returns any other value.
static std::string getReturnedConstants(StringRef generic) {
  static const llvm::Regex constant(R"(^"[^"]*"\(\) <\{values? = (.*)\}> : )");
  auto [body, rest] = generic.split("\"func.return\"(");
  SmallVector<StringRef> constants, groups;
  for (StringRef value : llvm::split(rest.split(')').first, ", ")) {
    StringRef definition = body.rsplit((" " + value + " = ").str()).second;
    if (!constant.match(definition.split('\n').first, &groups))
      return "";
    constants.push_back(groups[1]);
  }
  return llvm::join(constants, ", ");
}

/// `expected` is `<value> : <type>`, with the value as `mlir-runner` prints it.
Oracles::Judgment Oracles::runMain(StringRef result, StringRef expected) const {
  if (stock.runner.empty())
    return {Behavior::Differs, "there is no mlir-runner to run the result"};
  Outcome outcome = stock.opt.run(
      {"--pass-pipeline=builtin.module(func.func(tosa-to-scf,"
       "tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith{include-apply-"
       "rescale},"
       "tosa-to-tensor),convert-elementwise-to-linalg,"
       "one-shot-bufferize{bufferize-function-boundaries "
       "function-boundary-type-conversion=identity-layout-map},"
       "convert-linalg-to-loops,expand-strided-metadata,lower-affine,"
       "convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts)"},
      result);
  if (!outcome.succeeded())
    return {Behavior::Differs,
            "the result cannot be lowered: " + outcome.explain()};

  auto [value, type] = expected.split(" : ");
  outcome = runProcess({stock.runner, ("--entry-point-result=" + type).str()},
                       outcome.output, stock.opt.getCaps());
  if (!outcome.succeeded())
    return {Behavior::Differs,
            "the result cannot be run: " + outcome.explain()};
  StringRef actual = StringRef(outcome.output).trim();
  if (actual == value)
    return {Behavior::Agrees, ("@main returns " + value).str()};
  return {Behavior::Miscompiles,
          ("@main returns " + actual + " in the place of " + value).str()};
}

StringRef Oracles::whyValidIsNotEnough(const RuleInfo &rule,
                                       const Probe &probe) const {
  if (rule.isBound())
    return "one value says nothing of the others";
  // Where one example has had wrong values, the error that another has had may
  // have hidden the same.
  if (llvm::any_of(rule.rejected, [](const RuleExample &example) {
        return example.probe.fault == Fault::Silent;
      }))
    return "no oracle knows its values";
  if (probe.fault == Fault::Fatal && !hasAssertions)
    return "without assertions that may be luck";
  return "";
}

bool Oracles::canPass(const RuleInfo &rule, const Probe &probe) const {
  return !probe.right.empty() || !probe.foldsTo.empty() ||
         !probe.returns.empty() || whyValidIsNotEnough(rule, probe).empty();
}

Oracles::Judgment Oracles::judge(const Observation &seen) const {
  const Probe &probe = seen.example->probe;
  if (std::string constants = getReturnedConstants(seen.result);
      !probe.foldsTo.empty() && !constants.empty()) {
    if (constants == probe.foldsTo)
      return {Behavior::Agrees, "it folds to " + constants};
    return {Behavior::Miscompiles,
            "it folds to " + constants + " in the place of " + probe.foldsTo};
  }

  std::string digest = getDigest(seen.result);
  if (digest == probe.right)
    return {Behavior::Agrees, "the result is the recorded right one"};
  if (seen.rule->isBound() && probe.returns.empty())
    return {Behavior::Accepts, ""};
  if (!probe.returns.empty())
    if (Judgment ran = runMain(seen.result, probe.returns);
        ran.first != Behavior::Differs || digest != probe.wrong)
      return ran;
  if (digest == probe.wrong)
    return {Behavior::Miscompiles,
            "the result is the one that the rule prevents"};

  if (StringRef why = whyValidIsNotEnough(*seen.rule, probe); !why.empty())
    return {Behavior::Differs, ("the result verifies, but " + why).str()};
  for (const std::string &op : probe.lowered)
    if (hasOp(seen.result, op))
      return {Behavior::Differs, op + " is left as it is"};
  return {Behavior::Agrees, "the result verifies"};
}
