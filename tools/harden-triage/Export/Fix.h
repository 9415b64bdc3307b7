//===- Fix.h - A rule as lines for upstream's verifiers ---------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// `fixes/<id>.fix` holds the lines that a patch adds, and the names of the
// places where they go. `docs/upstreaming.md` describes the format.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_EXPORT_FIX_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_EXPORT_FIX_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>
#include <vector>

namespace mlir::harden::triage {

/// Where a snippet goes, relative to its function or TableGen record.
enum class Position : uint8_t {
  /// Ahead of the function and its comment.
  Above,
  /// Ahead of the first statement, or of the last.
  Start,
  End,
  /// Next to the first statement, or line of a record, that has the landmark.
  Before,
  After,
  /// In the place of the landmark, which stands for `...` in the snippet.
  Around,
  /// In a new verifier, above the function that the landmark names. If the op
  /// has a verifier by now, at the start of that.
  New,
  /// Nowhere: the landmark is a sign of upstream's own fix.
  Has,
  /// Among the includes of the dialect's ops.
  Include,
};

struct Snippet {
  /// The name of a function or of a record.
  StringRef target;
  Position position;
  StringRef landmark;
  /// A target that mentions `unless` has upstream's own check of `opName`.
  StringRef unless, opName;
  std::string code;
};

struct Fix {
  enum class Status : uint8_t {
    Needed,
    /// LLVM's main branch has a fix of its own.
    Upstream,
    /// Upstream would not take the check, for the reason in `description`.
    Declined,
  };

  /// Returns the name of the dialect, in lower case.
  StringRef getDialect() const { return id.split('-').first; }

  StringRef id;
  Status status = Status::Needed;
  /// The commit message, whose first line is the subject.
  std::string description;
  std::vector<Snippet> snippets;
  /// Upstream's own variables and functions that the snippets use.
  SmallVector<StringRef> uses;
  /// An example that holds one of these is no test for upstream.
  SmallVector<StringRef> omissions;
  /// An example that holds the first text expects the second as its error.
  SmallVector<std::pair<StringRef, StringRef>> expectations;
  /// Upstream's tests whose IR the check rejects: a file under `mlir/test`, and
  /// a symbol in it.
  SmallVector<std::pair<StringRef, StringRef>> invalidTests;
};

/// Returns the fixes that are built in.
ArrayRef<Fix> getFixes();

/// Returns the fix for the rule `id`, or null.
const Fix *findFix(StringRef id);

/// Returns an example of the rule as a test of `fix`, if it makes one.
std::optional<std::string> makeCase(StringRef example, const Fix &fix);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_EXPORT_FIX_H
