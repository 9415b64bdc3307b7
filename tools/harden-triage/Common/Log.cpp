//===- Log.cpp - Reading what a tool has printed --------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Common/Log.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

SmallVector<LoggedError> triage::getErrors(StringRef log) {
  SmallVector<LoggedError> errors;
  bool takesNotes = false;
  for (StringRef text : llvm::split(log, '\n')) {
    // The lines of source under a diagnostic may hold any words.
    if (text.starts_with(" ") || text.starts_with("//"))
      continue;
    // Stock says this of `expected-error` even without --verify-diagnostics.
    if (text.ends_with("\" was not produced"))
      continue;
    if (text.contains(": warning: ") || text.contains(": remark: "))
      takesNotes = false;
    if (takesNotes && text.contains("note: ")) {
      const char *begin = errors.back().text.begin();
      errors.back().withNotes = StringRef(begin, text.end() - begin);
    }
    size_t start = text.find("error: ");
    StringRef location = text.take_front(start);
    if (start == StringRef::npos || location.contains(": note: ") ||
        (!location.empty() && !location.ends_with(": ")))
      continue;
    LoggedError error{text, text.drop_front(start).split(' ').second};
    if (location.consume_front("<stdin>:") &&
        location.consumeInteger(10, error.line))
      error.line = 0;
    errors.push_back(error);
    takesNotes = true;
  }
  return errors;
}

StringRef triage::getFirstError(StringRef log) {
  SmallVector<LoggedError> errors = getErrors(log);
  return errors.empty() ? "" : errors.front().message;
}

StringRef triage::getRuleId(StringRef message) {
  static const llvm::Regex pattern(R"( \[([a-z]+(-[a-z0-9]+)+)\]$)");
  SmallVector<StringRef> groups;
  return message.ends_with("]") && pattern.match(message, &groups) ? groups[1]
                                                                   : "";
}

StringRef triage::findRuleId(const LoggedError &error) {
  for (StringRef line : llvm::split(error.withNotes, '\n'))
    if (StringRef id = getRuleId(line); !id.empty())
      return id;
  return "";
}

StringRef triage::getOpName(StringRef message) {
  if (!message.consume_front("'"))
    return "";
  auto [name, rest] = message.split('\'');
  return rest.starts_with(" op ") ? name : "";
}

std::string triage::generalize(StringRef message) {
  StringRef opName = getOpName(message);
  std::string result;
  if (!opName.empty()) {
    result = ("'" + opName + "'").str();
    message = message.drop_front(result.size());
  }
  static const llvm::Regex detail(
      R"('[^']*'|[a-z]+<.*>|\[[-0-9?, ]*\]|-?[0-9]+)");
  for (SmallVector<StringRef> match; detail.match(message, &match);) {
    result.append(message.begin(), match[0].begin());
    result += '_';
    message = message.drop_front(match[0].end() - message.begin());
  }
  return result + message.str();
}

/// Returns the qualified name in the demangled `symbol`, without template
/// arguments, parameters or result type.
static std::string getFunctionName(StringRef symbol) {
  std::string name;
  int depth = 0;
  for (char c : symbol) {
    if (c == '(' && depth == 0)
      break;
    depth += (c == '<') - (c == '>');
    if (depth == 0 && c == ' ')
      name.clear();
    else if (depth == 0 && c != '>')
      name += c;
  }
  return name;
}

/// Returns whether a frame belongs to the act of dying, and not to its cause.
static bool isLastRite(StringRef module, StringRef function) {
  return module.starts_with("libc.") || module.starts_with("libstdc++") ||
         function.starts_with("llvm::sys::") ||
         function.starts_with("llvm::report_") ||
         (function.empty() && module.starts_with("libLLVM"));
}

CrashSite triage::getCrashSite(StringRef log) {
  constexpr unsigned depthOfSignature = 3, depthOfDescription = 2;
  static const llvm::Regex frame(
      R"(^[0-9]+ +([^ ]+) +0x([0-9a-f]+)( (.*) \+ [0-9]+)?$)");
  SmallVector<std::string> places, functions;
  std::string fatalMessage;
  StringRef previous;
  for (StringRef line : llvm::split(log, '\n')) {
    // The last words before the trace, unless they are part of a diagnostic.
    if (line.starts_with("PLEASE submit a bug report") && !previous.empty() &&
        llvm::isAlpha(previous[0]))
      fatalMessage = previous.str();
    previous = line;
    SmallVector<StringRef> groups;
    if (line.empty() || !llvm::isDigit(line[0]) || !frame.match(line, &groups))
      continue;
    std::string function = getFunctionName(groups[4]);
    if (isLastRite(groups[1], function))
      continue;
    // The offset within a page does not depend on where a library is loaded.
    if (places.size() < depthOfSignature)
      places.push_back(function.empty() ? groups[2].take_back(3).str()
                                        : function);
    if (!function.empty() && !StringRef(function).starts_with("llvm::") &&
        functions.size() < depthOfDescription)
      functions.push_back(function);
  }

  std::string where = functions.empty()
                          ? "in a function that the trace does not name"
                          : "in " + llvm::join(functions, ", under ");
  return {generalize(fatalMessage) + llvm::join(places, " "),
          fatalMessage.empty() ? where : fatalMessage + "; " + where};
}
