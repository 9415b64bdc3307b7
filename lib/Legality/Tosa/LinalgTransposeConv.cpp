//===- LinalgTransposeConv.cpp - transpose_conv2d to Linalg ---------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Stock lowers this op only through a decomposition, which needs static sizes.
// Here each position of the kernel adds its products to a strided slice of the
// result, so nothing is multiplied that the specification does not multiply:
//
//   for ky, kx:
//     sums[:, ky::stride_y, kx::stride_x, :] += input x weight[:, ky, kx, :]
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/RepairBuilder.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

/// Returns acc_type, or the type of the data if that is wider.
static Type getAccumulator(TransposeConv2DOp op) {
  Type type = op.getAccType();
  for (Value factor : op->getOperands().take_front(2))
    if (extendsTo(type, getScalarType(factor)))
      type = getScalarType(factor);
  return type;
}

/// Returns `sums[n, y, x, oc] + input[n, y, x, ic] * tap[oc, ic]`, summed over
/// `ic`.
static Value addProducts(RepairBuilder &builder, Value input, Value tap,
                         Value sums) {
  AffineExpr n, y, x, oc, ic;
  bindDims(builder.getContext(), n, y, x, oc, ic);
  auto map = [&](ArrayRef<AffineExpr> indices) {
    return AffineMap::get(5, 0, indices, builder.getContext());
  };
  return builder.make<linalg::ContractOp>(
      sums.getType(), ValueRange{input, tap}, sums,
      builder.getAffineMapArrayAttr(
          {map({n, y, x, ic}), map({oc, ic}), map({n, y, x, oc})}));
}

/// Returns the sums of products, with `out_pad` applied.
static Value convolve(RepairBuilder &builder, TransposeConv2DOp op, Value input,
                      Value weight) {
  Location loc = builder.getLoc();
  auto index = [&](OpFoldResult value) {
    return getValueOrCreateConstantIndexOp(builder, loc, value);
  };
  auto constant = [&](int64_t value) { return builder.getIndexAttr(value); };
  auto add = [&](OpFoldResult lhs, OpFoldResult rhs) {
    Value first = index(lhs);
    return getAsOpFoldResult(
        builder.createOrFold<arith::AddIOp>(first, index(rhs)));
  };
  SmallVector<OpFoldResult> image = tensor::getMixedSizes(builder, loc, input);
  SmallVector<OpFoldResult> kernel =
      tensor::getMixedSizes(builder, loc, weight);
  SmallVector<OpFoldResult> zeros(4, constant(0)), ones(4, constant(1));

  // A positive out_pad is a margin of the sums, and a negative one is cropped.
  image[3] = kernel[0];
  SmallVector<OpFoldResult> sizes = image, kept = image, margin = zeros,
                            crop = zeros, strides = ones;
  for (int64_t dim : {1, 2}) {
    int64_t before = op.getOutPad()[2 * dim - 2],
            after = op.getOutPad()[2 * dim - 1];
    strides[dim] = constant(op.getStride()[dim - 1]);
    Value steps = index(add(image[dim], constant(-1)));
    OpFoldResult reach =
        add(builder.createOrFold<arith::MulIOp>(steps, index(strides[dim])),
            kernel[dim]);
    margin[dim] = constant(std::max<int64_t>(before, 0));
    crop[dim] = constant(-std::min<int64_t>(before, 0));
    sizes[dim] =
        add(add(reach, margin[dim]), constant(std::max<int64_t>(after, 0)));
    kept[dim] = add(add(reach, constant(before)), constant(after));
  }
  Type element = getElementTypeOrSelf(input);
  Value zero = builder.makeZero(element);
  Value init = builder.make<linalg::FillOp>(
      zero, builder.make<tensor::EmptyOp>(sizes, element));

  auto weightType = cast<RankedTensorType>(weight.getType());
  auto tapType = RankedTensorType::get(
      {weightType.getDimSize(0), weightType.getDimSize(3)}, element);
  Value first = index(constant(0)), step = index(constant(1));
  scf::LoopNest loops = scf::buildLoopNest(
      builder, loc, {first, first}, {index(kernel[1]), index(kernel[2])},
      {step, step}, init,
      [&](OpBuilder &, Location, ValueRange position,
          ValueRange sums) -> scf::ValueVector {
        SmallVector<OpFoldResult> tapOffsets = zeros, tapSizes = kernel,
                                  offsets = zeros;
        for (int64_t dim : {1, 2}) {
          tapOffsets[dim] = position[dim - 1];
          tapSizes[dim] = constant(1);
          offsets[dim] = add(position[dim - 1], margin[dim]);
        }
        Value tap = builder.make<tensor::ExtractSliceOp>(
            tapType, weight, tapOffsets, tapSizes, ones);
        Value slice = builder.make<tensor::ExtractSliceOp>(sums[0], offsets,
                                                           image, strides);
        return {builder.make<tensor::InsertSliceOp>(
            addProducts(builder, input, tap, slice), sums[0], offsets, image,
            strides)};
      });
  return builder.make<tensor::ExtractSliceOp>(loops.results[0], crop, kept,
                                              ones);
}

static void lowerToLoops(TransposeConv2DOp op, RewriterBase &rewriter) {
  RepairBuilder builder(op, rewriter);
  Type accumulator = getAccumulator(op), result = getScalarType(op.getOutput());
  Value input =
      builder.subtractZeroPoint(op.getInput(), op.getInputZp(), accumulator);
  Value weight =
      builder.subtractZeroPoint(op.getWeight(), op.getWeightZp(), accumulator);
  builder.replaceByMap({convolve(builder, op, input, weight), op.getBias()},
                       [&](ArrayRef<Value> x) {
                         Value sum = builder.convert(x[0], result);
                         Value bias = builder.convert(
                             x[1], result, isUnsignedData(op.getBias()));
                         return result.isFloat()
                                    ? builder.make<arith::AddFOp>(sum, bias)
                                    : builder.make<arith::AddIOp>(sum, bias);
                       });
}

void harden::offerTransposedLoops(Operation *op, Finding &finding) {
  SmallVector<Value> data(op->getOperands().take_front(3));
  data.push_back(op->getResult(0));
  bool isFloat = cast<TransposeConv2DOp>(op).getAccType().isFloat();
  if (areComputable(data) && llvm::all_of(data, [&](Value tensor) {
        return getScalarType(tensor).isFloat() == isFloat;
      }))
    finding.repair("lowered it to loops over the kernel", lowerToLoops);
}
