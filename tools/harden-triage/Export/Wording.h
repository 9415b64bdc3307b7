//===- Wording.h - Our words, as upstream needs them ------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_EXPORT_WORDING_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_EXPORT_WORDING_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace mlir::harden::triage {

/// Returns `example` without the comments that are meant for our tests. If
/// `keepsExpectations`, the expected diagnostics stay, without the rule's id.
std::string cleanExample(StringRef example, StringRef id,
                         bool keepsExpectations);

std::string replaceAll(StringRef text, StringRef from, StringRef to);

/// Breaks a paragraph into lines of at most `width` columns, where it can.
std::string wrap(StringRef paragraph, size_t width = 80);

/// Returns the first lines of `text` as a block of code in Markdown, which
/// nothing in `text` can end.
std::string toCodeBlock(StringRef text);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_EXPORT_WORDING_H
