//===- Reassociation.cpp - collapse_shape and expand_shape ----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/Assertions.h"
#include "Dialect/Tensor/KnownValues.h"
#include "Dialect/Tensor/TensorRules.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::harden;
using tensor::CollapseShapeOp;
using tensor::ExpandShapeOp;

static ArrayRef<int64_t> getExpandedShape(CollapseShapeOp op) {
  return op.getSrcType().getShape();
}
static ArrayRef<int64_t> getExpandedShape(ExpandShapeOp op) {
  return op.getResultType().getShape();
}

/// Returns the position of the first empty group, if there is one.
static std::optional<size_t> findEmptyGroup(ArrayAttr reassociation) {
  for (auto [index, group] : llvm::enumerate(reassociation))
    if (cast<ArrayAttr>(group).empty())
      return index;
  return std::nullopt;
}

/// Returns whether stock rejects `op` before it reads the source's rank.
static bool isRejectedEarly(CollapseShapeOp op) {
  return findEmptyGroup(op.getReassociation()).has_value();
}
static bool isRejectedEarly(ExpandShapeOp op) {
  auto result = dyn_cast<RankedTensorType>(op->getResult(0).getType());
  ArrayRef<int64_t> sizes = op.getStaticOutputShape();
  return result && (result.getShape().size() != sizes.size() ||
                    llvm::count_if(sizes, ShapedType::isDynamic) !=
                        llvm::size(op.getOutputShape()));
}

constexpr Rule rankedRule =
    Rule::guard("tensor-reassociation-ranked")
        .summary("A collapse or an expansion takes and gives a ranked tensor.")
        .source("A reassociation names dimensions. The ops' type constraints "
                "allow any tensor, and the verifier reads a shape from it.")
        .remedy("use 'tensor.reshape', or cast to a ranked type");

constexpr auto checkRanked = [](auto op, Checker &checker) -> LogicalResult {
  Type source = op.getSrc().getType(), result = op.getResult().getType();
  bool isSourceRanked = isa<RankedTensorType>(source);
  if ((isSourceRanked && isa<RankedTensorType>(result)) || isRejectedEarly(op))
    return success();
  return checker.reject() << (isSourceRanked ? "result" : "source")
                          << " must be ranked, but has type "
                          << (isSourceRanked ? result : source);
};

constexpr Rule emptyGroupRule =
    Rule::guard("tensor-reassociation-empty-group")
        .summary("Each reassociation group holds at least one dimension.")
        .source("The documentation of `tensor.expand_shape`. Only the verifier "
                "of `tensor.collapse_shape` checks it.")
        .remedy("give each source dimension a result dimension of its own");

static LogicalResult checkEmptyGroup(ExpandShapeOp op, Checker &checker) {
  std::optional<size_t> empty = findEmptyGroup(op.getReassociation());
  if (!empty || isRejectedEarly(op))
    return success();
  // Stock compares the ranks before it looks into a group.
  ArrayRef<int64_t> source = op.getSrcType().getShape();
  if (source.size() != op.getReassociation().size() ||
      source.size() > getExpandedShape(op).size())
    return success();
  return checker.reject() << "reassociation group " << *empty << " is empty";
}

constexpr Rule indexRule =
    Rule::invariant("tensor-reassociation-index")
        .summary("A reassociation lists the expanded dimensions in order.")
        .source("The documentation of `tensor.collapse_shape` and "
                "`tensor.expand_shape`. The verifier compares only the low 32 "
                "bits of each entry.")
        .remedy("number the dimensions from 0, without gaps");

constexpr auto checkIndices = [](auto op, Checker &checker) -> LogicalResult {
  int64_t dim = 0;
  for (Attribute group : op.getReassociation()) {
    for (Attribute entry : cast<ArrayAttr>(group)) {
      int64_t index = cast<IntegerAttr>(entry).getInt();
      if (index != dim)
        return checker.reject() << "reassociation has " << index
                                << " in the place of dimension " << dim;
      ++dim;
    }
  }
  return success();
};

/// The verifier builds maps with as many dimensions as the highest entry asks
/// for, and MLIR asserts that the count has not wrapped.
constexpr auto guardIndices = [](auto op, Checker &checker) -> LogicalResult {
  for (Attribute group : op.getReassociation())
    for (auto entry : cast<ArrayAttr>(group).getAsRange<IntegerAttr>())
      if (static_cast<uint32_t>(entry.getInt()) == UINT32_MAX)
        return checker.reject(indexRule, op)
               << "reassociation has " << entry.getInt()
               << ", which is no dimension";
  return success();
};

constexpr Rule groupSizeRule =
    Rule::invariant("tensor-reassociation-size")
        .summary("The product of a group's sizes fits in 64 bits.")
        .source("The documentation of `tensor.collapse_shape`: a collapsed "
                "size is that product. The verifier lets it wrap.")
        .remedy("collapse fewer dimensions into one");

constexpr auto checkGroupSizes = [](auto op,
                                    Checker &checker) -> LogicalResult {
  ArrayRef<int64_t> rest = getExpandedShape(op);
  for (auto [index, group] : llvm::enumerate(op.getReassociation())) {
    size_t length = cast<ArrayAttr>(group).size();
    if (getCollapsedSize(rest.take_front(length)).overflows())
      return checker.reject()
             << "size of reassociation group " << index << " overflows 64 bits";
    rest = rest.drop_front(length);
  }
  return success();
};

constexpr Rule scalarRule =
    Rule::invariant("tensor-reassociation-scalar")
        .summary("Only dimensions of size 1 collapse to, or expand from, rank "
                 "0.")
        .source("A reshape keeps the number of elements. With no group to "
                "look at, the verifier compares no sizes.")
        .remedy("use 'tensor.extract_slice' to take one element, or "
                "'tensor.splat' to repeat one");

constexpr auto checkScalar = [](auto op, Checker &checker) -> LogicalResult {
  if (!op.getReassociation().empty())
    return success();
  for (auto [dim, size] : llvm::enumerate(getExpandedShape(op)))
    if (sizesConflict(size, 1))
      return checker.reject() << "dimension " << dim << " has size " << size
                              << ", but must have size 1 to match rank 0";
  return success();
};

constexpr Rule outputShapeRule =
    Rule::invariant("tensor-expand-output-shape")
        .summary("A static entry of `output_shape` is a size that the result "
                 "type allows.")
        .source("The documentation of `tensor.expand_shape`. The verifier "
                "only counts the entries.")
        .remedy("repeat the result's sizes in output_shape");

static LogicalResult checkOutputShape(ExpandShapeOp op, Checker &checker) {
  for (auto [dim, entry, size] :
       llvm::enumerate(op.getStaticOutputShape(), getExpandedShape(op))) {
    if (sizesConflict(entry, size))
      return checker.reject()
             << "output_shape gives size " << entry << " for dimension " << dim
             << ", but the result has size " << size;
    if (ShapedType::isStatic(entry) && entry < 0)
      return checker.reject() << "output_shape gives the negative size "
                              << entry << " for dimension " << dim;
  }
  return success();
}

constexpr Rule dynamicSizesRule =
    Rule::strict("tensor-expand-dynamic-sizes")
        .summary("`output_shape` and the result type agree on which sizes are "
                 "dynamic.")
        .source("Canonicalization and bufferization of `tensor.expand_shape` "
                "assume one operand for each dynamic result dimension.")
        .remedy("use an operand exactly where the result type has a '?'");

static LogicalResult checkDynamicSizes(ExpandShapeOp op, Checker &checker) {
  for (auto [dim, entry, size] :
       llvm::enumerate(op.getStaticOutputShape(), getExpandedShape(op)))
    if (ShapedType::isDynamic(entry) != ShapedType::isDynamic(size))
      return checker.reject()
             << "dimension " << dim << " is dynamic only in "
             << (ShapedType::isDynamic(entry) ? "output_shape"
                                              : "the result type");
  return success();
}

void harden::populateTensorReassociationRules(RuleRegistry &rules) {
  rules.add(rankedRule).on<CollapseShapeOp, ExpandShapeOp>(checkRanked);
  rules.add(emptyGroupRule).on<ExpandShapeOp>(checkEmptyGroup);
  // Only a guard runs ahead of the verifier, so one reports for `indexRule`.
  if (hasAssertions())
    rules.add(emptyGroupRule).on<CollapseShapeOp, ExpandShapeOp>(guardIndices);
  rules.add(indexRule).on<CollapseShapeOp, ExpandShapeOp>(checkIndices);
  rules.add(groupSizeRule).on<CollapseShapeOp, ExpandShapeOp>(checkGroupSizes);
  rules.add(scalarRule).on<CollapseShapeOp, ExpandShapeOp>(checkScalar);
  rules.add(outputShapeRule).on<ExpandShapeOp>(checkOutputShape);
  rules.add(dynamicSizesRule).on<ExpandShapeOp>(checkDynamicSizes);
}
