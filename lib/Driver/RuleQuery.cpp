//===- RuleQuery.cpp - Answer questions about the rules -------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver/RuleQuery.h"
#include "Core/RuleSet.h"
#include "Driver/Flags.h"
#include "Driver/RuleExamples.h"
#include "Legality/Generic/OptionContracts.h"
#include "mlir-harden/Core/Listing.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace mlir::harden;
namespace json = llvm::json;

bool harden::hasRuleQuery() { return getQuery() != Query::None; }

static LogicalResult explain(MLIRContext *context, StringRef id,
                             raw_ostream &os) {
  if (failed(explainRule(context, id, os)))
    return failure();
  for (const OptionRange &range : getOptionRanges())
    if (range.rule == id)
      os << "Option " << range.option << " of " << range.pass << ": "
         << range.values << "\n";
  for (const RuleExample &example :
       getExamples(*RuleSet::get(context).lookup(id)->rule, *context)) {
    os << "\n" << example.title;
    if (!example.flags.empty())
      os << " (" << example.flags << ")";
    os << ":\n\n";
    for (StringRef line : llvm::split(StringRef(example.text).rtrim(), '\n'))
      os << (line.empty() ? "" : "  ") << line << "\n";
  }
  return success();
}

static void printReference(MLIRContext *context, raw_ostream &os) {
  json::Object byRule;
  for (const RuleState &state : RuleSet::get(context).getRules()) {
    json::Array examples;
    for (const RuleExample &example : getExamples(*state.rule, *context))
      examples.push_back(json::Object{{"title", example.title},
                                      {"test", example.test},
                                      {"flags", example.flags},
                                      {"text", example.text}});
    byRule[state.rule->getId()] = std::move(examples);
  }
  json::Array options;
  for (const OptionRange &range : getOptionRanges())
    options.push_back(json::Object{{"pass", range.pass},
                                   {"option", range.option},
                                   {"rule", range.rule},
                                   {"values", range.values}});
  os << llvm::formatv(
      "{0:2}\n", json::Value(json::Object{{"examples", std::move(byRule)},
                                          {"options", std::move(options)}}));
}

LogicalResult harden::answerRuleQuery(MLIRContext *context, raw_ostream &os) {
  Query query = getQuery();
  if (query == Query::Explain)
    return explain(context, getIdToExplain(), os);
  if (query == Query::Reference)
    printReference(context, os);
  else if (query == Query::ListAsJSON)
    listRulesAsJSON(context, os);
  else
    listRules(context, os);
  return success();
}

LogicalResult harden::consultRules(const DialectRegistry &registry,
                                   const Settings &settings) {
  if (settings.rules.empty() && settings.limits.empty() && !hasRuleQuery())
    return success();
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  llvm::SourceMgr noSources;
  SourceMgrDiagnosticHandler printer(noSources, &context);
  if (failed(configure(&context, settings)))
    return failure();
  return hasRuleQuery() ? answerRuleQuery(&context, llvm::outs()) : success();
}
