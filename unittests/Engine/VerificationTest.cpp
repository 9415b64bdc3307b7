//===- VerificationTest.cpp - Hardened verification -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../Fixture.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/Verifier.h"
#include "llvm/Support/SourceMgr.h"
#include "gtest/gtest.h"

#include <thread>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::test;

constexpr StringRef shortPadding = R"mlir(
  func.func @f(%x: tensor<?x?xi16>, %value: tensor<1xi16>) {
    %0 = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.pad %x, %0, %value : (tensor<?x?xi16>, !tosa.shape<2>, tensor<1xi16>) -> tensor<*xi16>
    return
  })mlir";

TEST(ParseAndVerify, GuardsComeBeforeStock) {
  TestContext context;
  EXPECT_TRUE(parseAndVerify(makeScatter(0), &context));
  EXPECT_FALSE(parseAndVerify(makeScatter(fatalAxis), &context));
  EXPECT_EQ(context.count("[shard-tensor-axis]"), 1u);
}

TEST(ParseAndVerify, RefusesAParserThatWouldVerify) {
  TestContext context;
  EXPECT_FALSE(parseAndVerify(std::make_shared<llvm::SourceMgr>(),
                              ParserConfig(&context)));
  EXPECT_EQ(context.count("verifyAfterParse"), 1u);
}

TEST(ParseAndVerify, TakesBytecodeWithAlignedResources) {
  TestContext context;
  OwningOpRef<ModuleOp> module = parseAndVerify(R"mlir(
    module attributes {test.data = dense_resource<blob> : tensor<2xi8>} {}
    {-# dialect_resources: {builtin: {blob: "0x004000000102"}} #-})mlir",
                                                &context);
  std::string bytecode;
  llvm::raw_string_ostream os(bytecode);
  ASSERT_TRUE(succeeded(writeBytecodeToFile(*module, os)));
  EXPECT_TRUE(parseAndVerify(bytecode, &context)) << context.output;
}

TEST(HardenedVerify, ReportsOnceBesideTheHooks) {
  TestContext context;
  EXPECT_TRUE(failed(harden::verify(*context.parseUnverified(shortPadding))));
  EXPECT_EQ(context.count("'tosa.pad' op"), 1u);
}

TEST(VerifierHooks, ReachAnOpWithoutSymbolUses) {
  TestContext context;
  EXPECT_TRUE(failed(mlir::verify(*context.parseUnverified(shortPadding))));
  EXPECT_EQ(context.count("'tosa.pad' op"), 1u);
}

TEST(VerifierHooks, RunAroundTheOpsOwnSymbolUses) {
  TestContext context;
  EXPECT_TRUE(parseSourceString<ModuleOp>(makeScatter(0), &context));
  EXPECT_FALSE(parseSourceString<ModuleOp>(makeScatter(0, 2), &context));
  EXPECT_EQ(context.count("Out of bounds coordinate"), 1u);
  EXPECT_FALSE(parseSourceString<ModuleOp>(makeScatter(0, -1), &context));
  EXPECT_EQ(context.count("[shard-negative-entry]"), 1u);
}

TEST(VerifierHooks, GuardInEveryLayoutOfAModule) {
  std::string flat = makeScatter(fatalAxis);
  auto [grid, function] = StringRef(flat).split('\n');
  for (const std::string &source :
       {flat, (function + grid).str(), "module { module {" + flat + "} }",
        "module @a {" + makeScatter(0) + "} module @b {" + flat + "}"}) {
    TestContext context;
    EXPECT_FALSE(parseSourceString<ModuleOp>(source, &context));
    EXPECT_EQ(context.count("[shard-tensor-axis]"), 1u);
  }
}

TEST(VerifierHooks, GuardAnOpsOwnVerifierFromAnyRoot) {
  TestContext context;
  OwningOpRef<ModuleOp> module = context.parseUnverified(R"mlir(
    func.func @f(%x: tensor<4xf32>) {
      %0 = tensor.expand_shape %x [[]] output_shape [2, 2] : tensor<4xf32> into tensor<2x2xf32>
      return
    })mlir");
  auto function = cast<func::FuncOp>(module->getBody()->front());
  for (Operation *root : {module->getOperation(), function.getOperation(),
                          &function.front().front()})
    EXPECT_TRUE(failed(mlir::verify(root)));
  EXPECT_EQ(context.count("[tensor-"), 3u);
}

TEST(VerifierHooks, CheckALaterProducerFirst) {
  TestContext context;
  EXPECT_FALSE(parseSourceString<ModuleOp>(R"mlir(
    %x = tensor.empty() : tensor<4xf32>
    %0 = tosa.reshape %x, %shape : (tensor<4xf32>, !tosa.shape<2>) -> tensor<2x2xf32>
    %shape = "tosa.const_shape"() : () -> !tosa.shape<2>)mlir",
                                           &context));
  EXPECT_EQ(context.count("requires attribute 'values'"), 1u);
}

TEST(VerifierHooks, ReachADialectThatIsLoadedAlready) {
  MLIRContext context;
  context.loadDialect<func::FuncDialect, shard::ShardDialect>();
  DialectRegistry registry;
  registerOpHooks(registry);
  registerShardRules(registry);
  context.appendDialectRegistry(registry);
  ScopedDiagnosticHandler ignore(&context, [](Diagnostic &) {});
  EXPECT_FALSE(parseSourceString<ModuleOp>(makeScatter(fatalAxis), &context));
}

TEST(VerifierHooks, LeaveOtherContextsAlone) {
  TestContext hardened;
  EXPECT_FALSE(parseSourceString<ModuleOp>(makeScatter(0, -1), &hardened));
  MLIRContext stock;
  stock.loadDialect<func::FuncDialect, shard::ShardDialect>();
  EXPECT_TRUE(parseSourceString<ModuleOp>(makeScatter(0, -1), &stock));
}

TEST(Settings, BelongToOneContextAcrossThreads) {
  std::array<bool, 6> accepted{};
  std::vector<std::thread> threads;
  threads.reserve(accepted.size());
  for (size_t index = 0; index < accepted.size(); ++index)
    threads.emplace_back([&accepted, index] {
      TestContext context;
      Settings settings;
      if (index % 2 == 1)
        settings.rules = {"-shard-negative-entry"};
      accepted[index] = succeeded(configure(&context, settings)) &&
                        parseAndVerify(makeScatter(0, -1), &context);
    });
  for (std::thread &thread : threads)
    thread.join();
  EXPECT_EQ(accepted, (std::array{false, true, false, true, false, true}));
}

TEST(Settings, ABadGlobChangesNothing) {
  TestContext context;
  Settings settings;
  settings.rules = {"-shard-*", "no-such-rule"};
  EXPECT_TRUE(failed(configure(&context, settings)));
  EXPECT_FALSE(parseAndVerify(makeScatter(0, -1), &context));
}

// With g++ and hidden visibility, both of these would silently be false.
TEST(Build, TraitsAreTheSameAsMLIRs) {
  TestContext context;
  OwningOpRef<ModuleOp> module = context.parseUnverified(shortPadding);
  Operation &constant = module->lookupSymbol<func::FuncOp>("f").front().front();
  EXPECT_TRUE(constant.hasTrait<OpTrait::ConstantLike>());
  EXPECT_TRUE(matchPattern(&constant, m_Constant()));
}
