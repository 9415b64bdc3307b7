//===- Spelling.h - Suggest the id that was meant ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_SUPPORT_SPELLING_H
#define MLIR_HARDEN_LIB_SUPPORT_SPELLING_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <algorithm>
#include <string>
#include <tuple>

namespace mlir::harden {

/// Returns "; did you mean '<id>'?" for the one of `ids` that is nearest to
/// `given`, or nothing if none is near. An id is also near to any part of
/// itself. For a glob that ends in "-*", the suggestion is such a glob.
inline std::string suggestId(StringRef given, ArrayRef<StringRef> ids) {
  StringRef stem = given;
  bool isPrefix = stem.consume_back("-*");
  auto tooFar = static_cast<unsigned>(std::max<size_t>(2, stem.size() / 3) + 1);
  std::tuple<unsigned, size_t, StringRef> best{tooFar + 1, 0, {}};
  auto consider = [&](StringRef candidate) {
    unsigned distance =
        std::min(tooFar, stem.edit_distance_insensitive(
                             candidate, /*AllowReplacements=*/true, tooFar));
    if (distance < tooFar || (stem.size() > 3 && candidate.contains(stem)))
      best = std::min(best, {distance, candidate.size(), candidate});
  };
  for (StringRef id : ids) {
    if (!isPrefix)
      consider(id);
    for (size_t end = 0; isPrefix && end < id.size(); ++end)
      if (id[end] == '-')
        consider(id.take_front(end));
  }
  StringRef nearest = std::get<StringRef>(best);
  if (nearest.empty())
    return {};
  return "; did you mean '" + nearest.str() + (isPrefix ? "-*'?" : "'?");
}

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_SUPPORT_SPELLING_H
