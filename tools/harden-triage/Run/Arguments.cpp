//===- Arguments.cpp - Arguments that expose faults -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Run/Arguments.h"
#include "Common/Random.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

#include <cmath>

using namespace mlir;
using namespace mlir::harden::triage;

/// An unranked argument takes a size for its rank, and one for each dimension.
constexpr size_t maxRank = 4;

namespace {
/// How the scalars of an argument are picked.
enum class Style : uint8_t {
  Ones,
  /// 1, 2, 3 and so on, through all the arguments.
  Counting,
  /// Distinct, of both signs and in no order.
  Shuffled,
  /// From 0 to 3 or fewer, so that they are good indices and often equal.
  Tiny,
  /// Integers up to a little more than their width, and floats below 1.
  Small,
  Negative,
  /// Any bits for an integer, and all the digits of a float.
  Wide,
  /// Small values, with boundaries and the function's constants among them.
  Spiked,
  /// One boundary throughout.
  Boundary,
};

/// Picks the scalars of one argument.
struct Picker {
  void fill(std::vector<uint64_t> &scalars, Style style, uint64_t first);

  int64_t pickIntegerBoundary();
  uint64_t pickFloatBoundary();
  uint64_t pickBoundary();
  double pickFraction() { return std::ldexp(random.next() >> 11, -52) - 1; }
  uint64_t pickWide();
  uint64_t pick(Style style, int64_t number);
  uint64_t fromInteger(int64_t number) const;

  const Parameter &parameter;
  const ArgumentMaker &maker;
  Random &random;
  bool isFloat = isa<FloatType>(parameter.scalar);
  unsigned width = parameter.getWidth();
  /// Arithmetic on indices is taken not to overflow, so they stay well short.
  unsigned usedWidth =
      parameter.scalar.isIndex() && !maker.hints.takesAnyIndex ? 8 : width;
};
} // namespace

uint64_t Picker::fromInteger(int64_t number) const {
  return isFloat ? toBits(parameter, number)
                 : number & llvm::maskTrailingOnes<uint64_t>(width);
}

int64_t Picker::pickIntegerBoundary() {
  uint64_t near = random.pick({0, 0, 1, -1});
  const std::vector<int64_t> &constants = maker.hints.constants;
  if (!constants.empty() && random.oneIn(3))
    return random.pick(constants) + near;
  if (random.oneIn(3))
    return random.pick({0, 0, 1, -1, -1, 2, -2});
  // The sign bit and the carry of this type, or of a narrower one.
  unsigned bits = std::min(usedWidth, random.pick({8U, 16U, 32U, 64U, 64U}));
  uint64_t power = uint64_t(1) << (bits - 1) << random.oneIn(3);
  return (random.oneIn(2) ? power : -power) + near;
}

uint64_t Picker::pickFloatBoundary() {
  const llvm::fltSemantics &semantics =
      cast<FloatType>(parameter.scalar).getFloatSemantics();
  int maxExponent = APFloat::semanticsMaxExponent(semantics);
  // Whether a sum of the largest numbers overflows depends on its order.
  if (!maker.options.isExact)
    maxExponent /= 3;
  double value = random.pick<double>(
      {0, 0, INFINITY, INFINITY, NAN, NAN, 1, 0.5, 1.5, 2.5,
       std::ldexp(1, std::min(maxExponent, random.pick({7, 8, 24, 31, 32}))),
       std::ldexp(1, maxExponent),
       std::ldexp(1, APFloat::semanticsMinExponent(semantics) - 1)});
  if ((std::isinf(value) && !APFloat::semanticsHasInf(semantics)) ||
      (std::isnan(value) && !APFloat::semanticsHasNaN(semantics)))
    value = 1;
  return toBits(parameter, random.oneIn(2) ? -value : value);
}

uint64_t Picker::pickBoundary() {
  return isFloat && !random.oneIn(8)
             ? pickFloatBoundary()
             : fromInteger(isFloat ? pickIntegerBoundary() % 256
                                   : pickIntegerBoundary());
}

uint64_t Picker::pickWide() {
  if (isFloat) {
    int exponent = random.below(7);
    return toBits(parameter, std::ldexp(pickFraction(), exponent));
  }
  unsigned bits = random.oneIn(2) ? usedWidth : 1 + random.below(usedWidth);
  return fromInteger(llvm::SignExtend64(random.next(), bits));
}

uint64_t Picker::pick(Style style, int64_t number) {
  switch (style) {
  case Style::Ones:
    return fromInteger(1);
  case Style::Counting:
    return fromInteger(number);
  case Style::Shuffled:
    number = random.oneIn(2) ? number : -number;
    return isFloat ? toBits(parameter, number / 4.0) : fromInteger(number);
  case Style::Negative:
    return fromInteger(-number);
  case Style::Small:
    return isFloat ? toBits(parameter, pickFraction())
                   : fromInteger(random.below(usedWidth + 8));
  case Style::Wide:
    return pickWide();
  default:
    return fromInteger(static_cast<int64_t>(random.below(13)) - 4);
  }
}

void Picker::fill(std::vector<uint64_t> &scalars, Style style, uint64_t first) {
  // A NaN hides what else goes wrong, so each trial has only a few boundaries.
  uint64_t boundaries[] = {pickBoundary(), pickBoundary()};
  size_t rarity = random.pick({2, 3, 8}), bound = 2 + random.below(3);
  // The narrow floats have few integers, and overflow soon.
  uint64_t period = isFloat && width < 32 ? width * 2 - 1 : 4093;
  for (uint64_t &scalar : scalars) {
    if (style == Style::Boundary)
      scalar = boundaries[0];
    else if (style == Style::Spiked && random.oneIn(rarity))
      scalar = isFloat ? random.pick(boundaries) : pickBoundary();
    else if (style == Style::Tiny)
      scalar = fromInteger(random.below(bound));
    else
      scalar = pick(style, first++ % period + 1);
  }
  if (style == Style::Shuffled || style == Style::Negative)
    random.shuffle(scalars);
}

/// The first trials have one style each, and the others one for each argument.
static Style pickStyle(uint64_t trial, Random &random) {
  constexpr Style styles[] = {Style::Counting, Style::Shuffled, Style::Tiny,
                              Style::Spiked,   Style::Small,    Style::Negative,
                              Style::Wide,     Style::Spiked,   Style::Boundary,
                              Style::Tiny,     Style::Boundary};
  if (trial == tameTrial)
    return Style::Ones;
  if (trial < 8 || trial % 3 == 0)
    return styles[trial % std::size(styles)];
  return random.pick(styles);
}

SmallVector<bool> ArgumentMaker::getFreeSizes() const {
  SmallVector<bool> isIndex;
  for (const Parameter &argument : signature.arguments)
    isIndex.append(argument.isUnranked() ? 1 + maxRank
                   : argument.type.isIndex()
                       ? 1
                       : llvm::count(argument.getShape(), ShapedType::kDynamic),
                   argument.type.isIndex());
  return isIndex;
}

/// Returns the shape and the layout of `argument`, and drops the `sizes` that
/// it has used. If it `hasGaps`, what the type leaves open is not contiguous.
static Values layOut(const Parameter &argument, ArrayRef<int64_t> &sizes,
                     bool hasGaps) {
  Values values;
  if (argument.isUnranked()) {
    size_t rank = sizes.consume_front() % (maxRank + 1);
    llvm::append_range(values.shape, sizes.take_front(rank));
    sizes = sizes.drop_front(maxRank);
  }
  for (int64_t size : argument.getShape())
    values.shape.push_back(ShapedType::isDynamic(size) ? sizes.consume_front()
                                                       : size);
  values.strides = getRowMajorStrides(values.shape);
  auto memref = dyn_cast<MemRefType>(argument.type);
  if (!memref || memref.getLayout().isIdentity())
    return values;

  std::tie(values.strides, values.offset) = memref.getStridesAndOffset();
  if (ShapedType::isDynamic(values.offset))
    values.offset = hasGaps ? 3 : 0;
  // Each open stride steps over all that the other dimensions reach.
  SmallVector<int64_t> wanted = values.strides;
  llvm::replace(values.strides, ShapedType::kDynamic, int64_t(0));
  for (size_t dim : llvm::reverse(llvm::seq(wanted.size()))) {
    if (ShapedType::isDynamic(wanted[dim])) {
      auto [first, end] = getExtent({values.shape, {}, values.strides});
      values.strides[dim] = std::max<int64_t>(end - first, 1) + hasGaps;
    }
  }
  return values;
}

uint64_t ArgumentMaker::countBytes(const Trial &trial) const {
  ArrayRef<int64_t> sizes = trial.sizes;
  uint64_t bytes = 0;
  for (const Parameter &argument : signature.arguments) {
    sizes = sizes.drop_front(argument.type.isIndex());
    bytes = llvm::SaturatingMultiplyAdd<uint64_t>(
        layOut(argument, sizes, /*hasGaps=*/false).countElements(),
        argument.parts * sizeof(uint64_t), bytes);
  }
  return bytes;
}

std::vector<Values> ArgumentMaker::make(const Trial &trial) const {
  Random random(options.seed * 1000003 + trial.number);
  ArrayRef<int64_t> sizes = trial.sizes;
  bool isTame = trial.number == tameTrial;
  // An index is often a size or an offset, which must fit the other sizes.
  bool keepsIndices = isTame || trial.number % 2 == 0;
  std::vector<Values> arguments;
  uint64_t count = 0;
  for (const Parameter &argument : signature.arguments) {
    Values &values = arguments.emplace_back(
        layOut(argument, sizes, !isTame && trial.number % 4 != 0));
    values.scalars.resize(values.countElements() * argument.parts);
    Picker{argument, *this, random}.fill(
        values.scalars, pickStyle(trial.number, random), count);
    count += values.scalars.size();
    if (argument.type.isIndex()) {
      int64_t fitting = sizes.consume_front();
      if (keepsIndices && (trial.number % 4 == 0 || isTame || random.oneIn(2)))
        values.scalars.front() = fitting;
    }
  }
  return arguments;
}
