//===- VectorOps.cpp - Transfers, and the masks around them ---------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "mlir/Interfaces/VectorInterfaces.h"

using namespace mlir;
using namespace mlir::harden;

constexpr StringRef readName = "vector.transfer_read",
                    writeName = "vector.transfer_write";

constexpr Rule elementSizeRule =
    Rule::guard("vector-transfer-element-size")
        .summary("The elements of a transfer have a size in bits, which is not "
                 "0 in the tensor or buffer. Vectors as elements, and the "
                 "vector that holds them, have a rank of at least 1.")
        .source("The verifier asks the data layout for both sizes, which "
                "aborts for a type that it does not know. It multiplies each "
                "by a last dimension, and divides one by the other.")
        .remedy("transfer integers, floats or indices");

static LogicalResult guardElementSizes(Operation *op, Checker &checker) {
  // The vector comes first and then the base, if the op is well formed.
  SmallVector<Type> types;
  if (op->getName().getStringRef() == readName)
    llvm::append_range(types, op->getResultTypes());
  llvm::append_range(types, op->getOperandTypes());
  if (types.size() < 2 || !isa<VectorType>(types[0]) ||
      !isa<MemRefType, RankedTensorType>(types[1]))
    return success();

  Type element = getElementTypeOrSelf(types[1]);
  Type stored = getElementTypeOrSelf(element);
  for (Type type : {stored, getElementTypeOrSelf(types[0])})
    if (!type.isIntOrIndexOrFloat() &&
        !isa<ComplexType, DataLayoutTypeInterface>(type))
      return checker.reject() << "element type " << type << " has no size";
  if (stored.isInteger(0))
    return checker.reject() << "element type " << stored << " has no size";
  if (auto nested = dyn_cast<VectorType>(element))
    for (VectorType type : {nested, cast<VectorType>(types[0])})
      if (type.getRank() == 0)
        return checker.reject() << type << " has no last dimension";
  return success();
}

constexpr Rule maskedTransferRule =
    Rule::veto("fold-vector-masked-transfer")
        .summary("A transfer inside a `vector.mask` is not rewritten into "
                 "several ops.")
        .source(
            "`convert-vector-to-scf` builds its loops inside the mask, and "
            "`fold-memref-alias-ops` its indices. A mask holds one op only.")
        .remedy("run 'lower-vector-mask' first");

static LogicalResult checkTransfer(Operation *op, VetoChecker &checker) {
  if (op->getParentOp()->getName().getStringRef() != "vector.mask")
    return success();
  return checker.reject() << "would put several ops inside its 'vector.mask'";
}

/// Constant indices fold, and leave the mask.
static LogicalResult checkTransferOfView(Operation *op, VetoChecker &checker) {
  auto transfer = cast<VectorTransferOpInterface>(op);
  auto isConstant = [](Value value) {
    return matchPattern(value, m_Constant());
  };
  Operation *view = transfer.getBase().getDefiningOp();
  if (!isa_and_present<memref::ExpandShapeOp, memref::SubViewOp>(view) ||
      (llvm::all_of(view->getOperands().drop_front(), isConstant) &&
       llvm::all_of(transfer.getIndices(), isConstant)))
    return success();
  return checkTransfer(op, checker);
}

constexpr Rule elementRule =
    Rule::veto("fold-vector-transfer-element")
        .summary("A transfer becomes a loop of loads or stores only if the "
                 "vector has the elements of the buffer.")
        .source("A transfer may regroup the bits. `convert-vector-to-scf` "
                "checks for that only in a vector of several dimensions.")
        .remedy("transfer the buffer's elements, and use 'vector.bitcast'");

static LogicalResult checkElements(Operation *op, VetoChecker &checker) {
  auto transfer = cast<VectorTransferOpInterface>(op);
  Type stored = transfer.getShapedType().getElementType();
  Type held = transfer.getVectorType().getElementType();
  if (stored == held)
    return success();
  return checker.reject() << "would access elements of type " << stored
                          << " as " << held;
}

constexpr Rule maskedBufferRule =
    Rule::precondition("lower-vector-masked-buffer")
        .summary("No `vector.mask` is left when buffers are deallocated.")
        .source("The pass ends each block with a `bufferization.dealloc` of "
                "the buffers that it uses, and a mask holds one op only.")
        .remedy("run 'lower-vector-mask' first");

static LogicalResult checkMask(Operation *op, Checker &checker) {
  Operation &masked = op->getRegion(0).front().front();
  if (llvm::none_of(masked.getOperandTypes(), llvm::IsaPred<BaseMemRefType>))
    return success();
  return checker.reject() << "holds an op on a buffer";
}

void harden::populateVectorRules(RuleRegistry &rules) {
  rules.add(maskedBufferRule)
      .before({"ownership-based-buffer-deallocation"})
      .onOps({"vector.mask"}, checkMask);

  rules.add(elementSizeRule)
      .aheadOfStructure()
      .onOps({readName, writeName}, guardElementSizes);
  rules.add(elementRule)
      .beforePatternOn("TransferOp1dConversion", {readName, writeName},
                       checkElements);
  rules.add(maskedTransferRule)
      .beforePatternOn("LoadOpOfExpandShapeOpFolder", readName,
                       checkTransferOfView)
      .beforePatternOn("LoadOpOfSubViewOpFolder", readName, checkTransferOfView)
      .beforePatternOn("StoreOpOfSubViewOpFolder", writeName,
                       checkTransferOfView)
      .beforePatternOn("PrepareTransferReadConversion", readName, checkTransfer)
      .beforePatternOn("PrepareTransferWriteConversion", writeName,
                       checkTransfer)
      .beforePatternOn("TransferOp1dConversion", {readName, writeName},
                       checkTransfer)
      .beforePatternOn("UnrollTransferReadConversion", readName, checkTransfer)
      .beforePatternOn("UnrollTransferWriteConversion", writeName,
                       checkTransfer);
}
