//===- Fixture.h - What the unit tests share --------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_UNITTESTS_FIXTURE_H
#define MLIR_HARDEN_UNITTESTS_FIXTURE_H

#include "Compat/ScatterDim.h"
#include "mlir-harden/Harden.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Shard/IR/ShardDialect.h"
#include "mlir/Dialect/Shard/IR/ShardOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"

#include <functional>
#include <string>

namespace mlir::harden::test {

/// A context with every rule, which keeps the text of its diagnostics.
struct TestContext : MLIRContext {
  explicit TestContext(void (*moreRules)(RuleRegistry &) = nullptr) {
    DialectRegistry registry;
    registry.insert<func::FuncDialect, shard::ShardDialect,
                    tensor::TensorDialect, tosa::TosaDialect>();
    registerExtensions(registry);
    if (moreRules)
      registerRules(registry, moreRules);
    appendDialectRegistry(registry);
    getDiagEngine().registerHandler([this](Diagnostic &diag) {
      output += diag.str() + "\n";
      for (Diagnostic &note : diag.getNotes())
        output += "note: " + note.str() + "\n";
    });
  }

  OwningOpRef<ModuleOp> parseUnverified(StringRef source) {
    return parseSourceString<ModuleOp>(
        source, ParserConfig(this, /*verifyAfterParse=*/false));
  }

  size_t count(StringRef text) const { return StringRef(output).count(text); }

  std::string output;
};

/// A pass called "test-pass" that runs a function.
class LambdaPass : public PassWrapper<LambdaPass, OperationPass<>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LambdaPass)

  explicit LambdaPass(std::function<void(Operation *)> body)
      : body(std::move(body)) {}
  StringRef getArgument() const override { return "test-pass"; }
  void runOnOperation() override { body(getOperation()); }

private:
  std::function<void(Operation *)> body;
};

/// Returns what the linked MLIR calls the axis of a scatter.
inline std::string getScatterDimKeyword() {
  return llvm::is_detected<HasScatterDim, shard::ScatterOp>::value
             ? "scatter_dim"
             : "scatter_axis";
}

inline void setScatterAxis(Operation *root, int64_t axis) {
  root->walk([&](shard::ScatterOp op) {
    op->setAttr(getScatterDimName(op),
                IntegerAttr::get(IndexType::get(op.getContext()), axis));
  });
}

/// Returns a grid and a function that scatters along `axis` from `root`.
inline std::string makeScatter(int64_t axis, int64_t root = 0) {
  return "shard.grid @grid(shape = 2)\n"
         "func.func @f(%x: tensor<4xf32>) {\n"
         "  %0 = shard.scatter %x on @grid grid_axes = [0] " +
         getScatterDimKeyword() + " = " + std::to_string(axis) + " root = [" +
         std::to_string(root) +
         "] : (tensor<4xf32>) -> tensor<2xf32>\n"
         "  return\n"
         "}\n";
}

/// An axis that is far enough out for stock verification to crash.
constexpr int64_t fatalAxis = 1000000000;

} // namespace mlir::harden::test

#endif // MLIR_HARDEN_UNITTESTS_FIXTURE_H
