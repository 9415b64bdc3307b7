//===- Probes.cpp - What the probes say of the linked MLIR ----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Probes.h"
#include "Compat/Revision.h"
#include "Core/RuleSet.h"
#include "Core/Selection.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"

using namespace mlir;
using namespace mlir::harden;

constexpr StringLiteral variable = "MLIR_HARDEN_PROBE_RESULT";

/// Returns the result that the environment names, or else that of the build.
static std::string readResult() {
  if (std::optional<std::string> path = llvm::sys::Process::GetEnv(variable)) {
    auto buffer = llvm::MemoryBuffer::getFile(*path);
    if (!buffer)
      llvm::reportFatalUsageError("cannot read " + variable + "=" + *path +
                                  ": " + buffer.getError().message());
    return (*buffer)->getBuffer().str();
  }
  // Nothing shows which commit a result from another build is about.
  if (!MLIR_HARDEN_RUNS_PROBES && isBetweenReleases() && mlirRevision.empty())
    return "";
  return
#include "ProbeResult.inc"
      ;
}

namespace {
/// A result of `harden-probe`. Its first line names the MLIR, and each other
/// has the id of a rule and the members of its verdict, divided by tabs.
class ProbeResult {
public:
  ProbeResult() : text(readResult()) {
    auto [mlir, lines] = StringRef(text).split('\n');
    if (mlir != "MLIR " + getMLIRName()) {
      missing.reason = "this MLIR has not been probed";
      return;
    }
    for (StringRef line : llvm::split(lines.rtrim('\n'), '\n')) {
      SmallVector<StringRef> fields;
      line.split(fields, '\t');
      if (fields.size() < 3)
        llvm::reportFatalUsageError("a result of the probes has the line '" +
                                    line + "', which has fewer than 3 fields");
      verdicts[fields[0]] = {
          fields[1], fields[2], {fields.begin() + 3, fields.end()}};
    }
  }

  const ProbeVerdict &lookup(StringRef id) const {
    auto it = verdicts.find(id);
    return it == verdicts.end() ? missing : it->second;
  }

private:
  std::string text;
  DenseMap<StringRef, ProbeVerdict> verdicts;
  ProbeVerdict missing{"unknown", "the rule has no probe"};
};
} // namespace

const ProbeVerdict *harden::getProbeVerdict(const Rule &rule) {
  if (!llvm::is_contained({RuleKind::Precondition, RuleKind::Veto,
                           RuleKind::Budget, RuleKind::Option},
                          rule.getKind()))
    return nullptr;
  static const ProbeResult result;
  return &result.lookup(rule.getId());
}

bool harden::isOffByProbe(const RuleSet &rules, const Rule &rule, StringRef op,
                          StringRef rewrite) {
  const ProbeVerdict *verdict = getProbeVerdict(rule);
  // What breaks an assumed rule is kept from the checks after it even if the
  // rule is off, and their faults may well remain.
  return verdict && !rule.isAssumed() &&
         llvm::any_of(verdict->fixedSites,
                      [&](StringRef site) {
                        return site.split(" in ") == std::pair(op, rewrite);
                      }) &&
         !isSelected(rule, rules.getSettings().rules, /*onByDefault=*/false);
}
