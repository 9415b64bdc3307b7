//===- LaterTosaOps.h - The TOSA ops that 22 lacks --------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each class here knows its op by name, and has the accessors that the rules
// need, named as those of the nearest op of 22. So a rule compiles with every
// release, and acts wherever the op exists.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_COMPAT_LATERTOSAOPS_H
#define MLIR_HARDEN_LIB_COMPAT_LATERTOSAOPS_H

#include "mlir/IR/OpDefinition.h"

namespace mlir::harden::later {

template <typename OpT>
class NamedOp : public OpState {
public:
  explicit NamedOp(Operation *op = nullptr) : OpState(op) {}

  static constexpr StringLiteral getOperationName() { return OpT::name; }
  static bool classof(Operation *op) {
    return op->getName().getStringRef() == OpT::name;
  }

  Value getInput() { return get(0); }
  Value getOutput() { return getOperation()->getResult(0); }

protected:
  /// Returns an operand. A negative position counts from the end.
  Value get(int position) {
    Operation *op = getOperation();
    return op->getOperand(position + (position < 0 ? op->getNumOperands() : 0));
  }
};

struct AssertEqualShapeOp : NamedOp<AssertEqualShapeOp> {
  using NamedOp::NamedOp;
  static constexpr StringLiteral name = "tosa.assert_equal_shape";
  Value getInput1() { return get(0); }
  Value getInput2() { return get(1); }
  bool getAllowBroadcast() {
    return getOperation()
        ->getAttrOfType<BoolAttr>("allow_broadcast")
        .getValue();
  }
};

template <typename OpT>
struct AdaptivePoolOp : NamedOp<OpT> {
  using NamedOp<OpT>::NamedOp;
  Value getKernel() { return this->get(-3); }
  Value getStride() { return this->get(-2); }
  Value getPad() { return this->get(-1); }
};

struct AvgPool2dAdaptiveOp : AdaptivePoolOp<AvgPool2dAdaptiveOp> {
  using AdaptivePoolOp::AdaptivePoolOp;
  static constexpr StringLiteral name = "tosa.avg_pool2d_adaptive";
};

struct MaxPool2dAdaptiveOp : AdaptivePoolOp<MaxPool2dAdaptiveOp> {
  using AdaptivePoolOp::AdaptivePoolOp;
  static constexpr StringLiteral name = "tosa.max_pool2d_adaptive";
};

struct Conv2DBlockScaledOp : NamedOp<Conv2DBlockScaledOp> {
  using NamedOp::NamedOp;
  static constexpr StringLiteral name = "tosa.conv2d_block_scaled";
  Value getWeight() { return get(2); }
  Value getBias() { return get(4); }
  Value getPad() { return get(5); }
  Value getStride() { return get(6); }
  Value getDilation() { return get(7); }
};

struct MatMulTOp : NamedOp<MatMulTOp> {
  using NamedOp::NamedOp;
  static constexpr StringLiteral name = "tosa.matmul_t";
};

/// Its inputs and its results are the data, and then the scales if it has any.
struct ReshapeBlockScaledOp : NamedOp<ReshapeBlockScaledOp> {
  using NamedOp::NamedOp;
  static constexpr StringLiteral name = "tosa.reshape_block_scaled";
  OperandRange getInputs() { return getOperation()->getOperands().drop_back(); }
  Value getInput1() { return get(0); }
  Value getShape() { return get(-1); }
};

template <typename OpT>
struct RowGatheringOp : NamedOp<OpT> {
  using NamedOp<OpT>::NamedOp;
  Value getIndices() { return this->get(-2); }
  Value getRowCount() { return this->get(-1); }
};

struct RowGatherOp : RowGatheringOp<RowGatherOp> {
  using RowGatheringOp::RowGatheringOp;
  static constexpr StringLiteral name = "tosa.row_gather";
};

struct RowGatherBlockScaledOp : RowGatheringOp<RowGatherBlockScaledOp> {
  using RowGatheringOp::RowGatheringOp;
  static constexpr StringLiteral name = "tosa.row_gather_block_scaled";
};

} // namespace mlir::harden::later

#endif // MLIR_HARDEN_LIB_COMPAT_LATERTOSAOPS_H
