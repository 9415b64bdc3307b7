//===- Aliases.cpp - What the aliases of a text stand for -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/Aliases.h"
#include "llvm/Support/MathExtras.h"

#include <algorithm>

using namespace mlir;
using namespace mlir::harden;

void Aliases::startDefinition(StringRef newName, StringRef newText,
                              uint64_t elements) {
  endDefinition(newName.begin());
  name = newName;
  text = newText;
  current = {};
  current.elements = elements;
  current.isDefined = true;
  current.isLocation = text.starts_with("loc");
}

void Aliases::endDefinition(const char *end) {
  if (name.empty())
    return;
  bool staysAnAlias = text.starts_with("#llvm.") && !cost.printsMetadata;
  current.bytes =
      staysAnAlias
          ? name.size()
          : llvm::SaturatingAdd<uint64_t>(current.bytes, end - text.data());
  Alias &entry = aliases[name];
  if (entry.earlyUses != 0)
    spellOut(current, entry.earlyUses, name.begin());
  entry = current;
  name = text = {};
}

void Aliases::reach(uint64_t depth, const char *at) {
  cost.depth.record(depth, at);
  current.depth = std::max(current.depth, depth);
}

void Aliases::use(StringRef usedName, uint64_t depth) {
  Alias &alias = aliases[usedName];
  if (!alias.isDefined) {
    ++alias.earlyUses;
    return;
  }
  reach(depth + alias.depth, usedName.begin());
  if (name.empty())
    spellOut(alias, /*times=*/1, usedName.begin());
  else
    current.bytes = llvm::SaturatingAdd(current.bytes, alias.bytes);
}

void Aliases::spellOut(const Alias &alias, uint64_t times, const char *at) {
  if (alias.isLocation && !cost.printsLocations)
    return;
  expansion = llvm::SaturatingMultiplyAdd(alias.bytes, times, expansion);
  cost.expansion.record(expansion, at);
}
