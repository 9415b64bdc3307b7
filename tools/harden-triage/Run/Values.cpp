//===- Values.cpp - The contents of an argument or a result ---------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Run/Values.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

uint64_t Values::countElements() const {
  uint64_t count = 1;
  for (uint64_t size : shape)
    count = llvm::SaturatingMultiply(count, size);
  return count;
}

SmallVector<int64_t> Values::getIndex(uint64_t number) const {
  SmallVector<int64_t> index(shape.size());
  for (size_t dim = shape.size(); dim-- != 0; number /= shape[dim])
    index[dim] = number % shape[dim];
  return index;
}

SmallVector<int64_t> triage::getRowMajorStrides(ArrayRef<int64_t> shape) {
  SmallVector<int64_t> strides(shape.size(), 1);
  for (size_t dim = shape.size(); dim-- > 1;)
    strides[dim - 1] = uint64_t(strides[dim]) * shape[dim];
  return strides;
}

void triage::forEachPlace(const Values &values,
                          function_ref<void(int64_t)> visit) {
  auto walk = [&](auto &self, size_t dim, int64_t place) -> void {
    if (dim == values.shape.size())
      return visit(place);
    for (int64_t i = values.shape[dim], stride = values.strides[dim]; i != 0;
         --i, place += stride)
      self(self, dim + 1, place);
  };
  if (values.countElements() != 0)
    walk(walk, 0, values.offset);
}

std::pair<int64_t, int64_t> triage::getExtent(const Values &values) {
  if (values.countElements() == 0)
    return {0, 0};
  // Beyond this, no buffer fits in memory, and the sums could overflow.
  constexpr int64_t far = int64_t(1) << 31;
  auto bound = [&](int64_t number) { return std::clamp(number, -far, far); };
  int64_t first = bound(values.offset), last = first;
  for (auto [size, stride] : llvm::zip_equal(values.shape, values.strides))
    (stride < 0 ? first : last) += bound(bound(size - 1) * bound(stride));
  return {std::min<int64_t>(first, 0), std::max<int64_t>(last + 1, 0)};
}

static const llvm::fltSemantics &getSemantics(const Parameter &parameter) {
  return cast<FloatType>(parameter.scalar).getFloatSemantics();
}

static APFloat toFloat(const Parameter &parameter, uint64_t bits) {
  return APFloat(getSemantics(parameter), APInt(parameter.getWidth(), bits));
}

uint64_t triage::toBits(const Parameter &parameter, double number) {
  if (parameter.scalar.isF32())
    return llvm::bit_cast<uint32_t>(static_cast<float>(number));
  const llvm::fltSemantics &semantics = getSemantics(parameter);
  APFloat value(number);
  if (!APFloat::semanticsHasSignedRepr(semantics))
    value.clearSign();
  bool losesInfo;
  value.convert(semantics, APFloat::rmNearestTiesToEven, &losesInfo);
  return value.bitcastToAPInt().getZExtValue();
}

double triage::toDouble(const Parameter &parameter, uint64_t bits) {
  if (parameter.scalar.isF32())
    return llvm::bit_cast<float>(static_cast<uint32_t>(bits));
  APFloat value = toFloat(parameter, bits);
  bool losesInfo;
  value.convert(APFloat::IEEEdouble(), APFloat::rmNearestTiesToEven,
                &losesInfo);
  return value.convertToDouble();
}

std::string triage::printScalar(const Parameter &parameter, uint64_t bits) {
  if (isa<FloatType>(parameter.scalar)) {
    SmallString<32> text;
    toFloat(parameter, bits).toString(text);
    return text.str().str();
  }
  if (parameter.scalar.isInteger(1))
    return bits ? "true" : "false";
  return parameter.scalar.isUnsignedInteger()
             ? std::to_string(bits)
             : std::to_string(llvm::SignExtend64(bits, parameter.getWidth()));
}

DenseElementsAttr triage::toAttribute(const Parameter &parameter,
                                      const Values &values, ShapedType type) {
  if (parameter.parts == 1 && parameter.scalar.isIntOrIndex())
    return DenseElementsAttr::get(
        type, llvm::map_to_vector(values.scalars, [&](uint64_t bits) {
          return APInt(parameter.getWidth(), bits);
        }));
  std::vector<char> bytes;
  for (uint64_t bits : values.scalars)
    for (unsigned bit = 0; bit < parameter.getWidth(); bit += 8)
      bytes.push_back(bits >> bit);
  return DenseElementsAttr::getFromRawBuffer(type, bytes);
}
