//===- Pipelines.cpp - The passes that a sweep runs -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Common/Pipelines.h"
#include "Common/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

static bool runsOnFunctions(StringRef pass) {
  std::string nested = ("func.func(" + pass.split('{').first + ")").str();
  return llvm::any_of(getDefaultPipelines(), [&](const Pipeline &pipeline) {
    return pipeline.passes == nested;
  });
}

Pipeline Pipeline::nest(StringRef passes) {
  SmallVector<std::string> nested;
  for (StringRef pass : llvm::split(passes, ','))
    nested.push_back(runsOnFunctions(pass) ? ("func.func(" + pass + ")").str()
                                           : pass.str());
  return {llvm::join(nested, ",")};
}

bool Pipeline::concerns(StringRef text) const {
  return triggers.empty() ||
         llvm::any_of(llvm::split(triggers, ' '),
                      [&](StringRef word) { return text.contains(word); });
}

Flags Pipeline::getFlags(bool nested) const {
  if (passes.empty())
    return {};
  std::string inner = nested ? "builtin.module(" + passes + ")" : passes;
  return {"--pass-pipeline=builtin.module(" + inner + ")"};
}

StringRef Pipeline::getName() const {
  return passes.empty() ? StringRef("verification") : passes;
}

/// Splits `passes` at the commas that are outside brackets and quotes.
static SmallVector<StringRef> splitPasses(StringRef passes) {
  SmallVector<StringRef> parts;
  int depth = 0;
  char quote = 0;
  size_t start = 0;
  for (auto [index, c] : llvm::enumerate(passes)) {
    if (quote) {
      quote = c == quote ? 0 : quote;
    } else if (c == '"' || c == '\'') {
      quote = c;
    } else if (c == ',' && depth == 0) {
      parts.push_back(passes.slice(std::exchange(start, index + 1), index));
    } else {
      depth += (c == '(' || c == '{') - (c == ')' || c == '}');
    }
  }
  parts.push_back(passes.drop_front(start));
  return parts;
}

std::vector<std::string> Pipeline::getSteps() const {
  std::vector<std::string> steps;
  for (StringRef pass : splitPasses(passes)) {
    pass = pass.trim();
    auto [anchor, inner] = pass.split('(');
    if (!anchor.contains('{') && inner.consume_back(")"))
      for (const std::string &step : Pipeline{inner.str()}.getSteps())
        steps.push_back((anchor + "(" + step + ")").str());
    else if (!pass.empty())
      steps.push_back(pass.str());
  }
  return steps;
}

Pipeline Pipeline::withSteps(ArrayRef<std::string> steps) const {
  Pipeline other = *this;
  other.passes = llvm::join(steps, ",");
  if (!llvm::is_contained(steps, "transform-interpreter"))
    other.script.clear();
  return other;
}

/// Returns the passes of `text` in the syntax of `--pass-pipeline`.
static SmallVector<std::string> readPasses(StringRef text) {
  SmallVector<std::string> passes;
  text = text.trim();
  if (text.starts_with("-") && !text.ltrim('-').starts_with("pass-pipeline=")) {
    SmallVector<StringRef> flags;
    text.split(flags, " -");
    for (StringRef flag : flags)
      llvm::append_range(passes, readPasses(flag.ltrim('-')));
    return passes;
  }

  text = text.ltrim('-');
  text.consume_front("pass-pipeline=");
  if (auto [name, options] = text.split('=');
      !options.empty() && name.find_first_of("{(,") == StringRef::npos)
    return {(name + "{" + options.trim().trim("\"'") + "}").str()};
  text = text.trim("\"'");
  if (splitPasses(text).size() == 1 && text.ends_with(")") &&
      text.consume_front("builtin.module("))
    text = text.drop_back();
  for (StringRef pass : splitPasses(text))
    passes.push_back(pass.trim().str());
  return passes;
}

llvm::Expected<Pipeline> Pipeline::parse(const OptTool &tool, StringRef text) {
  SmallVector<std::string> passes = readPasses(text);
  auto runOnNothing = [&](const std::string &some) {
    return tool.run(Pipeline{some}.getFlags(), "module {}").log;
  };
  auto needsNesting = [](StringRef log) {
    return log.contains("PassManager intended to run on 'builtin.module'");
  };
  if (text.empty())
    return Pipeline();
  std::string log = runOnNothing(llvm::join(passes, ","));
  if (needsNesting(log)) {
    for (std::string &pass : passes)
      if (needsNesting(runOnNothing(pass)))
        pass = ("func.func(" + Twine(pass) + ")").str();
    log = runOnNothing(llvm::join(passes, ","));
  }
  // A pass may well fail on an empty module, as a transform script's does.
  if (needsNesting(log) || StringRef(log).contains("PassPipeline Parser") ||
      StringRef(log).contains("failed to add `"))
    return llvm::createStringError("the tool cannot run '" + text + "'\n" +
                                   StringRef(log).rtrim());
  return Pipeline{llvm::join(passes, ",")};
}

std::string triage::getRunLine(const OptTool &tool, const Pipeline &pipeline) {
  Flags command = {tool.getName().str(), "%s"};
  llvm::append_range(command, tool.getCommonFlags());
  llvm::append_range(command, pipeline.getFlags());
  return "// RUN: " + toOneLine(quoteForShell(command)) + "\n";
}

std::vector<Pipeline> triage::getDefaultPipelines() {
  constexpr StringLiteral tosa = "\"tosa.", shard = "\"shard.",
                          tensor = "\"tensor.", annotated = "\"shard.shard\"";
  constexpr StringLiteral named =
      "conv2d conv3d pool2d tosa.matmul tosa.transpose";
  return {
      {"canonicalize"},
      {"sccp", "const tosa.dim tensor.dim tensor.rank shard.grid_shape"},
      {"inline", "func.call"},

      {"func.func(tosa-infer-shapes)", tosa},
      {"func.func(tosa-layerwise-constant-fold)", tosa},
      {"func.func(tosa-layerwise-constant-fold{aggressive-reduce-constant})",
       "tosa.reduce_"},
      {"func.func(tosa-make-broadcastable)", tosa},
      {"func.func(tosa-optional-decompositions)", "conv2d"},
      {"func.func(tosa-reduce-transposes)", "tosa.transpose\""},
      {"func.func(tosa-convert-integer-type-to-signless)", "xui <ui xsi <si"},
      {"func.func(tosa-arith-const-to-tosa-const)", "arith.constant"},
      {"func.func(tosa-narrow-i64-to-i32)", "xi64 <i64>"},
      {"func.func(tosa-narrow-i64-to-i32{aggressive-rewrite "
       "convert-function-boundaries})",
       "xi64 <i64>"},
      {"func.func(tosa-narrow-f64-to-f32)", "xf64 <f64>"},
      {"func.func(tosa-narrow-f64-to-f32{aggressive-rewrite "
       "convert-function-boundaries})",
       "xf64 <f64>"},
      {"tosa-validate", tosa},
      {"tosa-attach-target{specification_version=1.1.draft level=none "
       "profiles=pro_int,pro_fp extensions=int16,int4,bf16,fp8e4m3,fp8e5m2,fft,"
       "variable,controlflow,doubleround,inexactround,dynamic,mxfp,int64,shape"
       "},tosa-validate{strict-op-spec-alignment}",
       tosa},
      {"func.func(tosa-to-linalg)", tosa},
      {"func.func(tosa-to-linalg-named)", named},
      {"func.func(tosa-to-linalg-named{prefer-conv2d-kernel-layout-hwcf})",
       "tosa.conv2d"},
      {"tosa-to-arith{include-apply-rescale}", "tosa.const\" tosa.apply_scale"},
      {"tosa-to-arith{include-apply-rescale use-32-bit}", "tosa.apply_scale"},
      {"tosa-to-mlprogram", "tosa.variable"},
      {"tosa-to-scf", "tosa.cond_if tosa.while_loop tosa.scatter"},
      {"tosa-to-tensor", "tosa.concat\" tosa.pad tosa.reshape tosa.slice\""},
      {"func.func(tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,"
       "tosa-to-arith{include-apply-rescale},tosa-to-tensor),canonicalize",
       tosa},

      {"func.func(sharding-propagation)", annotated},
      {"func.func(sharding-propagation{traversal=forward})", annotated},
      {"func.func(shard-partition)", shard},
      {"func.func(sharding-propagation,shard-partition)", annotated},
      {"convert-shard-to-mpi", shard},

      {"convert-tensor-to-linalg", "tensor.pad"},
      {"convert-tensor-to-spirv", "tensor.extract\""},
      {"eliminate-empty-tensors", "tensor.empty"},
      {"empty-tensor-to-alloc-tensor", "tensor.empty"},
      {"fold-tensor-subset-ops", tensor},
      {"resolve-shaped-type-result-dims", "tensor.dim"},
      {"reify-result-shapes", "tensor.pad tensor.concat"},
      {"one-shot-bufferize", tensor},
      {"one-shot-bufferize{bufferize-function-boundaries}", tensor},
  };
}
