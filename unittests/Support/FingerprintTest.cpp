//===- FingerprintTest.cpp - Tests of getFingerprint ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Fingerprint.h"
#include "../Fixture.h"
#include "gtest/gtest.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::test;

namespace {
struct FingerprintTest : testing::Test {
  /// Returns whether `edit` changes the fingerprint.
  bool sees(function_ref<void()> edit) {
    uint64_t before = getFingerprint(*module);
    edit();
    return getFingerprint(*module) != before;
  }

  TestContext context;
  OwningOpRef<ModuleOp> module = context.parseUnverified(R"(
    func.func @f(%x: tensor<2x2xf32>) {
      %0 = tosa.abs %x : (tensor<2x2xf32>) -> tensor<2x2xf32>
      %1 = tosa.reverse %0 {axis = 0 : i32}
          : (tensor<2x2xf32>) -> tensor<2x2xf32>
      return
    })");
  func::FuncOp function = *module->getOps<func::FuncOp>().begin();
  tosa::ReverseOp reverse = *function.getOps<tosa::ReverseOp>().begin();
};
} // namespace

TEST_F(FingerprintTest, SeesLocations) {
  EXPECT_TRUE(sees([&] { reverse->setLoc(UnknownLoc::get(&context)); }));
}

TEST_F(FingerprintTest, SeesEachEditInPlace) {
  Type other = IndexType::get(&context);
  EXPECT_TRUE(sees([&] { reverse.setAxis(1); }));
  EXPECT_TRUE(sees([&] { reverse->setAttr("a.b", UnitAttr::get(&context)); }));
  EXPECT_TRUE(sees([&] { reverse->setOperand(0, function.getArgument(0)); }));
  EXPECT_TRUE(sees([&] { reverse->getResult(0).setType(other); }));
  EXPECT_TRUE(sees([&] { function.getArgument(0).setType(other); }));
  EXPECT_TRUE(sees([&] { function.setName("g"); }));
}

TEST_F(FingerprintTest, SeesEachChangeOfStructure) {
  EXPECT_TRUE(sees([&] { reverse->moveBefore(reverse->getPrevNode()); }));
  EXPECT_TRUE(sees([&] { function.front().splitBlock(reverse); }));
  EXPECT_TRUE(sees([&] { reverse.erase(); }));
}

TEST_F(FingerprintTest, SeesAnEditAheadOfManyOps) {
  OpBuilder builder(function.front().getTerminator());
  for (int copy = 0; copy < 1000; ++copy)
    builder.clone(*reverse);
  EXPECT_TRUE(sees([&] { reverse.setAxis(1); }));
}
