//===- Mutant.h - Examples and their mutants --------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_MUTANT_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_MUTANT_H

#include "Common/Random.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

#include <set>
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

/// A module as text, in parts that can be joined with those of other modules.
struct Source {
  /// Prints `module` in the generic form, which needs no valid IR.
  static Source print(ModuleOp module);

  /// Returns the text of a whole file.
  std::string str() const;

  /// Returns the module with the `script` of a pipeline in it.
  Source withScript(StringRef script) const;

  std::string module;
  /// The entries of the section that holds the data of `dense_resource`.
  std::set<std::string> resources;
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
  Recipe recipe;
  StringRef subject;
  Source source;
};

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_MUTANT_H
