//===- Report.h - The file behind --harden-report ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_DRIVER_REPORT_H
#define MLIR_HARDEN_LIB_DRIVER_REPORT_H

#include "mlir-harden/Core/Finding.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/raw_ostream.h"

#include <memory>
#include <mutex>

namespace mlir::harden {

/// Returns "error", "warning" or "remark".
StringRef getSeverityName(DiagnosticSeverity severity);

/// Returns "file:line:column", or what MLIR prints if `loc` has no such part.
std::string getLocationText(Location loc);

/// A file of findings, a line of JSON each, that many processes append to.
class Report {
public:
  static llvm::Expected<std::shared_ptr<Report>> open(StringRef path);

  Report(StringRef path, std::error_code &error);

  /// Appends `finding`, made in the file `input`. This is thread-safe.
  void append(const Finding &finding, StringRef input);

private:
  std::string path;
  std::mutex mutex;
  llvm::raw_fd_ostream stream;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_DRIVER_REPORT_H
