//===- Chunks.h - Split a file at its markers -------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_SUPPORT_CHUNKS_H
#define MLIR_HARDEN_LIB_SUPPORT_CHUNKS_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

namespace mlir::harden {

/// Whole lines of a file that are parsed on their own.
struct TextChunk {
  StringRef text;
  /// Counts from 1.
  uint64_t firstLine;
};

/// Splits `text` after each line whose comment is `// -----`, or the header
/// that
/// `--mlir-print-ir-after-all` writes. A longer row of dashes is no marker.
inline SmallVector<TextChunk> splitIntoChunks(StringRef text) {
  constexpr StringLiteral marker = "// -----";
  SmallVector<TextChunk> chunks{{text, 1}};
  for (size_t at = 0; (at = text.find(marker, at)) != StringRef::npos;) {
    StringRef before = text.slice(text.rfind('\n', at) + 1, at);
    auto [after, rest] = text.substr(at + marker.size()).split('\n');
    at = text.size() - rest.size();
    if (before.contains("//") || before.count('"') % 2 != 0 ||
        !(after.trim().empty() || after.starts_with("//")))
      continue;
    TextChunk &last = chunks.back();
    last.text = last.text.drop_back(rest.size());
    chunks.push_back({rest, last.firstLine + last.text.count('\n')});
  }
  return chunks;
}

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_SUPPORT_CHUNKS_H
