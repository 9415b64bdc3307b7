//===- Files.cpp - Files on disk and built in -----------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Common/Files.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;
namespace fs = llvm::sys::fs;

const llvm::ExitOnError triage::exitOnError("harden-triage: error: ",
                                            troubleStatus);

llvm::Expected<std::string> triage::readFile(const Twine &path) {
  auto buffer = llvm::MemoryBuffer::getFile(path);
  if (!buffer)
    return llvm::createFileError(path, buffer.getError());
  return (*buffer)->getBuffer().str();
}

llvm::Error triage::writeFile(const Twine &path, StringRef text) {
  return llvm::writeToOutput(path.str(), [&](raw_ostream &os) {
    os << text;
    return llvm::Error::success();
  });
}

llvm::Error triage::createDirectories(const Twine &path) {
  if (std::error_code code = fs::create_directories(path))
    return llvm::createFileError(path, code);
  return llvm::Error::success();
}

TemporaryFile::TemporaryFile() {
  if (std::error_code code = fs::createTemporaryFile("harden-triage", "", path))
    exitOnError(llvm::createStringError(
        code, "cannot create a temporary file: " + code.message()));
}

TemporaryFile::~TemporaryFile() {
  llvm::consumeError(llvm::errorCodeToError(fs::remove(path)));
}
