//===- InputCost.h - What an input will cost to read ------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_INPUT_INPUTCOST_H
#define MLIR_HARDEN_LIB_INPUT_INPUTCOST_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

#include <cstdint>

namespace mlir {
class Operation;
} // namespace mlir

namespace mlir::harden {

/// The largest value that one measure takes in an input.
class Maximum {
public:
  explicit Maximum(uint64_t limit) : limit(limit) {}

  void record(uint64_t figure, const char *at = nullptr) {
    if (figure <= value)
      return;
    if (!isOverLimit())
      position = at;
    value = figure;
  }

  uint64_t getValue() const { return value; }
  uint64_t getLimit() const { return limit; }
  bool isOverLimit() const { return value > limit; }
  /// Returns where in a text the measure first passes its limit.
  const char *getPosition() const { return position; }

private:
  uint64_t limit;
  uint64_t value = 0;
  const char *position = nullptr;
};

/// How many binary operators of an affine expression take as much stack as one
/// bracket.
inline constexpr uint64_t operatorsPerLevel = 8;

struct InputCost {
  /// The depth of nesting, through aliases too. A region or a dictionary is two
  /// levels, as it takes twice the stack of another bracket.
  Maximum depth;
  /// The most values that the parser allocates at once, as it does for %x#4000
  /// or for the result type of tensor.from_elements.
  Maximum values;
  /// The bytes that the printer writes for attributes and types that the input
  /// stores once and uses many times.
  Maximum expansion;

  /// The elements of a static type, which are counted only if MLIR has
  /// assertions. A count beyond 64 bits saturates, even ahead of a size of 0.
  Maximum elements;
  /// Whether the printer will spell out each location, and whether it will
  /// spell out the metadata of the LLVM dialect. Both are usually printed as
  /// aliases, and share much in ordinary IR.
  bool printsLocations = false, printsMetadata = false;
};

/// Measures the MLIR assembly `text` in one pass, without recursion. The text
/// need not be well formed. `isRegistered` takes the name of a dialect.
void measureText(StringRef text, function_ref<bool(StringRef)> isRegistered,
                 InputCost &cost);

/// Measures IR that was read from bytecode. It recurses as deep as the regions
/// are nested, and as deep as the limit allows into attributes and types.
void measureIR(Operation *root, InputCost &cost);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_INPUT_INPUTCOST_H
