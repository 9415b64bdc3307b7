//===- Comparer.cpp - Programs before and after passes --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compare/Comparer.h"
#include "Common/Batch.h"
#include "Common/Functions.h"
#include "Run/Signature.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::harden::triage;

StringRef Compared::getProblem(size_t version) const {
  return result.problem.empty() ? result.versions[version].problem
                                : result.problem;
}

const Difference *Compared::getDifference(size_t version) const {
  if (!result.problem.empty() || !result.versions[version].difference)
    return nullptr;
  return &*result.versions[version].difference;
}

Comparer::Comparer(const CompareSetup &setup) : setup(setup) {
  loadDialectsToCompare(context);
}

std::vector<Outcome> Comparer::apply(const Pipeline &pipeline,
                                     ArrayRef<std::string> programs) const {
  Flags flags = pipeline.getFlags();
  flags.emplace_back("--mlir-print-op-generic");
  std::vector<Outcome> outcomes;
  llvm::append_range(outcomes, runBatch(setup.tool, flags, programs));
  return outcomes;
}

namespace {
/// A function on its way to the executor.
struct Pending {
  Compared *compared;
  RunJob job;
  /// The original, and then the versions that have to be lowered, with their
  /// places in `job`.
  std::vector<Unlowered> unlowered = {};
  SmallVector<size_t> places = {};
};
} // namespace

/// Returns why `version` cannot be called as a function of `signature` is, or
/// nothing. That of the LLVM dialect is checked when it is compiled.
static std::string checkCallable(FunctionOpInterface version,
                                 const Signature &signature) {
  if (!version)
    return "it is gone";
  if (!isa<func::FuncOp>(version))
    return "";
  std::optional<Signature> own =
      llvm::expectedToOptional(Signature::get(getType(version)));
  return own && signature.accepts(*own) ? "" : changedType.str();
}

/// Returns whether the passes have taken `module` all the way already.
static bool isLowered(ModuleOp module) {
  return llvm::all_of(getOps(module), [](Operation *op) {
    return op->getName().getDialectNamespace() == "llvm" ||
           (isa<UnrealizedConversionCastOp>(op) && op->use_empty());
  });
}

/// Returns the job for `function`, or records in `compared` why there is none.
static std::optional<Pending> prepare(FunctionOpInterface function,
                                      const Case &input,
                                      ArrayRef<OwningOpRef<ModuleOp>> versions,
                                      Compared &compared) {
  std::string &problem = compared.result.problem;
  // Only a pass that has succeeded shows that the original is valid.
  if (!versions.empty() && llvm::none_of(input.versions, [](const Outcome &o) {
        return o.succeeded();
      })) {
    problem = "the passes fail: " + input.versions.back().explain();
    return std::nullopt;
  }
  compared.type = getType(function);
  llvm::Expected<Signature> signature = Signature::get(compared.type);
  if (!signature) {
    problem = "it cannot be called: " + toString(signature.takeError());
    return std::nullopt;
  }

  OwningOpRef<ModuleOp> original = slice(function);
  std::string text = Source::print(*original).module;
  compared.hints = getHints(*original);
  Pending pending{
      &compared,
      {compared.id.name, llvm::formatv("{0}", compared.type), compared.hints}};
  pending.unlowered.push_back(Unlowered::get(*original, /*isOriginal=*/true));
  for (auto [index, outcome, module] :
       llvm::enumerate(input.versions, versions)) {
    Lowered &lowered = pending.job.versions.emplace_back();
    if (!module) {
      lowered.problem =
          outcome.succeeded()
              ? "it is in a form that cannot be read"
              : "it is missing, as they fail: " + outcome.explain();
      continue;
    }
    FunctionOpInterface version = findFunction(*module, compared.id);
    lowered.problem = checkCallable(version, *signature);
    if (!lowered.problem.empty())
      continue;
    OwningOpRef<ModuleOp> changed = slice(version);
    Source source = Source::print(*changed);
    if (isLowered(*changed) && source.module != text) {
      lowered.module = source.str();
    } else if (source.module != text) {
      pending.unlowered.push_back(Unlowered::get(*changed, false));
      pending.places.push_back(index);
    }
  }
  return pending;
}

/// Lowers the originals, and then the versions of those that can be lowered.
static void lower(const Lowering &lowering, MutableArrayRef<Pending> all) {
  std::vector<Unlowered> functions;
  for (Pending &pending : all)
    functions.push_back(std::move(pending.unlowered.front()));
  std::vector<Lowered> originals = lowering.run(functions);

  functions.clear();
  SmallVector<Lowered *> places;
  for (auto [pending, original] : llvm::zip_equal(all, originals)) {
    pending.job.original = std::move(original);
    if (!pending.job.original.problem.empty())
      continue;
    for (auto [place, version] :
         llvm::zip_equal(pending.places, llvm::drop_begin(pending.unlowered))) {
      functions.push_back(std::move(version));
      places.push_back(&pending.job.versions[place]);
    }
  }
  for (auto [place, lowered] : llvm::zip_equal(places, lowering.run(functions)))
    *place = std::move(lowered);
}

/// Takes both sides of each case through `Comparer::setup.preLowering`. Returns
/// the outcomes for the originals.
static std::vector<Outcome> preLower(const Comparer &comparer,
                                     MutableArrayRef<Case> cases) {
  std::vector<std::string> programs;
  for (const Case &one : cases) {
    programs.push_back(one.original);
    for (const Outcome &version : one.versions)
      if (version.succeeded())
        programs.push_back(version.output);
  }
  std::vector<Outcome> outcomes =
      comparer.apply(comparer.setup.preLowering, programs);
  std::vector<Outcome> originals;
  auto next = std::make_move_iterator(outcomes.begin());
  for (Case &one : cases) {
    if (originals.emplace_back(*next++).succeeded())
      one.original = originals.back().output;
    for (Outcome &version : one.versions)
      if (version.succeeded())
        version = *next++;
  }
  return originals;
}

std::vector<std::vector<Compared>> Comparer::compare(std::vector<Case> cases) {
  std::vector<Outcome> preLowered(cases.size());
  if (!setup.preLowering.passes.empty())
    preLowered = preLower(*this, cases);

  std::vector<std::vector<Compared>> results(cases.size());
  std::vector<Pending> all;
  for (auto [input, start, functions] :
       llvm::zip_equal(cases, preLowered, results)) {
    OwningOpRef<ModuleOp> original = parseGeneric(context, input.original);
    if (!original) {
      functions.emplace_back().result.problem =
          "it is for another version of MLIR";
      continue;
    }
    std::vector<OwningOpRef<ModuleOp>> versions;
    versions.reserve(input.versions.size());
    for (const Outcome &version : input.versions)
      versions.push_back(version.succeeded()
                             ? parseGeneric(context, version.output)
                             : nullptr);
    auto found = getFunctions(*original);
    // What is pending points into the list.
    functions.reserve(found.size());
    for (auto &[id, function] : found) {
      if (input.only ? !(id == *input.only) : !function.isPublic())
        continue;
      Compared &compared = functions.emplace_back(Compared{id});
      if (!start.succeeded())
        compared.result.problem = "it cannot be lowered: " + start.explain();
      else if (auto pending = prepare(function, input, versions, compared))
        all.push_back(std::move(*pending));
    }
  }

  lower(setup.lowering, all);
  std::vector<RunJob> jobs;
  jobs.reserve(all.size());
  for (Pending &pending : all)
    jobs.push_back(std::move(pending.job));
  for (auto [pending, result] : llvm::zip_equal(all, setup.executor.run(jobs)))
    pending.compared->result = std::move(result);
  return results;
}

std::vector<std::vector<Compared>>
Comparer::compare(const Pipeline &pipeline, ArrayRef<std::string> programs,
                  const std::optional<FunctionId> &only) {
  std::vector<Case> cases;
  for (auto [program, outcome] :
       llvm::zip_equal(programs, apply(pipeline, programs)))
    cases.push_back({program, {std::move(outcome)}, only});
  return compare(std::move(cases));
}
