//===- Findings.cpp - What compare has found ------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compare/Findings.h"
#include "Common/Files.h"
#include "Common/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;
namespace json = llvm::json;

std::string triage::describeMain(const Standalone &standalone) {
  if (!standalone.difference)
    return "// The difference does not show in @main, which the passes see "
           "too.\n";
  return "// In @main, " + toOneLine(standalone.difference->describe()) + ".\n";
}

/// The name follows from the function, so that runs can share a directory.
static std::string getFileName(const Entry &entry) {
  StringRef file = StringRef(entry.origin).rsplit(':').first;
  std::string name = (llvm::sys::path::stem(file).take_front(60) + "-" +
                      StringRef(entry.name).take_front(60))
                         .str();
  std::replace_if(
      name.begin(), name.end(),
      [](char c) { return !llvm::isAlnum(c) && c != '_'; }, '-');
  return llvm::formatv(
      "{0}-{1:x-8}.mlir", StringRef(name).ltrim('-'),
      static_cast<uint32_t>(llvm::xxh3_64bits(entry.reproducer)));
}

static json::Value describe(const Entry &entry) {
  json::Object object{{"origin", toJSON(entry.origin)},
                      {"function", toJSON(entry.name)},
                      {"status", entry.difference        ? "different"
                                 : entry.problem.empty() ? "equal"
                                                         : "not-compared"},
                      {"runs", entry.numRuns}};
  json::Object unjudged;
  for (const auto &[reason, count] : entry.unjudged)
    unjudged[reason] = count;
  object["notJudged"] = std::move(unjudged);
  if (!entry.problem.empty())
    object["reason"] = toJSON(entry.problem);
  if (entry.difference) {
    object["pass"] = toJSON(entry.passes);
    object["difference"] = toJSON(entry.difference->describe());
    object["arguments"] = entry.arguments;
    object["file"] = getFileName(entry);
  }
  return object;
}

llvm::Error triage::writeEntries(MutableArrayRef<Entry> entries,
                                 StringRef directory) {
  json::Array all;
  for (Entry &entry : entries) {
    all.push_back(describe(entry));
    if (!entry.difference)
      continue;
    entry.path = (directory + "/" + getFileName(entry)).str();
    if (llvm::Error error = writeFile(entry.path, entry.reproducer))
      return error;
  }
  return writeFile(directory + "/compare.json",
                   llvm::formatv("{0:2}\n", json::Value(std::move(all))).str());
}

static std::string getPlace(const Entry &entry) {
  return toOneLine(entry.origin +
                   (entry.name.empty() ? "" : ": @" + entry.name));
}

void triage::printEntries(ArrayRef<Entry> entries, raw_ostream &os) {
  uint64_t numDifferent = 0, numSkipped = 0, numRuns = 0, numUnjudged = 0;
  std::map<StringRef, uint64_t> unjudged;
  for (const Entry &entry : entries) {
    numRuns += entry.numRuns;
    for (const auto &[reason, count] : entry.unjudged) {
      unjudged[StringRef(reason).split(" (").first] += count;
      numUnjudged += count;
    }
    if (!entry.problem.empty()) {
      ++numSkipped;
      os << getPlace(entry) << ": not compared: " << toOneLine(entry.problem)
         << '\n';
    }
  }

  for (const Entry &entry : entries) {
    if (!entry.difference)
      continue;
    ++numDifferent;
    os << getPlace(entry) << ": " << toOneLine(entry.passes)
       << " changes its values\n";
    for (auto [index, argument] : llvm::enumerate(entry.arguments))
      os << "  argument " << index << " = " << toOneLine(argument) << '\n';
    os << "  " << toOneLine(entry.difference->describe()) << '\n'
       << "  reproducer: " << toOneLine(entry.path) << '\n';
  }

  os << "functions: " << entries.size() - numDifferent - numSkipped
     << " equal, " << numDifferent << " different, " << numSkipped
     << " not compared\n"
     << "runs: " << numRuns << " judged, " << numUnjudged << " not judged\n";
  for (auto [reason, count] : unjudged)
    os << "  " << count << " in which the original " << reason << '\n';
}
