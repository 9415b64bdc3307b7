//===- InputLimitsTest.cpp - Input limits in parseAndVerify ---------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir-harden/Engine/Verify.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/MLIRContext.h"
#include "gtest/gtest.h"

#include <string>

using namespace mlir;

/// Returns the error that `source` gives in a context with no rule registered.
static std::string getError(const std::string &source) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  std::string error;
  ScopedDiagnosticHandler handler(
      &context, [&](Diagnostic &diagnostic) { error = diagnostic.str(); });
  bool isParsed = static_cast<bool>(harden::parseAndVerify(source, &context));
  EXPECT_EQ(isParsed, error.empty());
  return error;
}

TEST(InputLimits, SkipsAByteOrderMark) {
  EXPECT_EQ(getError("\xEF\xBB\xBFmodule {\r\n}\r\n"), "");
}

TEST(InputLimits, HoldWithoutRegistration) {
  std::string error = getError("#a = " + std::string(200000, '['));
  EXPECT_TRUE(StringRef(error).ends_with("[budget-nesting-depth]")) << error;
}

TEST(InputLimits, LeaveTruncatedTextToTheParser) {
  for (const char *source : {"#", "#a =", "\"a\\", "{", ")", "- -", "/",
                             "tensor.from_elements %a : tensor<4x"})
    EXPECT_FALSE(StringRef(getError(source)).contains("[budget-")) << source;
}
