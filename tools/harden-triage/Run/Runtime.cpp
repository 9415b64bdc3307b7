//===- Runtime.cpp - What compiled code runs on ---------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Run/Runtime.h"
#include "Common/Random.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/DynamicLibrary.h"
#include "llvm/Support/Path.h"

#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <sys/mman.h>
#include <unistd.h>

using namespace mlir;
using namespace mlir::harden::triage;

/// The filled bytes on each side of a buffer, and its alignment.
constexpr size_t margin = 256;
constexpr size_t maxIsolated = 64;

namespace {
struct Call {
  Conditions conditions;
  uint64_t bytesLeft;
  /// The size of each buffer that has not been freed.
  llvm::DenseMap<uint8_t *, uint64_t> live{};
  /// Freed buffers are kept for a while, so that they hold the filler.
  std::vector<std::pair<uint8_t *, uint64_t>> freed = {};
  unsigned numTicks = 0;
  SmallVector<void *> isolated = {};
  std::vector<int8_t> noise = {};
  Random random{conditions.noiseSeed};
  std::pair<Exit, StringRef> ending = {Exit::Returned, ""};
  std::jmp_buf exit = {};
};
} // namespace

static Call *call;
static std::vector<std::string> libraries;

alignas(64) uint8_t runtime::poison[maxValueBytes];
bool runtime::fillsPoison;

[[noreturn]] static void stop(Exit exit, StringRef reason) {
  call->ending = {exit, reason};
  // Compiled code has no other way out, short of the end of the process.
  std::longjmp(call->exit, 1);
}

void runtime::stopIf(uint32_t condition, uint32_t exit, const char *reason) {
  if (condition)
    stop(static_cast<Exit>(exit), reason);
}

void runtime::fill(void *memory, uint64_t size) {
  std::memset(memory, call->conditions.filler, size);
}

const int8_t *runtime::getNoise() {
  Noise kind = call->conditions.noise;
  while (call->noise.size() != 2 * maxValueBytes)
    call->noise.push_back(kind == Noise::Random
                              ? call->random.below(3) - 1
                              : (kind == Noise::Upward) -
                                    (kind == Noise::Downward));
  return &call->noise[call->random.below(maxValueBytes)];
}

static uint64_t getFootprint(uint64_t size) {
  return llvm::alignTo(size, margin) + 2 * margin;
}

static void releaseFreed() {
  for (auto [buffer, size] : std::exchange(call->freed, {})) {
    call->bytesLeft += getFootprint(size);
    if (!llvm::is_contained(call->isolated, buffer - margin))
      std::free(buffer - margin);
  }
}

void runtime::reserve(uint64_t size) {
  if (size > call->bytesLeft)
    releaseFreed();
  if (size > call->bytesLeft)
    stop(Exit::OutOfMemory, "");
  call->bytesLeft -= size;
}

/// Returns `size` bytes that no 32-bit index leads out of to other memory.
static void *mapIsolated(uint64_t size) {
  constexpr uint64_t distance = uint64_t(1) << 35;
  void *area = mmap(nullptr, size + 2 * distance, PROT_NONE,
                    MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (area == MAP_FAILED)
    return nullptr;
  void *block = static_cast<char *>(area) + distance;
  if (mprotect(block, size, PROT_READ | PROT_WRITE) != 0)
    return nullptr;
  // The rest of the last page can be read too.
  runtime::fill(block, llvm::alignTo(size, getpagesize()));
  return call->isolated.emplace_back(block);
}

void *runtime::allocate(uint64_t size) {
  reserve(std::max(size, getFootprint(size)));
  void *block = call->conditions.isolates && call->isolated.size() < maxIsolated
                    ? mapIsolated(getFootprint(size))
                    : std::aligned_alloc(margin, getFootprint(size));
  if (!block)
    stop(Exit::OutOfMemory, "");
  fill(block, getFootprint(size));
  uint8_t *buffer = static_cast<uint8_t *>(block) + margin;
  call->live[buffer] = size;
  return buffer;
}

static void checkMargins(const uint8_t *buffer, uint64_t size) {
  for (const uint8_t *side : {buffer - margin, buffer + size})
    if (*side != call->conditions.filler ||
        std::memcmp(side, side + 1, margin - 1) != 0)
      stop(Exit::OutOfBounds, "a write outside a buffer");
}

static void deallocate(void *memory) {
  if (!memory)
    return;
  auto entry = call->live.find(static_cast<uint8_t *>(memory));
  if (entry == call->live.end())
    stop(Exit::Trapped, "a free of memory that is not allocated");
  checkMargins(entry->first, entry->second);
  runtime::fill(memory, entry->second);
  call->freed.push_back(*entry);
  call->live.erase(entry);
}

static void *allocateAligned(uint64_t, uint64_t size) {
  return runtime::allocate(size);
}

static void abortCall() { stop(Exit::Trapped, ""); }

/// The time differs from run to run, but an interval does not. So a benchmark
/// that prints how long it took can be compared.
static double readClock() {
  return call->conditions.filler * 1e6 + call->numTicks++;
}

// These print all the digits, and a point that tells a float from an integer.
static void printFloat(float value) { std::printf("%#.9g", value); }
static void printDouble(double value) { std::printf("%#.17g", value); }

llvm::Error runtime::loadLibraries(ArrayRef<std::string> paths) {
  std::string problem;
  for (const std::string &path : paths)
    if (llvm::sys::DynamicLibrary::LoadLibraryPermanently(path.c_str(),
                                                          &problem))
      return llvm::createStringError(problem);
  libraries = paths;
  return llvm::Error::success();
}

template <typename Function>
static void *getAddress(Function *function) {
  return reinterpret_cast<void *>(function);
}

void *runtime::lookUp(StringRef name) {
  if (void *own = llvm::StringSwitch<void *>(name)
                      .Case("malloc", getAddress(allocate))
                      .Case("aligned_alloc", getAddress(allocateAligned))
                      .Case("free", getAddress(deallocate))
                      .Case("abort", getAddress(abortCall))
                      .Case("rtclock", getAddress(readClock))
                      .Case("printF32", getAddress(printFloat))
                      .Case("printF64", getAddress(printDouble))
                      .Default(nullptr))
    return own;

  void *address = dlsym(RTLD_DEFAULT, name.str().c_str());
  Dl_info where;
  if (!address || !dladdr(address, &where))
    return nullptr;
  StringRef file = llvm::sys::path::filename(where.dli_fname);
  bool isOffered =
      llvm::is_contained<StringRef>({"memcmp", "memcpy", "memmove", "memset",
                                     "printf", "putchar", "puts", "rand"},
                                    name) ||
      file.starts_with("libm.") || file.starts_with("libmlir_") ||
      llvm::is_contained(libraries, where.dli_fname);
  return isOffered ? address : nullptr;
}

std::pair<Exit, StringRef> runtime::run(Conditions conditions, uint64_t bytes,
                                        function_ref<void()> body) {
  call = new Call{conditions, bytes};
  fill(poison, sizeof(poison));
  fillsPoison = conditions.fillsPoison;
  if (setjmp(call->exit) == 0) {
    body();
    for (auto [buffer, size] : call->live)
      checkMargins(buffer, size);
  }
  llvm::append_range(call->freed, call->live);
  releaseFreed();
  return std::unique_ptr<Call>(call)->ending;
}
