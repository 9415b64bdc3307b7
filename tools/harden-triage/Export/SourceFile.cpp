//===- SourceFile.cpp - Finding a definition in upstream's text -----------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Export/SourceFile.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

static bool isWordCharacter(char c) { return llvm::isAlnum(c) || c == '_'; }

size_t triage::findWord(StringRef text, StringRef name) {
  for (size_t start = text.find(name); start != StringRef::npos;
       start = text.find(name, start + 1)) {
    size_t end = start + name.size();
    if ((start == 0 || !isWordCharacter(text[start - 1])) &&
        (end == text.size() || !isWordCharacter(text[end]) ||
         !isWordCharacter(name.back())))
      return start;
  }
  return StringRef::npos;
}

SourceFile::SourceFile(std::string path, StringRef text)
    : path(std::move(path)), endsInNewline(text.consume_back("\n")) {
  for (StringRef line : llvm::split(text, '\n'))
    lines.push_back(line.str());
}

std::string SourceFile::getText(size_t begin, size_t end) const {
  return llvm::join(ArrayRef(lines).slice(begin, end - begin), "\n");
}

static bool startsRecord(StringRef line, StringRef name) {
  return (line.consume_front("def ") || line.consume_front("class ")) &&
         findWord(line, name) == 0;
}

static bool startsFunction(StringRef line, StringRef name) {
  return !line.empty() && isWordCharacter(line.front()) &&
         mentions(line.take_front(line.find('(') + 1), (name + "(").str());
}

/// Returns the definition whose name is on the line `head`, if it has a body.
static std::optional<Definition> readDefinition(const SourceFile &file,
                                                size_t head) {
  ArrayRef<std::string> lines = file.lines;
  size_t first = head;
  while (first != 0 && !lines[first - 1].empty() &&
         !StringRef(lines[first - 1]).ends_with("}"))
    --first;
  for (size_t open : llvm::seq(head, lines.size())) {
    StringRef line = lines[open];
    if (line.ends_with("{")) {
      size_t close = std::find(&lines[open], lines.end(), "}") - lines.begin();
      if (close == lines.size())
        break;
      return Definition{first, open, close};
    }
    if (line.ends_with(file.isTableGen() ? ";" : "}"))
      return Definition{first, open, open};
    if (line.ends_with(";"))
      break;
  }
  return std::nullopt;
}

std::optional<Definition> SourceFile::find(StringRef name) const {
  for (auto [number, line] : llvm::enumerate(lines)) {
    if (!(isTableGen() ? startsRecord : startsFunction)(line, name))
      continue;
    if (std::optional<Definition> found = readDefinition(*this, number)) {
      // Records may follow each other with no empty line between them.
      if (isTableGen())
        found->first = number;
      return found;
    }
  }
  return std::nullopt;
}

SmallVector<size_t> SourceFile::getStatements(Definition function) const {
  SmallVector<size_t> starts;
  bool followsComment = false;
  for (size_t number = function.open + 1; number < function.close; ++number) {
    StringRef line = lines[number];
    bool isOutermost = line.consume_front("  ") && !line.starts_with(" ") &&
                       !line.starts_with("}") && !line.starts_with("case ") &&
                       !line.starts_with("default:") &&
                       findWord(line, "else") != 0;
    if (isOutermost && !followsComment)
      starts.push_back(number);
    followsComment = isOutermost && line.starts_with("//");
  }
  return starts;
}
