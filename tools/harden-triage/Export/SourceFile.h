//===- SourceFile.h - Finding a definition in upstream's text ---*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM's C++ is formatted by clang-format, so indentation is enough to tell
// where a function or one of its statements starts.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_EXPORT_SOURCEFILE_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_EXPORT_SOURCEFILE_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>
#include <vector>

namespace mlir::harden::triage {

/// Returns where `text` has `name` as a whole word, or `StringRef::npos`.
size_t findWord(StringRef text, StringRef name);

inline bool mentions(StringRef text, StringRef name) {
  return findWord(text, name) != StringRef::npos;
}

/// The lines of a function or of a TableGen record, counted from 0.
struct Definition {
  /// The first line, which may be a comment or a template header.
  size_t first;
  /// The lines on which the body opens and closes.
  size_t open, close;
};

struct SourceFile {
  SourceFile(std::string path, StringRef text);

  /// Returns the lines from `begin` up to `end`.
  std::string getText(size_t begin, size_t end) const;
  std::string getText() const { return getText(0, lines.size()); }

  /// Returns the first definition of the function or the record `name`.
  std::optional<Definition> find(StringRef name) const;

  /// Returns the line on which each outermost statement of `function` starts,
  /// or its comment does.
  SmallVector<size_t> getStatements(Definition function) const;

  bool isTableGen() const { return StringRef(path).ends_with(".td"); }

  /// The path within the checkout.
  std::string path;
  std::vector<std::string> lines;
  bool endsInNewline;
};

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_EXPORT_SOURCEFILE_H
