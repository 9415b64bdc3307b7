//===- ScatterDim.h - The dimension of a scatter ----------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_COMPAT_SCATTERDIM_H
#define MLIR_HARDEN_LIB_COMPAT_SCATTERDIM_H

#include "mlir/IR/BuiltinAttributes.h"
#include "llvm/ADT/STLForwardCompat.h"

namespace mlir::harden {

template <typename OpT>
using HasScatterDim = decltype(std::declval<OpT>().getScatterDim());

/// Returns the name of the attribute that says along which dimension a
/// `shard.scatter` or a `shard.reduce_scatter` splits its input. It is
/// `scatter_axis` in 22, and `scatter_dim` in main.
template <typename OpT>
StringAttr getScatterDimName(OpT op) {
  if constexpr (llvm::is_detected<HasScatterDim, OpT>::value)
    return op.getScatterDimAttrName();
  else
    return op.getScatterAxisAttrName();
}

/// Returns the value of that attribute.
template <typename OpT>
APInt getScatterDim(OpT op) {
  if constexpr (llvm::is_detected<HasScatterDim, OpT>::value)
    return op.getScatterDim();
  else
    return op.getScatterAxis();
}

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_COMPAT_SCATTERDIM_H
