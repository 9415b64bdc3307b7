//===- IRCost.cpp - What IR from bytecode will cost to print --------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/InputCost.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/IntegerSet.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/MathExtras.h"

#include <algorithm>

using namespace mlir;
using namespace mlir::harden;

/// The least that the printer writes for a part of an attribute or a type,
/// with its separator.
constexpr uint64_t bytesPerPart = 4;

namespace {
/// What an attribute, a type or an affine expression is when spelled out.
struct Extent {
  uint64_t depth = 0, bytes = bytesPerPart;

  void add(Extent part) {
    depth = std::max(depth, part.depth + 1);
    bytes = llvm::SaturatingAdd(bytes, part.bytes);
  }
};

class Meter {
public:
  explicit Meter(InputCost &cost) : cost(cost) {}

  void measureOp(Operation *op, uint64_t depth);

private:
  template <typename T>
  void measureUse(T element, uint64_t depth, bool isPrinted = true);
  template <typename T>
  Extent measure(T element, uint64_t depth);
  void addExpressions(Attribute attribute, uint64_t depth, Extent &extent);
  void addExpressions(Type, uint64_t, Extent &) {}
  uint64_t getHeight(AffineExpr expression, uint64_t depth, uint64_t above);

  InputCost &cost;
  DenseMap<const void *, Extent> known;
  uint64_t expansion = 0;
};
} // namespace

/// `expression` is `above` operators down in an attribute at `depth`.
uint64_t Meter::getHeight(AffineExpr expression, uint64_t depth,
                          uint64_t above) {
  cost.depth.record(depth + above / operatorsPerLevel);
  auto binary = dyn_cast<AffineBinaryOpExpr>(expression);
  if (!binary || cost.depth.isOverLimit())
    return 0;
  return 1 + std::max(getHeight(binary.getLHS(), depth, above + 1),
                      getHeight(binary.getRHS(), depth, above + 1));
}

void Meter::addExpressions(Attribute attribute, uint64_t depth,
                           Extent &extent) {
  ArrayRef<AffineExpr> expressions;
  if (auto map = dyn_cast<AffineMapAttr>(attribute))
    expressions = map.getValue().getResults();
  else if (auto set = dyn_cast<IntegerSetAttr>(attribute))
    expressions = set.getValue().getConstraints();
  for (AffineExpr expression : expressions)
    extent.add({getHeight(expression, depth, /*above=*/0) / operatorsPerLevel});
}

template <typename T>
Extent Meter::measure(T element, uint64_t depth) {
  // An entry that is made ahead of the parts also ends a recursive type.
  auto [entry, isNew] = known.try_emplace(element.getAsOpaquePointer());
  Extent extent = entry->second;
  cost.depth.record(depth + extent.depth);
  if (!isNew || cost.depth.isOverLimit())
    return extent;

  auto addPart = [&](auto part) { extent.add(measure(part, depth + 1)); };
  element.walkImmediateSubElements(addPart, addPart);
  addExpressions(element, depth, extent);
  if (std::is_same_v<T, Attribute> && !cost.printsMetadata &&
      element.getDialect().getNamespace() == "llvm")
    extent.bytes = bytesPerPart;
  return known[element.getAsOpaquePointer()] = extent;
}

template <typename T>
void Meter::measureUse(T element, uint64_t depth, bool isPrinted) {
  uint64_t bytes = measure(element, depth).bytes;
  if (isPrinted)
    expansion = llvm::SaturatingAdd(expansion, bytes);
  cost.expansion.record(expansion);
}

void Meter::measureOp(Operation *op, uint64_t depth) {
  auto measureLocation = [&](Location location) {
    measureUse<Attribute>(LocationAttr(location), depth, cost.printsLocations);
  };
  measureLocation(op->getLoc());
  measureUse<Attribute>(op->getAttrDictionary(), depth);
  for (Type type : op->getResultTypes())
    measureUse(type, depth);

  for (Region &region : op->getRegions()) {
    for (Block &block : region) {
      for (BlockArgument argument : block.getArguments()) {
        measureLocation(argument.getLoc());
        measureUse(argument.getType(), depth);
      }
      for (Operation &child : block)
        measureOp(&child, depth + 2);
    }
  }
}

void harden::measureIR(Operation *root, InputCost &cost) {
  Meter(cost).measureOp(root, /*depth=*/0);
}
