//===- ConstantsTest.cpp - Tests of constant reading ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Constants.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/MLIRContext.h"
#include "gtest/gtest.h"

#include <vector>

using namespace mlir;
using namespace mlir::harden;

namespace {
using Values = std::vector<int64_t>;

class ConstantsTest : public testing::Test {
protected:
  static std::optional<Values> read(Attribute attr) {
    std::optional<StoredElements> stored =
        StoredElements::get(cast<ElementsAttr>(attr));
    if (!stored)
      return std::nullopt;
    Values values;
    for (int64_t i = 0; i < stored->size(); ++i)
      values.push_back((*stored)[i].getSExtValue());
    return values;
  }
  std::optional<Values> read(StringRef text) {
    return read(parseAttribute(text, &context));
  }
  std::optional<Values> readBlob(StringRef type, ArrayRef<int16_t> data) {
    return read(DenseResourceElementsAttr::get(
        cast<ShapedType>(parseType(type, &context)), "blob",
        HeapAsmResourceBlob::allocateAndCopyInferAlign(data)));
  }

  MLIRContext context{MLIRContext::Threading::DISABLED};
};
} // namespace

TEST_F(ConstantsTest, Dense) {
  EXPECT_EQ(read("dense<[1, -2]> : tensor<2xi8>"), Values({1, -2}));
  EXPECT_EQ(read("dense<1.0> : tensor<f16>"), Values({0x3C00}));
  EXPECT_EQ(read("dense<> : tensor<0xindex>"), Values());
  EXPECT_EQ(read("dense<7> : tensor<0xi8>"), Values());
}

TEST_F(ConstantsTest, SplatIsNotExpanded) {
  EXPECT_EQ(read("dense<7> : tensor<3000000000x3000000000xi32>"), Values({7}));
}

TEST_F(ConstantsTest, Sparse) {
  EXPECT_EQ(read("sparse<[[0], [5]], [3, 4]> : tensor<9000000000xi32>"),
            Values({3, 4, 0}));
  EXPECT_EQ(read("sparse<[[0], [1]], 3> : tensor<2xi32>"), Values({3}));
  EXPECT_EQ(read("sparse<> : tensor<2xi32>"), Values({0}));
}

TEST_F(ConstantsTest, Resource) {
  EXPECT_EQ(readBlob("tensor<2xi16>", {5, -6}), Values({5, -6}));
  EXPECT_EQ(readBlob("tensor<3xi16>", {5, -6}), std::nullopt);
  EXPECT_EQ(readBlob("tensor<?xi16>", {5, -6}), std::nullopt);
  EXPECT_EQ(readBlob("tensor<2xi1>", {5, -6}), std::nullopt);
  EXPECT_EQ(read("dense_resource<gone> : tensor<2xi16>"), std::nullopt);
}

TEST_F(ConstantsTest, NoNumbers) {
  EXPECT_EQ(read("dense<0> : tensor<2xi0>"), std::nullopt);
  EXPECT_EQ(read("dense<(1, 2)> : tensor<2xcomplex<i8>>"), std::nullopt);
}
