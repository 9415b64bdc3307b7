//===- InternalsTest.cpp - What we assume of MLIR's internals -------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../Fixture.h"
#include "Compat/Actions.h"
#include "Compat/OpHook.h"
#include "Compat/Passes.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Rewrite/PatternApplicator.h"
#include "gtest/gtest.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::test;

namespace {
struct LoggingHook final : OpHook {
  explicit LoggingHook(RegisteredOperationName name) : OpHook(name) {
    interceptFold();
    interceptVerifier();
  }
  LogicalResult fold(Operation *op, ArrayRef<Attribute> operands,
                     SmallVectorImpl<OpFoldResult> &results) override {
    log += "fold ";
    return foldAsStock(op, operands, results);
  }
  LogicalResult verify(Operation *op) override {
    log += "verify ";
    return verifyAsStock(op);
  }
  LogicalResult verifyRegions(Operation *op) override {
    log += "regions ";
    return verifyRegionsAsStock(op);
  }
  std::string log;
};

/// A context without rules that holds one comparison.
struct Comparison {
  Comparison() {
    context.loadDialect<arith::ArithDialect>();
    module = parseSourceString<ModuleOp>(
        "%0 = arith.constant 1 : i8  %1 = arith.cmpi eq, %0, %0 : i8",
        &context);
    op = &module->getBody()->back();
  }
  bool foldsAndVerifies() const {
    SmallVector<OpFoldResult> results;
    return succeeded(op->fold(results)) && results.size() == 1 &&
           succeeded(mlir::verify(op));
  }

  MLIRContext context;
  OwningOpRef<ModuleOp> module;
  Operation *op;
};
} // namespace

TEST(OpHook, SeesOneContextAndLeavesTheOpAsItWas) {
  Comparison hooked, other;
  llvm::hash_code hash = hooked.op->hashProperties();
  {
    LoggingHook hook(*hooked.op->getRegisteredInfo());
    EXPECT_TRUE(other.foldsAndVerifies());
    EXPECT_EQ(hook.log, "");
    EXPECT_TRUE(hooked.foldsAndVerifies());
    EXPECT_EQ(hook.log, "fold verify regions ");

    // These are among the first and the last of the model's other functions.
    EXPECT_TRUE(isa<arith::CmpIOp>(hooked.op));
    EXPECT_TRUE(hooked.op->hasTrait<OpTrait::OneResult>());
    EXPECT_EQ(hooked.op->hashProperties(), hash);
  }
  EXPECT_TRUE(hooked.foldsAndVerifies());
}

TEST(Actions, TheHandlerCanBeTaken) {
  MLIRContext context;
  EXPECT_FALSE(takeActionHandler(&context));
  const Pattern *seen = nullptr;
  context.registerActionHandler(
      [&](function_ref<void()>, const tracing::Action &action) {
        seen = &getPattern(cast<ApplyPatternAction>(action));
      });
  MLIRContext::HandlerTy handler = takeActionHandler(&context);
  EXPECT_FALSE(context.hasActionHandler());

  struct AnyPattern : Pattern {
    explicit AnyPattern(MLIRContext *context)
        : Pattern(MatchAnyOpTypeTag(), /*benefit=*/1, context) {}
  } pattern(&context);
  handler([] {}, ApplyPatternAction({}, pattern));
  EXPECT_EQ(seen, &pattern);
}

TEST(Passes, AnAdaptorShowsItsPipelines) {
  OpPassManager pm;
  pm.addPass(std::make_unique<LambdaPass>([](Operation *) {}));
  OpPassManager &nested = pm.nest<func::FuncOp>();
  EXPECT_TRUE(getNestedPipelines(*pm.begin()).empty());
  MutableArrayRef<OpPassManager> pipelines =
      getNestedPipelines(*std::next(pm.begin()));
  ASSERT_EQ(pipelines.size(), 1u);
  EXPECT_EQ(&pipelines.front(), &nested);
}

TEST(Passes, TheActionHandlerCanFailAPassWithoutTheVerifier) {
  for (bool isNested : {false, true}) {
    Comparison ir;
    OpBuilder builder = OpBuilder::atBlockEnd(ir.module->getBody());
    ModuleOp::create(builder, builder.getUnknownLoc());
    ir.context.registerActionHandler(
        [](function_ref<void()> transform, const tracing::Action &action) {
          const Pass &pass = cast<PassExecutionAction>(action).getPass();
          PassExecution(const_cast<Pass &>(pass)).fail(transform);
        });

    PassManager pm(&ir.context);
    pm.enableVerifier(false);
    (isNested ? pm.nest<ModuleOp>() : pm)
        .addPass(std::make_unique<LambdaPass>(
            [](Operation *) { ADD_FAILURE() << "the pass has run"; }));
    EXPECT_TRUE(failed(pm.run(*ir.module)));
    EXPECT_EQ(isAdaptor(*pm.begin()), isNested);
  }
}
