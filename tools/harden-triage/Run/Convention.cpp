//===- Convention.cpp - Passing values to lowered code --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Run/Convention.h"
#include "Run/Runtime.h"
#include "llvm/Support/MathExtras.h"

#include <cstring>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

/// A descriptor has two pointers and an offset before its sizes and strides.
constexpr size_t headerWords = 3;

/// Returns the number of words that `parameter` takes.
static size_t countWords(const Parameter &parameter) {
  if (parameter.isUnranked())
    return 2;
  if (parameter.isBuffer())
    return headerWords + 2 * parameter.getShape().size();
  return llvm::product_of(parameter.getShape()) * parameter.parts;
}

static Widths getWidths(ArrayRef<Parameter> parameters) {
  Widths widths;
  for (const Parameter &parameter : parameters) {
    size_t first = widths.size();
    widths.resize(first + countWords(parameter),
                  parameter.isBuffer() ? 64 : parameter.getWidth());
    if (parameter.isBuffer())
      widths[first + 1] = 0;
    if (parameter.isBuffer() && !parameter.isUnranked())
      widths[first] = 0;
  }
  return widths;
}

bool triage::follows(const Compiled &function, const Signature &signature) {
  return function.arguments == getWidths(signature.arguments) &&
         function.results == getWidths(signature.results);
}

/// Fills in the scalars of `values`, which has a shape and a layout.
static void read(const Parameter &parameter, const char *data, Values &values) {
  int64_t bytes = parameter.getBytes(), parts = parameter.parts;
  uint64_t mask = llvm::maskTrailingOnes<uint64_t>(parameter.getWidth());
  forEachPlace(values, [&](int64_t place) {
    for (int64_t part = 0; part != parts; ++part) {
      uint64_t bits = 0;
      std::memcpy(&bits, data + (place * parts + part) * bytes, bytes);
      values.scalars.push_back(bits & mask);
    }
  });
}

void Invocation::passBuffer(const Parameter &parameter, const Values &values) {
  int64_t bytes = parameter.getBytes(), parts = parameter.parts;
  auto [first, end] = getExtent(values);
  char *block =
      static_cast<char *>(runtime::allocate((end - first) * parts * bytes));
  char *data = buffers.back() = block - first * parts * bytes;
  const uint64_t *scalar = values.scalars.data();
  forEachPlace(values, [&](int64_t place) {
    for (int64_t part = 0; part != parts; ++part)
      std::memcpy(data + (place * parts + part) * bytes, scalar++, bytes);
  });

  size_t start = words.size();
  llvm::append_values(words, reinterpret_cast<uintptr_t>(block),
                      reinterpret_cast<uintptr_t>(data),
                      static_cast<uint64_t>(values.offset));
  llvm::append_range(words, values.shape);
  llvm::append_range(words, values.strides);
  if (parameter.isUnranked()) {
    size_t size = (words.size() - start) * sizeof(uint64_t);
    void *descriptor =
        std::memcpy(runtime::allocate(size), &words[start], size);
    words.resize(start);
    llvm::append_values(words, values.shape.size(),
                        reinterpret_cast<uintptr_t>(descriptor));
  }
}

template <typename T>
static const T *toPointer(uint64_t word) {
  return reinterpret_cast<const T *>(word); // NOLINT(performance-no-int-to-ptr)
}

void Invocation::takeResult(const Parameter &parameter,
                            ArrayRef<uint64_t> &rest) {
  ArrayRef<uint64_t> own = rest.take_front(countWords(parameter));
  rest = rest.drop_front(own.size());
  Values &values = outputs.emplace_back();
  if (!parameter.isBuffer()) {
    llvm::append_range(values.shape, parameter.getShape());
    for (uint64_t bits : own)
      values.scalars.push_back(
          bits & llvm::maskTrailingOnes<uint64_t>(parameter.getWidth()));
    return;
  }

  if (parameter.isUnranked())
    own = {toPointer<uint64_t>(own[1]), headerWords + 2 * own[0]};
  size_t rank = (own.size() - headerWords) / 2;
  values.offset = own[2];
  llvm::append_range(values.shape, own.slice(headerWords, rank));
  llvm::append_range(values.strides, own.take_back(rank));
  runtime::stopIf(
      llvm::any_of(values.shape, [](int64_t size) { return size < 0; }),
      static_cast<uint32_t>(Exit::Trapped), "a result has a negative size");
  // The copy that is made of a result counts as memory of the call.
  runtime::reserve(llvm::SaturatingMultiply<uint64_t>(
      values.countElements(), parameter.parts * sizeof(uint64_t)));
  read(parameter, toPointer<char>(own[1]), values);
}

void Invocation::call(ArrayRef<Values> arguments) {
  for (auto [parameter, values] :
       llvm::zip_equal(signature.arguments, arguments)) {
    buffers.push_back(nullptr);
    if (parameter.isBuffer())
      passBuffer(parameter, values);
    else
      llvm::append_range(words, values.scalars);
  }
  words.resize(words.size() + function.results.size());
  function.entry(words.data());

  ArrayRef<uint64_t> rest = ArrayRef(words).take_back(function.results.size());
  for (const Parameter &parameter : signature.results)
    takeResult(parameter, rest);
  // Bufferization may write to a tensor argument, so only memrefs are compared.
  for (auto [parameter, values, data] :
       llvm::zip_equal(signature.arguments, arguments, buffers)) {
    outputs.push_back({values.shape, {}, values.strides, values.offset});
    if (isa<BaseMemRefType>(parameter.type))
      read(parameter, data, outputs.back());
  }
}
