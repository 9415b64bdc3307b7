//===- DownstreamPassTest.cpp - Other passes see no trace of us -----------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../Fixture.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/Threading.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/Support/FormatVariadic.h"
#include "gtest/gtest.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::test;

constexpr int numFunctions = 16;

/// Returns functions that each have a faulty fold and a faulty pattern.
static std::string makeSource() {
  std::string source;
  for (int index : llvm::seq(numFunctions))
    source += llvm::formatv(R"mlir(
      func.func @f{0}(%x: tensor<4xui64>) -> (tensor<2xi32>, tensor<4xui64>) {{
        %c = "tosa.const"() <{{values = dense<100> : tensor<2xi8>}> : () -> tensor<2xi8>
        %s = "tosa.const"() <{{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
        %0 = tosa.mul %c, %c, %s : (tensor<2xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<2xi32>
        %1 = tosa.clamp %x {{min_val = 0 : ui64, max_val = 5 : ui64} : (tensor<4xui64>) -> tensor<4xui64>
        return %0, %1 : tensor<2xi32>, tensor<4xui64>
      })mlir",
                            index);
  return source;
}

static std::string print(Operation *op) {
  std::string text;
  llvm::raw_string_ostream(text) << *op;
  return text;
}

static FrozenRewritePatternSet getClampPatterns(MLIRContext *context) {
  RewritePatternSet patterns(context);
  tosa::ClampOp::getCanonicalizationPatterns(patterns, context);
  return patterns;
}

namespace {
struct DownstreamPassTest : testing::Test {
  DownstreamPassTest() { instrument(pm); }

  LogicalResult run(const std::function<void(Operation *)> &body) {
    pm.addPass(std::make_unique<LambdaPass>(body));
    return pm.run(*module);
  }

  size_t count(StringRef text) { return StringRef(print(*module)).count(text); }

  void expectNoFaultyRewrite() {
    EXPECT_EQ(count("tosa.mul"), size_t{numFunctions});
    EXPECT_EQ(count("tosa.clamp"), size_t{numFunctions});
  }

  TestContext context;
  OwningOpRef<ModuleOp> module = parseAndVerify(makeSource(), &context);
  PassManager pm{&context};
};

/// Holds on to every op.
struct OpList {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(OpList)
  explicit OpList(Operation *root) {
    root->walk([&](Operation *op) { ops.push_back(op); });
  }
  std::vector<Operation *> ops;
};

struct OpListUser : PassWrapper<OpListUser, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(OpListUser)
  explicit OpListUser(bool isCached) : isCached(isCached) {}
  void runOnOperation() override {
    EXPECT_EQ(getCachedAnalysis<OpList>().has_value(), isCached);
    EXPECT_EQ(getAnalysis<OpList>().ops, OpList(getOperation()).ops);
    EXPECT_EQ(getAnalysis<OpList>().ops.size(), 6u);
    markAnalysesPreserved<OpList>();
  }
  bool isCached;
};
} // namespace

TEST_F(DownstreamPassTest, PreservesAnAnalysis) {
  for (bool isCached : {false, true, true})
    pm.addNestedPass<func::FuncOp>(std::make_unique<OpListUser>(isCached));
  EXPECT_TRUE(succeeded(pm.run(*module)));
}

TEST_F(DownstreamPassTest, MatchesConstants) {
  int numMatches = 0;
  EXPECT_TRUE(succeeded(run([&](Operation *root) {
    root->walk([&](tosa::MulOp op) {
      APInt value;
      numMatches +=
          matchPattern(op.getInput1(), m_ConstantInt(&value)) && value == 100;
    });
  })));
  EXPECT_EQ(numMatches, numFunctions);
}

TEST_F(DownstreamPassTest, SerializesFunctions) {
  MLIRContext stock;
  stock.loadDialect<func::FuncDialect, tosa::TosaDialect>();
  std::string seen;
  EXPECT_TRUE(succeeded(run([&](Operation *root) { seen = print(root); })));
  EXPECT_EQ(seen, print(*parseSourceString<ModuleOp>(makeSource(), &stock)));
}

TEST_F(DownstreamPassTest, CanonicalizesOnItsOwnThreads) {
  std::vector<std::string> heard;
  Settings settings;
  settings.listener = [&](const Finding &finding) {
    heard.push_back(finding.getPass().str());
  };
  ASSERT_TRUE(succeeded(configure(&context, settings)));
  EXPECT_TRUE(succeeded(run([&](Operation *root) {
    FrozenRewritePatternSet patterns = getClampPatterns(&context);
    parallelForEach(
        &context, llvm::to_vector(cast<ModuleOp>(root).getOps<func::FuncOp>()),
        [&](func::FuncOp function) {
          EXPECT_TRUE(succeeded(applyPatternsGreedily(function, patterns)));
        });
  })));
  expectNoFaultyRewrite();
  EXPECT_EQ(heard, std::vector<std::string>(2 * numFunctions, "test-pass"));
}

TEST_F(DownstreamPassTest, CallsCreateOrFold) {
  EXPECT_TRUE(succeeded(run([](Operation *root) {
    root->walk([](tosa::MulOp op) {
      IRRewriter rewriter(op);
      rewriter.replaceOp(op, rewriter.createOrFold<tosa::MulOp>(
                                 op.getLoc(), op.getType(), op.getInput1(),
                                 op.getInput2(), op.getShift()));
    });
  })));
  expectNoFaultyRewrite();
}

TEST_F(DownstreamPassTest, NeedsNoPassManager) {
  EXPECT_TRUE(
      succeeded(applyPatternsGreedily(*module, getClampPatterns(&context))));
  expectNoFaultyRewrite();
}

TEST_F(DownstreamPassTest, StockContextHasTheFaults) {
  MLIRContext stock;
  stock.loadDialect<func::FuncDialect, tosa::TosaDialect>();
  auto ir = parseSourceString<ModuleOp>(makeSource(), &stock);
  ASSERT_TRUE(succeeded(applyPatternsGreedily(*ir, getClampPatterns(&stock))));
  EXPECT_FALSE(StringRef(print(*ir)).contains("tosa.mul"));
  EXPECT_FALSE(StringRef(print(*ir)).contains("tosa.clamp"));
}

TEST_F(DownstreamPassTest, CanonicalizeKeepsItsConfiguration) {
  struct Counter : RewriterBase::Listener {
    void notifyPatternBegin(const Pattern &, Operation *) override { ++count; }
    int count = 0;
  } counter;
  pm.addPass(
      createCanonicalizerPass(GreedyRewriteConfig().setListener(&counter)));
  EXPECT_TRUE(succeeded(pm.run(*module)));
  EXPECT_GT(counter.count, 0);
  expectNoFaultyRewrite();
}

TEST_F(DownstreamPassTest, ALaterActionHandlerIsCalledToo) {
  int numActions = 0;
  context.registerActionHandler(
      [&](function_ref<void()> transform, const tracing::Action &) {
        ++numActions;
        transform();
      });
  pm.addPass(createCanonicalizerPass());
  EXPECT_TRUE(succeeded(pm.run(*module)));
  EXPECT_GT(numActions, numFunctions);
  expectNoFaultyRewrite();
}

TEST_F(DownstreamPassTest, LosingTheActionHandlerIsAnError) {
  context.registerActionHandler(nullptr);
  (void)applyPatternsGreedily(*module, getClampPatterns(&context));
  EXPECT_EQ(context.count("cannot skip faulty patterns"), 1u);
}

constexpr Rule ownVeto =
    Rule::veto("test-sum").summary("s").source("s").remedy("r");

TEST(DownstreamRule, VetoesAnyOpByName) {
  TestContext context([](RuleRegistry &rules) {
    rules.add(ownVeto).beforeFoldOf({"arith.addi"}, [](Operation *op,
                                                       VetoChecker &checker) {
      return failure(
          checker.getConstant<IntegerAttr>(op->getOperand(0)).getInt() == 7 &&
          failed(checker.reject() << "adds 7"));
    });
  });
  context.loadDialect<arith::ArithDialect>();
  OwningOpRef<ModuleOp> module = ModuleOp::create(UnknownLoc::get(&context));
  OpBuilder builder(module->getBodyRegion());
  auto folds = [&](int64_t number) {
    Value value =
        arith::ConstantIndexOp::create(builder, module->getLoc(), number);
    return matchPattern(
        builder.createOrFold<arith::AddIOp>(module->getLoc(), value, value),
        m_Constant());
  };
  EXPECT_TRUE(folds(6));
  EXPECT_FALSE(folds(7));
}
