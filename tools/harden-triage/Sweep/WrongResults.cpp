//===- WrongResults.cpp - Mutants whose values change ---------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sweep/WrongResults.h"
#include "Compare/Main.h"
#include "Compare/Shrink.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

/// Returns what `pipeline` makes of each of `mutants`, in the generic form.
static std::vector<PackedOutcome> applyToAll(const OptTool &tool,
                                             const Pipeline &pipeline,
                                             ArrayRef<const Mutant *> mutants) {
  std::vector<Source> sources;
  for (const Mutant *mutant : mutants)
    sources.push_back(mutant->source.withScript(pipeline.script));
  SmallVector<Packable> modules;
  for (auto [mutant, source] : llvm::zip_equal(mutants, sources))
    modules.push_back({&source, mutant->getPackable().key});
  return transformPacked(tool, pipeline, modules);
}

/// Returns `mutant` with the script of `pipeline`, all in the generic form.
static std::string getProgram(const Comparer &comparer, const Mutant &mutant,
                              const Pipeline &pipeline) {
  std::string text = mutant.source.withScript(pipeline.script).str();
  return pipeline.script.empty() ? text
                                 : comparer.apply({}, text).front().output;
}

/// Returns the first function that differs in `version`, with no program.
static std::optional<Miscompile> findMiscompile(ArrayRef<Compared> functions,
                                                size_t version) {
  for (const Compared &function : functions)
    if (const Difference *difference = function.getDifference(version))
      return Miscompile{"", function, *difference};
  return std::nullopt;
}

std::vector<ValueVerdict>
triage::compareValues(const CompareSetup &setup, ArrayRef<PipelineTask> tasks,
                      ArrayRef<const Mutant *> mutants) {
  std::vector<Case> cases(mutants.size());
  // For each pipeline, the mutants that it has changed and their versions.
  std::vector<SmallVector<std::pair<size_t, size_t>>> changed(tasks.size());
  for (auto [task, places] : llvm::zip_equal(tasks, changed)) {
    const Pipeline &pipeline = task.pipeline;
    SmallVector<size_t> indices;
    SmallVector<const Mutant *> concerned;
    for (size_t index : llvm::seq(task.begin, task.end)) {
      if (pipeline.concerns(mutants[index]->source.module)) {
        indices.push_back(index);
        concerned.push_back(mutants[index]);
      }
    }
    for (auto [index, outcome] : llvm::zip_equal(
             indices, applyToAll(setup.tool, pipeline, concerned))) {
      if (!outcome.succeeded())
        continue;
      places.emplace_back(index, cases[index].versions.size());
      cases[index].versions.push_back(std::move(outcome));
      cases[index].original = mutants[index]->source.str();
    }
  }

  Comparer comparer(setup);
  std::vector<std::vector<Compared>> results =
      comparer.compare(std::move(cases));
  std::vector<ValueVerdict> verdicts(mutants.size());
  for (auto [task, places] : llvm::zip_equal(tasks, changed)) {
    const Pipeline &pipeline = task.pipeline;
    std::vector<Miscompile> miscompiles;
    SmallVector<size_t> indices;
    for (std::pair<size_t, size_t> place : places) {
      auto [index, version] = place;
      verdicts[index].numCompared +=
          llvm::any_of(results[index], [&](const Compared &function) {
            return function.getProblem(place.second).empty();
          });
      if (auto found = findMiscompile(results[index], version)) {
        found->program = getProgram(comparer, *mutants[index], pipeline);
        miscompiles.push_back(std::move(*found));
        indices.push_back(index);
      }
    }
    blame(comparer, pipeline, miscompiles);
    for (auto [index, miscompile] : llvm::zip_equal(indices, miscompiles)) {
      if (miscompile.endStep == 0)
        continue;
      std::string passes = getBlamedPasses(pipeline, miscompile);
      verdicts[index].symptoms.push_back(
          {&pipeline,
           {SymptomKind::WrongResult,
            (passes + " " + mutants[index]->recipe.example->dialect).str(),
            "in " + passes + ": " + miscompile.difference.describe()}});
    }
  }
  return verdicts;
}

Reproducer triage::reduceWrongResult(const CompareSetup &setup,
                                     Pipeline pipeline, const Mutant &mutant,
                                     const Symptom &symptom) {
  Comparer comparer(setup);
  std::string program = getProgram(comparer, mutant, pipeline);
  std::optional<Miscompile> miscompile =
      findMiscompile(comparer.compare(pipeline, program).front(), 0);
  if (miscompile) {
    miscompile->program = program;
    blame(comparer, pipeline, *miscompile);
  }
  if (!miscompile || miscompile->endStep == 0)
    return {program, pipeline, symptom.description, /*recursAlone=*/false};
  std::string passes = getBlamedPasses(pipeline, *miscompile);
  shrink(comparer, pipeline, *miscompile);
  return {addMain(comparer, pipeline, *miscompile).text, pipeline,
          "in " + passes + ": " + miscompile->difference.describe(),
          /*recursAlone=*/true};
}
