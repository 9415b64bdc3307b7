//===- Constants.cpp - Safe reading of constants --------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Constants.h"
#include "Compat/DenseElements.h"
#include "Support/CheckedSize.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;
using namespace mlir::harden;

ElementsAttr harden::getConstantElements(Value value) {
  ElementsAttr attr;
  return matchPattern(value, m_Constant(&attr)) ? attr : nullptr;
}

std::optional<ArrayRef<char>>
harden::getResourceData(DenseResourceElementsAttr attr) {
  if (const AsmResourceBlob *blob = attr.getRawHandle().getBlob())
    return blob->getData();
  return std::nullopt;
}

/// Returns 0 if `type` is not a number.
static unsigned getWidth(Type type) {
  if (type.isIndex())
    return IndexType::kInternalStorageBitWidth;
  return type.isIntOrFloat() ? type.getIntOrFloatBitWidth() : 0;
}

/// Returns the part of the blob of `attr` that holds its elements, each in
/// whole bytes.
static std::optional<ArrayRef<char>>
getElementBytes(DenseResourceElementsAttr attr) {
  std::optional<ArrayRef<char>> data = getResourceData(attr);
  CheckedSize bytes = CheckedSize::product(attr.getType().getShape()) *
                      static_cast<int64_t>(
                          llvm::divideCeil(getWidth(attr.getElementType()), 8));
  if (!data || !bytes.isStatic() ||
      static_cast<int64_t>(data->size()) < bytes.get())
    return std::nullopt;
  return data->take_front(bytes.get());
}

bool harden::hasDenseElements(ElementsAttr attr) {
  if (!attr || !attr.getShapedType().hasStaticShape() ||
      getWidth(attr.getElementType()) == 0)
    return false;
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(attr))
    return getElementBytes(resource).has_value();
  return StoredElements::get(attr).has_value();
}

DenseElementsAttr harden::getDenseElements(ElementsAttr attr) {
  assert(hasDenseElements(attr) && "the elements cannot be read");
  if (auto dense = dyn_cast<DenseElementsAttr>(attr))
    return dense;
  ShapedType type = attr.getShapedType();
  unsigned width = getWidth(type.getElementType());
  bool isFloat = isa<FloatType>(type.getElementType());
  Type integer = IntegerType::get(type.getContext(), width);
  auto fromBits = [&](ArrayRef<APInt> bits) {
    if (!isFloat)
      return DenseElementsAttr::get(type, bits);
    return DenseElementsAttr::get(type.clone(integer), bits)
        .bitcast(type.getElementType());
  };

  if (auto sparse = dyn_cast<SparseElementsAttr>(attr)) {
    DenseElementsAttr given = sparse.getValues();
    auto givenBits =
        (isFloat ? given.bitcast(integer) : given).getValues<APInt>();
    auto indices = sparse.getIndices().getValues<uint64_t>();
    SmallVector<APInt> bits(type.getNumElements(), APInt::getZero(width));
    // Of two values with one index, the first counts.
    for (int64_t i : llvm::reverse(llvm::seq(given.getNumElements()))) {
      uint64_t flat = 0;
      for (auto [dim, size] : llvm::enumerate(type.getShape()))
        flat = flat * size + indices[i * type.getRank() + dim];
      bits[flat] = givenBits[i];
    }
    return fromBits(bits);
  }

  ArrayRef<char> data = *getElementBytes(cast<DenseResourceElementsAttr>(attr));
  if (width >= 8)
    return DenseElementsAttr::getFromRawBuffer(type, data);
  return fromBits(llvm::map_to_vector(data, [&](char byte) {
    return APInt(8, static_cast<uint8_t>(byte)).trunc(width);
  }));
}

std::optional<StoredElements> StoredElements::get(ElementsAttr attr) {
  if (!attr || !attr.getShapedType().hasStaticShape())
    return std::nullopt;
  unsigned width = getWidth(attr.getElementType());
  if (width == 0)
    return std::nullopt;
  CheckedSize total = CheckedSize::product(attr.getShapedType().getShape());

  StoredElements stored;
  stored.elementType = attr.getElementType();
  if (DenseElementsAttr dense = dynCastDenseBits(attr)) {
    stored.dense = dense;
    stored.count = dense.isSplat() && total.get() != 0 ? 1 : total.get();
    stored.complete = stored.count == total.get();
    return stored;
  }
  if (auto sparse = dyn_cast<SparseElementsAttr>(attr)) {
    stored.dense = dynCastDenseBits(sparse.getValues());
    if (!stored.dense)
      return std::nullopt;
    int64_t given = stored.dense.getNumElements();
    bool hasZero = total.overflows() || given < total.get();
    stored.count = (given != 0 && stored.dense.isSplat() ? 1 : given) + hasZero;
    stored.endsInZero = hasZero;
    return stored;
  }
  auto resource = dyn_cast<DenseResourceElementsAttr>(attr);
  if (!resource || width < 8 || !llvm::isPowerOf2_32(width))
    return std::nullopt;
  std::optional<ArrayRef<char>> data = getElementBytes(resource);
  if (!data)
    return std::nullopt;
  stored.blob = *data;
  stored.count = total.get();
  stored.complete = true;
  return stored;
}

APInt StoredElements::operator[](int64_t index) const {
  assert(index >= 0 && index < count && "no such stored element");
  unsigned width = getWidth(elementType);
  APInt bits(width, 0);
  if (endsInZero && index == count - 1)
    return bits;
  if (!dense) {
    const auto *bytes = reinterpret_cast<const uint8_t *>(blob.data());
    llvm::LoadIntFromMemory(bits, bytes + index * (width / 8), width / 8);
    return bits;
  }
  if (isa<FloatType>(elementType))
    return dense.getValues<APFloat>()[index].bitcastToAPInt();
  return dense.getValues<APInt>()[index];
}

std::optional<APInt>
harden::findInteger(Value value, function_ref<bool(const APInt &)> predicate) {
  std::optional<StoredElements> stored = StoredElements::get(value);
  if (!stored || !stored->getElementType().isIntOrIndex())
    return std::nullopt;
  for (int64_t i = 0; i < stored->size(); ++i)
    if (APInt element = (*stored)[i]; predicate(element))
      return element;
  return std::nullopt;
}

std::optional<APFloat>
harden::findFloat(Value value, function_ref<bool(const APFloat &)> predicate) {
  std::optional<StoredElements> stored = StoredElements::get(value);
  auto type = stored ? dyn_cast<FloatType>(stored->getElementType()) : nullptr;
  if (!type)
    return std::nullopt;
  for (int64_t i = 0; i < stored->size(); ++i) {
    APFloat element(type.getFloatSemantics(), (*stored)[i]);
    if (predicate(element))
      return element;
  }
  return std::nullopt;
}

std::optional<int64_t> harden::getScalarInteger(Value value) {
  std::optional<StoredElements> stored = StoredElements::get(value);
  if (!stored || stored->size() != 1 ||
      !stored->getElementType().isIntOrIndex())
    return std::nullopt;
  return (*stored)[0].trySExtValue();
}
