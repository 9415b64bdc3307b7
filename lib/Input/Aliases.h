//===- Aliases.h - What the aliases of a text stand for ---------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_INPUT_ALIASES_H
#define MLIR_HARDEN_LIB_INPUT_ALIASES_H

#include "Input/InputCost.h"
#include "llvm/ADT/StringMap.h"

#include <cstdint>

namespace mlir::harden {

/// Follows the definitions and the uses of aliases through a text, and records
/// how deep and how long the text would be with each use spelled out.
class Aliases {
public:
  explicit Aliases(InputCost &cost) : cost(cost) {}

  /// Starts to define `name` as what `text` starts with. If that is a static
  /// tensor or vector type, it has `elements` elements.
  void startDefinition(StringRef name, StringRef text, uint64_t elements);
  /// Ends the definition just before `end`, if one has started.
  void endDefinition(const char *end);
  /// Returns where the text of the current definition starts, or null.
  const char *getDefinitionStart() const { return text.data(); }

  /// Records that the text is nested `depth` levels deep `at` a position.
  void reach(uint64_t depth, const char *at);
  /// Records a use of `name`, which points into the text, `depth` levels deep.
  void use(StringRef name, uint64_t depth);

  uint64_t getElements(StringRef name) const {
    return aliases.lookup(name).elements;
  }

private:
  struct Alias {
    uint64_t depth = 0, elements = 0, bytes = 0;
    /// A location may be used ahead of its definition.
    uint64_t earlyUses = 0;
    bool isDefined = false, isLocation = false;
  };
  void spellOut(const Alias &alias, uint64_t times, const char *at);

  InputCost &cost;
  llvm::StringMap<Alias> aliases;
  uint64_t expansion = 0;

  /// The alias that is being defined.
  StringRef name, text;
  Alias current;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_INPUT_ALIASES_H
