//===- harden-fix-test.cpp - Runs the fixes on their rules' examples ------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The snippets of a fix must give each error that its patch adds a test of, and
// none on an example that the rule accepts. They run alone, with no verifier of
// MLIR's and no rule of ours.
//
//===----------------------------------------------------------------------===//

#include "Examples/RuleTests.h"
#include "Export/Fix.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Shard/IR/ShardDialect.h"
#include "mlir/Dialect/Shard/IR/ShardOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/SmallSet.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

//===----------------------------------------------------------------------===//
// Stand-ins for what upstream keeps private
//===----------------------------------------------------------------------===//

static Type getStorageElementTypeOrSelf(Type type) {
  Type element = getElementTypeOrSelf(type);
  auto quantized = dyn_cast<quant::QuantizedType>(element);
  return quantized ? quantized.getStorageType() : element;
}

static Type getStorageElementTypeOrSelf(Value value) {
  return getStorageElementTypeOrSelf(value.getType());
}

static LogicalResult verifyDimIsPowerOfTwo(Operation *op, int64_t size,
                                           StringRef name) {
  if (llvm::isPowerOf2_64(size))
    return success();
  return op->emitOpError() << name << " is no power of two";
}

/// Returns the element types of `op` that a constraint on `T` would look at.
template <typename T>
static SmallVector<Type> getElementTypes(Operation *op) {
  SmallVector<Type> types;
  for (Value value : llvm::concat<Value>(op->getOperands(), op->getResults()))
    if (Type type = getElementTypeOrSelf(value); isa<T>(type))
      types.push_back(type);
  return types;
}

using Verifier = LogicalResult (*)(Operation *);

#include "Snippets.inc"

//===----------------------------------------------------------------------===//
// The test
//===----------------------------------------------------------------------===//

/// Returns whether `verify` gives the diagnostics that `text` expects.
static bool agrees(Verifier verify, StringRef text, const Twine &name) {
  DialectRegistry registry;
  registry
      .insert<arith::ArithDialect, func::FuncDialect, linalg::LinalgDialect,
              quant::QuantDialect, shard::ShardDialect, tensor::TensorDialect,
              tosa::TosaDialect, vector::VectorDialect>();
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.printOpOnDiagnostic(false);
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(text, name),
                             SMLoc());
  SourceMgrDiagnosticVerifierHandler handler(sources, &context);
  if (auto module = parseSourceFile<ModuleOp>(
          sources, ParserConfig(&context, /*verifyAfterParse=*/false)))
    module->walk<WalkOrder::PreOrder>(
        [&](Operation *op) { return WalkResult(verify(op)); });
  return succeeded(handler.verify());
}

/// Returns how many of `examples` make a test of `fix`, if it passes them all.
static std::optional<int> run(const Fix &fix, Verifier verify,
                              ArrayRef<TestChunk> examples) {
  int numCases = 0;
  bool passes = true;
  for (const TestChunk &example : examples) {
    if (std::optional<std::string> text = makeCase(example.text, fix)) {
      ++numCases;
      passes &= agrees(verify, *text, example.path + ":" + Twine(example.line));
    }
  }
  return passes ? std::optional(numCases) : std::nullopt;
}

int main() {
  int status = EXIT_SUCCESS;
  for (auto [id, verify] : verifiers) {
    const Fix &fix = *findFix(id);
    if (fix.status != Fix::Status::Needed)
      continue;
    RuleTests tests = getRuleTests(id);
    std::optional<int> numRejected = run(fix, verify, tests.rejected);
    std::optional<int> numAccepted = run(fix, verify, tests.accepted);
    if (numRejected > 0 && numAccepted > 0) {
      llvm::outs() << id << ": rejects " << *numRejected << ", accepts "
                   << *numAccepted << '\n';
      continue;
    }
    llvm::errs() << id << ": the fix "
                 << (numRejected && numAccepted
                         ? "needs a rejected and an accepted example\n"
                         : "does not agree with the rule\n");
    status = EXIT_FAILURE;
  }
  return status;
}
