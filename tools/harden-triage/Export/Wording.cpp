//===- Wording.cpp - Our words, as upstream needs them --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Export/Wording.h"
#include "Common/Text.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::harden;

std::string triage::replaceAll(StringRef text, StringRef from, StringRef to) {
  SmallVector<StringRef> parts;
  text.split(parts, from);
  return llvm::join(parts, to);
}

std::string triage::cleanExample(StringRef example, StringRef id,
                                 bool keepsExpectations) {
  std::string text;
  for (StringRef line : llvm::split(example, '\n')) {
    StringRef code = line.ltrim();
    if (!code.starts_with("//"))
      text += (line + "\n").str();
    else if (keepsExpectations && code.starts_with("// expected-"))
      text += replaceAll(line, (" [" + id + "]").str(), "") + "\n";
  }
  return StringRef(text).trim('\n').str() + "\n";
}

std::string triage::wrap(StringRef paragraph, size_t width) {
  std::string text;
  size_t column = 0;
  for (StringRef word : llvm::split(paragraph, ' ')) {
    if (column != 0) {
      bool fits = column + 1 + word.size() <= width;
      text += fits ? ' ' : '\n';
      column = fits ? column + 1 : 0;
    }
    text += word;
    column += word.size();
  }
  return text + "\n";
}

std::string triage::toCodeBlock(StringRef text) {
  constexpr size_t maxLines = 100;
  std::string block;
  size_t numLines = 0;
  for (StringRef line : llvm::split(text.rtrim(), '\n')) {
    if (++numLines > maxLines)
      return block + "    ...\n";
    block += (line.empty() ? "" : "    " + toOneLine(line)) + "\n";
  }
  return block;
}
