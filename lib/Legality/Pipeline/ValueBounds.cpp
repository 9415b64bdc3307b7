//===- ValueBounds.cpp - What passes conclude about an index --------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A `dim` with a constant index beyond the rank is valid IR, undefined only if
// executed. Its model of `ValueBoundsOpInterface` reads the shape there all the
// same, in every pass that compares slices. Stock has no result to keep, so
// this is mended without a rule: nothing is known of such a size.
//
//===----------------------------------------------------------------------===//

#include "Compat/WrapMethod.h"
#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/DialectRegistry.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"

using namespace mlir;
using namespace mlir::harden;
using BoundsModel = ValueBoundsOpInterface::Concept;

template <typename DimOpT>
static void addBounds(decltype(BoundsModel::populateBoundsForIndexValue) stock,
                      const BoundsModel *model, Operation *op, Value value,
                      ValueBoundsConstraintSet &constraints) {
  auto dim = cast<DimOpT>(op);
  auto type = cast<ShapedType>(dim.getSource().getType());
  std::optional<int64_t> index = dim.getConstantIndex();
  if (!index || (*index >= 0 && (!type.hasRank() || *index < type.getRank())))
    stock(model, op, value, constraints);
}

template <typename DimOpT, typename DialectT>
static void wrapModel(MLIRContext *context, DialectT *) {
  OperationName name(DimOpT::getOperationName(), context);
  if (BoundsModel *model = name.getInterface<ValueBoundsOpInterface>())
    wrapMethod<addBounds<DimOpT>>(model->populateBoundsForIndexValue);
}

void harden::registerValueBoundsModels(DialectRegistry &registry) {
  registry.addExtension(wrapModel<memref::DimOp, memref::MemRefDialect>);
  registry.addExtension(wrapModel<tensor::DimOp, tensor::TensorDialect>);
}
