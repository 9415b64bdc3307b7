//===- Packs.cpp - Many mutants for one context ---------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// To set up a context and a pass costs far more than to run the pass on a few
// ops. So mutants travel in packs, each as a module within a common one. Those
// that get an error leave the pack, and the rest run again until the pack gets
// through. A pack that faults, or whose error has no line, is run one by one.
//
// Only mutants of examples with the same dialects share a pack, so the pack
// does not hide a pass's failure to load one.
//
//===----------------------------------------------------------------------===//

#include "Sweep/Packs.h"
#include "Common/Batch.h"
#include "Common/Log.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

/// With fewer mutants, a pack saves less than its second run costs.
constexpr size_t minPackSize = 3;
/// A pack has the time and memory of one run, and runs again if it fails.
constexpr size_t maxPackBytes = 128 << 10;

namespace {
/// The indices of mutants.
using Pack = SmallVector<size_t>;

class PackedRun {
public:
  PackedRun(const OptTool &tool, const Pipeline &pipeline,
            ArrayRef<const Mutant *> mutants, OutputCheck checkOutputs)
      : tool(tool), pipeline(pipeline), mutants(mutants),
        checkOutputs(checkOutputs), outcomes(mutants.size()) {}

  std::vector<MutantOutcome> run() &&;

private:
  std::string print(const Pack &pack) const;
  Pack removeFailed(const Pack &pack, const ChunkOutcome &outcome);
  std::vector<Pack> runPacks(ArrayRef<Pack> packs);
  void runSingles();

  const OptTool &tool;
  const Pipeline &pipeline;
  ArrayRef<const Mutant *> mutants;
  OutputCheck checkOutputs;

  std::vector<MutantOutcome> outcomes;
  Pack singles;
};
} // namespace

std::string PackedRun::print(const Pack &pack) const {
  Source whole{"module {\n", {}};
  for (size_t index : pack) {
    const Source &source = mutants[index]->source;
    whole.module += source.module;
    whole.resources.insert(source.resources.begin(), source.resources.end());
  }
  whole.module += "}\n";
  return whole.str();
}

/// Records the errors of `outcome`, and returns the mutants that have none.
Pack PackedRun::removeFailed(const Pack &pack, const ChunkOutcome &outcome) {
  SmallVector<LoggedError> errors = getErrors(outcome.log);
  Pack rest;
  unsigned begin = outcome.firstLine + 1;
  for (size_t index : pack) {
    unsigned end = begin + llvm::count(mutants[index]->source.module, '\n');
    const auto *first = llvm::find_if(errors, [&](const LoggedError &error) {
      return error.line >= begin && error.line < end;
    });
    if (first == errors.end())
      rest.push_back(index);
    else
      outcomes[index] = {{Ending::Error, "", first->withNotes.str()}};
    begin = end;
  }
  return rest;
}

/// Runs each pack once, and returns the packs that have to run again.
std::vector<Pack> PackedRun::runPacks(ArrayRef<Pack> packs) {
  std::vector<std::string> inputs, outputs;
  for (const Pack &pack : packs)
    inputs.push_back(print(pack));

  std::vector<Pack> again, passed;
  for (auto [pack, outcome] : llvm::zip_equal(
           packs, runBatch(tool, pipeline.getFlags(/*nested=*/true), inputs))) {
    if (outcome.succeeded()) {
      passed.push_back(pack);
      outputs.push_back(std::move(outcome.output));
      continue;
    }
    Pack rest = outcome.isFault() ? pack : removeFailed(pack, outcome);
    if (rest.size() == pack.size() || rest.size() < minPackSize)
      singles.append(rest);
    else
      again.push_back(std::move(rest));
  }

  if (checkOutputs)
    for (auto [pack, check] : llvm::zip_equal(passed, checkOutputs(outputs)))
      if (!check.succeeded())
        singles.append(pack);
  return again;
}

void PackedRun::runSingles() {
  std::vector<std::string> inputs, outputs;
  for (size_t index : singles)
    inputs.push_back(mutants[index]->source.str());

  Pack passed;
  for (auto [index, outcome] :
       llvm::zip_equal(singles, runBatch(tool, pipeline.getFlags(), inputs))) {
    if (outcome.succeeded()) {
      passed.push_back(index);
      outputs.push_back(std::move(outcome.output));
    } else {
      outcomes[index] = {std::move(outcome)};
    }
  }

  if (checkOutputs)
    for (auto [index, check] : llvm::zip_equal(passed, checkOutputs(outputs)))
      if (!check.succeeded())
        outcomes[index] = {{Ending::Success, "", std::move(check.log)},
                           /*hasInvalidOutput=*/true};
}

std::vector<MutantOutcome> PackedRun::run() && {
  std::vector<Pack> packs;
  // For each set of dialects, the pack that is being filled and its size.
  llvm::StringMap<std::pair<size_t, size_t>> open;
  for (auto [index, mutant] : llvm::enumerate(mutants)) {
    auto [entry, isNew] = open.try_emplace(mutant->recipe.example->dialects);
    auto &[pack, bytes] = entry->second;
    bytes += mutant->source.module.size();
    if (isNew || bytes > maxPackBytes) {
      entry->second = {packs.size(), mutant->source.module.size()};
      packs.emplace_back();
    }
    packs[pack].push_back(index);
  }
  llvm::erase_if(packs, [&](const Pack &pack) {
    if (pack.size() < minPackSize)
      singles.append(pack);
    return pack.size() < minPackSize;
  });

  while (!packs.empty())
    packs = runPacks(packs);
  runSingles();
  return std::move(outcomes);
}

std::vector<MutantOutcome> triage::runPacked(const OptTool &tool,
                                             const Pipeline &pipeline,
                                             ArrayRef<const Mutant *> mutants,
                                             OutputCheck checkOutputs) {
  return PackedRun(tool, pipeline, mutants, checkOutputs).run();
}
