//===- MutateStructure.cpp - Mutations of the graph -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sweep/Editing.h"
#include "Sweep/Mutations.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

/// Returns an op in a function that is no constant and no return, or null.
static Operation *pickOp(Operation *root, Random &random) {
  SmallVector<Operation *> ops = getEditableOps(root);
  llvm::erase_if(ops, [](Operation *op) {
    return !getFunctionEntry(op) || getConstantValue(op) ||
           isa<func::ReturnOp>(op);
  });
  return ops.empty() ? nullptr : random.pick(ops);
}

/// Returns a value that `op` may use, of type `like` if there is one.
static Value pickVisibleValue(Operation *op, Value like, Random &random) {
  SmallVector<Value> values;
  for (Operation *user = op; !isa<func::FuncOp>(user);
       user = user->getParentOp()) {
    llvm::append_range(values, user->getBlock()->getArguments());
    for (Operation &earlier :
         llvm::make_range(user->getBlock()->begin(), user->getIterator()))
      llvm::append_range(values, earlier.getResults());
  }
  auto alike = llvm::filter_to_vector(values, [&](Value value) {
    return value != like && value.getType() == like.getType();
  });
  return random.pick(alike.empty() ? ArrayRef(values) : ArrayRef(alike));
}

/// Adds an operand, most often an index, to the end of a group of operands, or
/// removes the last of a group.
static void changeOperandCount(Operation *op, Random &random) {
  // Such an op has no room for operands.
  if (op->hasTrait<OpTrait::ZeroOperands>())
    return;
  auto attr = op->getAttrOfType<DenseI32ArrayAttr>("operandSegmentSizes");
  SmallVector<int32_t> sizes = {static_cast<int32_t>(op->getNumOperands())};
  if (attr && !attr.empty())
    sizes.assign(attr.asArrayRef().begin(), attr.asArrayRef().end());
  size_t group = random.below(sizes.size());
  unsigned end = llvm::sum_of(ArrayRef(sizes).take_front(group + 1));

  if (sizes[group] != 0 && random.oneIn(2)) {
    op->eraseOperand(end - 1);
    --sizes[group];
  } else {
    Builder builder(op);
    Type type =
        random.oneIn(4) ? Type(builder.getI64Type()) : builder.getIndexType();
    op->insertOperands(
        end, sizes[group] != 0 && !random.oneIn(4)
                 ? op->getOperand(end - 1)
                 : getFunctionEntry(op)->addArgument(type, op->getLoc()));
    ++sizes[group];
  }
  if (attr && !attr.empty())
    op->setAttr("operandSegmentSizes",
                DenseI32ArrayAttr::get(op->getContext(), sizes));
}

Operation *triage::mutateOperands(Operation *root, Random &random) {
  Operation *op = pickOp(root, random);
  if (!op)
    return nullptr;
  if (op->getNumOperands() == 0 || random.oneIn(2)) {
    changeOperandCount(op, random);
    return op;
  }

  OpOperand &operand = op->getOpOperand(random.below(op->getNumOperands()));
  Value old = operand.get();
  if (random.oneIn(4)) {
    OpOperand &other = op->getOpOperand(random.below(op->getNumOperands()));
    operand.set(other.get());
    other.set(old);
  } else if (random.oneIn(3) || getFunctionEntry(op)->getNumArguments() == 0) {
    operand.set(getFunctionEntry(op)->addArgument(old.getType(), op->getLoc()));
  } else {
    operand.set(pickVisibleValue(op, old, random));
  }
  return op;
}

/// Replaces `op` with one that has a result more, or one fewer.
static Operation *changeResultCount(Operation *op, Random &random) {
  SmallVector<Type> types(op->getResultTypes());
  if (types.empty())
    return nullptr;
  if (types.size() > 1 && random.oneIn(2))
    types.pop_back();
  else
    types.push_back(Type(types.back()));

  Operation *other = Operation::create(
      op->getLoc(), op->getName(), types, op->getOperands(),
      op->getDiscardableAttrDictionary(), op->getPropertiesStorage(),
      op->getSuccessors(), op->getNumRegions());
  OpBuilder(op).insert(other);
  for (auto [from, to] : llvm::zip(op->getRegions(), other->getRegions()))
    to.takeBody(from);
  for (OpResult result : op->getResults())
    result.replaceAllUsesWith(other->getResult(
        std::min<size_t>(result.getResultNumber(), types.size() - 1)));
  op->erase();
  return other;
}

static void mutateRegion(Region &region, Random &random) {
  Block &block = region.front();
  unsigned count = block.getNumArguments();
  if (random.oneIn(4)) {
    region.dropAllReferences();
    region.getBlocks().clear();
  } else if (random.oneIn(4) && !block.empty() && block.back().use_empty()) {
    block.back().erase();
  } else if (count != 0 && block.getArguments().back().use_empty()) {
    block.eraseArgument(count - 1);
  } else {
    block.addArgument(count == 0 ? IndexType::get(region.getContext())
                                 : block.getArguments().back().getType(),
                      region.getLoc());
  }
}

Operation *triage::mutateStructure(Operation *root, Random &random) {
  Operation *op = pickOp(root, random);
  if (!op)
    return nullptr;
  if (op->getNumRegions() == 0 || random.oneIn(4))
    return changeResultCount(op, random);
  Region &region = op->getRegion(random.below(op->getNumRegions()));
  if (region.empty())
    return nullptr;
  mutateRegion(region, random);
  return op;
}

Operation *triage::lengthenChain(Operation *root, Random &random) {
  Operation *op = pickOp(root, random);
  if (!op || op->getNumOperands() == 0)
    return nullptr;
  OpBuilder builder(op);
  if (op->getNumResults() == 1 && random.oneIn(2)) {
    op->setOperand(0, builder.clone(*op)->getResult(0));
    return op;
  }

  // Folding the cast away shows the op a constant or a shape that its verifier
  // has not seen.
  OpOperand &operand = op->getOpOperand(random.below(op->getNumOperands()));
  auto type = dyn_cast<RankedTensorType>(operand.get().getType());
  if (!type)
    return nullptr;
  StringRef name = tensor::CastOp::getOperationName();
  if (op->getName().getDialectNamespace() == "tosa" && random.oneIn(2))
    name = random.pick<StringRef>({tosa::IdentityOp::getOperationName(),
                                   tosa::CastOp::getOperationName()});
  else if (!random.oneIn(3))
    type =
        type.clone(SmallVector<int64_t>(type.getRank(), ShapedType::kDynamic));
  operand.set(builder
                  .create(op->getLoc(), builder.getStringAttr(name),
                          operand.get(), Type(type))
                  ->getResult(0));
  return op;
}
