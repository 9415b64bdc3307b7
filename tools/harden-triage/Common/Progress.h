//===- Progress.h - Showing progress ----------------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_PROGRESS_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_PROGRESS_H

#include "llvm/ADT/Twine.h"
#include "llvm/Support/raw_ostream.h"

namespace mlir::harden::triage {

/// A terminal has one line written over and over; a log gets each line. An
/// empty `text` clears the line.
inline void showProgress(const llvm::Twine &text) {
  if (llvm::errs().is_displayed())
    llvm::errs() << "\033[K" << text << '\r';
  else if (!text.isTriviallyEmpty())
    llvm::errs() << text << '\n';
}

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_PROGRESS_H
