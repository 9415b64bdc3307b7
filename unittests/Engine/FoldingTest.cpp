//===- FoldingTest.cpp - Vetoes in a downstream's passes ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../Fixture.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tosa/Transforms/Passes.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Transforms/DialectConversion.h"
#include "mlir/Transforms/FoldUtils.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "llvm/Support/FormatVariadic.h"
#include "gtest/gtest.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::test;

/// Returns a function that squares `%a`, which `definition` makes of `%c`.
static std::string makeSquare(int number, StringRef definition) {
  return llvm::formatv(R"mlir(
    func.func @f() -> tensor<1x2xi32> {{
      %c = "tosa.const"() <{{values = dense<{0}> : tensor<2x2xi8>}> : () -> tensor<2x2xi8>
      %s = "tosa.const"() <{{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
      %start = tosa.const_shape {{values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
      %size = tosa.const_shape {{values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
      %a = {1} -> tensor<1x2xi8>
      %r = tosa.mul %a, %a, %s : (tensor<1x2xi8>, tensor<1x2xi8>, tensor<1xi8>) -> tensor<1x2xi32>
      return %r : tensor<1x2xi32>
    })mlir",
                       number, definition);
}

constexpr StringLiteral bySlice =
    "tosa.slice %c, %start, %size : "
    "(tensor<2x2xi8>, !tosa.shape<2>, !tosa.shape<2>)";
constexpr StringLiteral byReduction =
    "tosa.reduce_max %c {axis = 0 : i32} : (tensor<2x2xi8>)";

static void foldGreedily(Operation *op) {
  EXPECT_TRUE(succeeded(applyPatternsGreedily(op, {})));
}

namespace {
struct FoldingTest : testing::Test {
  LogicalResult run(StringRef source,
                    const std::function<void(Operation *)> &body) {
    module = context.parseUnverified(source);
    PassManager pm(&context);
    instrument(pm);
    pm.addNestedPass<func::FuncOp>(std::make_unique<LambdaPass>(body));
    return pm.run(*module);
  }

  template <typename OpT>
  int count() {
    int number = 0;
    module->walk([&](OpT) { ++number; });
    return number;
  }

  /// Returns the value that the function has been folded to, if any.
  std::optional<int64_t> getFoldedResult() {
    std::optional<int64_t> result;
    module->walk([&](func::ReturnOp op) {
      if (APInt value; matchPattern(op.getOperand(0), m_ConstantInt(&value)))
        result = value.getSExtValue();
    });
    return result;
  }

  void expectProductIsKept() { EXPECT_EQ(count<tosa::MulOp>(), 1); }

  TestContext context;
  OwningOpRef<ModuleOp> module;
};
} // namespace

TEST_F(FoldingTest, GreedyPassSkipsOnlyTheWrongFold) {
  ASSERT_TRUE(succeeded(run(makeSquare(100, bySlice), foldGreedily)));
  expectProductIsKept();
  EXPECT_EQ(count<tosa::SliceOp>(), 0);

  ASSERT_TRUE(succeeded(run(makeSquare(10, bySlice), foldGreedily)));
  EXPECT_EQ(getFoldedResult(), 100);
  EXPECT_EQ(context.output, "");
}

TEST_F(FoldingTest, PassWithItsOwnFolder) {
  ASSERT_TRUE(succeeded(run(makeSquare(100, bySlice), [](Operation *root) {
    OperationFolder folder(root->getContext());
    root->walk([&](Operation *op) { (void)folder.tryToFold(op); });
  })));
  expectProductIsKept();
}

TEST_F(FoldingTest, ConstantMadeByThePassesOwnPattern) {
  ASSERT_TRUE(succeeded(run(makeSquare(100, byReduction), [](Operation *op) {
    RewritePatternSet patterns(op->getContext());
    tosa::populateTosaConstantReduction(op->getContext(), patterns,
                                        /*aggressiveReduceConstant=*/false);
    EXPECT_TRUE(succeeded(applyPatternsGreedily(op, std::move(patterns))));
  })));
  expectProductIsKept();
  EXPECT_EQ(count<tosa::ReduceMaxOp>(), 0);
}

TEST_F(FoldingTest, FaultyPatternInAnyPass) {
  constexpr StringLiteral source = R"mlir(
    func.func @f(%x: tensor<*xf32>) -> tensor<*xf32> {
      %0 = tosa.clamp %x {min_val = 0.0 : f32, max_val = 1.0 : f32} : (tensor<*xf32>) -> tensor<*xf32>
      return %0 : tensor<*xf32>
    })mlir";
  ASSERT_TRUE(succeeded(run(source, [](Operation *op) {
    RewritePatternSet patterns(op->getContext());
    tosa::ClampOp::getCanonicalizationPatterns(patterns, op->getContext());
    EXPECT_TRUE(succeeded(applyPatternsGreedily(op, std::move(patterns))));
  })));
  EXPECT_EQ(count<tosa::ClampOp>(), 1);
}

TEST_F(FoldingTest, FullConversionAndThenFolding) {
  ASSERT_TRUE(succeeded(run(makeSquare(100, bySlice), [](Operation *op) {
    ConversionTarget target(*op->getContext());
    target.addLegalDialect<func::FuncDialect, tosa::TosaDialect>();
    EXPECT_TRUE(succeeded(applyFullConversion(op, target, {})));
    foldGreedily(op);
  })));
  expectProductIsKept();
}

TEST_F(FoldingTest, ListenerHearsOfQuietSkips) {
  std::string heard;
  Settings settings;
  settings.listener = [&](const Finding &finding) {
    heard += finding.getRule().getId();
  };
  ASSERT_TRUE(succeeded(configure(&context, settings)));
  ASSERT_TRUE(succeeded(run(makeSquare(100, bySlice), foldGreedily)));
  EXPECT_EQ(heard, "fold-tosa-mul-width");
  EXPECT_EQ(context.output, "");
}
