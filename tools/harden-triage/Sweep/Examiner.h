//===- Examiner.h - From runs to symptoms -----------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_EXAMINER_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_EXAMINER_H

#include "Common/Packs.h"
#include "Sweep/Mutant.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"

#include <optional>
#include <set>

namespace mlir::harden::triage {

enum class SymptomKind : uint8_t {
  Crash,
  Hang,
  OutOfMemory,
  /// The output does not verify, or does not parse again.
  InvalidOutput,
  /// The output does not verify, and only a note says which pass broke it.
  Fallback,
  /// The tool fails and gives no error.
  SilentFailure,
  /// A rule stops a pass that stock completes with valid output.
  Refusal,
  /// The output computes other values than the input.
  WrongResult,
};

StringRef stringifySymptomKind(SymptomKind kind);

/// What is wrong with the way that a tool treats one mutant.
struct Symptom {
  SymptomKind kind;
  /// Equal for two symptoms of one kind that seem to have one cause.
  std::string cause;
  std::string description;
  /// The error for an invalid output names a rule.
  bool hasRuleId = false;
};

struct CompareSetup;

/// What is tested, and what for.
struct Setup {
  bool seeks(SymptomKind kind) const { return sought.count(kind); }
  bool seeksOnly(SymptomKind kind) const { return sought == std::set{kind}; }

  OptTool tool;
  /// Reads outputs back and is the measure of refusals. Without it, the tool
  /// reads its own outputs and no refusal is found.
  std::optional<OptTool> stock;
  std::set<SymptomKind> sought;
  /// How many refusals of each rule and op one examiner tries on stock.
  unsigned refusalSamples;
  /// Is there if wrong results are sought.
  const CompareSetup *comparing = nullptr;
};

struct MutantVerdict {
  /// The tool finished with no error.
  bool accepted = false;
  std::optional<Symptom> symptom;
};

/// Runs mutants and judges the results. It belongs to one thread.
class Examiner {
public:
  explicit Examiner(const Setup &setup) : setup(setup) {}

  std::vector<MutantVerdict> examine(const Pipeline &pipeline,
                                     ArrayRef<const Mutant *> mutants);

private:
  std::vector<Outcome> readBack(ArrayRef<std::string> outputs);
  std::optional<Symptom> judgeError(const Pipeline &pipeline,
                                    const Mutant &mutant, StringRef log);
  bool isVerifierError(const Pipeline &pipeline, const Mutant &mutant,
                       const std::string &cause);
  void confirmRefusals(const Pipeline &pipeline,
                       ArrayRef<const Mutant *> mutants,
                       MutableArrayRef<MutantVerdict> verdicts);

  const Setup &setup;
  /// The hashes of the outputs that have been read back. Most passes leave
  /// most IR as it is.
  llvm::DenseSet<uint64_t> validOutputs;
  /// For the cause of an error, whether it came from verification after a pass.
  llvm::StringMap<bool> verifierErrors;
  /// How many refusals of each cause have been tried on stock.
  llvm::StringMap<unsigned> numTried;
};

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_EXAMINER_H
