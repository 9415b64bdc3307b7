//===- RuleRegistryTest.cpp - Rules of a downstream -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../Fixture.h"
#include "mlir/IR/Verifier.h"
#include "gtest/gtest.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::test;

constexpr Rule nameRule = Rule::invariant("toy-function-name")
                              .summary("A function is not called `bad`.")
                              .source("Our style guide.")
                              .remedy("rename it");
constexpr Rule emptyRule = Rule::invariant("toy-no-empty");
constexpr Rule operandRule = Rule::guard("toy-has-marker");
constexpr Rule bodyRule = Rule::precondition("lower-toy-body");
constexpr Rule reasonRule = Rule::precondition("lower-toy-reason");
constexpr Rule sizeRule = Rule::budget("budget-toy-results").limit(1);

static void populate(RuleRegistry &rules) {
  rules.add(nameRule).on<func::FuncOp>(
      [](func::FuncOp op, Checker &checker) -> LogicalResult {
        return op.getName() == "bad" ? checker.reject() << "is bad" : success();
      });
  rules.add(emptyRule).on<tensor::EmptyOp>(
      [](Operation *, Checker &checker) -> LogicalResult {
        return checker.reject() << "is here";
      });
  rules.add(operandRule);
  rules.add(bodyRule)
      .before({"test-pass"})
      .on<func::FuncOp>([](func::FuncOp op, Checker &checker) -> LogicalResult {
        return op.isExternal() ? checker.reject() << "has no body" : success();
      });
  rules.add(reasonRule)
      .explains({"test-pass"})
      .on<func::ReturnOp>([](Operation *, Checker &checker) -> LogicalResult {
        return checker.reject() << "is unknown to " << checker.getPassName();
      });
  rules.add(sizeRule).onDialect(
      "func", [](Operation *op, Checker &checker) -> LogicalResult {
        if (op->getNumOperands() <= checker.getLimit())
          return success();
        return checker.reject() << "is over " << checker.getLimit();
      });
}

namespace {
/// An op that implements the interface itself.
struct ToyOp : Op<ToyOp, OpTrait::OneResult, VerifierOpInterface::Trait> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ToyOp)
  using Op::Op;
  static StringRef getOperationName() { return "toy.op"; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }

  void checkGuards(Checker &checker) {
    if (!getOperation()->getResult(0).getType().isIndex())
      checker.reject(operandRule, *this) << "has no index";
  }
};

struct ToyDialect : Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ToyDialect)
  static StringRef getDialectNamespace() { return "toy"; }
  explicit ToyDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<ToyDialect>()) {
    addOperations<ToyOp>();
  }
};

struct RuleRegistryTest : testing::Test {
  bool accepts(StringRef source) {
    return static_cast<bool>(parseAndVerify(source, &context));
  }
  LogicalResult runPass(StringRef source,
                        const std::function<void(Operation *)> &body) {
    PassManager pm(&context);
    instrument(pm);
    pm.addPass(std::make_unique<LambdaPass>(body));
    return pm.run(*parseAndVerify(source, &context));
  }

  TestContext context{populate};
};
} // namespace

TEST_F(RuleRegistryTest, AnInvariantIsReportedAndSuppressed) {
  EXPECT_TRUE(accepts("func.func private @good()"));
  EXPECT_TRUE(accepts(R"(func.func private @bad() attributes {
                           harden.suppress = ["toy-*"]})"));
  EXPECT_FALSE(accepts("func.func private @bad()"));
  EXPECT_EQ(context.output,
            "'func.func' op is bad [toy-function-name]\nnote: rename it\n");
}

TEST_F(RuleRegistryTest, ARuleJoinsOursOnAnUpstreamOp) {
  EXPECT_FALSE(parseSourceString<ModuleOp>("%0 = tensor.empty() : tensor<f32>",
                                           &context));
  EXPECT_EQ(context.count("[toy-no-empty]"), 1u);
}

TEST_F(RuleRegistryTest, ARuleIsListedAndExplained) {
  std::string text;
  llvm::raw_string_ostream os(text);
  listRules(&context, os);
  EXPECT_TRUE(StringRef(text).contains("A function is not called `bad`."));
  ASSERT_TRUE(succeeded(explainRule(&context, "toy-function-name", os)));
  EXPECT_TRUE(StringRef(text).contains("Source: Our style guide."));
}

TEST_F(RuleRegistryTest, AnOpImplementsTheInterface) {
  context.loadDialect<ToyDialect>();
  EXPECT_TRUE(accepts(R"(%0 = "toy.op"() : () -> index)"));
  EXPECT_FALSE(accepts(R"("toy.op"() : () -> ())"));
  EXPECT_EQ(context.count("requires one result"), 1u);
  EXPECT_FALSE(accepts(R"(%0 = "toy.op"() : () -> f32)"));
  EXPECT_EQ(context.count("[toy-has-marker]"), 1u);
}

TEST_F(RuleRegistryTest, APreconditionStopsThePass) {
  bool hasRun = false;
  EXPECT_TRUE(failed(
      runPass("func.func private @f()", [&](Operation *) { hasRun = true; })));
  EXPECT_FALSE(hasRun);
  EXPECT_EQ(context.count("[lower-toy-body]"), 1u);
}

TEST_F(RuleRegistryTest, AReasonBecomesANoteOnThePassesError) {
  StringRef source = "func.func @f() { return }";
  EXPECT_TRUE(succeeded(runPass(source, [](Operation *) {})));
  EXPECT_EQ(context.output, "");
  EXPECT_TRUE(succeeded(runPass(source, [](Operation *root) {
    root->walk([](func::ReturnOp op) { emitError(op.getLoc(), "gave up"); });
  })));
  EXPECT_EQ(context.count("gave up\nnote: 'func.return' op is unknown to "
                          "test-pass [lower-toy-reason]"),
            1u);
}

TEST_F(RuleRegistryTest, ALimitIsSet) {
  StringRef source =
      "func.func @f(%x: i1) -> (i1, i1) { return %x, %x : i1, i1 }";
  EXPECT_FALSE(accepts(source));
  Settings settings;
  settings.limits["budget-toy-results"] = 2;
  ASSERT_TRUE(succeeded(configure(&context, settings)));
  EXPECT_TRUE(accepts(source));
}
