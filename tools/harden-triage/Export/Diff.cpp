//===- Diff.cpp - Edits as a unified diff ---------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// git applies a hunk where its context matches, and one with no trailing
// context at the end of the file. So patches that insert at one place apply in
// any order if their context is only what follows that place, and occurs once.
//
//===----------------------------------------------------------------------===//

#include "Export/Diff.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

namespace {
/// The lines of a file from `begin` up to `end`, and the edits among them.
struct Hunk {
  size_t begin, end;
  SmallVector<const Edit *, 1> edits = {};
};
} // namespace

static bool occursOnce(const SourceFile &file, const Hunk &hunk) {
  ArrayRef<std::string> lines = file.lines;
  ArrayRef<std::string> wanted = lines.slice(hunk.begin, hunk.end - hunk.begin);
  for (size_t start = 0; start + wanted.size() <= lines.size(); ++start)
    if (start != hunk.begin && lines.slice(start, wanted.size()) == wanted)
      return false;
  return true;
}

/// Returns `edit` with three lines of context, or as many more as make it occur
/// once, but with none outside of `bounds`.
static Hunk addContext(const Edit &edit, const Hunk &bounds) {
  for (size_t count = 3;; ++count) {
    Hunk hunk{edit.begin - std::min(count, edit.begin - bounds.begin),
              std::min(edit.end + count, bounds.end),
              {&edit}};
    if (occursOnce(*edit.file, hunk) ||
        (hunk.begin == bounds.begin && hunk.end == bounds.end))
      return hunk;
  }
}

static Hunk makeHunk(const Edit &edit, ArrayRef<Edit> others) {
  Hunk whole{0, edit.file->lines.size()};
  if (edit.begin == whole.end)
    return {edit.begin, edit.end, {&edit}};

  Hunk undisturbed = whole;
  for (const Edit &other : others) {
    if (other.file != edit.file)
      continue;
    if (other.end <= edit.begin)
      undisturbed.begin = std::max(undisturbed.begin, other.end);
    else if (other.begin > edit.end)
      undisturbed.end = std::min(undisturbed.end, other.begin);
  }
  Hunk hunk = addContext(edit, undisturbed);
  return occursOnce(*edit.file, hunk) ? hunk : addContext(edit, whole);
}

/// Returns the hunks of `edits`, which are sorted, with none overlapping.
static std::vector<Hunk> makeHunks(ArrayRef<const Edit *> edits,
                                   ArrayRef<Edit> others) {
  std::vector<Hunk> hunks;
  for (const Edit *edit : edits) {
    Hunk hunk = makeHunk(*edit, others);
    while (!hunks.empty() && hunk.begin < hunks.back().end) {
      Hunk &last = hunks.back();
      llvm::append_range(last.edits, hunk.edits);
      hunk = {std::min(last.begin, hunk.begin), std::max(last.end, hunk.end),
              last.edits};
      hunks.pop_back();
    }
    hunks.push_back(std::move(hunk));
  }
  return hunks;
}

/// Prints `hunk`, and adds the lines that it gains to `growth`.
static void printHunk(const SourceFile &file, const Hunk &hunk, int64_t &growth,
                      raw_ostream &os) {
  std::string body;
  size_t next = hunk.begin;
  auto addOldLines = [&](char sign, size_t end) {
    for (; next < end; ++next) {
      body += sign + file.lines[next] + "\n";
      if (next + 1 == file.lines.size() && !file.endsInNewline)
        body += "\\ No newline at end of file\n";
    }
  };
  int64_t oldSize = hunk.end - hunk.begin, newSize = oldSize;
  for (const Edit *edit : hunk.edits) {
    addOldLines(' ', edit->begin);
    addOldLines('-', edit->end);
    for (StringRef line : llvm::split(StringRef(edit->text).drop_back(), '\n'))
      body += ("+" + line + "\n").str();
    newSize += llvm::count(edit->text, '\n') - (edit->end - edit->begin);
  }
  addOldLines(' ', hunk.end);

  // An empty range is given by the line that it follows.
  os << llvm::formatv("@@ -{0},{1} +{2},{3} @@\n", hunk.begin + (oldSize != 0),
                      oldSize, hunk.begin + 1 + growth, newSize)
     << body;
  growth += newSize - oldSize;
}

std::string triage::makeDiff(ArrayRef<Edit> edits, ArrayRef<Edit> others) {
  SmallVector<const Edit *> sorted(llvm::make_pointer_range(edits));
  // Edits at one place keep their order, which is that of their addresses.
  llvm::sort(sorted, [](const Edit *lhs, const Edit *rhs) {
    return std::tie(lhs->file->path, lhs->begin, lhs->end, lhs) <
           std::tie(rhs->file->path, rhs->begin, rhs->end, rhs);
  });
  llvm::MapVector<const SourceFile *, SmallVector<const Edit *>> byFile;
  for (const Edit *edit : sorted)
    byFile[edit->file].push_back(edit);

  std::string diff;
  llvm::raw_string_ostream os(diff);
  for (const auto &[file, fileEdits] : byFile) {
    os << llvm::formatv("diff --git a/{0} b/{0}\n--- a/{0}\n+++ b/{0}\n",
                        file->path);
    int64_t growth = 0;
    for (const Hunk &hunk : makeHunks(fileEdits, others))
      printHunk(*file, hunk, growth, os);
  }
  return diff;
}
