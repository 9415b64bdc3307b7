//===- Bufferization.cpp - Rules of one-shot-bufferize --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "Compat/Assertions.h"
#include "Legality/Tensor/TensorLegality.h"
#include "Support/Cycles.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Bufferization/IR/BufferizableOpInterface.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tensor;

Value harden::getBufferDonor(OpResult result) {
  Operation *op = result.getOwner();
  if (auto writer = dyn_cast<DestinationStyleOpInterface>(op))
    return writer.getTiedOpOperand(result)->get();
  return isa<CastOp>(op) ? op->getOperand(0) : nullptr;
}

bool harden::isExemptFromBufferization(Operation *op, Checker &checker) {
  if (checker.getPassOption("test-analysis-only") == "true")
    return true;
  StringRef dialect = op->getName().getDialectNamespace();
  if (dialect == "func" &&
      checker.getPassOption("bufferize-function-boundaries") != "true")
    return true;
  StringRef filter = checker.getPassOption("dialect-filter").trim("{}");
  return !filter.empty() &&
         !llvm::is_contained(llvm::split(filter, ','), dialect);
}

constexpr Rule elementTypeRule =
    Rule::precondition("lower-memref-element-type")
        .summary("A tensor that is bufferized has elements that a memref can "
                 "hold.")
        .source("A tensor takes elements of any dialect, such as quantized "
                "ones. `one-shot-bufferize` checks them only where a Tensor op "
                "allocates, and elsewhere builds a memref type that does not "
                "parse.")
        .remedy("convert the elements to their storage type first");

static bool hasNoMemRefType(Type type) {
  auto tensor = dyn_cast<TensorType>(type);
  return tensor && !BaseMemRefType::isValidElementType(tensor.getElementType());
}

static LogicalResult rejectElementType(Operation *op, Type type,
                                       Checker &checker) {
  if (isExemptFromBufferization(op, checker))
    return success();
  return checker.reject() << "needs a buffer for " << type
                          << ", whose elements no memref can hold";
}

/// Checks the places where a tensor gets a buffer whose type is not checked.
static LogicalResult checkIncomingElements(Operation *op, Checker &checker) {
  auto check = [&](Type type) {
    if (!hasNoMemRefType(type) || isa<ConcatOp>(op) ||
        !isa<bufferization::BufferizableOpInterface>(op))
      return success();
    return rejectElementType(op, type, checker);
  };
  if (op->hasTrait<OpTrait::ConstantLike>() ||
      (hasAssertions() &&
       op->getName().getStringRef() == "ml_program.global_load") ||
      (isa<bufferization::AllocTensorOp>(op) && !op->use_empty()))
    return check(op->getResult(0).getType());
  if (auto function = dyn_cast<FunctionOpInterface>(op))
    for (Type type : llvm::concat<const Type>(function.getArgumentTypes(),
                                              function.isExternal()
                                                  ? function.getResultTypes()
                                                  : ArrayRef<Type>()))
      if (failed(check(type)))
        return failure();

  for (Value operand : op->getOperands()) {
    if (!hasNoMemRefType(operand.getType()))
      continue;
    // Where the owner is bufferized too, it is the one to answer.
    Operation *owner = operand.getDefiningOp();
    if (!owner)
      owner = operand.getParentBlock()->getParentOp();
    bool isForeign = !isa<bufferization::BufferizableOpInterface>(owner) &&
                     (hasAssertions() ||
                      checker.getPassOption("allow-unknown-ops") == "true");
    if ((isForeign || isExemptFromBufferization(owner, checker)) &&
        failed(check(operand.getType())))
      return failure();
  }
  return success();
}

static LogicalResult checkAllocatedElements(Operation *op, Checker &checker) {
  Type type = op->getResult(0).getType();
  if (!hasNoMemRefType(type) || (isa<EmptyOp>(op) && op->use_empty()))
    return success();
  return rejectElementType(op, type, checker);
}

constexpr Rule cycleRule =
    Rule::precondition("lower-tensor-cycle")
        .summary("A tensor that is bufferized is not derived from itself.")
        .source("In a graph region or an unreachable block, an op may use its "
                "own result. `one-shot-bufferize` follows the operand to find "
                "the buffer's type, without end.")
        .remedy("break the cycle")
        .nonLocal();

static LogicalResult checkCycle(Operation *op, Checker &checker) {
  auto &cycles = checker.getCache<CycleFinder>();
  Value base = op->getOperand(isa<InsertOp, InsertSliceOp>(op) ? 1 : 0);
  Operation *producer = base.getDefiningOp();
  if (!producer || !cycles.isOnCycle(op) || !cycles.isOnCycle(producer) ||
      isa<ConcatOp, EmptyOp, FromElementsOp, GenerateOp, SplatOp>(producer) ||
      isExemptFromBufferization(op, checker))
    return success();
  return checker.reject() << "result is derived from itself";
}

constexpr Rule eliminatedRule =
    Rule::precondition("lower-tensor-eliminated-shape")
        .summary(
            "A `tensor.empty` that is cast and then inserted has the shape "
            "of that slice.")
        .source("Sizes that disagree behind a dynamic type are valid IR, "
                "undefined only if executed. `eliminate-empty-tensors` casts "
                "the slice to the type of the `tensor.empty` directly.")
        .remedy("correct the sizes if the op can be executed")
        .repair("The op becomes a `bufferization.alloc_tensor`, which stays.")
        .nonLocal();

static void allocateInstead(EmptyOp op, RewriterBase &rewriter) {
  rewriter.replaceOpWithNewOp<bufferization::AllocTensorOp>(
      op, op.getType(), op.getDynamicSizes());
}

static LogicalResult checkEliminated(Operation *op, Checker &checker) {
  Type slice = op->getOperand(0).getType();
  llvm::SmallPtrSet<Operation *, 8> seen;
  Value tensor = op->getOperand(0);
  while (Operation *producer = tensor.getDefiningOp()) {
    Value donor = getBufferDonor(cast<OpResult>(tensor));
    if (!donor || !seen.insert(producer).second)
      break;
    tensor = donor;
  }
  auto empty = tensor.getDefiningOp<EmptyOp>();
  if (!empty || succeeded(verifyCompatibleShape(empty.getType(), slice)))
    return success();
  return checker.reject(empty).repair("allocated it", allocateInstead)
         << "would be replaced by a slice of type " << slice;
}

void harden::populateBufferizationRules(RuleRegistry &rules) {
  rules.add(elementTypeRule)
      .before(bufferizePass)
      .onEveryOp(checkIncomingElements);
  rules.add(elementTypeRule)
      .explains(bufferizePass)
      .onOps(opNames<ConcatOp, EmptyOp, FromElementsOp, GenerateOp, SplatOp>(),
             checkAllocatedElements);
  rules.add(eliminatedRule)
      .before({"eliminate-empty-tensors"})
      .onOps(opNames<InsertSliceOp, ParallelInsertSliceOp>(), checkEliminated);
  rules.add(cycleRule)
      .before(bufferizePass)
      .onOps(opNames<CastOp, CollapseShapeOp, ExpandShapeOp, ExtractSliceOp,
                     InsertOp, InsertSliceOp, PadOp, ReshapeOp>(),
             checkCycle);
}
