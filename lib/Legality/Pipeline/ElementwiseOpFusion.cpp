//===- ElementwiseOpFusion.cpp - linalg-fuse-elementwise-ops --------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/FoldResultType.h"
#include "Legality/Pipeline/DropUnitDims.h"
#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using tensor::ExpandShapeOp;
using tensor::PadOp;

/// The patterns expand the producer to the sizes of `output_shape`, which may
/// be more or less static than the type of the expansion.
template <typename ProducerT>
static LogicalResult checkExpansion(ExpandShapeOp op, VetoChecker &checker) {
  if (!op.getSrc().getDefiningOp<ProducerT>() ||
      op.getStaticOutputShape() == op.getType().getShape())
    return success();
  return checker.reject() << "would be replaced by a value of type "
                          << op.getType().clone(op.getStaticOutputShape())
                          << ", but its result is " << op.getType();
}

/// The patterns that swap a pad and a reshape build a pad with static amounts
/// in the place of constant ones, but keep its sizes.
static LogicalResult checkRebuiltPad(PadOp op, VetoChecker &checker) {
  if (!op || !op.getConstantPaddingValue() || hasSizesOfItsConstants(op))
    return success();
  return checker.reject() << "would rebuild a pad whose constants do not give "
                          << op.getType();
}

static LogicalResult checkPadOfCollapse(PadOp op, VetoChecker &checker) {
  if (!checker.getProducer<tensor::CollapseShapeOp>(op.getSource()))
    return success();
  return checkRebuiltPad(op, checker);
}

static LogicalResult checkExpansionOfPad(ExpandShapeOp op,
                                         VetoChecker &checker) {
  if (failed(checkExpansion<PadOp>(op, checker)))
    return failure();
  auto pad = checker.getProducer<PadOp>(op.getSrc());
  if (pad && pad.getConstantPaddingValue() &&
      pad.getType().getEncoding() != op.getResultType().getEncoding())
    return checker.reject() << "would get the encoding of " << pad.getType()
                            << ", but its result is " << op.getType();
  return checkRebuiltPad(pad, checker);
}

constexpr Rule constantRule =
    Rule::veto("fold-linalg-signed-constant")
        .summary("A constant input moves into the body of a `linalg.generic` "
                 "only if `arith.constant` can hold its scalar.")
        .source("That op takes a tensor of signed or unsigned integers, but "
                "only a signless scalar.")
        .remedy("use signless integers")
        .nonLocal();

static LogicalResult checkConstantInputs(linalg::GenericOp op,
                                         VetoChecker &checker) {
  for (Value input : op.getInputs()) {
    Attribute constant = checker.getConstant(input);
    auto elements = dyn_cast_if_present<DenseElementsAttr>(constant);
    Type type = getElementTypeOrSelf(input);
    if ((elements ? elements.isSplat()
                  : isa_and_present<IntegerAttr>(constant)) &&
        type.isInteger() && !type.isSignlessInteger())
      return checker.reject()
             << "would get an 'arith.constant' of type " << type;
  }
  return success();
}

void harden::populateElementwiseOpFusionRules(RuleRegistry &rules) {
  rules.add(constantRule)
      .beforePattern<linalg::GenericOp>("FoldScalarOrSplatConstant",
                                        checkConstantInputs);
  rules.add(foldResultTypeRule)
      .beforePattern<ExpandShapeOp>("BubbleUpExpandThroughParallelCollapse",
                                    checkExpansion<tensor::CollapseShapeOp>)
      .beforePattern<ExpandShapeOp>("FoldReshapeWithGenericOpByExpansion",
                                    checkExpansion<linalg::LinalgOp>)
      .beforePattern<ExpandShapeOp>("FoldReshapeWithProducerPadOpByExpansion",
                                    checkExpansionOfPad)
      .beforePattern<PadOp>("FoldPadWithProducerReshapeOpByExpansion",
                            checkPadOfCollapse);
}
