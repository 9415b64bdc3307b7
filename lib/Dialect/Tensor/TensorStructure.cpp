//===- TensorStructure.cpp - The structure of every Tensor op -------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Tensor/TensorRules.h"
#include "Support/CheckedSize.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::harden;

constexpr Rule operandCountRule =
    Rule::guard("tensor-from-elements-operand-count")
        .summary("`tensor.from_elements` has an operand for each element, "
                 "however large its type.")
        .source("The documentation of `tensor.from_elements`. Its generated "
                "verifier allocates a type for each element before it counts.")
        .remedy("use tensor.splat or tensor.generate for a large tensor");

/// Returns whether stock would spend much memory to find that `op`, which may
/// be malformed, has too few operands. Smaller mistakes are left to it.
static bool lacksManyOperands(Operation *op) {
  auto type = op->getNumResults() == 1
                  ? dyn_cast<RankedTensorType>(op->getResult(0).getType())
                  : nullptr;
  if (!type || !type.hasStaticShape())
    return false;
  return getWrappedProduct(type.getShape()) >
         op->getNumOperands() + (uint64_t{1} << 24);
}

static LogicalResult checkOperandCount(Operation *op, Checker &checker) {
  if (!lacksManyOperands(op))
    return success();
  return checker.reject() << "has " << op->getNumOperands()
                          << " operands, which is too few for "
                          << op->getResult(0).getType();
}

constexpr Rule segmentsRule =
    Rule::guard("tensor-operand-segments")
        .summary("`operandSegmentSizes` gives one operand to the source, and "
                 "one to the destination.")
        .source("The ops' definitions. Stock checks only the sum of the sizes, "
                "and then reads an index as if it were the tensor.")
        .remedy("write the op in its custom form, which works the sizes out");

/// Checks the leading groups of operands, which are called `names`.
template <typename OpT>
static LogicalResult checkSegments(OpT op, ArrayRef<StringRef> names,
                                   Checker &checker) {
  for (auto [name, size] :
       llvm::zip(names, op.getProperties().operandSegmentSizes))
    if (size != 1)
      return checker.reject() << "operandSegmentSizes gives " << size
                              << " operands to '" << name << "', which takes 1";
  return success();
}

void harden::populateTensorStructure(RuleRegistry &rules) {
  rules.addStructure<
#define GET_OP_LIST
#include "mlir/Dialect/Tensor/IR/TensorOps.cpp.inc"
      >();
  rules.add(operandCountRule)
      .aheadOfStructure()
      .onOps(opNames<tensor::FromElementsOp>(), checkOperandCount);
  rules.add(segmentsRule)
      .on<tensor::ExtractSliceOp, tensor::PadOp>([](auto op, Checker &checker) {
        return checkSegments(op, {"source"}, checker);
      })
      .on<tensor::InsertSliceOp, tensor::ParallelInsertSliceOp>(
          [](auto op, Checker &checker) {
            return checkSegments(op, {"source", "dest"}, checker);
          });
}
