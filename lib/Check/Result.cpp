//===- Result.cpp - What harden-check has to say of a file ----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Check/Result.h"
#include "Driver/Report.h"

#include <iterator>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::check;
namespace json = llvm::json;

constexpr StringLiteral outcomeNames[] = {"invalid",  "suspect", "refused",
                                          "repaired", "avoided", "skipped",
                                          "unchecked"};

StringRef check::getOutcomeName(Outcome outcome) {
  return outcomeNames[static_cast<size_t>(outcome)];
}

Result Result::unchecked(const Twine &reason, uint64_t line) {
  Result result;
  result.rule = uncheckedId.str();
  result.outcome = Outcome::Unchecked;
  result.position.line = line;
  result.message = reason.str();
  return result;
}

std::vector<Note> check::getAllNotes(const Result &result) {
  std::vector<Note> notes;
  auto add = [&](const Twine &message) {
    notes.push_back({result.position, message.str()});
  };
  if (!result.origin.empty())
    add("the op comes from " + result.origin);
  llvm::append_range(notes, result.notes);
  if (result.outcome == Outcome::Avoided)
    add("stock '" + result.pass +
        "' gets this rewrite wrong; a hardened tool skips it");
  else if (result.outcome == Outcome::Repaired)
    add("stock '" + result.pass +
        "' cannot take this op; a hardened tool repairs it");
  else if (result.outcome == Outcome::Refused && !result.pass.empty())
    add("the pipeline stops at '" + result.pass + "'");
  if (!result.remedy.empty())
    add(result.remedy);
  return notes;
}

std::string check::toUTF8(StringRef text) {
  return json::isUTF8(text) ? text.str() : json::fixUTF8(text);
}

json::Value check::toJSON(const Note &note) {
  return json::Object{{"line", note.position.line},
                      {"column", note.position.column},
                      {"message", toUTF8(note.message)}};
}

json::Value check::toJSON(const Result &result) {
  return json::Object{{"rule", result.rule},
                      {"severity", getSeverityName(result.severity)},
                      {"outcome", getOutcomeName(result.outcome)},
                      {"line", result.position.line},
                      {"column", result.position.column},
                      {"message", toUTF8(result.message)},
                      {"remedy", toUTF8(result.remedy)},
                      {"pass", toUTF8(result.pass)},
                      {"origin", toUTF8(result.origin)},
                      {"symbol", toUTF8(result.symbol)},
                      {"source", toUTF8(result.sourceLine)},
                      {"notes", result.notes}};
}

bool check::fromJSON(const json::Value &value, Note &note, json::Path path) {
  json::ObjectMapper mapper(value, path);
  return mapper && mapper.map("line", note.position.line) &&
         mapper.map("column", note.position.column) &&
         mapper.map("message", note.message);
}

bool check::fromJSON(const json::Value &value, Result &result,
                     json::Path path) {
  std::string severity, outcome;
  json::ObjectMapper mapper(value, path);
  if (!mapper || !mapper.map("rule", result.rule) ||
      !mapper.map("severity", severity) || !mapper.map("outcome", outcome) ||
      !mapper.map("line", result.position.line) ||
      !mapper.map("column", result.position.column) ||
      !mapper.map("message", result.message) ||
      !mapper.map("remedy", result.remedy) ||
      !mapper.map("pass", result.pass) ||
      !mapper.map("origin", result.origin) ||
      !mapper.map("symbol", result.symbol) ||
      !mapper.map("source", result.sourceLine) ||
      !mapper.map("notes", result.notes))
    return false;
  for (auto mild : {DiagnosticSeverity::Warning, DiagnosticSeverity::Remark})
    if (severity == getSeverityName(mild))
      result.severity = mild;
  const auto *name = llvm::find(outcomeNames, outcome);
  result.outcome = static_cast<Outcome>(name - std::begin(outcomeNames));
  return name != std::end(outcomeNames);
}
