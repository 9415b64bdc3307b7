//===- Jit.h - From the LLVM dialect to machine code ------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_JIT_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_JIT_H

#include "mlir/IR/MLIRContext.h"
#include "llvm/Support/Error.h"

#include <memory>
#include <vector>

namespace llvm::orc {
class LLJIT;
} // namespace llvm::orc

namespace mlir::harden::triage {

/// The bits of each scalar of a list of LLVM values, with 0 for a pointer.
using Widths = std::vector<unsigned>;

/// A function that is ready to be called.
struct Compiled {
  /// Resets the globals and calls the function. Each scalar of the arguments,
  /// and then of the results, has a word.
  void (*entry)(uint64_t *words);
  Widths arguments, results;
};

class Jit {
public:
  static llvm::Expected<std::unique_ptr<Jit>> create();
  ~Jit();

  MLIRContext &getContext() { return context; }

  /// Compiles the function `name` of the generic `module`, instrumented for the
  /// runtime. It gives null if asked for noise where nothing rounds.
  llvm::Expected<Compiled> compile(StringRef module, StringRef name,
                                   bool hasNoise = false);

private:
  explicit Jit(std::unique_ptr<llvm::orc::LLJIT> jit);

  MLIRContext context{MLIRContext::Threading::DISABLED};
  std::string lastError;
  std::unique_ptr<llvm::orc::LLJIT> jit;
  unsigned numCompiled = 0;
};

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_JIT_H
