//===- TransposeConvPhases.cpp - Kernels with no padding ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Along an axis with stride s, output j * s + p of a transposed convolution
// reads the taps p, p + s, p + 2s, ... of the kernel. Call p its phase. If the
// kernel has q * s + r taps, the first r phases have q + 1 taps each and the
// others q. Stock evens that out by padding the kernel with zeros.
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/TransposeConvPhases.h"
#include "Legality/Tosa/TosaBuilder.h"
#include "Support/CheckedSize.h"

using namespace mlir;
using namespace mlir::harden;
using tosa::TransposeConv2DOp;

/// The spatial axes are 1 and 2, of the input, the weight and the result alike.
static int64_t getStride(TransposeConv2DOp op, int64_t axis) {
  return op.getStride()[axis - 1];
}

static int64_t getKernelSize(TransposeConv2DOp op, int64_t axis) {
  return getTensorType(op.getWeight()).getDimSize(axis);
}

std::optional<int64_t> harden::findUnevenAxis(TransposeConv2DOp op) {
  for (int64_t axis : {1, 2})
    if (getKernelSize(op, axis) % getStride(op, axis) != 0)
      return axis;
  return std::nullopt;
}

bool harden::canCountPhases(TransposeConv2DOp op) {
  CheckedSize count = CheckedSize(getKernelSize(op, 0)) * getKernelSize(op, 3);
  for (int64_t axis : {1, 2})
    count = count * (CheckedSize(getStride(op, axis)) +
                     getKernelSize(op, axis) + op.getType().getDimSize(axis) +
                     getKernelSize(op, axis) + getKernelSize(op, axis));
  return count.isStatic();
}

static Value padAxis(TosaBuilder &b, Value input, int64_t axis, int64_t before,
                     int64_t after, Value padding) {
  SmallVector<int64_t> amounts(2 * getTensorType(input).getRank());
  amounts[2 * axis] = before;
  amounts[2 * axis + 1] = after;
  return b.pad(input, amounts, padding);
}

/// Returns the weight of `op`, padded to a multiple of the stride of `axis`.
static Value getPaddedWeight(TosaBuilder &b, TransposeConv2DOp op,
                             int64_t axis) {
  int64_t stride = getStride(op, axis);
  return padAxis(b, op.getWeight(), axis, 0,
                 stride - getKernelSize(op, axis) % stride, op.getWeightZp());
}

void harden::padKernel(TransposeConv2DOp op, RewriterBase &rewriter) {
  TosaBuilder b(op, rewriter);
  int64_t axis = *findUnevenAxis(op);
  Value weight = getPaddedWeight(b, op, axis);
  SmallVector<int64_t> outPad(op.getOutPad());
  outPad[2 * axis - 1] -=
      getTensorType(weight).getDimSize(axis) - getKernelSize(op, axis);
  rewriter.modifyOpInPlace(op, [&] {
    op.getWeightMutable().assign(weight);
    op.setOutPad(outPad);
  });
}

/// Returns `value` with `axis` split into `steps` and what lies within a step,
/// which takes in all later dimensions.
static Value splitSteps(TosaBuilder &b, Value value, int64_t axis,
                        int64_t steps) {
  ArrayRef<int64_t> sizes = getTensorType(value).getShape();
  SmallVector<int64_t> shape(sizes.take_front(axis));
  shape.append(
      {steps, ShapedType::getNumElements(sizes.drop_front(axis)) / steps});
  return b.reshape(value, shape);
}

static SmallVector<int64_t> getShapeWith(Value like, int64_t axis,
                                         int64_t size) {
  SmallVector<int64_t> shape(getTensorType(like).getShape());
  shape[axis] = size;
  return shape;
}

void harden::splitPhases(TransposeConv2DOp op, RewriterBase &rewriter) {
  TosaBuilder b(op, rewriter);
  int64_t axis = *findUnevenAxis(op);
  int64_t stride = getStride(op, axis);
  int64_t taps = getKernelSize(op, axis) / stride;
  int64_t numLong = getKernelSize(op, axis) % stride;
  int64_t inputSize = getTensorType(op.getInput()).getDimSize(axis);
  int64_t steps = inputSize + taps;
  Type element = op.getType().getElementType();
  // Adding -0.0 changes nothing, and so folds away.
  Value zero = b.scalar(rewriter.getFloatAttr(element, -0.0));
  Value weights = splitSteps(b, getPaddedWeight(b, op, axis), axis, taps + 1);
  int64_t tapSize = getTensorType(weights).getShape().back() / stride;

  // Computes `count` phases, as a convolution that has only those.
  auto convolve = [&](int64_t first, int64_t count, int64_t numTaps) {
    Value weight = b.slice(b.slice(weights, axis, 0, numTaps), axis + 1,
                           first * tapSize, count * tapSize);
    weight =
        b.reshape(weight, getShapeWith(op.getWeight(), axis, numTaps * count));
    SmallVector<int64_t> strides(op.getStride()), outPad(op.getOutPad());
    strides[axis - 1] = count;
    outPad[2 * axis - 2] = 0;
    outPad[2 * axis - 1] = (taps + 1 - numTaps) * count;
    Value part = b.create<TransposeConv2DOp>(
        RankedTensorType::get(getShapeWith(op, axis, steps * count), element),
        op.getInput(), weight, zero, op.getInputZp(), op.getWeightZp(), outPad,
        strides, op.getAccType(), op.getLocalBound());
    return splitSteps(b, part, axis, steps);
  };

  Value result = convolve(0, numLong, taps + 1);
  int64_t longSize = getTensorType(result).getShape().back();
  int64_t stepSize = longSize / numLong * stride;
  if (taps == 0)
    result = padAxis(b, result, axis + 1, 0, stepSize - longSize, zero);
  else
    result = b.create<tosa::ConcatOp>(
        RankedTensorType::get(getShapeWith(result, axis + 1, stepSize),
                              element),
        ValueRange{result, convolve(numLong, stride - numLong, taps)},
        axis + 1);
  result = b.reshape(result, getShapeWith(op, axis, steps * stride));

  int64_t size = op.getType().getDimSize(axis);
  int64_t before = std::max<int64_t>(op.getOutPad()[2 * axis - 2], 0);
  int64_t cropped = before - op.getOutPad()[2 * axis - 2];
  int64_t kept = std::min(steps * stride - cropped, size - before);
  result = padAxis(b, b.slice(result, axis, cropped, kept), axis, before,
                   size - before - kept, zero);
  Value bias = b.reshape(op.getBias(),
                         {1, 1, 1, getTensorType(op.getBias()).getDimSize(0)});
  rewriter.replaceOpWithNewOp<tosa::AddOp>(op, op.getType(), result, bias);
}
