//===- Diff.h - Edits as a unified diff -------------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_EXPORT_DIFF_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_EXPORT_DIFF_H

#include "Export/SourceFile.h"

namespace mlir::harden::triage {

/// Replaces the lines from `begin` up to `end`, which may be none.
struct Edit {
  const SourceFile *file;
  size_t begin, end;
  /// The new lines, each with its newline.
  std::string text;
};

/// Returns the diff that makes `edits`, in the form of `git diff`. Its context
/// keeps clear of `others`, where it can, so that it still applies after
/// patches that make those.
std::string makeDiff(ArrayRef<Edit> edits, ArrayRef<Edit> others);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_EXPORT_DIFF_H
