//===- ThreadDiagnostics.h - Diagnostics of one thread ----------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_SUPPORT_THREADDIAGNOSTICS_H
#define MLIR_HARDEN_LIB_SUPPORT_THREADDIAGNOSTICS_H

#include "mlir/IR/Diagnostics.h"
#include "llvm/Support/Threading.h"

namespace mlir::harden {

/// A scoped handler of the diagnostics of the current thread. Those of other
/// threads go on to the next handler, as do those for which `handler` fails.
class ThreadDiagnosticHandler : public ScopedDiagnosticHandler {
public:
  template <typename Fn>
  ThreadDiagnosticHandler(MLIRContext *context, Fn handler)
      : ScopedDiagnosticHandler(
            context,
            [handler, thread = llvm::get_threadid()](Diagnostic &diag) {
              return llvm::get_threadid() == thread ? handler(diag) : failure();
            }) {}
};

/// A scoped handler that drops the diagnostics of the current thread.
class SuppressDiagnostics : public ThreadDiagnosticHandler {
public:
  explicit SuppressDiagnostics(MLIRContext *context)
      : ThreadDiagnosticHandler(context,
                                [](Diagnostic &) { return success(); }) {}
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_SUPPORT_THREADDIAGNOSTICS_H
