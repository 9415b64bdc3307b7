//===- Checkout.h - The user's copy of llvm-project -------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_EXPORT_CHECKOUT_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_EXPORT_CHECKOUT_H

#include "Export/SourceFile.h"
#include "llvm/Support/Error.h"

namespace mlir::harden::triage {

/// The files of one dialect in a checkout of llvm-project, which is only read.
class DialectSources {
public:
  /// Reads the dialect with the lower-case name `dialect`.
  static llvm::Expected<DialectSources> read(StringRef checkout,
                                             StringRef dialect);

  /// Returns the function or the record `name`, and the file that has it.
  std::optional<std::pair<const SourceFile *, Definition>>
  find(StringRef name) const;

  /// Returns the file that implements the ops.
  const SourceFile &getOpsFile() const { return files.front(); }
  /// Returns the test of the dialect's verifiers.
  const SourceFile &getTestFile() const { return files.back(); }

  /// Returns the name of the record that defines the op class `className`.
  std::string getRecordName(StringRef className) const {
    return (name + "_" + className).str();
  }

  /// Returns C++ or IR with each attribute named as this checkout names it.
  std::string translate(StringRef text) const;

  /// Returns whether the file `path` under `mlir/test` mentions `symbol`.
  bool hasTest(StringRef path, StringRef symbol) const;

private:
  std::string checkout;
  /// The name of the dialect in paths and records.
  StringRef name;
  std::vector<SourceFile> files;
  /// Pairs of a name that this checkout lacks, and the one that it has.
  SmallVector<std::pair<StringRef, StringRef>> renamings;
};

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_EXPORT_CHECKOUT_H
