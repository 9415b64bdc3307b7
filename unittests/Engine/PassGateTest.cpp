//===- PassGateTest.cpp - Instrumented pass managers ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../Fixture.h"
#include "Compat/Assertions.h"
#include "mlir/Dialect/Shard/IR/ShardOps.h"
#include "gtest/gtest.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::test;

static void breakTheAxis(Operation *root) { setScatterAxis(root, fatalAxis); }

static std::string print(Operation *op) {
  std::string text;
  llvm::raw_string_ostream os(text);
  op->print(os, OpPrintingFlags().printGenericOpForm());
  return text;
}

namespace {
/// The parameter says whether the context's action handler is taken.
struct PassGateTest : testing::TestWithParam<bool> {
  PassGateTest() {
    if (GetParam())
      context.registerActionHandler(
          [this](function_ref<void()> transform, const tracing::Action &) {
            sawAction = true;
            transform();
          });
  }

  LogicalResult run(const std::function<void(Operation *)> &body,
                    bool verifyEach = true) {
    PassManager pm(&context);
    instrument(pm, verifyEach);
    pm.addNestedPass<func::FuncOp>(std::make_unique<LambdaPass>(body));
    return pm.run(*module);
  }

  TestContext context;
  OwningOpRef<ModuleOp> module = parseAndVerify(makeScatter(0), &context);
  bool sawAction = false;
};
} // namespace

INSTANTIATE_TEST_SUITE_P(Handler, PassGateTest, testing::Bool());

TEST_P(PassGateTest, LeavesAGoodPassAlone) {
  std::string before = print(*module);
  EXPECT_TRUE(succeeded(run([](Operation *) {})));
  EXPECT_EQ(print(*module), before);
  EXPECT_EQ(context.output, "");
  EXPECT_EQ(sawAction, GetParam());
}

TEST_P(PassGateTest, GuardsThePassesOutput) {
  EXPECT_TRUE(failed(run(breakTheAxis)));
  EXPECT_EQ(context.count("[shard-tensor-axis]"), 1u);
  EXPECT_EQ(context.count("found in the output of 'test-pass'"), 1u);
  EXPECT_FALSE(StringRef(print(*module)).contains("harden."));
}

TEST_P(PassGateTest, VerifiesNothingIfAskedNotTo) {
  EXPECT_TRUE(succeeded(run(breakTheAxis, /*verifyEach=*/false)));
}

TEST_P(PassGateTest, VerifiesSymbolUsesAfterANestedPipeline) {
  EXPECT_TRUE(failed(run([](Operation *root) {
    root->walk([](shard::ScatterOp op) { op.setGrid("other"); });
  })));
  EXPECT_EQ(context.count("Undefined required grid symbol"), 1u);
}

TEST_P(PassGateTest, LetsAPassPrintAnErrorOnPurpose) {
  EXPECT_TRUE(
      succeeded(run([](Operation *op) { op->emitError("on purpose"); })));
  EXPECT_EQ(context.count("[pass-error-ignored]"), 0u);
}

TEST_P(PassGateTest, LetsAPassSwallowItsOwnErrors) {
  EXPECT_TRUE(succeeded(run([](Operation *op) {
    ScopedDiagnosticHandler ignore(op->getContext(), [](Diagnostic &) {});
    op->emitError("only trying");
  })));
}

TEST_P(PassGateTest, FindsAnImpossibleType) {
  if (hasAssertions())
    GTEST_SKIP() << "MLIR aborts as the type is made";
  EXPECT_TRUE(failed(run([](Operation *root) {
    root->walk([](shard::ScatterOp op) {
      op.getResult().setType(op.getType().clone({-2}));
    });
  })));
  EXPECT_EQ(context.count("after 'test-pass', but a size must not be negative "
                          "[pass-impossible-type]"),
            1u);
}

TEST_P(PassGateTest, LeavesOtherManagersAlone) {
  ASSERT_TRUE(succeeded(run([](Operation *) {})));
  PassManager plain(&context);
  plain.addPass(std::make_unique<LambdaPass>(
      [](Operation *op) { op->emitError("gave up"); }));
  EXPECT_TRUE(succeeded(plain.run(*module)));
}

namespace {
/// Counts how often it is computed.
struct CountedAnalysis {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(CountedAnalysis)
  explicit CountedAnalysis(Operation *) { ++count; }
  static inline int count = 0;
};

struct AnalysisUser : PassWrapper<AnalysisUser, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(AnalysisUser)
  explicit AnalysisUser(bool preserves) : preserves(preserves) {}
  void runOnOperation() override {
    getAnalysis<CountedAnalysis>();
    if (preserves)
      markAnalysesPreserved<CountedAnalysis>();
  }
  bool preserves;
};
} // namespace

TEST_P(PassGateTest, KeepsJustTheAnalysesThatAPassPreserves) {
  CountedAnalysis::count = 0;
  PassManager pm(&context);
  instrument(pm);
  for (bool preserves : {true, false, false})
    pm.addPass(std::make_unique<AnalysisUser>(preserves));
  ASSERT_TRUE(succeeded(pm.run(*module)));
  EXPECT_EQ(CountedAnalysis::count, 2);
}
