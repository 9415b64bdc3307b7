//===- ScratchCopy.cpp - IR to try passes on ------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Passes/ScratchCopy.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;
using namespace mlir::harden;

namespace {
/// Marks the location of a stand-in, which survives a copy.
struct StandIn {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(StandIn)
};
} // namespace

static Location getStandInLoc(Operation *op) {
  return OpaqueLoc::get(/*underlyingLocation=*/0, TypeID::get<StandIn>(),
                        op->getLoc());
}

bool harden::isStandIn(Operation *op) {
  auto loc = dyn_cast<OpaqueLoc>(op->getLoc());
  return loc && loc.getUnderlyingTypeID() == TypeID::get<StandIn>();
}

LogicalResult harden::replaceWithStandIn(Operation *op) {
  // The users of a constant may depend on its value.
  if (isStandIn(op) || op->hasTrait<OpTrait::IsTerminator>() ||
      op->hasTrait<OpTrait::ConstantLike>() || isa<SymbolOpInterface>(op) ||
      op->hasTrait<OpTrait::IsIsolatedFromAbove>() ||
      !llvm::all_of(op->getResultTypes(), [](Type type) {
        return isa<ShapedType>(type) || type.isIntOrIndexOrFloat();
      }))
    return failure();
  // It keeps the tensors that `op` reads alive, and so the ops that make them.
  auto inputs = llvm::filter_to_vector(op->getOperands(), [](Value operand) {
    return isa<ShapedType>(operand.getType());
  });
  if (op->getNumResults() != 0) {
    OpBuilder builder(op);
    // A cast between equal types would fold away.
    auto token = UnrealizedConversionCastOp::create(
        builder, getStandInLoc(op), builder.getNoneType(), ValueRange());
    inputs.push_back(token.getResult(0));
    op->replaceAllUsesWith(UnrealizedConversionCastOp::create(
        builder, getStandInLoc(op), op->getResultTypes(), inputs));
  }
  op->erase();
  return success();
}

/// Adds to `block` what its one op refers to in the symbol table `table`, where
/// it is the copy of `child`. Some ops name a symbol by a plain string.
static void addUsedSymbols(Block &block, Operation *table, Operation *child) {
  DenseSet<Attribute> names;
  auto collect = [&](Operation *user) {
    user->walk([&](Operation *op) {
      op->getAttrDictionary().walk(
          [&](StringAttr name) { names.insert(name); });
    });
  };
  collect(&block.front());

  DenseSet<Operation *> copied = {child};
  for (size_t numKnown = 0;
       std::exchange(numKnown, names.size()) != names.size();)
    for (Operation &symbol : table->getRegion(0).getOps()) {
      Attribute name = symbol.getAttr(SymbolTable::getSymbolAttrName());
      if (!name || !names.contains(name) || !copied.insert(&symbol).second)
        continue;
      bool isFunction = isa<FunctionOpInterface>(symbol);
      Operation *copy =
          isFunction ? symbol.cloneWithoutRegions() : symbol.clone();
      if (isFunction) {
        copy->setLoc(getStandInLoc(&symbol));
        SymbolTable::setSymbolVisibility(copy,
                                         SymbolTable::Visibility::Private);
      }
      block.push_front(copy);
      collect(copy);
    }
}

OwningOpRef<Operation *> harden::copyWithSurroundings(Operation *root) {
  Operation *copy = root->clone();
  for (Operation *parent = root->getParentOp();
       parent && parent->hasTrait<OpTrait::SymbolTable>();
       parent = parent->getParentOp()) {
    Operation *inner = std::exchange(copy, parent->cloneWithoutRegions());
    Block &block = copy->getRegion(0).emplaceBlock();
    block.push_back(inner);
    addUsedSymbols(block, parent, std::exchange(root, parent));
    if (!parent->hasTrait<OpTrait::NoTerminator>())
      block.push_back(parent->getRegion(0).front().back().clone());
  }
  return copy;
}
