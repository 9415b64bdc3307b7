//===- Constants.h - Safe reading of constants ------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// `ElementsAttr::getValues` aborts on storage that it cannot iterate, and
// visits a splat or a sparse constant once for each element of its type. Rules
// read constants through this file, which does neither.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_SUPPORT_CONSTANTS_H
#define MLIR_HARDEN_LIB_SUPPORT_CONSTANTS_H

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Value.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/STLFunctionalExtras.h"

#include <optional>

namespace mlir::harden {

/// Returns the elements of the constant op that defines `value`, or null.
ElementsAttr getConstantElements(Value value);

/// Returns the splat that `value` is defined as, or null.
inline SplatElementsAttr getSplat(Value value) {
  return dyn_cast_if_present<SplatElementsAttr>(getConstantElements(value));
}

/// Returns the bytes behind `attr`, or nothing if its blob is missing, as it is
/// in IR that was printed with large constants elided.
std::optional<ArrayRef<char>> getResourceData(DenseResourceElementsAttr attr);

/// Returns whether `getDenseElements` can read `attr`: it is a `dense` or a
/// `sparse` constant of numbers, or a resource whose blob holds all of them.
bool hasDenseElements(ElementsAttr attr);

/// Returns the elements of `attr` as a `dense` constant. This writes out every
/// element of a sparse one.
DenseElementsAttr getDenseElements(ElementsAttr attr);

/// The bit patterns that a constant of integers or floats stores: one for a
/// splat, the explicit ones and a zero for a sparse constant, and otherwise all
/// elements in order. Going through them takes time linear in the input.
class StoredElements {
public:
  /// Returns nothing if `attr` is null or cannot be read: its elements are not
  /// numbers or have no bits, or its blob is missing, packed or too short.
  static std::optional<StoredElements> get(ElementsAttr attr);
  static std::optional<StoredElements> get(Value value) {
    return get(getConstantElements(value));
  }

  Type getElementType() const { return elementType; }
  int64_t size() const { return count; }
  APInt operator[](int64_t index) const;

  /// Returns whether these are all elements of the constant, in order.
  bool isComplete() const { return complete; }

private:
  Type elementType;
  DenseElementsAttr dense;
  ArrayRef<char> blob;
  int64_t count = 0;
  bool complete = false;
  bool endsInZero = false;
};

/// Returns an element of the constant `value` for which `predicate` holds. It
/// finds none if `value` is not a readable constant of that kind of number.
std::optional<APInt> findInteger(Value value,
                                 function_ref<bool(const APInt &)> predicate);
std::optional<APFloat> findFloat(Value value,
                                 function_ref<bool(const APFloat &)> predicate);

/// Returns the signed value of an integer constant whose elements are all
/// stored as one, such as a splat or a one-element tensor, if it fits.
std::optional<int64_t> getScalarInteger(Value value);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_SUPPORT_CONSTANTS_H
