//===- Mutant.cpp - Examples and their mutants ----------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sweep/Mutant.h"
#include "Sweep/Editing.h"
#include "Sweep/Mutations.h"

using namespace mlir;
using namespace mlir::harden::triage;

namespace {
struct Mutation {
  Operation *(*apply)(Operation *, Random &);
  /// How often it is tried, against the others.
  unsigned weight;
};
} // namespace

constexpr Mutation mutations[] = {
    {mutateAttribute, 24}, {toggleAttribute, 2}, {mutateConstant, 14},
    {changeStorage, 5},    {makeConstant, 12},   {makeVariable, 3},
    {mutateType, 18},      {replaceSize, 10},    {replaceElementType, 10},
    {loosenResults, 8},    {mutateOperands, 5},  {mutateStructure, 2},
    {lengthenChain, 4}};

static const Mutation &pickMutation(Random &random) {
  size_t ticket = random.below(llvm::sum_of(
      llvm::map_range(mutations, [](Mutation m) { return m.weight; })));
  const Mutation *mutation = mutations;
  for (; ticket >= mutation->weight; ++mutation)
    ticket -= mutation->weight;
  return *mutation;
}

Recipe Recipe::pick(const Example &example, Random &random) {
  Recipe recipe{&example, {}};
  for (int count = random.pick({1, 1, 1, 2, 2, 2, 3, 4}); count != 0; --count)
    recipe.steps.push_back(random.next());
  return recipe;
}

OwningOpRef<ModuleOp> Recipe::build(StringRef *subject) const {
  constexpr unsigned maxAttempts = 8;
  OwningOpRef<ModuleOp> module = example->module.get().clone();
  for (uint64_t step : steps) {
    Random random(step);
    Operation *changed = nullptr;
    for (unsigned i = 0; i != maxAttempts && !changed; ++i)
      changed = pickMutation(random).apply(*module, random);
    if (changed && subject && subject->empty())
      *subject = changed->getName().getStringRef();
  }
  updateSignatures(*module);
  return module;
}
