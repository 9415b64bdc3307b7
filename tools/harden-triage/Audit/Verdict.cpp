//===- Verdict.cpp - Whether stock needs a rule ---------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Audit/Verdict.h"
#include "Common/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetOperations.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

/// An error of stock's own fixes nothing: the rule may still compile the op.
static std::set<StringRef> getFixedSites(ArrayRef<Observation> observations) {
  std::set<StringRef> fixed, held;
  for (const Observation &seen : observations) {
    const std::vector<std::string> &sites = seen.example->probe.sites;
    bool passes = seen.behavior == Behavior::Agrees;
    // Its fault could be anywhere.
    if (!passes && sites.empty())
      return {};
    (passes ? fixed : held).insert(sites.begin(), sites.end());
  }
  return llvm::set_difference(fixed, held);
}

static std::string describe(const Observation &seen) {
  const std::string &name = seen.example->probe.name;
  switch (seen.behavior) {
  case Behavior::Crashes:
    return "stock crashes on " + name;
  case Behavior::Hangs:
  case Behavior::ExhaustsMemory:
    return "stock runs out of time or memory on " + name;
  case Behavior::Differs:
  case Behavior::CannotRun:
    return name + " cannot be judged: " + toOneLine(seen.detail);
  default:
    return ("stock " + stringifyBehavior(seen.behavior) + " " + name).str();
  }
}

Verdict triage::getVerdict(const RuleInfo &rule,
                           ArrayRef<Observation> observations) {
  if (observations.empty())
    return {"unknown", "the rule has no example"};
  auto find = [&](auto matches) {
    const Observation *seen = llvm::find_if(observations, matches);
    return seen == observations.end() ? nullptr : seen;
  };
  auto conclude = [&](StringRef needed, std::string reason) {
    return Verdict{needed, std::move(reason),
                   rule.isWorkaround() ? getFixedSites(observations)
                                       : std::set<StringRef>()};
  };

  if (const Observation *seen = find(std::mem_fn(&Observation::showsNeed)))
    return conclude("yes", describe(*seen));
  if (const Observation *seen = find([](const Observation &seen) {
        return seen.behavior < Behavior::Agrees;
      }))
    return conclude("unknown", describe(*seen));
  if (const Observation *seen = find([](const Observation &seen) {
        return seen.behavior == Behavior::Rejects;
      }))
    return conclude(rule.isWorkaround() ? "as-note" : "no", describe(*seen));
  return conclude("no", "stock is right on every example");
}
