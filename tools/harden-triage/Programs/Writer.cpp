//===- Writer.cpp - A program that is being written -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Programs/Writer.h"
#include "Programs/Programs.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

constexpr int64_t maxElements = 200;
constexpr size_t maxRank = 5;

std::string Tensor::getType() const {
  std::string type = "tensor<";
  for (auto [dim, size] : llvm::enumerate(shape))
    type += (isDynamic(dim) ? "?" : std::to_string(size)) + "x";
  return type + element.str() + ">";
}

Tensor Writer::addArgument(const Shape &shape, StringRef element) {
  return arguments.emplace_back(Tensor{shape, element, 0, makeName()});
}

Tensor Writer::get(const Shape &shape, StringRef element) {
  auto fitting = llvm::filter_to_vector<0>(visible, [&](const Tensor &value) {
    return value.shape == shape && value.element == element;
  });
  if (!fitting.empty() && random.oneIn(2))
    return cast(random.pick(fitting), 0);

  Tensor result{shape, element};
  if (random.oneIn(2))
    return addArgument(shape, element);
  if (usesTosa)
    return define(result, "\"tosa.const\"() {{values = {1}} : () -> {0:t}",
                  pickDense(result));
  if (random.oneIn(2))
    return {shape, element, 0, op("arith.constant {0}", pickDense(result))};
  std::string scalar = getScalar(element);
  return define(result, "linalg.fill ins({1} : {2}) outs({3} : {0:t}) -> {0:t}",
                scalar, element, getEmpty(result));
}

Tensor Writer::getEmpty(const Tensor &like) {
  SmallVector<std::string> sizes;
  for (auto [dim, size] : llvm::enumerate(like.shape))
    if (like.isDynamic(dim))
      sizes.push_back(getIndex(size));
  return define(like, "tensor.empty({1}) : {0:t}", llvm::join(sizes, ", "));
}

Tensor Writer::cast(const Tensor &value, unsigned dynamicDims) {
  if (value.dynamicDims == dynamicDims)
    return value;
  return define({value.shape, value.element, dynamicDims},
                "tensor.cast {1} : {1:t} to {0:t}", value);
}

std::string Writer::getScalar(StringRef element) {
  return op("arith.constant {0} : {1}", pickLiteral(element), element);
}

std::string Writer::getIndex(int64_t value) {
  std::string constant = op("arith.constant {0} : index", value);
  if (!random.oneIn(3))
    return constant;
  std::string least = op("arith.minsi %n, {0} : index", constant);
  return op("arith.maxsi {0}, {1} : index", least, constant);
}

std::string Writer::getIndexBelow(int64_t bound) {
  return op("arith.remui %n, {0} : index",
            op("arith.constant {0} : index", bound));
}

std::string Writer::pickLiteral(StringRef element) {
  int value = random.pick({0, 0, 1, 1, -1, 2, 3, -4, 7, -9, 100, -128, 127});
  return std::to_string(value) + (element.starts_with("f") ? ".0" : "");
}

std::string Writer::pickDense(const Tensor &like) {
  auto write = [&](auto &self, ArrayRef<int64_t> shape) -> std::string {
    if (shape.empty())
      return pickLiteral(like.element);
    SmallVector<std::string> rows;
    for (int64_t i = 0; i != shape.front(); ++i)
      rows.push_back(self(self, shape.drop_front()));
    return "[" + llvm::join(rows, ", ") + "]";
  };
  bool isSplat = random.oneIn(2);
  return "dense<" + write(write, isSplat ? Shape() : like.shape) +
         "> : " + like.getType();
}

Shape Writer::pickReshaped(const Shape &shape) {
  Shape result(1 + random.below(4), 1);
  int64_t count = llvm::product_of(shape);
  for (int64_t factor = 2; count != 1; ++factor)
    for (; count % factor == 0; count /= factor)
      result[random.below(result.size())] *= factor;
  return result;
}

Shape Writer::pickPermutation(size_t rank) {
  auto order = llvm::to_vector<4>(llvm::seq<int64_t>(rank));
  random.shuffle(order);
  return order;
}

Tensor Writer::writeOp(const Tensor &input) {
  Tensor result;
  if (usesTosa && !random.oneIn(5))
    result = writeTosaOp(*this, input);
  else if (depth < 2 && random.oneIn(8))
    result = writeControlFlow(*this, input);
  else
    result = (random.oneIn(3) ? writeLinalgOp : writeTensorOp)(*this, input);
  if (result.name == input.name || result.rank() > maxRank ||
      llvm::product_of(result.shape) > maxElements)
    return input;
  used.insert(input.name);
  return visible.emplace_back(result);
}

Tensor Writer::writeRegion(const Tensor &start) {
  size_t numOutside = visible.size();
  visible.push_back(start);
  ++depth;
  Tensor result = start;
  for (size_t count = 2 + random.below(4); count != 0; --count) {
    Tensor next = writeOp(result);
    if (next.shape == start.shape && next.element == start.element)
      result = next;
  }
  --depth;
  visible.truncate(numOutside);
  return cast(result, start.dynamicDims);
}

std::string Writer::writeFunction() && {
  Shape shape;
  for (size_t rank = 1 + random.below(4); rank != 0; --rank)
    shape.push_back(random.pick({1, 1, 2, 2, 3, 4, rank > 2 ? 2 : 6}));
  StringRef element =
      random.pick<StringRef>({"f32", "f32", "i32", "i32", "i8"});
  visible.push_back(get(shape, element));
  for (size_t count = 4 + random.below(10); count != 0; --count)
    writeOp(Tensor(random.oneIn(5) ? random.pick(visible) : visible.back()));

  SmallVector<std::string> parameters, results, types;
  for (const Tensor &argument : arguments)
    parameters.push_back(llvm::formatv("{0}: {0:t}", argument));
  parameters.emplace_back("%n: index");
  for (const Tensor &value : visible) {
    if (!used.contains(value.name) || random.oneIn(8)) {
      results.push_back(value.name);
      types.push_back(value.getType());
    }
  }
  return llvm::formatv("func.func @program({0}) -> ({1}) {{\n{2}"
                       "return {3} : {1}\n}\n",
                       llvm::interleaved(parameters), llvm::interleaved(types),
                       body, llvm::interleaved(results));
}

std::string triage::writeProgram(Random &random) {
  return Writer(random, /*usesTosa=*/random.oneIn(2)).writeFunction();
}
