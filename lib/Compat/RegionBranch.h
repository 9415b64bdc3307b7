//===- RegionBranch.h - Intercept what flows into a region ------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_COMPAT_REGIONBRANCH_H
#define MLIR_HARDEN_LIB_COMPAT_REGIONBRANCH_H

#include "mlir/IR/Operation.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"

namespace mlir::harden {

/// Changes what `RegionBranchOpInterface` says of one op name in one context.
/// An interface's methods are function pointers in a table of that context.
class RegionBranchHook {
public:
  /// From now on, an op for which `HookT::hidesOperands(op, constants)` holds
  /// passes no operand to its regions and results. `constants` are the values
  /// of the operands, where the caller knows them, and must not change the
  /// answer. `HookT::getRegionBranchHook(op)` returns this object.
  template <typename HookT>
  void install(RegisteredOperationName name) {
    Methods *methods = name.getInterface<RegionBranchOpInterface>();
    if (!methods || methods->getEntrySuccessorOperands == getOperands<HookT>)
      return;
    stock = *methods;
    methods->getEntrySuccessorOperands = getOperands<HookT>;
    hideInputs<HookT>(*methods);
  }

private:
  using Methods = RegionBranchOpInterface::Concept;

  template <typename MethodsT>
  using HasInputsMethod = decltype(MethodsT::getSuccessorInputs);

  /// In 22 a successor holds its inputs. In main the op is asked for them.
  template <typename HookT, typename MethodsT>
  static void hideInputs(MethodsT &methods) {
    if constexpr (llvm::is_detected<HasInputsMethod, MethodsT>::value) {
      methods.getSuccessorInputs = getInputs<HookT>;
    } else {
      methods.getEntrySuccessorRegions = getEntries<HookT>;
      methods.getSuccessorRegions = getSuccessors<HookT>;
    }
  }

  template <typename HookT>
  static ValueRange getInputs(const Methods *self, Operation *op,
                              RegionSuccessor successor) {
    if (HookT::hidesOperands(op, {}))
      return {};
    return HookT::getRegionBranchHook(op).stock.getSuccessorInputs(self, op,
                                                                   successor);
  }

  template <typename HookT>
  static OperandRange getOperands(const Methods *self, Operation *op,
                                  RegionSuccessor successor) {
    if (HookT::hidesOperands(op, {}))
      return op->getOperands().take_front(0);
    return HookT::getRegionBranchHook(op).stock.getEntrySuccessorOperands(
        self, op, successor);
  }

  template <typename HookT, typename SuccessorT>
  static void getEntries(const Methods *self, Operation *op,
                         ArrayRef<Attribute> constants,
                         SmallVectorImpl<SuccessorT> &successors) {
    HookT::getRegionBranchHook(op).stock.getEntrySuccessorRegions(
        self, op, constants, successors);
    if (HookT::hidesOperands(op, constants))
      dropInputs(op, successors);
  }

  template <typename HookT, typename SuccessorT>
  static void getSuccessors(const Methods *self, Operation *op,
                            RegionBranchPoint point,
                            SmallVectorImpl<SuccessorT> &successors) {
    HookT::getRegionBranchHook(op).stock.getSuccessorRegions(self, op, point,
                                                             successors);
    if (point.isParent() && HookT::hidesOperands(op, {}))
      dropInputs(op, successors);
  }

  /// The op also becomes its own successor. An analysis that finds no way to
  /// the results takes them for any value that they are later joined with.
  template <typename SuccessorT>
  static void dropInputs(Operation *op,
                         SmallVectorImpl<SuccessorT> &successors) {
    llvm::erase_if(successors, std::mem_fn(&SuccessorT::isParent));
    for (SuccessorT &successor : successors)
      successor = SuccessorT(successor.getSuccessor());
    successors.emplace_back(op, op->getResults().take_front(0));
  }

  Methods stock = {};
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_COMPAT_REGIONBRANCH_H
