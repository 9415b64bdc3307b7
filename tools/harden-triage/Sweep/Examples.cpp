//===- Examples.cpp - Loading the IR to mutate ----------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sweep/Examples.h"
#include "Common/Batch.h"
#include "Common/Log.h"
#include "Common/Text.h"
#include "Sweep/Editing.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Shard/IR/ShardDialect.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

void triage::prepareContext(MLIRContext &context) {
  context.allowUnregisteredDialects();
  context.loadDialect<arith::ArithDialect, func::FuncDialect,
                      quant::QuantDialect, shard::ShardDialect,
                      tensor::TensorDialect, tosa::TosaDialect>();
  context.getDiagEngine().registerHandler([](Diagnostic &) {});
}

static Example makeExample(StringRef origin, OwningOpRef<ModuleOp> module) {
  // Two modules of one name could not share a pack.
  module->removeSymNameAttr();
  std::set<StringRef> dialects;
  for (Operation *op : getOps(*module))
    dialects.insert(op->getName().getDialectNamespace());
  StringRef main = "other";
  for (StringRef dialect : {"tensor", "tosa", "shard"})
    if (dialects.count(dialect))
      main = dialect;
  return {origin.str(), main, llvm::join(dialects, " "), std::move(module)};
}

std::vector<Example> triage::loadExamples(MLIRContext &context,
                                          const OptTool &tool,
                                          const Chunks &chunks) {
  std::vector<Example> examples;
  for (auto [origin, outcome] : llvm::zip_equal(
           chunks.origins,
           runBatch(tool, {"--mlir-print-op-generic"}, chunks.texts))) {
    OwningOpRef<ModuleOp> module;
    if (outcome.succeeded())
      module = parseGeneric(context, outcome.output);
    if (!module) {
      StringRef why = getFirstError(outcome.log);
      llvm::WithColor::warning(llvm::errs(), "harden-triage")
          << toOneLine(origin) << ": left out, as "
          << (outcome.isFault()     ? "the tool does not survive it"
              : outcome.succeeded() ? "it is for another version of MLIR"
                                    : "it is not valid: ")
          << toOneLine(why) << '\n';
    } else if (!module->getBody()->empty()) {
      examples.push_back(makeExample(origin, std::move(module)));
    }
  }
  return examples;
}
