//===- Examiner.cpp - From runs to symptoms -------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sweep/Examiner.h"
#include "Common/Batch.h"
#include "Common/Log.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

StringRef triage::stringifySymptomKind(SymptomKind kind) {
  switch (kind) {
  case SymptomKind::Crash:
    return "crash";
  case SymptomKind::Hang:
    return "hang";
  case SymptomKind::OutOfMemory:
    return "out-of-memory";
  case SymptomKind::InvalidOutput:
    return "invalid-output";
  case SymptomKind::Fallback:
    return "fallback";
  case SymptomKind::SilentFailure:
    return "silent-failure";
  case SymptomKind::Refusal:
    return "refusal";
  case SymptomKind::WrongResult:
    return "wrong-result";
  }
  llvm_unreachable("unknown kind of symptom");
}

std::vector<Outcome> Examiner::readBack(ArrayRef<std::string> outputs) {
  std::vector<std::string> unread;
  SmallVector<size_t> indices;
  for (auto [index, output] : llvm::enumerate(outputs)) {
    if (!validOutputs.contains(llvm::xxh3_64bits(output))) {
      unread.push_back(output);
      indices.push_back(index);
    }
  }

  std::vector<Outcome> outcomes(outputs.size());
  const OptTool &reader = setup.stock ? *setup.stock : setup.tool;
  for (auto [index, outcome] :
       llvm::zip_equal(indices, runBatch(reader, {}, unread))) {
    if (outcome.succeeded())
      validOutputs.insert(llvm::xxh3_64bits(outputs[index]));
    outcomes[index] = std::move(outcome);
  }
  return outcomes;
}

/// Describes a fault. One without a trace can be told from the next only by the
/// pass and the op.
static Symptom describeFault(const Pipeline &pipeline, const Mutant &mutant,
                             const Outcome &outcome) {
  std::string place = (pipeline.getFamily() + " " + mutant.subject).str();
  if (outcome.ending == Ending::Hang)
    return {SymptomKind::Hang, place,
            ("on a mutant of " + mutant.subject).str()};
  CrashSite site = getCrashSite(outcome.log);
  return {outcome.ending == Ending::Crash ? SymptomKind::Crash
                                          : SymptomKind::OutOfMemory,
          site.signature.empty() ? place : site.signature, site.description};
}

static Symptom describeUnreadable(StringRef log) {
  StringRef error = getFirstError(log);
  if (!error.empty())
    return {SymptomKind::InvalidOutput, generalize(error),
            ("the output is not read back: " + error).str()};
  CrashSite site = getCrashSite(log);
  return {SymptomKind::InvalidOutput, site.signature,
          "reading the output back is fatal: " + site.description};
}

/// A pass that refuses IR and a verifier that refuses the pass's result print
/// the same kind of error. Only the second goes away without the verifier. So
/// does an error that another module of the pack has caused, as `tosa-validate`
/// remembers the variables of each module that it has seen.
bool Examiner::isVerifierError(const Pipeline &pipeline, const Mutant &mutant,
                               const std::string &cause) {
  auto [entry, isNew] = verifierErrors.try_emplace(cause);
  if (isNew) {
    auto recurs = [&](const char *verification) {
      Flags flags = pipeline.getFlags();
      flags.emplace_back(verification);
      Outcome alone = setup.tool.run(flags, mutant.source.str());
      return generalize(getFirstError(alone.log)) == cause;
    };
    entry->second =
        !recurs("--verify-each=false") && recurs("--verify-each=true");
  }
  return entry->second;
}

std::optional<Symptom> Examiner::judgeError(const Pipeline &pipeline,
                                            const Mutant &mutant,
                                            StringRef log) {
  StringRef error = getFirstError(log), rule = getRuleId(error);
  if (error.empty())
    return Symptom{SymptomKind::SilentFailure,
                   (pipeline.getFamily() + " " + mutant.subject).str(),
                   ("on a mutant of " + mutant.subject).str()};
  if (pipeline.passes.empty() || error.starts_with("failed to legalize") ||
      rule.starts_with("budget-") || rule.starts_with("option-"))
    return std::nullopt;
  if (rule.starts_with("lower-") || rule.starts_with("fold-"))
    return Symptom{SymptomKind::Refusal, (rule + " " + getOpName(error)).str(),
                   error.str()};

  std::string cause = generalize(error);
  StringRef named = findRuleId(getErrors(log).front());
  if (rule.empty() && named.starts_with("pass-"))
    return Symptom{SymptomKind::Fallback, cause, error.str()};
  // The input has been verified, so any other rule objects to a result.
  if (setup.seeks(SymptomKind::InvalidOutput) &&
      (!rule.empty() || isVerifierError(pipeline, mutant, cause)))
    return Symptom{SymptomKind::InvalidOutput, cause, error.str(),
                   /*hasRuleId=*/!named.empty()};
  return std::nullopt;
}

/// Keeps the refusals that stock shows to be needless. Most are of IR that
/// kills stock, which costs a process each time, so only a sample is tried.
void Examiner::confirmRefusals(const Pipeline &pipeline,
                               ArrayRef<const Mutant *> mutants,
                               MutableArrayRef<MutantVerdict> verdicts) {
  std::vector<std::string> inputs, outputs;
  SmallVector<std::pair<MutantVerdict *, Symptom>, 0> suspects, completed;
  for (auto [mutant, verdict] : llvm::zip_equal(mutants, verdicts)) {
    if (!verdict.symptom || verdict.symptom->kind != SymptomKind::Refusal)
      continue;
    std::string key = (pipeline.getFamily() + verdict.symptom->cause).str();
    if (setup.stock && numTried[key]++ < setup.refusalSamples) {
      inputs.push_back(mutant->source.str());
      suspects.emplace_back(&verdict, *verdict.symptom);
    }
    verdict.symptom.reset();
  }
  if (suspects.empty())
    return;

  for (auto [suspect, outcome] : llvm::zip_equal(
           suspects, runBatch(*setup.stock, pipeline.getFlags(), inputs))) {
    if (outcome.succeeded()) {
      completed.push_back(suspect);
      outputs.push_back(std::move(outcome.output));
    }
  }
  for (auto [suspect, check] : llvm::zip_equal(completed, readBack(outputs)))
    if (check.succeeded())
      suspect.first->symptom = suspect.second;
}

std::vector<MutantVerdict> Examiner::examine(const Pipeline &pipeline,
                                             ArrayRef<const Mutant *> mutants) {
  if (!pipeline.script.empty()) {
    std::vector<Mutant> scripted;
    for (const Mutant *mutant : mutants)
      scripted.push_back({mutant->recipe, mutant->subject,
                          mutant->source.withScript(pipeline.script)});
    Pipeline plain = pipeline;
    plain.script.clear();
    return examine(plain, llvm::to_vector(llvm::make_pointer_range(
                              std::as_const(scripted))));
  }

  SmallVector<Packable> modules;
  for (const Mutant *mutant : mutants)
    modules.push_back(mutant->getPackable());
  auto check = [&](ArrayRef<std::string> outputs) { return readBack(outputs); };
  std::vector<MutantVerdict> verdicts;
  for (auto [mutant, outcome] : llvm::zip_equal(
           mutants, runPacked(setup.tool, pipeline, modules,
                              setup.seeks(SymptomKind::InvalidOutput)
                                  ? OutputCheck(check)
                                  : nullptr))) {
    MutantVerdict &verdict = verdicts.emplace_back();
    verdict.accepted = outcome.succeeded() && !outcome.hasInvalidOutput;
    if (outcome.isFault())
      verdict.symptom = describeFault(pipeline, *mutant, outcome);
    else if (outcome.hasInvalidOutput)
      verdict.symptom = describeUnreadable(outcome.log);
    else if (!outcome.succeeded())
      verdict.symptom = judgeError(pipeline, *mutant, outcome.log);
    if (verdict.symptom && !setup.seeks(verdict.symptom->kind))
      verdict.symptom.reset();
  }
  confirmRefusals(pipeline, mutants, verdicts);
  return verdicts;
}
