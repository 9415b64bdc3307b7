//===- OpCoverageTest.cpp - Every op is accounted for ---------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Shard/IR/ShardDialect.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/MLIRContext.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"
#include "gtest/gtest.h"

#include <set>
#include <string>

using namespace mlir;

TEST(OpCoverage, PageListsExactlyTheRegisteredOps) {
  auto page = llvm::MemoryBuffer::getFile(MLIR_HARDEN_OP_COVERAGE_PAGE);
  ASSERT_TRUE(page);
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.loadDialect<shard::ShardDialect, tensor::TensorDialect,
                      tosa::TosaDialect>();

  std::set<std::string> listed;
  for (llvm::line_iterator line(**page); !line.is_at_end(); ++line) {
    StringRef row = *line;
    if (!row.consume_front("| `"))
      continue;
    auto [name, rest] = row.split('`');
    if (!rest.starts_with(" *later*") || context.isOperationRegistered(name))
      listed.insert(name.str());
  }
  for (RegisteredOperationName name : context.getRegisteredOperations()) {
    if (!llvm::is_contained({"shard", "tensor", "tosa"},
                            name.getDialectNamespace()))
      continue;
    EXPECT_TRUE(listed.erase(name.getStringRef().str()))
        << name.getStringRef().str()
        << " needs a rule, or a line in utils/ops-without-rules.txt";
  }
  EXPECT_EQ(listed, std::set<std::string>()) << "MLIR has no such ops";
}
