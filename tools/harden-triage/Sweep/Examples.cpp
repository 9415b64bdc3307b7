//===- Examples.cpp - Loading the IR to mutate ----------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sweep/Examples.h"
#include "Common/Batch.h"
#include "Common/Files.h"
#include "Common/Log.h"
#include "Common/Text.h"
#include "Programs/Programs.h"
#include "Sweep/Editing.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Shard/IR/ShardDialect.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;
namespace fs = llvm::sys::fs;

void Chunks::addFile(StringRef name, StringRef text) {
  size_t line = 1;
  for (StringRef chunk : splitChunks(text)) {
    origins.push_back((name + ":" + Twine(line)).str());
    texts.push_back(chunk.str());
    line += chunk.count('\n');
  }
}

llvm::Error Chunks::addPath(const std::string &path) {
  std::vector<std::string> files;
  if (fs::is_directory(path)) {
    std::error_code code;
    for (fs::recursive_directory_iterator it(path, code), end;
         it != end && !code; it.increment(code))
      if (llvm::sys::path::extension(it->path()) == ".mlir")
        files.push_back(it->path());
    if (code)
      return llvm::createFileError(path, code);
    llvm::sort(files);
  } else {
    files.push_back(path);
  }

  for (const std::string &file : files) {
    llvm::Expected<std::string> text = readFile(file);
    if (!text)
      return text.takeError();
    addFile(file, *text);
  }
  return llvm::Error::success();
}

void Chunks::addShipped() {
  for (EmbeddedFile file : getEmbeddedFiles())
    if (file.path.starts_with("tools/harden-triage/examples/"))
      addFile(llvm::sys::path::filename(file.path), file.text);
}

void Chunks::addPrograms(uint64_t count, uint64_t seed) {
  Random random(seed);
  for (uint64_t number = 0; number != count; ++number) {
    origins.push_back("program " + std::to_string(number));
    texts.push_back(writeProgram(random));
  }
}

void triage::prepareContext(MLIRContext &context) {
  context.allowUnregisteredDialects();
  context.loadDialect<arith::ArithDialect, func::FuncDialect,
                      quant::QuantDialect, shard::ShardDialect,
                      tensor::TensorDialect, tosa::TosaDialect>();
  context.getDiagEngine().registerHandler([](Diagnostic &) {});
}

OwningOpRef<ModuleOp> triage::parseGeneric(MLIRContext &context,
                                           StringRef text) {
  return parseSourceString<ModuleOp>(
      text, ParserConfig(&context, /*verifyAfterParse=*/false));
}

static Example makeExample(StringRef origin, OwningOpRef<ModuleOp> module) {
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
