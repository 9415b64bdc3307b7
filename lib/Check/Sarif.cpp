//===- Sarif.cpp - Results as SARIF 2.1.0 ---------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Check/Formats.h"
#include "Check/Inputs.h"
#include "Core/RuleSet.h"
#include "Driver/Report.h"
#include "Support/Version.h"
#include "llvm/ADT/StringMap.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::check;
namespace json = llvm::json;

/// In SARIF's messages a single brace starts a placeholder.
static json::Object getMessage(StringRef text) {
  std::string escaped;
  for (char byte : text)
    escaped.append(byte == '{' || byte == '}' ? 2 : 1, byte);
  return json::Object{{"text", toUTF8(escaped)}};
}

static json::Object getLocation(StringRef path, Position position) {
  std::string uri =
      (path.starts_with("/") ? "file://" : "") + encodeURIPath(path);
  json::Object physical{{"artifactLocation", json::Object{{"uri", uri}}}};
  if (position.line != 0) {
    json::Object region{{"startLine", position.line}};
    if (position.column != 0)
      region["startColumn"] = position.column;
    physical["region"] = std::move(region);
  }
  return json::Object{{"physicalLocation", std::move(physical)}};
}

static json::Object describeRule(StringRef id, const RuleSet &rules) {
  json::Object object{{"id", id}};
  if (const RuleState *state = rules.lookup(id)) {
    const Rule &rule = *state->rule;
    object["shortDescription"] = getMessage(rule.getSummary());
    object["fullDescription"] =
        getMessage((rule.getSummary() + " " + rule.getSource()).str());
    object["help"] = getMessage(rule.getRemedy());
    object["properties"] =
        json::Object{{"tags", json::Array{stringifyRuleKind(rule.getKind())}}};
  } else if (id == parserId) {
    object["shortDescription"] = getMessage("MLIR can parse the input.");
  } else if (id == verifierId) {
    object["shortDescription"] = getMessage("MLIR's verifier accepts the IR.");
  } else {
    object["shortDescription"] = getMessage("The pipeline takes the IR.");
  }
  return object;
}

/// Returns what a result and a notification have in common.
static json::Object describe(StringRef path, const Result &result) {
  json::Object location = getLocation(path, result.position);
  if (!result.symbol.empty())
    location["logicalLocations"] =
        json::Array{json::Object{{"name", result.symbol}}};
  json::Array locations;
  locations.push_back(std::move(location));
  return json::Object{{"level", result.severity == DiagnosticSeverity::Remark
                                    ? "note"
                                    : getSeverityName(result.severity)},
                      {"message", getMessage(result.message)},
                      {"locations", std::move(locations)}};
}

static json::Array getRelatedLocations(StringRef path, const Result &result) {
  json::Array related;
  for (const Note &note : getAllNotes(result)) {
    json::Object location = getLocation(path, note.position);
    location["id"] = related.size();
    location["message"] = getMessage(note.message);
    related.push_back(std::move(location));
  }
  return related;
}

void check::printAsSARIF(ArrayRef<FileResults> files, const RuleSet &rules,
                         raw_ostream &os) {
  json::Array results, notifications, descriptions;
  llvm::StringMap<size_t> indices;
  for (const FileResults &file : files)
    for (const Result &result : file.results) {
      json::Object object = describe(file.path, result);
      if (result.outcome == Outcome::Unchecked) {
        notifications.push_back(std::move(object));
        continue;
      }
      auto [index, isNew] =
          indices.try_emplace(result.rule, descriptions.size());
      if (isNew)
        descriptions.push_back(describeRule(result.rule, rules));
      object["ruleId"] = result.rule;
      object["ruleIndex"] = index->second;
      object["relatedLocations"] = getRelatedLocations(file.path, result);
      object["properties"] = json::Object{
          {"outcome", getOutcomeName(result.outcome)}, {"pass", result.pass}};
      results.push_back(std::move(object));
    }

  json::Object driver{{"name", "harden-check"},
                      {"version", getVersion()},
                      {"rules", std::move(descriptions)}};
  json::Object invocation{{"executionSuccessful", notifications.empty()}};
  invocation["toolExecutionNotifications"] = std::move(notifications);
  json::Object run{{"tool", json::Object{{"driver", std::move(driver)}}},
                   {"invocations", json::Array{std::move(invocation)}},
                   {"results", std::move(results)}};
  json::OStream(os, /*IndentSize=*/2)
      .value(json::Object{
          {"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/"
                      "os/schemas/sarif-schema-2.1.0.json"},
          {"version", "2.1.0"},
          {"runs", json::Array{std::move(run)}}});
  os << "\n";
}
