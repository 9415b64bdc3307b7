//===- Files.h - Files on disk and built in ---------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_FILES_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_FILES_H

#include "Examples/EmbeddedFiles.h"
#include "mlir/Support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Error.h"

#include <string>

namespace mlir::harden::triage {

/// The exit status when the tool cannot do what it was asked.
constexpr int troubleStatus = 2;

/// Ends the program on an error that leaves no way to go on.
extern const llvm::ExitOnError exitOnError;

llvm::Expected<std::string> readFile(const Twine &path);
llvm::Error writeFile(const Twine &path, StringRef text);
llvm::Error createDirectories(const Twine &path);

/// An empty file that lasts as long as this object.
class TemporaryFile {
public:
  TemporaryFile();
  TemporaryFile(const TemporaryFile &) = delete;
  TemporaryFile &operator=(const TemporaryFile &) = delete;
  ~TemporaryFile();

  StringRef getPath() const { return path; }

private:
  SmallString<64> path;
};

/// Returns the examples and the fixes for upstream, by path.
ArrayRef<EmbeddedFile> getEmbeddedFiles();

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_FILES_H
