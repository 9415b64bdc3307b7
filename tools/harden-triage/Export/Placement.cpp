//===- Placement.cpp - Where the snippets of a fix go ---------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Export/Placement.h"
#include "Export/Wording.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

static llvm::Error reportGone(const Twine &what) {
  return llvm::createStringError("its place is gone: " + what);
}

/// Returns whether `text` has `code`, however either is laid out.
static bool containsCode(std::string text, std::string code) {
  llvm::erase_if(text, llvm::isSpace);
  llvm::erase_if(code, llvm::isSpace);
  return StringRef(text).contains(code);
}

/// Returns the length of the name that `text` starts with, and its arguments.
static size_t getLengthWithArguments(StringRef text, size_t nameLength) {
  size_t length = nameLength;
  if (!text.substr(length).starts_with("<"))
    return length;
  for (int depth = 0; length < text.size();) {
    char c = text[length++];
    depth += (c == '<') - (c == '>');
    if (depth == 0)
      break;
  }
  return length;
}

/// Returns `code`, moved sideways to start in the column where `line` does.
static std::string indentLike(StringRef code, StringRef line) {
  auto getBreak = [](StringRef text) {
    return "\n" + std::string(text.size() - text.ltrim(' ').size(), ' ');
  };
  return replaceAll(("\n" + code).str(), getBreak(code), getBreak(line))
      .substr(1);
}

namespace {
/// Turns one snippet into edits.
class Placer {
public:
  Placer(const Snippet &snippet, const DialectSources &sources,
         Placement &placement)
      : snippet(snippet), sources(sources), placement(placement),
        code(sources.translate(snippet.code)) {}

  llvm::Error run();

private:
  llvm::Error addInclude();
  llvm::Error addVerifier();
  llvm::Error addHelper(const SourceFile &file, Definition function);
  llvm::Error addToFunction(const SourceFile &file, Definition function);
  llvm::Error addToRecord(const SourceFile &file, Definition record);
  llvm::Error wrapInRecord(const SourceFile &file, Definition record);

  llvm::Error replace(const SourceFile &file, size_t begin, size_t end,
                      const Twine &text) {
    placement.edits.push_back({&file, begin, end, (text + "\n").str()});
    return llvm::Error::success();
  }
  llvm::Error insert(const SourceFile &file, size_t line, const Twine &text) {
    return replace(file, line, line, text);
  }
  llvm::Error reportNoLandmark(const SourceFile &file) const {
    return reportGone("found no '" + snippet.landmark + "' in '" +
                      snippet.target + "' of " + file.path);
  }
  llvm::Error reportMissing(StringRef name) const {
    return reportGone("found no definition of '" + name + "'");
  }

  const Snippet &snippet;
  const DialectSources &sources;
  Placement &placement;
  std::string code;
};
} // namespace

llvm::Error Placer::addInclude() {
  const SourceFile &file = sources.getOpsFile();
  if (llvm::is_contained(file.lines, code))
    return llvm::Error::success();
  // The first include is the file's own header, which is not sorted.
  bool isFirst = true;
  for (auto [number, line] : llvm::enumerate(file.lines))
    if (StringRef(line).starts_with("#include") &&
        !std::exchange(isFirst, false) &&
        (line > code || !StringRef(line).contains("\"mlir/")))
      return insert(file, number, code);
  return reportGone("found no includes in " + file.path);
}

llvm::Error Placer::addVerifier() {
  std::string recordName =
      sources.getRecordName(snippet.target.split("::").first);
  auto record = sources.find(recordName);
  if (!record || record->second.open == record->second.close)
    return reportMissing(recordName);
  auto next = sources.find(snippet.landmark);
  if (!next)
    return reportMissing(snippet.landmark);
  auto [file, lines] = *record;
  if (mentions(file->getText(lines.first, lines.close), "hasVerifier"))
    return reportMissing(snippet.target);

  // Follow the record in whether it sets its fields apart.
  bool isSpaced = lines.open + 2 < lines.close &&
                  !file->lines[lines.close - 1].empty() &&
                  file->lines[lines.open + 2].empty();
  if (llvm::Error error =
          insert(*file, lines.close,
                 Twine(isSpaced ? "\n" : "") + "  let hasVerifier = 1;"))
    return error;
  return insert(*next->first, next->second.first,
                "LogicalResult " + snippet.target + "() {\n" + code +
                    "\n  return success();\n}\n");
}

llvm::Error Placer::addHelper(const SourceFile &file, Definition function) {
  // A review may have changed all of a helper but its name.
  StringRef head = StringRef(code).substr(code.rfind("\nstatic ") + 1);
  head = head.split('(').first;
  if (file.find(head.substr(head.find_last_of(" \n") + 1)))
    return llvm::Error::success();
  return insert(file, function.first, code + "\n");
}

llvm::Error Placer::addToFunction(const SourceFile &file, Definition function) {
  if (function.open == function.close) {
    auto [signature, body] = StringRef(file.lines[function.open]).split("{ ");
    if (body.empty())
      return reportMissing(snippet.target);
    return replace(file, function.open, function.open + 1,
                   signature + "{\n" + code + "\n  " +
                       body.drop_back().rtrim() + "\n}\n");
  }

  SmallVector<size_t> starts = file.getStatements(function);
  if (starts.empty())
    return reportMissing(snippet.target);
  size_t index = snippet.position == Position::End ? starts.size() - 1 : 0;
  if (snippet.position == Position::Before ||
      snippet.position == Position::After) {
    // Nothing can follow the last statement, which returns.
    while (index + 1 < starts.size() &&
           !mentions(file.getText(starts[index], starts[index + 1]),
                     snippet.landmark))
      ++index;
    if (index + 1 == starts.size())
      return reportNoLandmark(file);
    index += snippet.position == Position::After;
  }
  // Follow the function in whether it sets its steps apart.
  bool isSpaced = index == 0 || file.lines[starts[index] - 1].empty();
  return insert(file, starts[index], code + (isSpaced ? "\n" : ""));
}

llvm::Error Placer::addToRecord(const SourceFile &file, Definition record) {
  for (size_t number : llvm::seq(record.first + 1, record.open)) {
    size_t gap = number + (snippet.position == Position::After);
    // The snippet is one more item of a list that has a line for each.
    if (mentions(file.lines[number], snippet.landmark) &&
        StringRef(",[").contains(StringRef(file.lines[gap - 1]).take_back()))
      return insert(file, gap, indentLike(code, file.lines[gap]));
  }
  return reportNoLandmark(file);
}

llvm::Error Placer::wrapInRecord(const SourceFile &file, Definition record) {
  for (size_t number : llvm::seq_inclusive(record.first, record.close)) {
    size_t start =
        findWord(file.lines[number].substr(0, file.lines[number].find("//")),
                 snippet.landmark);
    if (start == StringRef::npos)
      continue;
    std::string lines = file.getText(number, record.close + 1);
    StringRef rest = StringRef(lines).substr(start);
    StringRef wrapped =
        rest.take_front(getLengthWithArguments(rest, snippet.landmark.size()));
    std::string aligned =
        replaceAll(wrapped, "\n", "\n" + std::string(code.find("..."), ' '));
    return replace(file, number, number + wrapped.count('\n') + 1,
                   lines.substr(0, start) + replaceAll(code, "...", aligned) +
                       rest.substr(wrapped.size()).split('\n').first);
  }
  return reportNoLandmark(file);
}

llvm::Error Placer::run() {
  if (snippet.position == Position::Include)
    return addInclude();
  auto target = sources.find(snippet.target);
  if (!target)
    return snippet.position == Position::New ? addVerifier()
                                             : reportMissing(snippet.target);
  auto [file, definition] = *target;
  if (snippet.position == Position::Above)
    return addHelper(*file, definition);

  std::string text = file->getText(definition.first, definition.close + 1);
  if (snippet.position == Position::Has)
    return mentions(text, snippet.landmark)
               ? llvm::Error::success()
               : llvm::createStringError(
                     "LLVM's main branch has a fix of its own, which the "
                     "checkout lacks");
  if (!snippet.unless.empty() && mentions(text, snippet.unless)) {
    placement.checkedOps.push_back(snippet.opName);
    return llvm::Error::success();
  }
  if (containsCode(text, snippet.position == Position::Around
                             ? StringRef(code).split("...").second.str()
                             : code))
    return llvm::Error::success();

  if (!file->isTableGen())
    return addToFunction(*file, definition);
  return snippet.position == Position::Around ? wrapInRecord(*file, definition)
                                              : addToRecord(*file, definition);
}

llvm::Expected<Placement> triage::placeFix(const Fix &fix,
                                           const DialectSources &sources) {
  Placement placement;
  for (const Snippet &snippet : fix.snippets)
    if (llvm::Error error = Placer(snippet, sources, placement).run())
      return error;

  if (placement.edits.empty())
    return placement;
  for (StringRef name : fix.uses)
    if (llvm::none_of(placement.edits, [&](const Edit &edit) {
          return mentions(edit.file->getText(), name);
        }))
      return reportGone("found no '" + name + "' in " +
                        placement.edits.front().file->path);
  return placement;
}
