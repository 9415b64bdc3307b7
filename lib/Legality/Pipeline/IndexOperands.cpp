//===- IndexOperands.cpp - Poison and the dynamic marker ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An op keeps a list of static values beside its index operands. Not every
// constant fits there: `ub.poison` and the lowest 64-bit integer never do.
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/ViewLikeInterface.h"

using namespace mlir;
using namespace mlir::harden;

static bool isPoison(Value value) {
  Operation *producer = value.getDefiningOp();
  return producer && producer->getName().getStringRef() == "ub.poison";
}

/// Returns what the index `value` is, if no static list can hold it.
static StringRef describeUnlistable(Value value) {
  if (!value.getType().isIndex())
    return {};
  if (getConstantIntValue(value) == ShapedType::kDynamic)
    return "the lowest 64-bit integer";
  return isPoison(value) ? "poison" : "";
}

constexpr Rule foldRule =
    Rule::veto("fold-undefined-operand")
        .summary(
            "Poison is not read as a number, and the lowest 64-bit integer "
            "does not become a static offset, size, stride or bound.")
        .source("`ub.poison` counts as a constant, and the rewrites read its "
                "attribute as an integer. In a list of static values the "
                "lowest integer marks a dynamic one.")
        .remedy("give the operand a value that the op can use")
        .nonLocal();

static LogicalResult checkListedOperands(Operation *op, VetoChecker &checker) {
  for (auto [index, operand] : llvm::enumerate(op->getOperands()))
    if (StringRef what = describeUnlistable(operand); !what.empty())
      return checker.reject()
             << "would make operand #" << index << " static, which is " << what;
  return success();
}

static LogicalResult checkPoison(Operation *op, VetoChecker &checker) {
  for (auto [index, operand] : llvm::enumerate(op->getOperands()))
    if (isPoison(operand))
      return checker.reject()
             << "would read operand #" << index << ", which is poison";
  return success();
}

constexpr Rule basisRule =
    Rule::veto("fold-affine-basis")
        .summary("A size that is not positive stays an operand of "
                 "`affine.delinearize_index`.")
        .source("The op stands in a loop over a buffer that has no elements, "
                "and never runs. The folder makes each constant static, and "
                "the verifier then refuses it.")
        .remedy("run 'canonicalize' before 'fold-memref-alias-ops', which "
                "erases the loop")
        .nonLocal();

static LogicalResult checkBasis(Operation *op, VetoChecker &checker) {
  for (Value size : op->getOperands().drop_front()) {
    if (isPoison(size))
      return checker.reject() << "would make a size static that is poison";
    if (int64_t constant = getConstantIntValue(size).value_or(1); constant < 1)
      return checker.reject()
             << "would make the size " << constant << " static";
  }
  return success();
}

constexpr Rule lowerRule =
    Rule::precondition("lower-undefined-operand")
        .summary("No offset, size or stride of an op that a pass rebuilds is "
                 "poison or the lowest 64-bit integer.")
        .source("The passes put each constant into a static list or an affine "
                "map. They read `ub.poison` as an integer, and the lowest "
                "integer marks a dynamic value.")
        .remedy("give the operand a value that the op can use")
        .repair("Such an operand is undefined or makes no difference, so any "
                "value will do: it becomes 0, or 1 as a stride or a tile size.")
        .nonLocal();

static bool isFactor(OpOperand &operand) {
  Operation *op = operand.getOwner();
  if (auto slice = dyn_cast<OffsetSizeAndStrideOpInterface>(op))
    return operand.getOperandNumber() + slice.getStrides().size() >=
           op->getNumOperands();
  return op->getName().getDialectNamespace() == "linalg";
}

/// Returns whether `operand` says where elements are, and is undefined.
static bool isUndefined(OpOperand &operand) {
  Operation *op = operand.getOwner();
  StringRef name = op->getName().getStringRef();
  // These start with an element, which may be an index too.
  if (operand.getOperandNumber() == 0 &&
      (name == "memref.store" || name == "tensor.splat"))
    return false;
  // The amounts of a pad may be negative, and a padding value anything.
  if (name == "tensor.pad" || name == "linalg.pack")
    return operand.get().getType().isIndex() && isPoison(operand.get());
  return !describeUnlistable(operand.get()).empty();
}

static void defineOperands(Operation *op, RewriterBase &rewriter) {
  // No constant may stand among the writes of a parallel loop.
  if (op->getName().getStringRef() == "tensor.parallel_insert_slice")
    rewriter.setInsertionPoint(op->getParentOp());
  for (OpOperand &operand : op->getOpOperands()) {
    if (!isUndefined(operand))
      continue;
    Value value = arith::ConstantIndexOp::create(rewriter, op->getLoc(),
                                                 isFactor(operand) ? 1 : 0);
    rewriter.modifyOpInPlace(op, [&] { operand.set(value); });
  }
}

static LogicalResult checkRebuiltOperands(Operation *op, Checker &checker) {
  for (OpOperand &operand : op->getOpOperands())
    if (isUndefined(operand))
      return checker.reject().repair("gave it a value", defineOperands)
             << "operand #" << operand.getOperandNumber() << " is "
             << describeUnlistable(operand.get());
  return success();
}

void harden::populateIndexOperandRules(RuleRegistry &rules) {
  constexpr StringRef sliceFolder =
      "OpWithOffsetSizesAndStridesConstantArgumentFolder";
  rules.add(foldRule)
      .beforePatternOn(sliceFolder, {"tensor.extract_slice"}, checkPoison)
      .beforePatternOn("InsertSliceOpConstantArgumentFolder",
                       {"tensor.insert_slice", "tensor.parallel_insert_slice"},
                       checkPoison)
      .beforePatternOn(sliceFolder, {"memref.subview"}, checkListedOperands)
      .beforePatternOn("ReinterpretCastOpConstantFolder",
                       {"memref.reinterpret_cast"}, checkListedOperands)
      .beforePatternOn("ForallOpControlOperandsFolder", {"scf.forall"},
                       checkListedOperands)
      .beforeFoldOf({"shape.broadcast", "shape.concat",
                     "shape.cstr_broadcastable", "shape.from_extents",
                     "shape.num_elements", "shape.split_at",
                     "shape.to_extent_tensor"},
                    checkPoison);

  rules.add(basisRule).beforeFoldOf({"affine.delinearize_index"}, checkBasis);

  rules.add(lowerRule)
      .before({"convert-elementwise-to-linalg", "convert-linalg-to-loops",
               "convert-tensor-to-linalg", "eliminate-empty-tensors",
               "expand-strided-metadata", "fold-memref-alias-ops",
               "fold-tensor-subset-ops", "linalg-fold-unit-extent-dims",
               "linalg-fuse-elementwise-ops", "one-shot-bufferize",
               "reify-result-shapes", "resolve-ranked-shaped-type-result-dims",
               "resolve-shaped-type-result-dims", "transform-interpreter"})
      .creates<arith::ArithDialect>()
      .onOps({"bufferization.alloc_tensor", "linalg.pack", "linalg.unpack",
              "memref.alloc", "memref.alloca", "memref.expand_shape",
              "memref.load", "memref.reinterpret_cast", "memref.store",
              "memref.subview", "tensor.empty", "tensor.expand_shape",
              "tensor.extract_slice", "tensor.generate", "tensor.insert_slice",
              "tensor.pad", "tensor.parallel_insert_slice", "tensor.splat"},
             checkRebuiltOperands);
}
