//===- Pipelines.h - The passes that a sweep runs ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_PIPELINES_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_PIPELINES_H

#include "Common/OptTool.h"

#include <string>
#include <vector>

namespace mlir::harden::triage {

/// Passes to run on a module.
struct Pipeline {
  /// Returns the pipeline of `passes`, a list with commas, in which each pass
  /// runs on the kind of op that it needs.
  static Pipeline nest(StringRef passes);

  /// Reads the passes that a user has given: a pipeline, with or without its
  /// `builtin.module(...)`, or the flags of an opt tool. A pass that `tool`
  /// cannot run on a module is run on its functions.
  static llvm::Expected<Pipeline> parse(const OptTool &tool, StringRef text);

  /// Returns whether the passes have anything to do in the generic `text`.
  bool concerns(StringRef text) const;

  /// Returns the flags that run the passes on a module or, if `nested`, on each
  /// module within it.
  Flags getFlags(bool nested = false) const;

  /// Returns what to call it in a report.
  StringRef getName() const;

  /// Returns what tells two findings apart if nothing else does.
  StringRef getFamily() const { return isRandom ? "sequence" : getName(); }

  /// Returns each pass on its own, nested as it is in the whole.
  std::vector<std::string> getSteps() const;
  /// Returns this pipeline with `steps` in the place of its own.
  Pipeline withSteps(ArrayRef<std::string> steps) const;

  /// In the syntax of `--pass-pipeline`. With none, the IR is only verified.
  std::string passes;
  /// Words, of which the IR must have one. With none, any IR will do.
  StringRef triggers = "";
  /// A module for `transform-interpreter`, which is put into the IR.
  std::string script = "";
  bool isRandom = false;
};

/// Returns the first line of a reproducer, with its line break.
std::string getRunLine(const OptTool &tool, const Pipeline &pipeline);

/// Returns a pipeline for each upstream pass that works on the three dialects.
std::vector<Pipeline> getDefaultPipelines();

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_PIPELINES_H
