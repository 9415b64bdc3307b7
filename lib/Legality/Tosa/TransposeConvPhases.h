//===- TransposeConvPhases.h - Kernels with no padding ----------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Repairs of a strided `tosa.transpose_conv2d` whose sizes are static, but for
// the batch. Each makes the kernel a multiple of the stride along one axis.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_TOSA_TRANSPOSECONVPHASES_H
#define MLIR_HARDEN_LIB_LEGALITY_TOSA_TRANSPOSECONVPHASES_H

#include "mlir/Dialect/Tosa/IR/TosaOps.h"

#include <optional>

namespace mlir::harden {

/// Returns an axis of the weight whose size is not a multiple of its stride.
std::optional<int64_t> findUnevenAxis(tosa::TransposeConv2DOp op);

/// Returns whether the sizes that the repairs work with fit in 64 bits.
bool canCountPhases(tosa::TransposeConv2DOp op);

/// Pads the weight with its zero point, and takes that off `out_pad`.
void padKernel(tosa::TransposeConv2DOp op, RewriterBase &rewriter);

/// Replaces a convolution of floats with one for the outputs that have the most
/// taps and one for the others, and interleaves their results. No input is
/// multiplied by anything but a weight.
void splitPhases(tosa::TransposeConv2DOp op, RewriterBase &rewriter);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_TOSA_TRANSPOSECONVPHASES_H
