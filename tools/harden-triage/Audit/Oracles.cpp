//===- Oracles.cpp - Whether a valid result is right ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Audit/Oracles.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

Flags triage::getGenericFlags() {
  return {"--allow-unregistered-dialect", "--mlir-print-op-generic"};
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

static StringRef getType(StringRef constant) {
  return constant.rsplit(" : ").second;
}

/// Returns a function that calls `callee` as `probe` says, and returns 1 if
/// each element of the result is the expected one. Any NaN is as good as
/// another.
static std::string getChecker(StringRef callee, const Probe &probe) {
  std::string text = "func.func @probe.check() -> i32 {\n";
  llvm::raw_string_ostream os(text);
  SmallVector<std::string> names, types;
  for (auto [index, constant] : llvm::enumerate(probe.given)) {
    names.push_back(llvm::formatv("%given{0}", index));
    types.push_back(getType(constant).str());
    os << names.back() << " = arith.constant " << constant << '\n';
  }

  StringRef type = getType(probe.returns);
  StringRef element = type.split('<').second.rtrim('>').ltrim("0123456789x");
  StringRef sizes = type.drop_back(element.size() + 1).split('<').second;
  os << llvm::formatv("%actual = func.call @{0}({1}) : ({2}) -> {3}\n", callee,
                      llvm::join(names, ", "), llvm::join(types, ", "), type)
     << "%wanted = arith.constant " << probe.returns << '\n';
  if (element.starts_with("i"))
    os << "%same = arith.cmpi eq, %actual, %wanted : " << type;
  else
    os << llvm::formatv(R"(
%equal = arith.cmpf oeq, %actual, %wanted : {0}
%is_nan = arith.cmpf uno, %actual, %actual : {0}
%wants_nan = arith.cmpf uno, %wanted, %wanted : {0}
%same = arith.select %wants_nan, %is_nan, %equal : tensor<{1}i1>, tensor<{1}i1>)",
                        type, sizes);
  os << llvm::formatv(R"(
%true = arith.constant dense<true> : tensor<i1>
%all = linalg.reduce {{ arith.andi } ins(%same : tensor<{0}i1>)
    outs(%true : tensor<i1>) dimensions = [)",
                      sizes);
  llvm::interleaveComma(llvm::seq(sizes.count('x')), os);
  os << R"(]
%bit = tensor.extract %all[] : tensor<i1>
%status = arith.extui %bit : i1 to i32
func.return %status : i32
}
)";
  return text;
}

Oracles::Judgment Oracles::run(StringRef result, const Probe &probe) const {
  if (stock.runner.empty())
    return {Behavior::Differs, "there is no mlir-runner to run the result"};
  constexpr StringLiteral moduleStart = "\"builtin.module\"() ({\n";
  auto [aliases, body] = result.split(moduleStart);
  StringRef callee = body.split("sym_name = \"").second.split('"').first;
  Outcome outcome = stock.opt.run(
      {"--pass-pipeline=builtin.module(func.func(tosa-to-scf,"
       "tosa-to-linalg-named,tosa-to-linalg,"
       "tosa-to-arith{include-apply-rescale},tosa-to-tensor),"
       "convert-elementwise-to-linalg,"
       "one-shot-bufferize{bufferize-function-boundaries "
       "function-boundary-type-conversion=identity-layout-map},"
       "convert-linalg-to-loops,expand-strided-metadata,lower-affine,"
       "convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts)"},
      (aliases + moduleStart + getChecker(callee, probe) + body).str());
  if (!outcome.succeeded())
    return {Behavior::Differs,
            "the result cannot be lowered: " + outcome.explain()};

  // A strided copy is a call of this library.
  std::string runtime =
      ("--shared-libs=" + llvm::sys::path::parent_path(stock.runner) +
       "/../lib/libmlir_c_runner_utils.so")
          .str();
  outcome = runProcess(
      {stock.runner, "-e", "probe.check", "--entry-point-result=i32", runtime},
      outcome.output, stock.opt.getCaps());
  if (!outcome.succeeded())
    return {Behavior::Differs,
            "the result cannot be run: " + outcome.explain()};
  if (StringRef(outcome.output).trim() == "1")
    return {Behavior::Agrees, "it returns " + probe.returns};
  return {Behavior::Miscompiles, "it does not return " + probe.returns};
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
  return "";
}

bool Oracles::canPass(const RuleInfo &rule, const Probe &probe) const {
  return !mayBeLuck(probe) &&
         (!probe.right.empty() || !probe.foldsTo.empty() ||
          !probe.returns.empty() || whyValidIsNotEnough(rule, probe).empty());
}

Oracles::Judgment Oracles::judge(const Observation &seen) const {
  const Probe &probe = seen.example->probe;
  if (mayBeLuck(probe))
    return {Behavior::Differs,
            "the result verifies, but without assertions that may be luck"};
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
    if (Judgment ran = run(seen.result, probe);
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
  // A lowering that used to fail may now be valid, and still be wrong.
  if (seen.rule->kind == "precondition")
    for (StringRef site : probe.sites)
      if (StringRef op = site.split(" in ").first; !hasOp(seen.result, op))
        return {Behavior::Differs,
                (op + " is lowered, but no oracle knows its values").str()};
  return {Behavior::Agrees, "the result verifies"};
}
