//===- Properties.h - The bytes of an op's properties -----------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_COMPAT_PROPERTIES_H
#define MLIR_HARDEN_LIB_COMPAT_PROPERTIES_H

#include "mlir/IR/Operation.h"
#include "llvm/ADT/STLExtras.h"

namespace mlir::harden {

template <typename OperationT>
using RawPropertiesCall =
    decltype(std::declval<OperationT &>().getRawPropertiesStorageUnsafe());

/// Returns the properties of `op`, whatever their type. After MLIR 22,
/// `getPropertiesStorage` gives them out only as their own type.
template <typename OperationT>
const char *getPropertyBytes(OperationT *op) {
  if constexpr (llvm::is_detected<RawPropertiesCall, OperationT>::value)
    return static_cast<const char *>(op->getRawPropertiesStorageUnsafe());
  else
    return op->getPropertiesStorage().template as<const char *>();
}

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_COMPAT_PROPERTIES_H
