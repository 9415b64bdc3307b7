//===- NestPipeline.cpp - Nest the passes of a list -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver/NestPipeline.h"
#include "Compat/Schedule.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::harden;

/// Splits `pipeline` at the commas that are outside brackets.
static SmallVector<StringRef> splitElements(StringRef pipeline) {
  SmallVector<StringRef> elements;
  size_t start = 0;
  int depth = 0;
  for (auto [index, character] : llvm::enumerate(pipeline)) {
    depth += StringRef("({").contains(character);
    depth -= StringRef(")}").contains(character);
    if (character == ',' && depth == 0)
      elements.push_back(
          pipeline.slice(std::exchange(start, index + 1), index).trim());
  }
  elements.push_back(pipeline.substr(start).trim());
  return elements;
}

static llvm::Error parse(StringRef pipeline, OpPassManager &pm) {
  std::string errors;
  llvm::raw_string_ostream os(errors);
  if (succeeded(parsePassPipeline(pipeline, pm, os)))
    return llvm::Error::success();
  // The parser's message starts with a position in a buffer of its own.
  StringRef message = errors;
  if (message.contains("error: "))
    message = message.split("error: ").second.split('\n').first;
  return llvm::createStringError("cannot parse the pipeline '" + pipeline +
                                 "': " + message.trim());
}

/// Returns the name to nest the passes of `pm` under, or nothing if they run on
/// a module.
static StringRef getAnchor(OpPassManager &pm, MLIRContext &context) {
  RegisteredOperationName module =
      *RegisteredOperationName::lookup(ModuleOp::getOperationName(), &context);
  for (Pass &pass : pm)
    if (!canScheduleOn(pass, module))
      return pass.getOpName().value_or(OpPassManager::getAnyOpAnchorName());
  return {};
}

llvm::Expected<std::string> harden::nestPipeline(StringRef pipeline,
                                                 MLIRContext &context) {
  SmallVector<StringRef> elements = splitElements(pipeline);
  if (StringRef inner = elements.front();
      elements.size() == 1 && inner.consume_front("builtin.module(") &&
      inner.consume_back(")"))
    elements = splitElements(inner);

  SmallVector<std::string> nested;
  for (StringRef element : elements) {
    if (element.empty())
      return llvm::createStringError("the pipeline '" + pipeline +
                                     "' lacks the name of a pass");
    OpPassManager pm;
    if (llvm::Error error = parse(element, pm))
      return error;
    StringRef anchor = getAnchor(pm, context);
    nested.push_back(anchor.empty() ? element.str()
                                    : (anchor + "(" + element + ")").str());
  }
  return llvm::join(nested, ",");
}
