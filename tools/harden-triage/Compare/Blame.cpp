//===- Blame.cpp - The first pass that changes values ---------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compare/Blame.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

/// The prefixes of a pipeline that are tried at a time. A later pass may hide a
/// fault again, so they are tried in order, and not by bisection.
constexpr size_t prefixesPerRound = 6;

/// Takes the results for the prefixes that end at `first` and after. Returns
/// whether they settle `miscompile`.
static bool settle(Miscompile &miscompile, const Compared &compared,
                   size_t first, size_t count) {
  for (size_t i = 0; i != count; ++i) {
    if (compared.getProblem(i).ends_with(changedType)) {
      miscompile.firstStep = miscompile.endStep = 0;
      return true;
    }
    if (const Difference *difference = compared.getDifference(i)) {
      miscompile.difference = *difference;
      miscompile.endStep = first + i;
      return true;
    }
    if (compared.getProblem(i).empty())
      miscompile.firstStep = first + i;
  }
  return false;
}

void triage::blame(Comparer &comparer, const Pipeline &pipeline,
                   MutableArrayRef<Miscompile> miscompiles) {
  std::vector<std::string> steps = pipeline.getSteps();
  auto open = llvm::to_vector(llvm::make_pointer_range(miscompiles));
  for (Miscompile *miscompile : open)
    miscompile->endStep = steps.size();

  for (size_t first = 1; first < steps.size() && !open.empty();
       first += prefixesPerRound) {
    std::vector<std::string> programs;
    std::vector<Case> cases;
    for (const Miscompile *miscompile : open) {
      programs.push_back(miscompile->program);
      cases.push_back({miscompile->program, {}, miscompile->function.id});
    }
    size_t count = std::min(prefixesPerRound, steps.size() - first);
    for (size_t i = 0; i != count; ++i) {
      Pipeline prefix =
          pipeline.withSteps(ArrayRef(steps).take_front(first + i));
      for (auto [one, outcome] :
           llvm::zip_equal(cases, comparer.apply(prefix, programs)))
        one.versions.push_back(std::move(outcome));
    }

    SmallVector<Miscompile *> left;
    for (auto [miscompile, functions] :
         llvm::zip_equal(open, comparer.compare(std::move(cases))))
      if (!settle(*miscompile, functions.front(), first, count))
        left.push_back(miscompile);
    open = std::move(left);
  }
}

std::string triage::getBlamedPasses(const Pipeline &pipeline,
                                    const Miscompile &miscompile) {
  std::vector<std::string> steps = pipeline.getSteps();
  SmallVector<StringRef> names;
  for (size_t i = miscompile.firstStep; i != miscompile.endStep; ++i) {
    StringRef step = StringRef(steps[i]).split('{').first.rtrim(')');
    names.push_back(step.substr(step.rfind('(') + 1));
  }
  return llvm::join(names, " or ");
}
