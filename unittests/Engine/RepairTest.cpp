//===- RepairTest.cpp - Repairs of a downstream's rules -------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../Fixture.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/PatternMatch.h"
#include "gtest/gtest.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::test;

constexpr Rule emptyRule = Rule::precondition("test-empty")
                               .summary("s")
                               .source("s")
                               .remedy("r")
                               .repair("It becomes poison.");

static void replaceWithPoison(tensor::EmptyOp op, RewriterBase &rewriter) {
  rewriter.replaceOpWithNewOp<ub::PoisonOp>(op, op.getType());
}

/// The size of the tensor chooses what is offered.
static LogicalResult checkEmpty(tensor::EmptyOp op, Checker &checker) {
  Finding &finding = checker.reject() << "is empty";
  switch (op.getType().getDimSize(0)) {
  case 1:
    return finding.repair("made it poison", replaceWithPoison);
  case 2:
    return finding.repairOnRequest("made it poison", replaceWithPoison);
  case 3:
    return finding.repair("did nothing", [](Operation *, RewriterBase &) {});
  default:
    return finding;
  }
}

static void addRule(RuleRegistry &rules) {
  rules.add(emptyRule)
      .before({"test-pass"})
      .creates<ub::UBDialect>()
      .on<tensor::EmptyOp>(checkEmpty);
}

static int countEmpty(Operation *root) {
  int count = 0;
  root->walk([&](tensor::EmptyOp) { ++count; });
  return count;
}

namespace {
struct EmptyCount {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(EmptyCount)
  explicit EmptyCount(Operation *root) : count(countEmpty(root)) {}
  int count;
};

/// Preserves an analysis, and expects it to be true.
struct Reader : PassWrapper<Reader, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Reader)
  explicit Reader(StringRef argument) : argument(argument) {}
  StringRef getArgument() const override { return argument; }
  void runOnOperation() override {
    EXPECT_EQ(getAnalysis<EmptyCount>().count, countEmpty(getOperation()));
    markAllAnalysesPreserved();
  }
  StringRef argument;
};

struct RepairTest : testing::Test {
  RepairTest() {
    settings.remarks = true;
    instrument(pm);
  }

  /// Runs "test-pass" on eight functions, each with a tensor of `size`.
  LogicalResult run(int size) {
    std::string source;
    for (int index : llvm::seq(8))
      source += "func.func @f" + std::to_string(index) +
                "() { tensor.empty() : tensor<" + std::to_string(size) +
                "xf32>  return }\n";
    module = parseAndVerify(source, &context);
    EXPECT_TRUE(succeeded(configure(&context, settings)));
    pm.clear();
    for (StringRef argument : {"earlier", "test-pass", "later"})
      pm.addNestedPass<func::FuncOp>(std::make_unique<Reader>(argument));
    return pm.run(*module);
  }

  TestContext context{addRule};
  Settings settings;
  OwningOpRef<ModuleOp> module;
  PassManager pm{&context};
};
} // namespace

TEST_F(RepairTest, RunsOnThreadsAndInvalidatesAnalyses) {
  ASSERT_TRUE(succeeded(run(1)));
  EXPECT_EQ(countEmpty(*module), 0);
  EXPECT_EQ(context.count("is empty; repaired: made it poison [test-empty]"),
            8u);
}

TEST_F(RepairTest, IsAnErrorThatNamesTheFlagIfItIsNotAskedFor) {
  EXPECT_TRUE(failed(run(2)));
  EXPECT_NE(context.count("--harden-repair=all repairs this"), 0u);
  settings.repair = RepairLevel::All;
  EXPECT_TRUE(succeeded(run(2)));
  settings.repair = RepairLevel::None;
  EXPECT_TRUE(failed(run(1)));
  EXPECT_NE(context.count("--harden-repair=faulty repairs this"), 0u);
}

TEST_F(RepairTest, StopsThePassIfItDoesNotHelp) {
  EXPECT_TRUE(failed(run(3)));
  EXPECT_NE(context.count("its repair has not succeeded"), 0u);
}

TEST_F(RepairTest, IsLeftOutWithTheRuleOffAndWithReportsOnly) {
  settings.rules = {"-test-empty"};
  EXPECT_TRUE(succeeded(run(1)));
  EXPECT_EQ(countEmpty(*module), 8);

  std::atomic<int> numRemarks = 0;
  settings.rules = {};
  settings.reportOnly = true;
  settings.listener = [&](const Finding &finding) {
    numRemarks += finding.getSeverity() == DiagnosticSeverity::Remark;
  };
  EXPECT_TRUE(succeeded(run(1)));
  EXPECT_EQ(countEmpty(*module), 8);
  EXPECT_EQ(numRemarks, 8);
}

TEST(PassNames, OneThatIsNotKnownIsReported) {
  TestContext context([](RuleRegistry &rules) {
    rules.add(emptyRule)
        .before({"test-pass", "tset-pass"})
        .on<tensor::EmptyOp>(checkEmpty);
  });
  OwningOpRef<ModuleOp> module = parseAndVerify("", &context);
  PassManager pm(&context);
  instrument(pm);
  pm.addPass(std::make_unique<LambdaPass>([](Operation *) {}));
  EXPECT_TRUE(succeeded(pm.run(*module)));
  EXPECT_EQ(context.output,
            "the rule 'test-empty' is bound to the pass 'tset-pass', but no "
            "pass of that name is registered\n");
}
