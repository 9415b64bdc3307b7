//===- Report.cpp - The file behind --harden-report -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver/Report.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
using namespace mlir::harden;

Report::Report(StringRef path, std::error_code &error)
    : path(path), stream(path, error, llvm::sys::fs::OF_Append) {
  if (!error)
    stream.SetUnbuffered();
}

llvm::Expected<std::shared_ptr<Report>> Report::open(StringRef path) {
  std::error_code error;
  auto report = std::make_shared<Report>(path, error);
  if (error)
    return llvm::createStringError("cannot open the report '" + path +
                                   "': " + error.message());
  return report;
}

StringRef harden::getSeverityName(DiagnosticSeverity severity) {
  if (severity == DiagnosticSeverity::Error)
    return "error";
  return severity == DiagnosticSeverity::Warning ? "warning" : "remark";
}

std::string harden::getLocationText(Location loc) {
  std::string text;
  llvm::raw_string_ostream os(text);
  if (auto file = loc->findInstanceOf<FileLineColLoc>())
    os << file.getFilename().getValue() << ':' << file.getLine() << ':'
       << file.getColumn();
  else
    os << loc;
  return text;
}

void Report::append(const Finding &finding, StringRef input) {
  std::string line;
  llvm::raw_string_ostream os(line);
  llvm::json::OStream json(os);
  auto addText = [&](StringRef key, StringRef text) {
    json.attribute(key, llvm::json::fixUTF8(text));
  };
  json.object([&] {
    addText("rule", finding.getRule().getId());
    addText("severity", getSeverityName(finding.getSeverity()));
    addText("location", getLocationText(finding.getLocation()));
    addText("message", finding.getMessage());
    addText("pass", finding.getPass());
    addText("file", input);
    addText("remedy", finding.getRemedy());
    if (!finding.getPattern().empty())
      addText("pattern", finding.getPattern());
  });
  os << '\n';

  // One write to a file in append mode does not interleave with another
  // process's.
  std::scoped_lock lock(mutex);
  stream << line;
  if (stream.has_error()) {
    llvm::WithColor::warning() << "cannot write to the report '" << path
                               << "': " << stream.error().message() << "\n";
    stream.clear_error();
  }
}
