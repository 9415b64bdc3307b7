//===- RuleTests.cpp - The examples in the tests of a rule ----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Examples/RuleTests.h"
#include "Support/Chunks.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"

#include <optional>

using namespace mlir;
using namespace mlir::harden;

/// Returns the flags of the first RUN line of `test` that has `flag`.
static std::optional<std::vector<std::string>> getTestFlags(StringRef test,
                                                            StringRef flag) {
  std::string command;
  for (StringRef line : llvm::split(test, '\n')) {
    if (!line.consume_front("// RUN:"))
      continue;
    bool continues = line.consume_back("\\");
    command += line;
    if (continues)
      continue;
    if (StringRef(command).contains(flag))
      break;
    command.clear();
  }
  StringRef rest = StringRef(command).ltrim();
  rest.consume_front("not ");
  rest = rest.split(' ').second;
  if (!rest.consume_front("%s "))
    return std::nullopt;

  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  SmallVector<const char *> words;
  llvm::cl::TokenizeGNUCommandLine(rest, saver, words);
  std::vector<std::string> flags;
  for (StringRef word : words) {
    if (word == "|" || word.starts_with(">") || word.starts_with("2>") ||
        word == "-o")
      break;
    if (word != "--split-input-file" && word != "--verify-diagnostics")
      flags.push_back(word.str());
  }
  return flags;
}

static void addChunks(StringRef id, StringRef flag, const EmbeddedFile &file,
                      RuleTests &tests) {
  std::optional<std::vector<std::string>> flags = getTestFlags(file.text, flag);
  if (!flags)
    return;
  for (TextChunk chunk : splitIntoChunks(file.text)) {
    TestChunk test{file.path, chunk.firstLine, chunk.text, *flags};
    test.text.consume_back("// -----\n");
    if (test.text.contains(("[" + id + "]").str()))
      tests.rejected.push_back(std::move(test));
    else if (!test.text.contains("// expected-"))
      tests.accepted.push_back(std::move(test));
  }
}

RuleTests harden::getRuleTests(StringRef id, StringRef flag,
                               ArrayRef<EmbeddedFile> files) {
  RuleTests tests;
  std::string stem = ("/" + id + ".").str();
  for (bool wantsVariant : {false, true})
    for (const EmbeddedFile &file : files)
      if (size_t start = file.path.find(stem);
          start != StringRef::npos &&
          (file.path.substr(start + stem.size()) != "mlir") == wantsVariant)
        addChunks(id, flag, file, tests);
  return tests;
}
