//===- Inputs.cpp - The files to check ------------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Check/Inputs.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

#include <set>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::check;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

static bool isMLIRFile(const fs::directory_entry &entry) {
  StringRef extension = path::extension(entry.path());
  // Reading a pipe may never end. A broken link is left to fail when it is
  // read.
  return (extension.equals_insensitive(".mlir") ||
          extension.equals_insensitive(".mlirbc")) &&
         (fs::is_regular_file(entry.path()) || !fs::exists(entry.path()));
}

/// Links to directories are not followed, as they may form a cycle.
static void addDirectory(StringRef directory, std::vector<Input> &inputs) {
  std::vector<fs::directory_entry> entries;
  std::error_code error;
  for (fs::directory_iterator it(directory, error, /*follow_symlinks=*/false),
       end;
       !error && it != end; it.increment(error))
    if (!path::filename(it->path()).starts_with("."))
      entries.push_back(*it);
  if (error)
    inputs.push_back({directory.str(), std::nullopt,
                      "cannot read the directory: " + error.message()});

  llvm::sort(entries, [](const auto &lhs, const auto &rhs) {
    return lhs.path() < rhs.path();
  });
  for (const fs::directory_entry &entry : entries) {
    if (entry.type() == fs::file_type::directory_file)
      addDirectory(entry.path(), inputs);
    else if (isMLIRFile(entry))
      inputs.push_back({path::remove_leading_dotslash(entry.path()).str()});
  }
}

static Input readStandardInput() {
  Input input{standardInputName.str()};
  if (auto buffer = llvm::MemoryBuffer::getSTDIN())
    input.contents = (*buffer)->getBuffer().str();
  else
    input.error = "cannot read it: " + buffer.getError().message();
  return input;
}

std::vector<Input> check::findInputs(ArrayRef<std::string> paths) {
  std::vector<Input> found;
  for (const std::string &given : paths) {
    size_t numBefore = found.size();
    if (given == "-")
      found.push_back(readStandardInput());
    else if (fs::is_directory(given))
      addDirectory(given, found);
    else
      found.push_back({given});
    if (found.size() == numBefore)
      found.push_back({given, std::nullopt,
                       "the directory holds no .mlir or .mlirbc file"});
  }

  std::vector<Input> inputs;
  std::set<fs::UniqueID> seen;
  for (Input &input : found)
    if (fs::UniqueID id;
        fs::getUniqueID(input.path, id) || seen.insert(id).second)
      inputs.push_back(std::move(input));
  return inputs;
}

std::string check::encodeURIPath(StringRef path) {
  std::string uri;
  for (char byte : path) {
    if (llvm::isAlnum(byte) || StringRef("/-._~").contains(byte))
      uri += byte;
    else
      uri += "%" + llvm::toHex(StringRef(&byte, 1));
  }
  return uri;
}

std::string check::decodeURIPath(StringRef uri) {
  std::string path, byte;
  while (!uri.empty()) {
    bool isEscape = uri.starts_with("%") && uri.size() >= 3 &&
                    llvm::tryGetFromHex(uri.substr(1, 2), byte);
    path += isEscape ? byte.front() : uri.front();
    uri = uri.drop_front(isEscape ? 3 : 1);
  }
  return path;
}
