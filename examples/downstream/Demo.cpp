//===- Demo.cpp - The demo dialect and its pass ---------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Demo.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Shard/IR/ShardDialect.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Builders.h"
#include "mlir/Pass/Pass.h"

#include "DemoDialect.cpp.inc"

#define GET_OP_CLASSES
#include "Demo.cpp.inc"

void demo::DemoDialect::initialize() { addOperations<FlipOp>(); }

namespace {
/// Drops each flip along an axis of size 1. It takes the size to be static.
struct DropUnitFlips : mlir::PassWrapper<DropUnitFlips, mlir::OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(DropUnitFlips)

  llvm::StringRef getArgument() const override {
    return "demo-drop-unit-flips";
  }

  void runOnOperation() override {
    getOperation()->walk([](demo::FlipOp op) {
      if (op.getType().getDimSize(op.getAxis()) > 1)
        return;
      op.replaceAllUsesWith(op.getInput());
      op.erase();
    });
  }
};
} // namespace

void demo::registerDropUnitFlipsPass() {
  mlir::PassRegistration<DropUnitFlips>();
}

void demo::registerAll(mlir::DialectRegistry &registry) {
  registry.insert<demo::DemoDialect, mlir::func::FuncDialect,
                  mlir::shard::ShardDialect, mlir::tensor::TensorDialect>();
  demo::registerDropUnitFlipsPass();
  demo::registerDemoRules(registry);
}
