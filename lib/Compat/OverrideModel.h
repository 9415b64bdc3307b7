//===- OverrideModel.h - Replace an op's external model ---------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_COMPAT_OVERRIDEMODEL_H
#define MLIR_HARDEN_LIB_COMPAT_OVERRIDEMODEL_H

#include "mlir/IR/OperationSupport.h"

namespace mlir::harden {

/// Makes the stateless `ModelT` the model of its interface for the op `name`.
/// MLIR keeps the first model that is attached, and the order of extensions is
/// the client's. So the methods of a model that came first are overwritten, in
/// the table that each context allocates for it.
template <typename ModelT>
void overrideModel(RegisteredOperationName name) {
  using InterfaceT = typename ModelT::Interface;
  static_assert(sizeof(ModelT) == sizeof(typename InterfaceT::Concept));
  name.attachInterface<ModelT>();
  *name.getInterface<InterfaceT>() = ModelT();
}

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_COMPAT_OVERRIDEMODEL_H
