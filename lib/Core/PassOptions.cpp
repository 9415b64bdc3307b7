//===- PassOptions.cpp - Read the options of a pass -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/PassOptions.h"
#include "Compat/Passes.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"

using namespace mlir;

/// Returns the length of the option that `text` starts with. A space ends it,
/// except within braces.
static size_t getOptionLength(StringRef text) {
  int depth = 0;
  for (auto [index, character] : llvm::enumerate(text)) {
    depth += (character == '{') - (character == '}');
    if (character == ' ' && depth == 0)
      return index;
  }
  return text.size();
}

llvm::StringMap<std::string> harden::getPassOptions(Pass &pass) {
  // A pass shows its options only in print: `name{key=value key=value}`.
  std::string pipeline;
  llvm::raw_string_ostream os(pipeline);
  pass.printAsTextualPipeline(os);
  StringRef text = StringRef(pipeline).split('{').second;
  text.consume_back("}");

  llvm::StringMap<std::string> options;
  for (text = text.ltrim(); !text.empty(); text = text.ltrim()) {
    size_t length = getOptionLength(text);
    auto [key, value] = text.take_front(length).split('=');
    options[key] = value.str();
    text = text.drop_front(length);
  }
  return options;
}

void harden::forEachPass(OpPassManager &pipeline,
                         function_ref<void(Pass &)> visit) {
  for (Pass &pass : pipeline.getPasses()) {
    if (!isAdaptor(pass))
      visit(pass);
    for (OpPassManager &nested : getNestedPipelines(pass))
      forEachPass(nested, visit);
  }
}
