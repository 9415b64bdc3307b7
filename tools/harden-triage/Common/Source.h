//===- Source.h - IR in the generic form ------------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_SOURCE_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_SOURCE_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

#include <set>
#include <string>

namespace mlir::harden::triage {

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

/// Parses what a tool has printed in the generic form, and does not verify it.
OwningOpRef<ModuleOp> parseGeneric(MLIRContext &context, StringRef text);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_SOURCE_H
