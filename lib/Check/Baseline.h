//===- Baseline.h - The findings that are known -----------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_CHECK_BASELINE_H
#define MLIR_HARDEN_LIB_CHECK_BASELINE_H

#include "Check/Result.h"

#include <map>
#include <tuple>

namespace mlir::harden::check {

/// Counts results by file, symbol, rule and message. Lines play no part, so
/// they may move. Files are named from the directory of the baseline, so that
/// it does not matter where the check is run from.
class Baseline {
public:
  static llvm::Expected<Baseline> read(StringRef path);

  /// Returns the baseline that is to be written to `path`, with what is there
  /// now. Fails if that is anything but a baseline.
  static llvm::Expected<Baseline> readForUpdate(StringRef path);

  /// Takes the results that are known out of `file`, each as often as it has
  /// been counted. Returns their number.
  size_t dropKnown(FileResults &file) const;

  /// Replaces what is known of `file`.
  void update(const FileResults &file);

  /// Replaces the file in one step, or fails and leaves it as it was. The
  /// entries of files that no longer exist are left out.
  llvm::Error write() const;

private:
  explicit Baseline(StringRef path) : path(path) {}

  /// The symbol, the rule and the message.
  using Key = std::tuple<std::string, std::string, std::string>;
  using Counts = std::map<Key, uint64_t>;

  static Key getKey(const Result &result);
  std::string getRelativeName(StringRef file) const;

  std::string path;
  std::map<std::string, Counts> files;
};

} // namespace mlir::harden::check

#endif // MLIR_HARDEN_LIB_CHECK_BASELINE_H
