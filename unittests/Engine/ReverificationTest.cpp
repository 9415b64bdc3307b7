//===- ReverificationTest.cpp - Verification after a pass -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../Fixture.h"
#include "Engine/Engine.h"
#include "mlir/Pass/PassManager.h"
#include "gtest/gtest.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::test;

constexpr Rule countingRule =
    Rule::invariant("test-counting").summary("s").source("s").remedy("r");

/// How often the one `shard.scatter` has been verified.
static int numChecks;

static void addCountingRule(RuleRegistry &rules) {
  rules.add(countingRule).on<shard::ScatterOp>([](shard::ScatterOp, Checker &) {
    ++numChecks;
    return success();
  });
}

static void doNothing(Operation *) {}

namespace {
/// Sets an axis, and claims to have changed nothing.
struct LyingPass : PassWrapper<LyingPass, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LyingPass)
  explicit LyingPass(int64_t axis = fatalAxis) : axis(axis) {}
  void runOnOperation() override {
    setScatterAxis(getOperation(), axis);
    markAllAnalysesPreserved();
  }
  int64_t axis;
};

struct ReverificationTest : testing::Test {
  ReverificationTest() {
    instrument(pm);
    numChecks = 0;
  }

  void add(const std::function<void(Operation *)> &body) {
    pm.addPass(std::make_unique<LambdaPass>(body));
  }

  TestContext context{addCountingRule};
  OwningOpRef<ModuleOp> module = parseAndVerify(makeScatter(0), &context);
  PassManager pm{&context};
  PassGate &gate = Engine::get(&context).gate;
};
} // namespace

TEST_F(ReverificationTest, ARuleThatMayReadAnythingRunsAfterEachPass) {
  gate.assumeValid();
  add(doNothing);
  add(doNothing);
  ASSERT_TRUE(succeeded(pm.run(*module)));
  EXPECT_EQ(numChecks, 2);
  EXPECT_TRUE(gate.isAllVerified());
}

/// Returns how often the rule runs in four passes, of which the third changes
/// a location. The rule has allowed for being skipped.
static int countChecks(StringRef source) {
  TestContext context([](RuleRegistry &rules) {
    rules.allowSkippingUnchangedIR();
    addCountingRule(rules);
  });
  OwningOpRef<ModuleOp> module = parseAndVerify(source, &context);
  auto move = [](Operation *op) {
    op->setLoc(UnknownLoc::get(op->getContext()));
  };
  PassManager pm(&context);
  instrument(pm);
  for (auto body : {doNothing, doNothing, +move, doNothing})
    pm.addNestedPass<func::FuncOp>(std::make_unique<LambdaPass>(body));
  numChecks = 0;
  EXPECT_TRUE(succeeded(pm.run(*module)));
  return numChecks;
}

TEST(UnchangedIR, IsNotCheckedAgain) {
  EXPECT_EQ(countChecks(makeScatter(0)), 2);
}

TEST(UnchangedIR, IsCheckedAgainIfThereAreResources) {
  EXPECT_EQ(countChecks("module attributes {test.data = dense_resource<blob> : "
                        "tensor<i8>} {" +
                        makeScatter(0) + "}"),
            4);
}

TEST(UnchangedIR, IsCheckedAgainIfItsGridHasChanged) {
  TestContext context;
  OwningOpRef<ModuleOp> module = parseAndVerify(R"mlir(
    shard.grid @grid(shape = 2x2)
    func.func @f() {
      %0 = shard.sharding @grid split_axes = [[1]] : !shard.sharding
      return
    })mlir",
                                                &context);
  PassManager pm(&context);
  instrument(pm);
  pm.addNestedPass<func::FuncOp>(std::make_unique<LambdaPass>(doNothing));
  ASSERT_TRUE(succeeded(pm.run(*module)));
  module->walk([](shard::GridOp grid) { grid.setShape({2}); });
  EXPECT_TRUE(failed(pm.run(*module)));
  EXPECT_EQ(context.count("[shard-grid-axis]"), 1u);
}

TEST_F(ReverificationTest, NamesThePassThatBreaksValidIR) {
  gate.assumeValid();
  add([](Operation *root) {
    root->walk([](func::ReturnOp op) { op.erase(); });
  });
  EXPECT_TRUE(failed(pm.run(*module)));
  EXPECT_EQ(context.count("note: this is the output of 'test-pass', whose "
                          "input was valid [pass-invalid-output]"),
            1u);
}

TEST_F(ReverificationTest, VerifiesAfterThePassThatFollowsALie) {
  gate.assumeValid();
  pm.addPass(std::make_unique<LyingPass>());
  add(doNothing);
  EXPECT_TRUE(failed(pm.run(*module)));
  EXPECT_EQ(context.count("[shard-tensor-axis]"), 1u);
}

TEST_F(ReverificationTest, DoesNotVouchForALastPassThatLies) {
  gate.assumeValid();
  pm.addPass(std::make_unique<LyingPass>());
  EXPECT_TRUE(succeeded(pm.run(*module)));
  EXPECT_FALSE(gate.isAllVerified());
}

TEST_F(ReverificationTest, VouchesForANestedPipeline) {
  gate.assumeValid();
  pm.addNestedPass<func::FuncOp>(std::make_unique<LambdaPass>(doNothing));
  EXPECT_TRUE(succeeded(pm.run(*module)));
  EXPECT_TRUE(gate.isAllVerified());
}

TEST_F(ReverificationTest, DoesNotVouchForANestedPassThatLies) {
  gate.assumeValid();
  pm.addNestedPass<func::FuncOp>(std::make_unique<LambdaPass>(doNothing));
  pm.addNestedPass<func::FuncOp>(std::make_unique<LyingPass>(/*axis=*/0));
  EXPECT_TRUE(succeeded(pm.run(*module)));
  EXPECT_FALSE(gate.isAllVerified());
}

TEST_F(ReverificationTest, DoesNotVouchForAnOpBesideANestedPass) {
  gate.assumeValid();
  pm.addNestedPass<func::FuncOp>(
      std::make_unique<LambdaPass>([](Operation *function) {
        OpBuilder builder(function);
        ModuleOp::create(builder, function->getLoc());
      }));
  EXPECT_TRUE(succeeded(pm.run(*module)));
  EXPECT_FALSE(gate.isAllVerified());
}
