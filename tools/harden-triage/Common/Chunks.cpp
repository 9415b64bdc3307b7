//===- Chunks.cpp - The IR that a command works on ------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Common/Chunks.h"
#include "Common/Files.h"
#include "Common/Text.h"
#include "Programs/Programs.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace mlir::harden::triage;
namespace fs = llvm::sys::fs;

void Chunks::addFile(StringRef name, StringRef text) {
  size_t line = 1;
  for (StringRef chunk : splitChunks(text)) {
    origins.push_back((name + ":" + Twine(line)).str());
    texts.push_back(chunk.str());
    line += chunk.count('\n');
  }
}

llvm::Error Chunks::addPath(const std::string &path) {
  std::vector<std::string> files;
  if (fs::is_directory(path)) {
    std::error_code code;
    for (fs::recursive_directory_iterator it(path, code), end;
         it != end && !code; it.increment(code))
      if (llvm::sys::path::extension(it->path()) == ".mlir")
        files.push_back(it->path());
    if (code)
      return llvm::createFileError(path, code);
    llvm::sort(files);
  } else {
    files.push_back(path);
  }

  for (const std::string &file : files) {
    llvm::Expected<std::string> text = readFile(file);
    if (!text)
      return text.takeError();
    addFile(file, *text);
  }
  return llvm::Error::success();
}

void Chunks::addShipped() {
  for (EmbeddedFile file : getEmbeddedFiles())
    if (file.path.starts_with("tools/harden-triage/examples/"))
      addFile(llvm::sys::path::filename(file.path), file.text);
}

void Chunks::addPrograms(uint64_t count, uint64_t seed) {
  Random random(seed);
  for (uint64_t number = 0; number != count; ++number) {
    origins.push_back("program " + std::to_string(number));
    texts.push_back(writeProgram(random));
  }
}
