//===- Formats.h - The formats of harden-check ------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_CHECK_FORMATS_H
#define MLIR_HARDEN_LIB_CHECK_FORMATS_H

#include "Check/Summary.h"

namespace mlir::harden {
class RuleSet;
} // namespace mlir::harden

namespace mlir::harden::check {

/// These print one file's results, as soon as they are there.
void printAsText(const FileResults &file, raw_ostream &os);
void printForGitHub(const FileResults &file, raw_ostream &os);

/// These print one document for the whole run.
void printAsJSON(ArrayRef<FileResults> files, const Summary &summary,
                 raw_ostream &os);
void printAsSARIF(ArrayRef<FileResults> files, const RuleSet &rules,
                  raw_ostream &os);

/// Returns `text` with its control characters spelled as in MLIR's strings, so
/// that it stays on its line and does not drive a terminal.
std::string escapeControls(StringRef text);

} // namespace mlir::harden::check

#endif // MLIR_HARDEN_LIB_CHECK_FORMATS_H
