//===- TosaOps.cpp - Random ops of the TOSA dialect -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Programs/Writer.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;
using llvm::interleaved;
using llvm::interleaved_array;

/// Writes `tosa.<name>` in the generic form.
static Tensor write(Writer &w, const Tensor &result, StringRef name,
                    ArrayRef<Tensor> operands, const Twine &attributes = "") {
  SmallVector<std::string> names, types;
  for (const Tensor &operand : operands) {
    names.push_back(operand.name);
    types.push_back(operand.element.empty()
                        ? llvm::formatv("!tosa.shape<{0}>", operand.shape[0])
                        : operand.getType());
  }
  return w.define(result, "\"tosa.{1}\"({2}) {{ {3} } : ({4}) -> {0:t}", name,
                  interleaved(names), attributes.str(), interleaved(types));
}

/// Returns a `!tosa.shape`, as a tensor with no element type.
static Tensor getShape(Writer &w, const Shape &values) {
  return {{static_cast<int64_t>(values.size())},
          "",
          0,
          w.op("tosa.const_shape {{values = dense<{0}> : tensor<{1}xindex>} : "
               "() -> !tosa.shape<{1}>",
               interleaved_array(values), values.size())};
}

static Tensor getSingle(Writer &w, StringRef element, StringRef literal) {
  return w.define(
      {{1}, element},
      "\"tosa.const\"() {{values = dense<{1}> : {0:t}} : () -> {0:t}", literal);
}

/// Only 8-bit integers may have a zero point other than 0.
static Tensor getZeroPoint(Writer &w, const Tensor &like) {
  return getSingle(w, like.element,
                   like.element == "i8" ? w.pickLiteral("i8")
                   : like.isFloat()     ? "0.0"
                                        : "0");
}

static Tensor getBroadcastOperand(Writer &w, const Tensor &input) {
  Shape shape = input.shape;
  for (int64_t &size : shape)
    if (w.random.oneIn(3))
      size = 1;
  return w.get(shape, input.element);
}

static Tensor writeCast(Writer &w, const Tensor &input) {
  Tensor result = input;
  result.element = w.random.pick<StringRef>({"f32", "i32", "i16", "i8"});
  return write(w, result, "cast", input);
}

static Tensor writeUnary(Writer &w, const Tensor &input) {
  if (w.random.oneIn(3)) {
    int least = w.random.pick({-100, -3, 0, 2});
    int most = least + w.random.pick({0, 1, 6, 100});
    return write(w, input, "clamp", input,
                 llvm::formatv("min_val = {0}{2} : {3}, max_val = {1}{2} : {3}",
                               least, most, input.isFloat() ? ".0" : "",
                               input.element));
  }
  if (w.random.oneIn(3))
    return write(w, input, "negate",
                 {input, getZeroPoint(w, input), getZeroPoint(w, input)});
  return write(
      w, input,
      input.isFloat()
          ? w.random.pick<StringRef>(
                {"abs", "floor", "ceil", "tanh", "sigmoid"})
          : w.random.pick<StringRef>({"abs", "bitwise_not", "identity"}),
      input);
}

static Tensor writeBinary(Writer &w, const Tensor &input) {
  SmallVector<Tensor, 3> operands = {input, getBroadcastOperand(w, input)};
  if (w.random.oneIn(2))
    std::swap(operands[0], operands[1]);
  Tensor result = input;
  if (w.random.oneIn(4)) {
    result.element = input.isFloat() ? input.element : "i32";
    operands.push_back(getSingle(
        w, "i8", input.element == "i32" && w.random.oneIn(4) ? "3" : "0"));
    return write(w, result, "mul", operands);
  }
  if (w.random.oneIn(4)) {
    result.element = "i1";
    Tensor condition =
        write(w, result,
              w.random.pick<StringRef>({"equal", "greater", "greater_equal"}),
              operands);
    if (w.random.oneIn(3))
      condition = write(w, result, "logical_not", condition);
    return write(w, input, "select",
                 {condition, input, getBroadcastOperand(w, input)});
  }
  return write(w, result,
               w.random.pick<StringRef>({"add", "sub", "maximum", "minimum"}),
               operands);
}

static Tensor writeOnAxis(Writer &w, const Tensor &input) {
  size_t axis = w.random.below(input.rank());
  std::string attribute = llvm::formatv("axis = {0} : i32", axis);
  Tensor result = input;
  switch (w.random.below(6)) {
  case 0:
    return write(w, result, "reverse", input, attribute);
  case 1:
    result = {input.shape, "i32"};
    result.shape.erase(result.shape.begin() + axis);
    return write(w, result, "argmax", w.cast(input, 0), attribute);
  case 2:
  case 3: {
    result.shape[axis] = 1 + w.random.below(3);
    Tensor other = w.get(result.shape, input.element);
    result.shape[axis] += input.shape[axis];
    return w.random.oneIn(2)
               ? write(w, result, "concat", {input, other}, attribute)
               : write(w, result, "concat", {other, input}, attribute);
  }
  default:
    result.shape[axis] = 1;
    result.dynamicDims &= ~(1U << axis);
    return write(
        w, result,
        w.random.pick<StringRef>({"reduce_sum", "reduce_max", "reduce_min"}),
        input, attribute);
  }
}

static Tensor writeTranspose(Writer &w, const Tensor &input) {
  Shape order = w.pickPermutation(input.rank());
  Tensor result{{}, input.element};
  for (int64_t dim : order) {
    result.dynamicDims |= input.isDynamic(dim) << result.rank();
    result.shape.push_back(input.shape[dim]);
  }
  return write(w, result, "transpose", input,
               llvm::formatv("perms = array<i32: {0}>", interleaved(order)));
}

static Tensor writeReshape(Writer &w, const Tensor &input) {
  Tensor result{w.pickReshaped(input.shape), input.element};
  Shape sizes = result.shape;
  if (w.random.oneIn(3)) {
    size_t dim = w.random.below(sizes.size());
    sizes[dim] = -1;
    result.dynamicDims = (input.dynamicDims != 0) << dim;
  }
  return write(w, result, "reshape", {input, getShape(w, sizes)});
}

static Tensor writeSlice(Writer &w, const Tensor &input) {
  Shape starts, sizes;
  for (int64_t extent : input.shape) {
    sizes.push_back(w.random.oneIn(2) ? extent : 1 + w.random.below(extent));
    starts.push_back(w.random.below(extent - sizes.back() + 1));
  }
  return write(w, {sizes, input.element}, "slice",
               {input, getShape(w, starts), getShape(w, sizes)});
}

static Tensor writePad(Writer &w, const Tensor &input) {
  Tensor result = input;
  Shape amounts;
  for (size_t i = 0; i != 2 * input.rank(); ++i)
    result.shape[i / 2] += amounts.emplace_back(w.random.pick({0, 0, 0, 1, 2}));
  return write(w, result, "pad",
               {input, getShape(w, amounts),
                getSingle(w, input.element, w.pickLiteral(input.element))});
}

static Tensor writeTile(Writer &w, const Tensor &input) {
  Tensor result = input;
  Shape multiples;
  for (int64_t &size : result.shape)
    size *= multiples.emplace_back(1 + w.random.oneIn(3));
  return write(w, result, "tile", {input, getShape(w, multiples)});
}

/// Writes a matmul, a pooling or a convolution, whichever the rank allows.
static Tensor writeContraction(Writer &w, const Tensor &value) {
  if ((!value.isFloat() && value.element != "i8") || value.rank() < 3 ||
      value.rank() > 4)
    return value;
  Tensor input = w.cast(value, 0);
  Tensor result{input.shape, input.isFloat() ? input.element : "i32"};
  int64_t channels = input.shape.back(), outputs = 1 + w.random.below(2);
  if (input.rank() == 3) {
    result.shape.back() = outputs;
    return write(w, result, "matmul",
                 {input,
                  w.get({input.shape[0], channels, outputs}, input.element),
                  getZeroPoint(w, input), getZeroPoint(w, input)});
  }

  Shape kernel, pad, stride;
  for (int64_t &size : MutableArrayRef(result.shape).slice(1, 2)) {
    kernel.push_back(1 + w.random.below(std::min<int64_t>(size, 3)));
    for (int side = 0; side != 2; ++side)
      size += pad.emplace_back(w.random.below(kernel.back()));
    size -= kernel.back();
    stride.push_back(1 + (size % 2 == 0 && w.random.oneIn(2)));
    size = size / stride.back() + 1;
  }
  std::string window =
      llvm::formatv("pad = array<i64: {0}>, stride = array<i64: {1}>, ",
                    interleaved(pad), interleaved(stride));
  std::string accumulator = ("acc_type = " + result.element).str();
  if (w.random.oneIn(2)) {
    result.element = input.element;
    window += llvm::formatv("kernel = array<i64: {0}>", interleaved(kernel));
    if (w.random.oneIn(2))
      return write(w, result, "max_pool2d", input, window);
    return write(w, result, "avg_pool2d",
                 {input, getZeroPoint(w, input), getZeroPoint(w, input)},
                 window + ", " + accumulator);
  }
  bool isDepthwise = w.random.oneIn(2);
  result.shape.back() = isDepthwise ? channels * outputs : outputs;
  Shape weights = isDepthwise ? Shape{kernel[0], kernel[1], channels, outputs}
                              : Shape{outputs, kernel[0], kernel[1], channels};
  return write(w, result, isDepthwise ? "depthwise_conv2d" : "conv2d",
               {input, w.get(weights, input.element),
                w.get({result.shape.back()}, result.element),
                getZeroPoint(w, input), getZeroPoint(w, input)},
               window + "dilation = array<i64: 1, 1>, " + accumulator);
}

Tensor triage::writeTosaOp(Writer &w, const Tensor &input) {
  if (input.rank() == 0 || w.random.oneIn(3))
    return w.random.pick({writeCast, writeUnary, writeBinary, writeBinary})(
        w, input);
  return w.random.pick({writeOnAxis, writeOnAxis, writeTranspose,
                        writeTranspose, writeReshape, writeSlice, writeSlice,
                        writePad, writePad, writeTile, writeContraction,
                        writeContraction, writeContraction})(w, input);
}
