//===- DenseElements.h - Dense attributes in any release --------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_COMPAT_DENSEELEMENTS_H
#define MLIR_HARDEN_LIB_COMPAT_DENSEELEMENTS_H

#include "mlir/IR/BuiltinAttributes.h"
#include "llvm/ADT/STLForwardCompat.h"

namespace mlir::harden {

/// Returns `attr` if it holds its elements inline as bits, and otherwise null.
/// That is a `DenseIntOrFPElementsAttr`, which main has renamed.
inline DenseElementsAttr dynCastDenseBits(Attribute attr) {
  auto dense = dyn_cast_if_present<DenseElementsAttr>(attr);
  return dense && !isa<DenseStringElementsAttr>(dense) ? dense : nullptr;
}

template <typename AttrT>
using HasRawBufferCheckWithoutSplat =
    decltype(AttrT::isValidRawBuffer(ShapedType(), ArrayRef<char>()));

/// Returns whether `data` is all the elements of `type`, or one for all, as the
/// linked MLIR stores them. 22 packs booleans, and main gives each a byte.
template <typename AttrT = DenseElementsAttr>
bool isValidRawBuffer(ShapedType type, ArrayRef<char> data) {
  if constexpr (llvm::is_detected<HasRawBufferCheckWithoutSplat,
                                  AttrT>::value) {
    return AttrT::isValidRawBuffer(type, data);
  } else {
    bool isSplat = false;
    return AttrT::isValidRawBuffer(type, data, isSplat);
  }
}

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_COMPAT_DENSEELEMENTS_H
