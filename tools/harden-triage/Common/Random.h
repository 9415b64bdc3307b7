//===- Random.h - Seeded choices --------------------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_RANDOM_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_RANDOM_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/STLExtras.h"

#include <cstdint>
#include <initializer_list>
#include <random>

namespace mlir::harden::triage {

/// Makes the same choices from a seed with every standard library, which the
/// standard's distributions do not.
class Random {
public:
  explicit Random(uint64_t seed) : engine(seed) {}

  uint64_t next() { return engine(); }
  /// Returns a number in [0, bound).
  size_t below(size_t bound) { return next() % bound; }
  bool oneIn(size_t count) { return below(count) == 0; }

  /// Returns an element of `range`, which is not empty.
  template <typename Range>
  auto pick(Range &&range) {
    return *std::next(llvm::adl_begin(range), below(llvm::range_size(range)));
  }
  template <typename T>
  T pick(std::initializer_list<T> list) {
    return list.begin()[below(list.size())];
  }

  template <typename Range>
  void shuffle(Range &range) {
    llvm::shuffle(range.begin(), range.end(), engine);
  }

private:
  std::mt19937_64 engine;
};

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_RANDOM_H
