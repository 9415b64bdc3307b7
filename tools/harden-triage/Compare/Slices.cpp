//===- Slices.cpp - A function and what it needs --------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compare/Slices.h"
#include "Common/Functions.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/StringMap.h"

#include <set>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

void triage::loadDialectsToCompare(MLIRContext &context) {
  context.allowUnregisteredDialects();
  context.loadDialect<
      affine::AffineDialect, bufferization::BufferizationDialect,
      cf::ControlFlowDialect, func::FuncDialect, linalg::LinalgDialect,
      LLVM::LLVMDialect, scf::SCFDialect, vector::VectorDialect>();
  context.getDiagEngine().registerHandler([](Diagnostic &) {});
}

SmallVector<std::pair<FunctionId, FunctionOpInterface>>
triage::getFunctions(ModuleOp module) {
  SmallVector<std::pair<FunctionId, FunctionOpInterface>> functions;
  llvm::StringMap<unsigned> occurrences;
  module.walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (auto function = dyn_cast<FunctionOpInterface>(op);
        function && !function.isExternal())
      functions.push_back(
          {{function.getName().str(), occurrences[function.getName()]++},
           function});
    return isa<ModuleOp>(op) ? WalkResult::advance() : WalkResult::skip();
  });
  return functions;
}

FunctionOpInterface triage::findFunction(ModuleOp module,
                                         const FunctionId &id) {
  for (auto &[other, function] : getFunctions(module))
    if (other == id)
      return function;
  return {};
}

/// Returns the attributes of `op`, whether or not it is registered.
static SmallVector<Attribute, 2> getAttributes(Operation *op) {
  SmallVector<Attribute, 2> attributes = {op->getRawDictionaryAttrs()};
  if (Attribute properties = op->getPropertiesAsAttribute())
    attributes.push_back(properties);
  return attributes;
}

SetVector<Operation *> triage::getNeeded(Operation *function) {
  DenseMap<Attribute, Operation *> symbols;
  for (Operation &op : *function->getBlock())
    for (Attribute attributes : getAttributes(&op))
      if (auto dictionary = dyn_cast<DictionaryAttr>(attributes))
        if (Attribute name = dictionary.get(SymbolTable::getSymbolAttrName()))
          symbols[name] = &op;

  SetVector<Operation *> needed;
  needed.insert(function);
  for (size_t i = 0; i != needed.size(); ++i)
    needed[i]->walk([&](Operation *op) {
      for (Attribute attributes : getAttributes(op))
        attributes.walk([&](SymbolRefAttr reference) {
          if (Operation *symbol = symbols.lookup(reference.getRootReference()))
            needed.insert(symbol);
        });
    });
  return needed;
}

OwningOpRef<ModuleOp> triage::slice(FunctionOpInterface function) {
  OwningOpRef<ModuleOp> module = ModuleOp::create(function.getLoc());
  SetVector<Operation *> needed = getNeeded(function);
  for (Operation &op : *function->getBlock())
    if (needed.contains(&op))
      module->push_back(op.clone());
  return module;
}

FunctionType triage::getType(FunctionOpInterface function) {
  return FunctionType::get(function.getContext(), function.getArgumentTypes(),
                           function.getResultTypes());
}

Hints triage::getHints(ModuleOp slice) {
  constexpr size_t maxHints = 64;
  Hints hints{{}, {}, /*takesAnyIndex=*/true, /*takesEmpty=*/true};
  std::set<int64_t> constants, sizes;
  for (Operation *op : getOps(slice)) {
    StringRef dialect = op->getName().getDialectNamespace();
    hints.takesEmpty &= dialect != "tosa";
    hints.takesAnyIndex &=
        llvm::is_contained({"arith", "func", "index", "math"}, dialect) ||
        isa<scf::IfOp, scf::IndexSwitchOp, scf::YieldOp>(op);
    for (Attribute attributes : getAttributes(op))
      attributes.walk([&](IntegerAttr integer) {
        if (integer.getValue().getBitWidth() != 0 &&
            integer.getValue().isSignedIntN(64) && constants.size() < maxHints)
          constants.insert(integer.getValue().getSExtValue());
      });
    for (Type type : op->getOperandTypes())
      if (auto shaped = dyn_cast<ShapedType>(type); shaped && shaped.hasRank())
        for (int64_t size : shaped.getShape())
          if (size > 0 && sizes.size() < maxHints)
            sizes.insert(size);
  }
  hints.constants.assign(constants.begin(), constants.end());
  hints.sizes.assign(sizes.begin(), sizes.end());
  return hints;
}
