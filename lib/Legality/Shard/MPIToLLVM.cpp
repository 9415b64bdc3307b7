//===- MPIToLLVM.cpp - Rules for the lowering of MPI ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The buffers that `convert-to-llvm` can hand to MPI. Stock's halo exchange
// sends others. The repairs build only ops that the same pass lowers.
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/MPIBuilder.h"
#include "Legality/Shard/ShardLegality.h"
#include "Support/CheckedSize.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/MPI/IR/MPI.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

using namespace mlir;
using namespace mlir::harden;

static bool isContiguous(MemRefType type) {
  return type.isStrided() && type.areTrailingDimsContiguous(type.getRank());
}

/// Returns whether MPI can work on the memory of a buffer of `type` itself. A
/// dynamic offset would take `memref.extract_strided_metadata`, whose fold
/// makes constants that the pass does not lower.
static bool isUsableInPlace(MemRefType type) {
  return isContiguous(type) && hasMPIDatatype(type.getElementType()) &&
         ShapedType::isStatic(type.getStridesAndOffset().second);
}

static SmallVector<OpOperand *> getBuffers(Operation *op) {
  SmallVector<OpOperand *> buffers;
  for (OpOperand &operand : op->getOpOperands())
    if (isa<MemRefType>(operand.get().getType()))
      buffers.push_back(&operand);
  return buffers;
}

/// Returns `buffer` with one dimension, or else a copy that is written back
/// after `op` if `isWritten`.
static Value makeFlat(Operation *op, Value buffer, bool isWritten,
                      RewriterBase &rewriter) {
  MPIBuilder b(op, rewriter);
  if (isUsableInPlace(cast<MemRefType>(buffer.getType())))
    return b.flatten(buffer);
  // A receive leaves alone what lies past the end of a shorter message.
  Message message = b.allocateMessage(buffer);
  b.copy(buffer, message.data);
  b.setInsertionPointAfter(op);
  if (isWritten)
    b.copy(message.data, buffer);
  b.deallocate(message.allocation);
  return message.flat;
}

static void flattenBuffers(Operation *op, RewriterBase &rewriter) {
  SmallVector<OpOperand *> operands = getBuffers(op);
  Value first = operands.front()->get(), last = operands.back()->get();
  Value flatLast = makeFlat(op, last, !isa<mpi::SendOp>(op), rewriter);
  // The pass knows an all-reduce in place by its two equal operands.
  Value flatFirst = first == last
                        ? flatLast
                        : makeFlat(op, first, /*isWritten=*/false, rewriter);
  rewriter.modifyOpInPlace(op, [&] {
    operands.front()->set(flatFirst);
    operands.back()->set(flatLast);
  });

  MPIBuilder b(op, rewriter);
  Value count = b.getSizes(flatFirst).front();
  if (!getConstantIntValue(count))
    cf::AssertOp::create(b, b.less(count, b.index(maxMPICount + 1)),
                         "an MPI message has more than 2^31 - 1 elements");
}

static Finding &reject(Operation *op, Checker &checker) {
  Finding &finding = checker.reject();
  for (OpOperand *operand : getBuffers(op))
    if (auto type = cast<MemRefType>(operand->get().getType());
        !canSend(type) || !type.isStrided())
      return finding;
  return finding.repair("gave it a flat buffer", flattenBuffers);
}

constexpr Rule typeRule =
    Rule::precondition("lower-mpi-message-type")
        .summary("The elements of an MPI buffer are f32, f64, or integers of "
                 "8, 16, 32 or 64 bits.")
        .source("`convert-to-llvm` passes an invalid datatype for any other, "
                "and MPI aborts the program.")
        .remedy("convert the elements to one of those types")
        .repair("A send or a receive passes the bytes. An all-reduce stays an "
                "error.");

static LogicalResult checkType(Operation *op, Checker &checker) {
  for (OpOperand *operand : getBuffers(op)) {
    Type element = cast<MemRefType>(operand->get().getType()).getElementType();
    if (!hasMPIDatatype(element))
      return (isa<mpi::AllReduceOp>(op) ? checker.reject()
                                        : reject(op, checker))
             << "has elements of type " << element
             << ", for which MPI has no datatype";
  }
  return success();
}

constexpr Rule shapeRule =
    Rule::precondition("lower-mpi-message-shape")
        .summary("An MPI buffer is contiguous, and its first size counts all "
                 "of its elements and fits in i32.")
        .source("`convert-to-llvm` passes the address of the first element, "
                "and the first size as the count. Of a halo of 1x3 elements, "
                "one arrives.")
        .remedy("pass a contiguous memref of rank 1")
        .repair("The buffer is viewed with one dimension, or copied if it has "
                "gaps. A message that is too long stays an error.");

static LogicalResult checkShape(Operation *op, Checker &checker) {
  for (OpOperand *operand : getBuffers(op)) {
    auto type = cast<MemRefType>(operand->get().getType());
    CheckedSize count = CheckedSize::product(type.getShape());
    if (count.overflows() || count.get() > maxMPICount)
      return (checker.reject()
              << "passes " << type << ", which has more than 2^31 - 1 elements")
          .remedy("pass the data in smaller parts");
    if (!isContiguous(type))
      return reject(op, checker)
             << "passes " << type << ", which may not be contiguous";
    if (type.getRank() > 1 &&
        CheckedSize::product(type.getShape().drop_front()).get() != 1)
      return reject(op, checker)
             << "would count only the first dimension of " << type;
  }
  return success();
}

void harden::populateMPIToLLVMRules(RuleRegistry &rules) {
  auto bind = [&](const Rule &rule, auto check) {
    rules.add(rule)
        .before({"convert-to-llvm"})
        .creates<arith::ArithDialect, cf::ControlFlowDialect,
                 memref::MemRefDialect>()
        .on<mpi::SendOp, mpi::RecvOp, mpi::AllReduceOp>(check);
  };
  bind(typeRule, checkType);
  bind(shapeRule, checkShape);
  // Without an "MPI:Implementation" entry, the pass assumes MPICH.
  rules.addHarmlessError("convert-to-llvm", "target op of failed DLTI query");
}
