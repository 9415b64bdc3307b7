//===- Mutant.h - Examples and their mutants --------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_MUTANT_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_MUTANT_H

#include "Common/Packs.h"
#include "Common/Random.h"

#include <string>

namespace mlir::harden::triage {

/// Valid IR that mutants are made from.
struct Example {
  /// The file and the line that it comes from.
  std::string origin;
  /// The first of Shard, TOSA and Tensor that it has an op of.
  StringRef dialect;
  /// The names of all the dialects that it has an op of.
  std::string dialects;
  OwningOpRef<ModuleOp> module;
};

/// The example and the steps that make a mutant.
struct Recipe {
  static Recipe pick(const Example &example, Random &random);

  /// Makes the mutant. `subject` receives the name of the op that the first
  /// step changed.
  OwningOpRef<ModuleOp> build(StringRef *subject = nullptr) const;

  const Example *example;
  /// Each step is the seed of one mutation. With none, it is the example.
  SmallVector<uint64_t, 4> steps;
};

struct Mutant {
  /// Only mutants of examples with the same dialects share a pack, so the pack
  /// does not hide a pass's failure to load one.
  Packable getPackable() const { return {&source, recipe.example->dialects}; }

  Recipe recipe;
  StringRef subject;
  Source source;
};

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_MUTANT_H
