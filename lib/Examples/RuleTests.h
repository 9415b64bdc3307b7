//===- RuleTests.h - The examples in the tests of a rule --------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_EXAMPLES_RULETESTS_H
#define MLIR_HARDEN_LIB_EXAMPLES_RULETESTS_H

#include "Examples/EmbeddedFiles.h"
#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace mlir::harden {

/// One chunk of a rule's test.
struct TestChunk {
  StringRef path;
  uint64_t line;
  StringRef text;
  /// The flags of the opt tool under which the rule sees it.
  std::vector<std::string> flags;
};

/// Chunks that break a rule, and near misses that get no diagnostic.
struct RuleTests {
  std::vector<TestChunk> rejected, accepted;
};

/// Returns the chunks of `<id>.mlir` among `files`, and then those of each
/// `<id>.<variant>.mlir`, as far as they run under `flag`. Their flags are
/// those of the first such RUN line.
RuleTests getRuleTests(StringRef id, StringRef flag = "--verify-diagnostics",
                       ArrayRef<EmbeddedFile> files = getEmbeddedTests());

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_EXAMPLES_RULETESTS_H
