//===- MutateConstants.cpp - Mutations of constants -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sweep/Boundaries.h"
#include "Sweep/Editing.h"
#include "Sweep/Mutations.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/DialectResourceBlobManager.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

static Operation *pickConstant(Operation *root, Random &random) {
  SmallVector<Operation *> ops = getEditableOps(root);
  llvm::erase_if(ops, [](Operation *op) { return !getConstantValue(op); });
  return ops.empty() ? nullptr : random.pick(ops);
}

static Operation *createConstant(OpBuilder &builder, Type type, TypedAttr value,
                                 bool asTosa) {
  StringRef name = arith::ConstantOp::getOperationName();
  if (isa<tosa::shapeType>(type))
    name = tosa::ConstShapeOp::getOperationName();
  else if (asTosa && isa<TensorType>(type))
    name = tosa::ConstOp::getOperationName();
  Operation *op = builder.create(builder.getUnknownLoc(),
                                 builder.getStringAttr(name), {}, type);
  op->setAttr(getValueAttrName(op), value);
  return op;
}

/// Changes a shape as a list, so that its length may change too.
static Operation *mutateShape(Operation *op, Random &random) {
  SmallVector<int64_t> list = getIntegers(getConstantValue(op));
  mutateList(random, list, list.size());
  op->getResult(0).setType(tosa::shapeType::get(op->getContext(), list.size()));
  op->setAttr(getValueAttrName(op), Builder(op).getIndexTensorAttr(list));
  return op;
}

Operation *triage::mutateConstant(Operation *root, Random &random) {
  Operation *op = pickConstant(root, random);
  if (!op)
    return nullptr;
  if (isa<tosa::ConstShapeOp>(op))
    return mutateShape(op, random);

  TypedAttr old = getConstantValue(op);
  TypedAttr extreme = pickScalar(random, getElementTypeOrSelf(old.getType()));
  auto dense = dyn_cast<DenseElementsAttr>(old);
  bool keepsOthers = dense && dense.size() > 1 && random.oneIn(2);
  size_t changed = keepsOthers ? random.below(dense.size()) : 0;
  TypedAttr value = buildConstant(old.getType(), [&](Type, size_t i) {
    return extreme && keepsOthers && i != changed
               ? cast<TypedAttr>(dense.getValues<Attribute>()[i])
               : extreme;
  });
  if (!value)
    return nullptr;
  op->setAttr(getValueAttrName(op), value);
  return op;
}

/// Returns `dense` as a resource, whose data may be missing or too short.
static TypedAttr toResource(DenseElementsAttr dense, Random &random) {
  constexpr int64_t maxCopies = 256;
  SmallVector<char> bytes;
  int64_t copies = dense.isSplat() ? std::min(dense.size(), maxCopies) : 1;
  for (int64_t i = 0; i < copies; ++i)
    llvm::append_range(bytes, dense.getRawData());
  if (random.oneIn(6))
    bytes.truncate(bytes.size() / 2);

  auto &manager =
      DenseResourceElementsHandle::getManagerInterface(dense.getContext());
  std::optional<AsmResourceBlob> blob;
  if (!random.oneIn(4))
    blob =
        HeapAsmResourceBlob::allocateAndCopyWithAlign(bytes, alignof(int64_t));
  return DenseResourceElementsAttr::get(
      dense.getType(), manager.insert("blob", std::move(blob)));
}

/// Returns a sparse constant that has only the first element of `dense`.
static TypedAttr toSparse(DenseElementsAttr dense) {
  ShapedType type = dense.getType();
  if (dense.size() <= 0 || type.getRank() == 0 ||
      !type.getElementType().isIntOrIndexOrFloat())
    return {};
  auto indices = DenseElementsAttr::get(
      RankedTensorType::get({1, type.getRank()},
                            IntegerType::get(dense.getContext(), 64)),
      int64_t(0));
  auto values =
      DenseElementsAttr::get(RankedTensorType::get(1, type.getElementType()),
                             *dense.value_begin<Attribute>());
  return SparseElementsAttr::get(type, indices, values);
}

Operation *triage::changeStorage(Operation *root, Random &random) {
  Operation *op = pickConstant(root, random);
  auto dense = dyn_cast_if_present<DenseElementsAttr>(getConstantValue(op));
  if (!dense)
    return nullptr;
  if (random.oneIn(4)) {
    OpBuilder builder(op);
    Operation *other = createConstant(builder, op->getResult(0).getType(),
                                      dense, !isa<tosa::ConstOp>(op));
    op->replaceAllUsesWith(other);
    op->erase();
    return other;
  }
  TypedAttr value =
      random.oneIn(3) ? toSparse(dense) : toResource(dense, random);
  if (!value)
    return nullptr;
  op->setAttr(getValueAttrName(op), value);
  return op;
}

/// Returns a splat that folders look for, an extreme one, or mixed elements.
static TypedAttr pickConstantOf(Type type, Random &random) {
  Type element = getElementTypeOrSelf(getAttributeType(type));
  TypedAttr splat = random.oneIn(2) ? getScalar(element, random.below(3))
                                    : pickScalar(random, element);
  bool isSplat = random.oneIn(2);
  return buildConstant(type, [&](Type wanted, size_t i) {
    if (wanted != element)
      return TypedAttr();
    return isSplat || i == 0 ? splat : getScalar(element, i % 5);
  });
}

Operation *triage::makeConstant(Operation *root, Random &random) {
  SmallVector<Value> arguments = getValues(root);
  llvm::erase_if(arguments, [](Value value) {
    return !isa<BlockArgument>(value) || value.use_empty() ||
           !isa<func::FuncOp>(value.getParentBlock()->getParentOp());
  });
  if (!arguments.empty() && random.oneIn(3))
    arguments = {random.pick(arguments)};

  Operation *changed = nullptr;
  for (Value argument : arguments) {
    TypedAttr value = pickConstantOf(argument.getType(), random);
    if (!value)
      continue;
    changed = *argument.user_begin();
    auto builder = OpBuilder::atBlockBegin(argument.getParentBlock());
    bool asTosa = changed->getName().getDialectNamespace() == "tosa";
    argument.replaceAllUsesWith(
        createConstant(builder, argument.getType(), value, asTosa)
            ->getResult(0));
  }
  return changed;
}

Operation *triage::makeVariable(Operation *root, Random &random) {
  Operation *op = pickConstant(root, random);
  Block *entry = op ? getFunctionEntry(op) : nullptr;
  if (!entry || op->use_empty())
    return nullptr;
  Value constant = op->getResult(0);
  Operation *user = *constant.user_begin();
  constant.replaceAllUsesWith(
      entry->addArgument(constant.getType(), op->getLoc()));
  op->erase();
  return user;
}
