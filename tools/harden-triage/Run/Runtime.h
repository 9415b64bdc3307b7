//===- Runtime.h - What compiled code runs on -------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Whatever a program leaves undefined gets the value of a filler byte: fresh
// and freed memory, the bytes around a buffer, and poison. A program that
// gives other results with another filler depends on something undefined.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_RUNTIME_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_RUNTIME_H

#include "mlir/Support/LLVM.h"
#include "llvm/Support/Error.h"

#include <string>

namespace mlir::harden::triage {

/// How a call ended.
enum class Exit : uint8_t {
  Returned,
  Trapped,
  OutOfBounds,
  Crashed,
  TimedOut,
  OutOfMemory,
  /// It called an external function that nothing defines.
  Unresolved,
};

/// The ways in which rounding errors are imitated.
enum class Noise : uint8_t { Random, Upward, Downward, None };

/// What differs between calls with the same arguments.
struct Conditions {
  uint8_t filler;
  /// Poison is the filler, and not what the processor happens to compute.
  bool fillsPoison = true;
  Noise noise = Noise::Random;
  unsigned noiseSeed = 0;
  /// The first buffers have nothing mapped around them, so that a stray access
  /// crashes. That memory is not given back.
  bool isolates = false;
};

/// The state and the functions that instrumented code refers to. A process
/// makes one call at a time.
namespace runtime {

/// The most bytes of a value that `poison` and `getNoise` serve.
constexpr size_t maxValueBytes = 4096;

extern uint8_t poison[maxValueBytes];
extern bool fillsPoison;

/// Ends the call with `exit`, an `Exit`, if `condition` is not 0.
void stopIf(uint32_t condition, uint32_t exit, const char *reason);
void fill(void *memory, uint64_t size);
/// Returns `maxValueBytes` numbers, each of them -1, 0 or 1.
const int8_t *getNoise();
/// Counts `size` bytes against the cap, and ends the call if they pass it.
void reserve(uint64_t size);
void *allocate(uint64_t size);

/// Makes the functions of the libraries at `paths` available.
llvm::Error loadLibraries(ArrayRef<std::string> paths);
/// Returns the address of an external symbol, or null. Of the C library, only
/// functions that compute or print are offered: the arguments are arbitrary.
void *lookUp(StringRef name);

/// Runs `body` with at most `bytes` of memory. It must hold nothing with a
/// destructor while compiled code runs. Returns how it ended, and any reason.
std::pair<Exit, StringRef> run(Conditions conditions, uint64_t bytes,
                               function_ref<void()> body);

} // namespace runtime
} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_RUNTIME_H
