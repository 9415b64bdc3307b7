//===- OpHook.cpp - Intercept an op's fold and verifier -------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/OpHook.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/ErrorHandling.h"

#include <cstddef>
#include <cstring>

#ifndef __GXX_ABI_VERSION
#error "op hooks need the Itanium C++ ABI"
#endif

using namespace mlir;
using namespace mlir::harden;

namespace {
/// Its one function comes after all of a model's in the virtual table.
struct EndOfModel : OperationName::Impl {
  virtual void end() = 0;
};
} // namespace

/// Returns the place of a virtual function in its table. The first word of a
/// pointer to it is that offset in bytes, plus one on most processors.
template <typename MethodT>
static size_t getSlot(MethodT method) {
  return llvm::bit_cast<std::array<size_t, 2>>(method)[0] / sizeof(void *);
}

static OperationName::Impl *getModel(OperationName name) {
  return static_cast<OperationName::Impl *>(name.getAsOpaquePointer());
}

using Slots = void (*const *)();

static Slots getSlots(const void *model) {
  Slots slots = nullptr;
  std::memcpy(static_cast<void *>(&slots), model, sizeof(slots));
  return slots;
}

static void setSlots(void *model, Slots slots) {
  std::memcpy(model, static_cast<const void *>(&slots), sizeof(slots));
}

OpHook::OpHook(RegisteredOperationName name)
    : impl(getModel(name)), stockSlots(getSlots(impl)), table{this, {}, {}} {
  size_t numSlots = getSlot(&EndOfModel::end);
  if (numSlots > table.slots.size())
    llvm::reportFatalInternalError("an op's model has outgrown its hook");
  std::copy(stockSlots - table.prefix.size(), stockSlots, table.prefix.begin());
  std::copy_n(stockSlots, numSlots, table.slots.begin());
  setSlots(impl, table.slots.data());
}

OpHook::~OpHook() { setSlots(impl, stockSlots); }

OpHook &OpHook::get(OperationName name) {
  const auto *slots = reinterpret_cast<const char *>(getSlots(getModel(name)));
  return *reinterpret_cast<const Table *>(slots - offsetof(Table, slots))->hook;
}

void OpHook::interceptFold() {
  table.slots[getSlot(&Impl::foldHook)] = reinterpret_cast<Slot>(onFold);
}

void OpHook::interceptVerifier() {
  table.slots[getSlot(&Impl::verifyInvariants)] =
      reinterpret_cast<Slot>(onVerify);
  table.slots[getSlot(&Impl::verifyRegionInvariants)] =
      reinterpret_cast<Slot>(onVerifyRegions);
}

LogicalResult OpHook::onFold(Impl *model, Operation *op,
                             ArrayRef<Attribute> operands,
                             SmallVectorImpl<OpFoldResult> &results) {
  return get(OperationName::getFromOpaquePointer(model))
      .fold(op, operands, results);
}

LogicalResult OpHook::onVerify(Impl *model, Operation *op) {
  return get(OperationName::getFromOpaquePointer(model)).verify(op);
}

LogicalResult OpHook::onVerifyRegions(Impl *model, Operation *op) {
  return get(OperationName::getFromOpaquePointer(model)).verifyRegions(op);
}

LogicalResult
OpHook::foldAsStock(Operation *op, ArrayRef<Attribute> operands,
                    SmallVectorImpl<OpFoldResult> &results) const {
  Slot stock = stockSlots[getSlot(&Impl::foldHook)];
  return reinterpret_cast<decltype(&onFold)>(stock)(impl, op, operands,
                                                    results);
}

LogicalResult OpHook::callStock(Operation *op, size_t slot,
                                LogicalResult (*ours)(Impl *, Operation *)) {
  Impl *model = getModel(op->getName());
  Slot function = getSlots(model)[slot];
  if (function == reinterpret_cast<Slot>(ours))
    function = get(op->getName()).stockSlots[slot];
  return reinterpret_cast<decltype(ours)>(function)(model, op);
}

LogicalResult OpHook::verifyAsStock(Operation *op) {
  size_t slot = getSlot(&Impl::verifyInvariants);
  if (getSlots(getModel(op->getName()))[slot] ==
      reinterpret_cast<Slot>(onVerify))
    if (auto verifier = get(op->getName()).replacement)
      return verifier(op);
  return callStock(op, slot, onVerify);
}

LogicalResult OpHook::verifyRegionsAsStock(Operation *op) {
  return callStock(op, getSlot(&Impl::verifyRegionInvariants), onVerifyRegions);
}
