//===- CheckChunk.h - Check one piece of IR ---------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_CHECK_CHECKCHUNK_H
#define MLIR_HARDEN_LIB_CHECK_CHECKCHUNK_H

#include "Check/Result.h"
#include "Support/Chunks.h"
#include "mlir-harden/Core/Settings.h"

namespace mlir::harden::check {

constexpr unsigned defaultTimeout = 120;

struct CheckOptions {
  const DialectRegistry &registry;
  /// Each is tried on a copy of each valid chunk. See `nestPipeline`.
  std::vector<std::string> pipelines;
  bool allowUnregisteredDialects = false;
  bool splitsChunks = true;
  /// The seconds of processor time that a chunk may take, or 0 for any.
  unsigned timeout = defaultTimeout;
  unsigned numJobs = 1;
};

/// Is told what happens as it happens, since the next step may crash.
struct ChunkObserver {
  /// Takes words such as "running 'cse'".
  function_ref<void(const Twine &)> onStep;
  function_ref<void(const Result &)> onResult;
};

/// Parses and verifies `chunk`, which is bytecode or a part of a text, and
/// tries the pipelines on it. It must be followed by a null character. It gets
/// a context of its own, as resources, named types and loaded dialects would
/// carry over from one chunk to the next.
void checkChunk(StringRef path, TextChunk chunk, const CheckOptions &options,
                Settings settings, ChunkObserver observer);

/// Changes the severity of `result` as `reportOnly` and `warningsAsErrors` ask.
/// `checkChunk` ignores these two, so that they do not change what is found.
void applySeverityFlags(const Settings &settings, Result &result);

} // namespace mlir::harden::check

#endif // MLIR_HARDEN_LIB_CHECK_CHECKCHUNK_H
