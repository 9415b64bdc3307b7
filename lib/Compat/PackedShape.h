//===- PackedShape.h - The result of linalg.pack ----------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_COMPAT_PACKEDSHAPE_H
#define MLIR_HARDEN_LIB_COMPAT_PACKEDSHAPE_H

#include "mlir/IR/BuiltinTypes.h"
#include "llvm/ADT/STLForwardCompat.h"

namespace mlir::harden {

template <typename OpT>
using HasPackedTensorType = decltype(&OpT::inferPackedTensorType);

/// Returns the type that `linalg::PackOp` makes of a tensor. Its function for
/// that has another name in main, where the op takes memrefs too.
template <typename PackOpT>
RankedTensorType
inferPackedType(RankedTensorType source, ArrayRef<int64_t> tiles,
                ArrayRef<int64_t> innerDims, ArrayRef<int64_t> outerOrder) {
  if constexpr (llvm::is_detected<HasPackedTensorType, PackOpT>::value)
    return PackOpT::inferPackedTensorType(source, tiles, innerDims, outerOrder);
  else
    return PackOpT::inferPackedType(source, tiles, innerDims, outerOrder);
}

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_COMPAT_PACKEDSHAPE_H
