//===- MutateAttributes.cpp - Mutations of attributes ---------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sweep/Boundaries.h"
#include "Sweep/Editing.h"
#include "Sweep/Mutations.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Shard/IR/ShardOps.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Builders.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

namespace {
/// Finds replacements for the attributes of one op.
class AttributeMutator {
public:
  AttributeMutator(Operation *op, Random &random);

  /// Returns an attribute of the same kind as `attr`, or null.
  Attribute mutate(Attribute attr);

private:
  template <typename T>
  Attribute mutateArray(detail::DenseArrayAttrImpl<T> attr) {
    SmallVector<int64_t> list(attr.asArrayRef());
    mutateList(random, list, rank);
    return decltype(attr)::get(context, llvm::to_vector_of<T>(list));
  }

  template <typename AttrT, typename EnumT>
  Attribute pickCase(std::optional<EnumT> (*symbolize)(uint32_t)) {
    constexpr uint32_t largestCase = 100;
    SmallVector<EnumT> cases;
    for (uint32_t i = 0; i <= largestCase; ++i)
      if (std::optional<EnumT> value = symbolize(i))
        cases.push_back(*value);
    return AttrT::get(context, random.pick(cases));
  }

  /// Changes an element of `list`, or the number of its elements.
  template <typename T>
  SmallVector<T> mutateElements(ArrayRef<T> list, T blank);

  Attribute pickSymbol();

  Operation *op;
  MLIRContext *context;
  Random &random;
  /// The rank that an axis in the op is likely to refer to.
  int64_t rank = 2;
};
} // namespace

AttributeMutator::AttributeMutator(Operation *op, Random &random)
    : op(op), context(op->getContext()), random(random) {
  if (op->getNumOperands() != 0)
    if (auto type = dyn_cast<RankedTensorType>(op->getOperand(0).getType()))
      rank = type.getRank();
}

template <typename T>
SmallVector<T> AttributeMutator::mutateElements(ArrayRef<T> list, T blank) {
  SmallVector<T> elements(list);
  if (elements.empty())
    return {blank};
  size_t index = random.below(elements.size());
  switch (random.below(8)) {
  case 0:
    elements.erase(elements.begin() + index);
    break;
  case 1:
    elements.push_back(list[index]);
    break;
  case 2:
    elements.insert(elements.begin() + index, blank);
    break;
  case 3:
    std::swap(elements[index], elements[random.below(elements.size())]);
    break;
  default:
    if (auto element = dyn_cast_if_present<T>(mutate(elements[index])))
      elements[index] = element;
  }
  return elements;
}

Attribute AttributeMutator::pickSymbol() {
  SmallVector<StringRef> names = {"missing"};
  for (Operation *other : getOps(op->getParentOfType<ModuleOp>()))
    if (auto name = other->getAttrOfType<StringAttr>("sym_name"))
      names.push_back(name);
  return FlatSymbolRefAttr::get(context, random.pick(names));
}

Attribute AttributeMutator::mutate(Attribute attr) {
  Builder builder(context);
  return llvm::TypeSwitch<Attribute, Attribute>(attr)
      .Case(
          [&](BoolAttr flag) { return builder.getBoolAttr(!flag.getValue()); })
      .Case([&](IntegerAttr number) {
        return getScalar(number.getType(),
                         pickInteger(random, getIntegers(number)[0], rank));
      })
      .Case([&](FloatAttr number) {
        return pickScalar(random, number.getType());
      })
      .Case([&](DenseI16ArrayAttr array) { return mutateArray(array); })
      .Case([&](DenseI32ArrayAttr array) { return mutateArray(array); })
      .Case([&](DenseI64ArrayAttr array) { return mutateArray(array); })
      .Case([&](DenseIntElementsAttr dense) {
        SmallVector<int64_t> list = getIntegers(dense);
        mutateList(random, list, rank);
        return buildConstant(
            RankedTensorType::get(list.size(), dense.getElementType()),
            [&](Type type, size_t i) {
              return getScalar(type, list.empty() ? 0 : list[i]);
            });
      })
      .Case([&](ArrayAttr array) {
        return builder.getArrayAttr(mutateElements<Attribute>(
            array.getValue(), builder.getArrayAttr({})));
      })
      .Case([&](shard::GridAxesArrayAttr axes) {
        return shard::GridAxesArrayAttr::get(
            context,
            mutateElements(axes.getAxes(), builder.getDenseI16ArrayAttr({})));
      })
      .Case([&](TypeAttr) {
        return TypeAttr::get(pickElementType(random, context));
      })
      .Case([&](FlatSymbolRefAttr) { return pickSymbol(); })
      .Case([&](StringAttr) {
        return cast<FlatSymbolRefAttr>(pickSymbol()).getAttr();
      })
      .Case([&](shard::ReductionKindAttr kind) {
        return pickCase<decltype(kind), shard::ReductionKind>(
            shard::symbolizeReductionKind);
      })
      .Case([&](tosa::NanPropagationModeAttr mode) {
        return pickCase<decltype(mode), tosa::NanPropagationMode>(
            tosa::symbolizeNanPropagationMode);
      })
      .Case([&](tosa::ResizeModeAttr mode) {
        return pickCase<decltype(mode), tosa::ResizeMode>(
            tosa::symbolizeResizeMode);
      })
      .Case([&](tosa::RoundingModeAttr mode) {
        return pickCase<decltype(mode), tosa::RoundingMode>(
            tosa::symbolizeRoundingMode);
      })
      .Default(Attribute());
}

Operation *triage::mutateAttribute(Operation *root, Random &random) {
  SmallVector<std::pair<Operation *, NamedAttribute>> candidates;
  for (Operation *op : getEditableOps(root)) {
    if (isa<func::FuncOp, ModuleOp>(op) || getConstantValue(op))
      continue;
    for (NamedAttribute attr : op->getAttrDictionary())
      if (attr.getName() != "operandSegmentSizes" &&
          attr.getName() != "sym_name" &&
          (!isa<SymbolRefAttr>(attr.getValue()) || random.oneIn(4)))
        candidates.emplace_back(op, attr);
  }
  if (candidates.empty())
    return nullptr;
  auto [op, attr] = random.pick(candidates);
  Attribute value = AttributeMutator(op, random).mutate(attr.getValue());
  if (!value)
    return nullptr;
  op->setAttr(attr.getName(), value);
  return op;
}

Operation *triage::toggleAttribute(Operation *root, Random &random) {
  SmallVector<std::pair<Operation *, StringAttr>> candidates;
  for (Operation *op : getEditableOps(root))
    if (!isa<func::FuncOp, ModuleOp>(op) && !getConstantValue(op))
      for (StringAttr name : op->getName().getAttributeNames())
        if (name != "operandSegmentSizes")
          candidates.emplace_back(op, name);
  if (candidates.empty())
    return nullptr;
  auto [op, name] = random.pick(candidates);
  if (op->getAttr(name)) {
    // An inherent attribute is cleared by setting it to null.
    op->setInherentAttr(name, Attribute());
    return op;
  }

  // The op keeps only an attribute of the right kind.
  Builder builder(op);
  for (Attribute attr : std::initializer_list<Attribute>{
           builder.getUnitAttr(), builder.getBoolAttr(true),
           builder.getDenseI16ArrayAttr({0}),
           builder.getDenseI64ArrayAttr({1, 1})}) {
    op->setAttr(name, attr);
    if (op->getAttr(name))
      return op;
  }
  return nullptr;
}
