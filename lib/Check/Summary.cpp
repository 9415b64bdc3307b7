//===- Summary.cpp - Count the results of a run ---------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Check/Summary.h"
#include "llvm/Support/FormatVariadic.h"

#include <set>
#include <tuple>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::check;
namespace json = llvm::json;

void Summary::add(const FileResults &file) {
  ++numFiles;
  std::set<Count *> seen;
  for (const Result &result : file.results) {
    Count &count = byRule[{result.rule, result.outcome}];
    ++count.results;
    count.files += seen.insert(&count).second;
    if (result.outcome == Outcome::Unchecked)
      ++numUnchecked;
    else if (result.severity == DiagnosticSeverity::Error)
      ++numErrors;
    else if (result.severity == DiagnosticSeverity::Warning)
      ++numWarnings;
    else
      ++numRemarks;
  }
}

static std::string countOf(uint64_t number, StringRef noun) {
  return (Twine(number) + " " + noun + (number == 1 ? "" : "s")).str();
}

void Summary::print(raw_ostream &os) const {
  auto rows = llvm::to_vector(llvm::make_pointer_range(byRule));
  llvm::sort(rows, [](const auto *lhs, const auto *rhs) {
    return std::tie(rhs->second.results, lhs->first) <
           std::tie(lhs->second.results, rhs->first);
  });
  constexpr const char *layout = "{0,8}  {1,5}  {2,-9}  {3}\n";
  if (!rows.empty())
    os << "\n" << llvm::formatv(layout, "findings", "files", "outcome", "rule");
  for (const auto *row : rows)
    os << llvm::formatv(layout, row->second.results, row->second.files,
                        getOutcomeName(row->first.second), row->first.first);

  os << countOf(numFiles, "file") << ": " << countOf(numErrors, "error") << ", "
     << countOf(numWarnings, "warning") << ", "
     << countOf(numRemarks, "remark");
  if (numKnown != 0)
    os << "; " << numKnown << " more in the baseline";
  if (numUnchecked != 0)
    os << "; " << countOf(numUnchecked, "input") << " not checked";
  os << "\n";
}

json::Value check::toJSON(const Summary &summary) {
  json::Array rules;
  for (const auto &[key, count] : summary.byRule)
    rules.push_back(json::Object{{"rule", key.first},
                                 {"outcome", getOutcomeName(key.second)},
                                 {"findings", count.results},
                                 {"files", count.files}});
  return json::Object{
      {"files", summary.numFiles},         {"errors", summary.numErrors},
      {"warnings", summary.numWarnings},   {"remarks", summary.numRemarks},
      {"unchecked", summary.numUnchecked}, {"baselined", summary.numKnown},
      {"rules", std::move(rules)}};
}
