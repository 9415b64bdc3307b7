//===- TensorOps.cpp - Random ops of the Tensor dialect -------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Programs/Writer.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;
using llvm::interleaved;
using llvm::interleaved_array;

/// Returns `value` as a literal or, if `isDynamic`, as an operand.
static std::string getMixed(Writer &w, int64_t value, bool isDynamic) {
  return isDynamic ? w.getIndex(value) : std::to_string(value);
}

/// Returns the offsets, sizes and strides of a slice of `whole`, and sets the
/// type of `part`, which may lack dimensions of size 1.
static std::string pickSlice(Writer &w, const Tensor &whole, Tensor &part) {
  part = {{}, whole.element};
  SmallVector<std::string> offsets, sizes, strides;
  for (int64_t extent : whole.shape) {
    int64_t size = w.random.oneIn(2) ? extent : 1 + w.random.below(extent);
    int64_t stride = 2 * size - 1 <= extent && w.random.oneIn(2) ? 2 : 1;
    int64_t choices = extent - (size - 1) * stride;
    int64_t offset = w.random.below(choices);
    offsets.push_back(w.random.oneIn(6)
                          ? w.getIndexBelow(choices)
                          : getMixed(w, offset, w.random.oneIn(6)));
    strides.push_back(getMixed(w, stride, w.random.oneIn(10)));
    bool isDynamic = w.random.oneIn(6);
    sizes.push_back(getMixed(w, size, isDynamic));
    if (isDynamic || size != 1 || w.random.oneIn(2)) {
      part.dynamicDims |= isDynamic << part.rank();
      part.shape.push_back(size);
    }
  }
  return llvm::formatv("{0} {1} {2}", interleaved_array(offsets),
                       interleaved_array(sizes), interleaved_array(strides));
}

static Tensor writeExtractSlice(Writer &w, const Tensor &input) {
  Tensor part;
  std::string slice = pickSlice(w, input, part);
  return w.define(part, "tensor.extract_slice {1}{2} : {1:t} to {0:t}", input,
                  slice);
}

static Tensor writeInsertSlice(Writer &w, const Tensor &input) {
  Tensor part;
  std::string slice = pickSlice(w, input, part);
  if (w.random.oneIn(2))
    part = w.cast(w.get(part.shape, part.element), part.dynamicDims);
  else
    part = w.writeRegion(w.define(
        part, "tensor.extract_slice {1}{2} : {1:t} to {0:t}", input, slice));
  return w.define(input,
                  "tensor.insert_slice {1} into {2}{3} : {1:t} into {0:t}",
                  part, input, slice);
}

/// Inserts `input` into a larger tensor, perhaps one of a higher rank.
static Tensor writeEmbedding(Writer &w, const Tensor &input) {
  Shape shape, offsets, strides;
  SmallVector<std::string> sizes;
  auto addDim = [&](int64_t size, bool isDynamic) {
    offsets.push_back(w.random.oneIn(3));
    strides.push_back(1 + w.random.oneIn(4));
    sizes.push_back(getMixed(w, size, isDynamic));
    shape.push_back(offsets.back() + (size - 1) * strides.back() + 1 +
                    w.random.oneIn(4));
  };
  size_t added = w.random.below(2 * input.rank() + 1);
  for (size_t dim = 0; dim <= input.rank(); ++dim) {
    if (dim == added)
      addDim(1, false);
    if (dim != input.rank())
      addDim(input.shape[dim], input.isDynamic(dim));
  }
  Tensor whole = w.get(shape, input.element);
  return w.define(
      whole, "tensor.insert_slice {1} into {2}{3} {4} {5} : {1:t} into {0:t}",
      input, whole, interleaved_array(offsets), interleaved_array(sizes),
      interleaved_array(strides));
}

/// Writes the header of a block with an index for each of `rank` dimensions,
/// and returns the last of them.
static std::string writeIndexBlock(Writer &w, size_t rank) {
  SmallVector<std::string> indices;
  for (size_t dim = 0; dim != rank; ++dim)
    indices.push_back(w.makeName());
  w.line("^bb0({0}):", interleaved(indices, ": index, ", "", ": index"));
  return indices.back();
}

static void yieldIndex(Writer &w, StringRef index, const Tensor &like) {
  std::string value = w.op("arith.index_cast {0} : index to {1}", index,
                           like.isFloat() ? "i32" : like.element);
  if (like.isFloat())
    value = w.op("arith.sitofp {0} : i32 to {1}", value, like.element);
  w.line("tensor.yield {0} : {1}", value, like.element);
}

static Tensor writePad(Writer &w, const Tensor &input) {
  if (input.rank() == 0)
    return input;
  Tensor result = input;
  SmallVector<std::string> amounts[2];
  for (auto [dim, size] : llvm::enumerate(result.shape)) {
    for (SmallVector<std::string> &side : amounts) {
      int64_t amount = w.random.pick({0, 0, 0, 1, 1, 2});
      bool isDynamic = w.random.oneIn(8);
      side.push_back(getMixed(w, amount, isDynamic));
      result.dynamicDims |= isDynamic << dim;
      size += amount;
    }
  }
  std::string value = w.random.oneIn(4) ? "" : w.getScalar(input.element);
  result.name =
      w.op("tensor.pad {0} {1} low{2} high{3} {{", input,
           w.random.oneIn(8) ? "nofold" : "", interleaved_array(amounts[0]),
           interleaved_array(amounts[1]));
  std::string index = writeIndexBlock(w, input.rank());
  if (value.empty() && w.random.oneIn(2))
    value = w.getScalar(input.element);
  if (value.empty())
    yieldIndex(w, index, input);
  else
    w.line("tensor.yield {0} : {1}", value, input.element);
  w.line("} : {0:t} to {1:t}", input, result);
  return result;
}

static Tensor writeConcat(Writer &w, const Tensor &input) {
  if (input.rank() == 0)
    return input;
  size_t dim = w.random.below(input.rank());
  Tensor first = input, second = input, result = input;
  if (!w.random.oneIn(4)) {
    second.shape[dim] = 1 + w.random.below(3);
    second = w.get(second.shape, second.element);
  }
  result.shape[dim] += second.shape[dim];
  if (w.random.oneIn(2))
    std::swap(first, second);
  return w.define(result,
                  "tensor.concat dim({1}) {2}, {3} : ({2:t}, {3:t}) -> {0:t}",
                  dim, first, second);
}

static Tensor writeExpandShape(Writer &w, const Tensor &input) {
  Tensor result{{}, input.element};
  SmallVector<std::string> groups, sizes;
  for (auto [dim, size] : llvm::enumerate(input.shape)) {
    Shape parts = w.random.oneIn(2) ? Shape{size} : w.pickReshaped({size});
    size_t first = result.rank(), open = w.random.below(parts.size());
    for (auto [index, part] : llvm::enumerate(parts)) {
      bool isDynamic =
          input.isDynamic(dim) && (index == open || w.random.oneIn(4));
      sizes.push_back(getMixed(w, part, isDynamic));
      result.dynamicDims |= isDynamic << result.rank();
      result.shape.push_back(part);
    }
    groups.push_back(interleaved_array(llvm::seq(first, result.rank())));
  }
  if (result.rank() == input.rank())
    return input;
  return w.define(
      result, "tensor.expand_shape {1} {2} output_shape {3} : {1:t} into {0:t}",
      input, interleaved_array(groups), interleaved_array(sizes));
}

static Tensor writeCollapseShape(Writer &w, const Tensor &input) {
  Tensor result{{}, input.element};
  SmallVector<std::string> groups;
  for (size_t first = 0, end; first != input.rank(); first = end) {
    end = first + 1 + w.random.below(input.rank() - first);
    result.shape.push_back(1);
    for (size_t dim = first; dim != end; ++dim) {
      result.shape.back() *= input.shape[dim];
      result.dynamicDims |= input.isDynamic(dim) << groups.size();
    }
    groups.push_back(interleaved_array(llvm::seq(first, end)));
  }
  if (result.rank() == input.rank())
    return input;
  return w.define(result, "tensor.collapse_shape {1} {2} : {1:t} into {0:t}",
                  input, interleaved_array(groups));
}

static Tensor writeReshape(Writer &w, const Tensor &input) {
  Tensor result{w.pickReshaped(input.shape), input.element};
  result.dynamicDims = w.random.below(1 << result.rank());
  SmallVector<std::string> sizes;
  for (int64_t size : result.shape)
    sizes.push_back(w.getIndex(size));
  Tensor shape =
      w.define({{static_cast<int64_t>(sizes.size())}, "index"},
               "tensor.from_elements {1} : {0:t}", interleaved(sizes));
  return w.define(result, "tensor.reshape {1}({2}) : ({1:t}, {2:t}) -> {0:t}",
                  input, shape);
}

static std::string pickPosition(Writer &w, const Tensor &input) {
  SmallVector<std::string> indices;
  for (int64_t size : input.shape)
    indices.push_back(w.random.oneIn(3) ? w.getIndexBelow(size)
                                        : w.getIndex(w.random.below(size)));
  return interleaved_array(indices);
}

/// Reads an element, and makes a tensor with it.
static Tensor writeElementAccess(Writer &w, const Tensor &input) {
  std::string element =
      w.op("tensor.extract {0}{1} : {0:t}", input, pickPosition(w, input));
  switch (w.random.below(4)) {
  case 0:
    return w.define({input.shape, input.element}, "tensor.splat {1} : {0:t}",
                    element);
  case 1:
    return w.define({{2}, input.element},
                    "tensor.from_elements {1}, {2} : {0:t}", element,
                    w.getScalar(input.element));
  default:
    return w.define(input, "tensor.insert {1} into {2}{3} : {0:t}", element,
                    input, pickPosition(w, input));
  }
}

/// Makes a tensor whose size is one of the sizes of `input`.
static Tensor writeGenerate(Writer &w, const Tensor &input) {
  if (input.rank() == 0)
    return input;
  size_t dim = w.random.below(input.rank());
  Tensor result{{input.shape[dim]}, input.element, /*dynamicDims=*/1};
  result.name = w.op("tensor.generate {0} {{",
                     w.op("tensor.dim {0}, {1} : {0:t}", input,
                          w.op("arith.constant {0} : index", dim)));
  SmallVector<std::string> position(input.rank(), writeIndexBlock(w, 1));
  for (auto [other, index] : llvm::enumerate(position))
    if (other != dim)
      index = w.getIndex(w.random.below(input.shape[other]));
  w.line(
      "tensor.yield {0} : {1}",
      w.op("tensor.extract {0}{1} : {0:t}", input, interleaved_array(position)),
      input.element);
  w.line("} : {0:t}", result);
  return result;
}

static Tensor writeCast(Writer &w, const Tensor &input) {
  return w.cast(input, w.random.below(1 << input.rank()));
}

Tensor triage::writeTensorOp(Writer &w, const Tensor &input) {
  return w.random.pick(
      {writeExtractSlice, writeExtractSlice, writeExtractSlice, writeEmbedding,
       writeInsertSlice, writePad, writePad, writeConcat, writeExpandShape,
       writeExpandShape, writeCollapseShape, writeCollapseShape, writeReshape,
       writeElementAccess, writeGenerate, writeCast, writeCast})(w, input);
}
