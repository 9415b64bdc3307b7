//===- Probe.cpp - An example with its oracles ----------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Audit/Probe.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/xxhash.h"

#include <map>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;
namespace json = llvm::json;

constexpr StringLiteral faultNames[] = {"silent", "error", "fatal"};

bool Probe::hasSameExample(const Probe &other) const {
  auto getKey = [](const Probe &probe) {
    return std::tie(probe.rule, probe.flags, probe.sites, probe.input);
  };
  return getKey(*this) == getKey(other);
}

std::string triage::getDigest(StringRef generic) {
  return llvm::utohexstr(llvm::xxh3_64bits(generic.trim()), /*LowerCase=*/true);
}

bool triage::hasOp(StringRef generic, StringRef name) {
  return generic.contains(("\"" + name + "\"(").str());
}

namespace mlir::harden::triage {
/// `json::parse` finds these through the types of their arguments.
static bool fromJSON(const json::Value &value, Fault &fault, json::Path path) {
  const auto *name = llvm::find(faultNames, value.getAsString());
  if (name == std::end(faultNames)) {
    path.report("expected silent, error or fatal");
    return false;
  }
  fault = static_cast<Fault>(name - faultNames);
  return true;
}

static bool fromJSON(const json::Value &value, Probe &probe, json::Path path) {
  json::ObjectMapper mapper(value, path);
  return mapper && mapper.map("name", probe.name) &&
         mapper.map("rule", probe.rule) && mapper.map("kind", probe.kind) &&
         mapper.map("sites", probe.sites) && mapper.map("fault", probe.fault) &&
         mapper.mapOptional("right", probe.right) &&
         mapper.mapOptional("wrong", probe.wrong) &&
         mapper.mapOptional("foldsTo", probe.foldsTo) &&
         mapper.mapOptional("given", probe.given) &&
         mapper.mapOptional("returns", probe.returns) &&
         mapper.mapOptional("lowered", probe.lowered) &&
         mapper.map("flags", probe.flags) && mapper.map("input", probe.input);
}
} // namespace mlir::harden::triage

llvm::Expected<std::vector<Probe>> triage::parseProbes(StringRef text,
                                                       StringRef path) {
  std::vector<Probe> probes;
  for (StringRef line; !text.empty();) {
    std::tie(line, text) = text.split('\n');
    llvm::Expected<Probe> probe = json::parse<Probe>(line, "probe");
    if (!probe)
      return llvm::createFileError(path, probes.size() + 1, probe.takeError());
    probes.push_back(std::move(*probe));
  }
  return probes;
}

std::string triage::printProbes(ArrayRef<Probe> probes) {
  std::multimap<StringRef, Probe> byRule;
  for (const Probe &probe : probes)
    byRule.emplace(probe.rule, probe);

  std::string text;
  llvm::raw_string_ostream os(text);
  for (const Probe &probe : llvm::make_second_range(byRule)) {
    json::OStream json(os);
    auto addIfAny = [&](StringRef key, const auto &value) {
      if (!value.empty())
        json.attribute(key, value);
    };
    json.object([&] {
      json.attribute("name", probe.name);
      json.attribute("rule", probe.rule);
      json.attribute("kind", probe.kind);
      json.attribute("sites", probe.sites);
      json.attribute("fault", faultNames[static_cast<size_t>(probe.fault)]);
      addIfAny("right", probe.right);
      addIfAny("wrong", probe.wrong);
      addIfAny("foldsTo", probe.foldsTo);
      addIfAny("given", probe.given);
      addIfAny("returns", probe.returns);
      addIfAny("lowered", probe.lowered);
      json.attribute("flags", probe.flags);
      json.attribute("input", probe.input);
    });
    os << '\n';
  }
  return text;
}
