//===- Signature.cpp - The types that a call can have ---------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Run/Signature.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::harden::triage;

ArrayRef<int64_t> Parameter::getShape() const {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped && shaped.hasRank() ? shaped.getShape() : ArrayRef<int64_t>();
}

unsigned Parameter::getWidth() const {
  return scalar.isIndex() ? 64 : scalar.getIntOrFloatBitWidth();
}

unsigned Parameter::getBytes() const {
  return llvm::PowerOf2Ceil(llvm::divideCeil(getWidth(), 8));
}

bool Parameter::accepts(const Parameter &other) const {
  return isBuffer() == other.isBuffer() && isUnranked() == other.isUnranked() &&
         parts == other.parts && getWidth() == other.getWidth() &&
         (scalar == other.scalar ||
          (scalar.isIntOrIndex() && other.scalar.isIntOrIndex())) &&
         succeeded(verifyCompatibleShape(getShape(), other.getShape()));
}

static std::optional<Parameter> describe(Type type) {
  Parameter parameter{type, getElementTypeOrSelf(type)};
  if (auto complex = dyn_cast<ComplexType>(parameter.scalar))
    parameter = {type, complex.getElementType(), /*parts=*/2};
  if (!parameter.scalar.isIntOrIndexOrFloat() || parameter.getWidth() == 0 ||
      parameter.getWidth() > 64)
    return std::nullopt;
  if (auto tensor = dyn_cast<RankedTensorType>(type);
      tensor && tensor.getEncoding())
    return std::nullopt;
  if (auto memref = dyn_cast<MemRefType>(type); memref && !memref.isStrided())
    return std::nullopt;
  if (auto vector = dyn_cast<VectorType>(type); vector && vector.isScalable())
    return std::nullopt;
  return parameter;
}

llvm::Expected<Signature> Signature::get(FunctionType type) {
  Signature signature;
  for (auto [types, parameters, what] :
       {std::tuple(type.getInputs(), &signature.arguments, "an argument"),
        std::tuple(type.getResults(), &signature.results, "a result")}) {
    for (Type one : types) {
      std::optional<Parameter> parameter = describe(one);
      if (!parameter)
        return llvm::createStringError(
            llvm::formatv("it has {0} of type {1}", what, one));
      parameters->push_back(*parameter);
    }
  }
  return signature;
}

/// Returns whether every buffer of the layout of `from` has that of `to`.
static bool fitsLayout(const Parameter &from, const Parameter &to) {
  auto source = dyn_cast<MemRefType>(from.type);
  auto target = dyn_cast<MemRefType>(to.type);
  if (!source || !target)
    return true;
  auto fits = [](int64_t given, int64_t wanted) {
    return given == wanted || ShapedType::isDynamic(wanted);
  };
  auto [givenStrides, givenOffset] = source.getStridesAndOffset();
  auto [wantedStrides, wantedOffset] = target.getStridesAndOffset();
  return fits(givenOffset, wantedOffset) &&
         llvm::equal(givenStrides, wantedStrides, fits);
}

bool Signature::accepts(const Signature &other) const {
  auto accepts = [](const Parameter &a, const Parameter &b) {
    return a.accepts(b);
  };
  return llvm::equal(arguments, other.arguments, accepts) &&
         llvm::equal(arguments, other.arguments, fitsLayout) &&
         llvm::equal(results, other.results, accepts);
}
