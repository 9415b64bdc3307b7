//===- Reduce.cpp - Shrinking a reproducer --------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sweep/Reduce.h"
#include "Sweep/Editing.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

namespace {
class Reducer {
public:
  Reducer(const Setup &setup, const Pipeline &pipeline, const Mutant &mutant,
          const Symptom &symptom)
      : setup(setup), pipeline(pipeline), best(mutant), symptom(symptom),
        // An attempt that keeps a hang takes all the time that is allowed.
        attemptsLeft(symptom.kind == SymptomKind::Hang          ? 6
                     : symptom.kind == SymptomKind::OutOfMemory ? 8
                                                                : 200) {}

  Reproducer run();

private:
  bool tryText(Source source);
  bool tryModule(OwningOpRef<ModuleOp> candidate);
  void undoMutations();
  bool tryPasses(ArrayRef<std::string> steps);
  void removePasses();
  void skipToLastPass();
  void removeOps();
  void useCustomForm();

  const Setup &setup;
  Pipeline pipeline;
  Mutant best;
  Symptom symptom;
  unsigned attemptsLeft;
  OwningOpRef<ModuleOp> module;
};
} // namespace

/// Adopts `source` if it shows the symptom.
bool Reducer::tryText(Source source) {
  if (attemptsLeft == 0)
    return false;
  --attemptsLeft;
  Mutant candidate{best.recipe, best.subject, std::move(source)};
  Examiner examiner(setup);
  std::optional<Symptom> found =
      examiner.examine(pipeline, &candidate).front().symptom;
  if (!found || found->kind != symptom.kind)
    return false;
  // Where a bad read leads depends on what the process has done before, so the
  // first run alone settles the cause.
  if (module && found->cause != symptom.cause)
    return false;
  // An error of invalid input is not one of invalid output.
  if (!pipeline.passes.empty() &&
      (symptom.kind == SymptomKind::InvalidOutput ||
       symptom.kind == SymptomKind::Fallback) &&
      !examiner.examine(Pipeline(), &candidate).front().accepted)
    return false;
  best = std::move(candidate);
  symptom = *found;
  return true;
}

bool Reducer::tryModule(OwningOpRef<ModuleOp> candidate) {
  updateSignatures(*candidate);
  if (!tryText(Source::print(*candidate)))
    return false;
  module = std::move(candidate);
  return true;
}

void Reducer::undoMutations() {
  for (size_t i = best.recipe.steps.size(); i-- != 0;) {
    Recipe shorter = best.recipe;
    shorter.steps.erase(shorter.steps.begin() + i);
    if (tryModule(shorter.build()))
      best.recipe = shorter;
  }
}

bool Reducer::tryPasses(ArrayRef<std::string> steps) {
  Pipeline whole = std::exchange(pipeline, pipeline.withSteps(steps));
  if (tryText(best.source))
    return true;
  pipeline = std::move(whole);
  return false;
}

/// Makes the pass that shows the symptom the last, and drops what it can of
/// the others.
void Reducer::removePasses() {
  std::vector<std::string> steps = pipeline.getSteps();
  for (size_t harmless = 0; harmless + 1 < steps.size();) {
    size_t middle = (harmless + steps.size()) / 2;
    if (tryPasses(ArrayRef(steps).take_front(middle)))
      steps.resize(middle);
    else
      harmless = middle;
  }
  for (size_t i = steps.size(); i-- > 1;) {
    std::vector<std::string> fewer = steps;
    fewer.erase(fewer.begin() + i - 1);
    if (tryPasses(fewer))
      steps = std::move(fewer);
  }
}

/// Starts from the IR that the last pass gets.
void Reducer::skipToLastPass() {
  std::vector<std::string> steps = pipeline.getSteps();
  if (steps.size() < 2)
    return;
  Flags flags = pipeline.withSteps(ArrayRef(steps).drop_back()).getFlags();
  flags.emplace_back("--mlir-print-op-generic");
  Outcome before =
      setup.tool.run(flags, best.source.withScript(pipeline.script).str());
  OwningOpRef<ModuleOp> candidate;
  if (before.succeeded())
    candidate = parseGeneric(*module->getContext(), before.output);
  Pipeline whole = std::exchange(pipeline, pipeline.withSteps(steps.back()));
  if (!candidate || !tryModule(std::move(candidate)))
    pipeline = std::move(whole);
}

void Reducer::removeOps() {
  // Whole functions go first. Then users go before what they use.
  for (bool topLevel : {true, false}) {
    for (size_t i = getOps(*module).size(); i-- != 0 && attemptsLeft != 0;) {
      if ((getOps(*module)[i]->getParentOp() == *module) != topLevel)
        continue;
      OwningOpRef<ModuleOp> candidate = module->clone();
      if (succeeded(eraseFromFunction(getOps(*candidate)[i])))
        tryModule(std::move(candidate));
    }
  }

  OwningOpRef<ModuleOp> candidate = module->clone();
  eraseUnusedArguments(*candidate);
  if (getValues(*candidate).size() != getValues(*module).size())
    tryModule(std::move(candidate));
}

/// The custom form is easier to read, but only valid IR has one.
void Reducer::useCustomForm() {
  if (pipeline.passes.empty() || attemptsLeft == 0)
    return;
  Outcome printed =
      setup.tool.run({}, best.source.withScript(pipeline.script).str());
  if (printed.succeeded())
    tryText({StringRef(printed.output).rtrim().str() + "\n", {}});
}

Reproducer Reducer::run() {
  bool recurs = tryModule(best.recipe.build());
  if (recurs) {
    removePasses();
    undoMutations();
    skipToLastPass();
    removeOps();
    useCustomForm();
  }
  return {best.source.withScript(pipeline.script).str(), pipeline,
          symptom.description, recurs};
}

Reproducer triage::reduce(const Setup &setup, const Pipeline &pipeline,
                          const Mutant &mutant, const Symptom &symptom) {
  return Reducer(setup, pipeline, mutant, symptom).run();
}
