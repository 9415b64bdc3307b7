//===- Formats.cpp - Results as text, for GitHub and as JSON --------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Check/Formats.h"
#include "Driver/Report.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::check;
namespace json = llvm::json;

/// Spells each byte of `text` that `isSpecial` as `escape` and two hex digits.
static std::string escapeBytes(StringRef text, char escape,
                               function_ref<bool(char)> isSpecial) {
  std::string escaped;
  for (char byte : text) {
    if (isSpecial(byte))
      escaped += escape + llvm::toHex(StringRef(&byte, 1));
    else
      escaped += byte;
  }
  return escaped;
}

std::string check::escapeControls(StringRef text) {
  return escapeBytes(text, '\\', [](char byte) {
    return llvm::isASCII(byte) && !llvm::isPrint(byte);
  });
}

static std::string getPlace(StringRef path, Position position) {
  std::string place = path.str();
  if (position.line != 0)
    place += ":" + llvm::utostr(position.line);
  if (position.column != 0)
    place += ":" + llvm::utostr(position.column);
  return place;
}

//===----------------------------------------------------------------------===//
// Text
//===----------------------------------------------------------------------===//

static void printLine(StringRef place, DiagnosticSeverity severity,
                      StringRef message, raw_ostream &os) {
  os << escapeControls(place) << ": ";
  if (severity == DiagnosticSeverity::Error)
    llvm::WithColor::error(os);
  else if (severity == DiagnosticSeverity::Warning)
    llvm::WithColor::warning(os);
  else if (severity == DiagnosticSeverity::Remark)
    llvm::WithColor::remark(os);
  else
    llvm::WithColor::note(os);
  os << escapeControls(message) << "\n";
}

static void printSource(const Result &result, raw_ostream &os) {
  if (result.sourceLine.empty() || result.position.column == 0)
    return;
  std::string line = result.sourceLine;
  llvm::replace(line, '\t', ' ');
  std::string start =
      escapeControls(StringRef(line).take_front(result.position.column - 1));
  std::string margin = llvm::formatv("{0,5}", result.position.line);
  os << margin << " | " << escapeControls(line) << "\n";
  os.indent(margin.size()) << " | ";
  os.indent(start.size()) << "^\n";
}

void check::printAsText(const FileResults &file, raw_ostream &os) {
  for (const Result &result : file.results) {
    printLine(getPlace(file.path, result.position), result.severity,
              result.getFullMessage(), os);
    printSource(result, os);
    for (const Note &note : getAllNotes(result))
      printLine(getPlace(file.path, note.position), DiagnosticSeverity::Note,
                note.message, os);
  }
}

//===----------------------------------------------------------------------===//
// The workflow commands of GitHub Actions
//===----------------------------------------------------------------------===//

static std::string escapeCommand(StringRef text, StringRef special = "%\r\n") {
  return escapeBytes(toUTF8(text), '%',
                     [&](char byte) { return special.contains(byte); });
}

void check::printForGitHub(const FileResults &file, raw_ostream &os) {
  constexpr StringLiteral specialInProperty = "%\r\n:,";
  for (const Result &result : file.results) {
    os << "::"
       << (result.severity == DiagnosticSeverity::Remark
               ? "notice"
               : getSeverityName(result.severity))
       << " file=" << escapeCommand(file.path, specialInProperty);
    if (result.position.line != 0)
      os << ",line=" << result.position.line;
    if (result.position.column != 0)
      os << ",col=" << result.position.column;
    std::string message = result.getFullMessage();
    for (const Note &note : getAllNotes(result))
      message += "\nnote: " + note.message;
    os << ",title=" << escapeCommand(result.rule, specialInProperty)
       << "::" << escapeCommand(message) << "\n";
  }
}

//===----------------------------------------------------------------------===//
// JSON
//===----------------------------------------------------------------------===//

void check::printAsJSON(ArrayRef<FileResults> files, const Summary &summary,
                        raw_ostream &os) {
  json::Array findings;
  for (const FileResults &file : files)
    for (const Result &result : file.results) {
      findings.push_back(result);
      json::Object &object = *findings.back().getAsObject();
      object["file"] = toUTF8(file.path);
      object["location"] = toUTF8(getPlace(file.path, result.position));
    }
  json::OStream(os, /*IndentSize=*/2)
      .value(json::Object{{"version", 1},
                          {"findings", std::move(findings)},
                          {"summary", summary}});
  os << "\n";
}
