//===- BufferizationModels.cpp - Faulty models of two ops -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These faults are in the answers that an op gives to `one-shot-bufferize`,
// which no change to the IR can mend.
//
//===----------------------------------------------------------------------===//

#include "Compat/WrapMethod.h"
#include "Core/RuleSet.h"
#include "Legality/Pipeline/OneShotBufferize.h"
#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Bufferization/Transforms/OneShotAnalysis.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/DialectRegistry.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::bufferization;
using Model = BufferizableOpInterface::Concept;

constexpr Rule callRule =
    Rule::precondition("lower-unanalyzed-call")
        .summary("A call that passes a tensor can be bufferized without an "
                 "analysis.")
        .source("With `copy-before-write` or `no-analysis-func-filter` no "
                "analysis runs. The model of `func.call` reads one all the "
                "same, and crashes or hangs by chance.")
        .remedy("leave the option out, or run 'inline' first")
        .repair(
            "The call counts as reading and writing each operand, and each "
            "result may alias it, as for any callee that is not analyzed. This "
            "holds even if the rule is off, since stock has no result.");

static LogicalResult checkCall(func::CallOp op, Checker &checker) {
  if (llvm::none_of(op.getOperandTypes(), llvm::IsaPred<TensorType>) ||
      checker.getPassOption("bufferize-function-boundaries") != "true" ||
      !isBufferized("func", checker))
    return success();
  auto caller = op->getParentOfType<func::FuncOp>();
  StringRef unanalyzed =
      checker.getPassOption("no-analysis-func-filter").trim("{}");
  if (checker.getPassOption("copy-before-write") != "true" &&
      !(caller &&
        llvm::is_contained(llvm::split(unanalyzed, ','), caller.getName())))
    return success();
  return checker.reject().repair({"assumed the worst of the callee", nullptr,
                                  /*isOnRequest=*/false, Repair::DuringPass})
         << "passes a tensor in a function that is not analyzed";
}

static bool mayRead(decltype(Model::bufferizesToMemoryRead) stock,
                    const Model *model, Operation *call, OpOperand &operand,
                    const AnalysisState &state) {
  return !isa<OneShotAnalysisState>(state) ||
         stock(model, call, operand, state);
}

static bool mayWrite(decltype(Model::bufferizesToMemoryWrite) stock,
                     const Model *model, Operation *call, OpOperand &operand,
                     const AnalysisState &state) {
  return !isa<OneShotAnalysisState>(state) ||
         stock(model, call, operand, state);
}

static AliasingValueList getAliases(decltype(Model::getAliasingValues) stock,
                                    const Model *model, Operation *call,
                                    OpOperand &operand,
                                    const AnalysisState &state) {
  if (isa<OneShotAnalysisState>(state))
    return stock(model, call, operand, state);
  AliasingValueList aliases;
  for (Value result : call->getResults())
    if (isa<TensorType>(result.getType()))
      aliases.addAlias({result, BufferRelation::Unknown, /*isDefinite=*/false});
  return aliases;
}

constexpr Rule storeRule =
    Rule::precondition("lower-variable-store")
        .summary("The tensor that is written to a variable counts as read.")
        .source("The model of `ml_program.global_store` says that the op never "
                "reads its value. The pass then stores a buffer that it has "
                "not filled.")
        .remedy("keep the variable in a 'memref.global'")
        .repair("The store counts as a read.");

static LogicalResult checkStore(ml_program::GlobalStoreOp op,
                                Checker &checker) {
  if (!isa<TensorType>(op.getValue().getType()) ||
      !isBufferized("ml_program", checker))
    return success();
  return checker.reject().repair({"counted it as read", nullptr,
                                  /*isOnRequest=*/false, Repair::DuringPass})
         << "value would count as never read";
}

/// Returns whether the repair of `rule` is to act on `op`.
static bool isRepaired(const Rule &rule, Operation *op) {
  const RuleSet &rules = RuleSet::get(op->getContext());
  return !rules.getSettings().reportOnly && rules.isActive(rule, op);
}

static bool readsValue(decltype(Model::bufferizesToMemoryRead) stock,
                       const Model *model, Operation *store, OpOperand &value,
                       const AnalysisState &state) {
  return isRepaired(storeRule, store) || stock(model, store, value, state);
}

constexpr Rule switchRule =
    Rule::precondition("lower-scf-switch-alias")
        .summary("A result of an `scf.index_switch` counts as an alias of each "
                 "tensor that is yielded for it.")
        .source(
            "The model of `scf.yield` says so only in an `scf.if`. The pass "
            "then writes into the one while the other is still needed, or "
            "into a constant.")
        .remedy("use 'scf.if'")
        .repair("The yielded tensors count as aliases, so the pass copies "
                "before such a write.");

static LogicalResult checkSwitch(scf::IndexSwitchOp op, Checker &checker) {
  if (llvm::none_of(op.getResultTypes(), llvm::IsaPred<TensorType>) ||
      !isBufferized("scf", checker))
    return success();
  return checker.reject().repair({"counted them as aliases", nullptr,
                                  /*isOnRequest=*/false, Repair::DuringPass})
         << "results would count as unrelated to the yielded tensors";
}

static AliasingValueList
getYieldAliases(decltype(Model::getAliasingValues) stock, const Model *model,
                Operation *yield, OpOperand &operand,
                const AnalysisState &state) {
  auto parent = dyn_cast<scf::IndexSwitchOp>(yield->getParentOp());
  if (!parent || !isRepaired(switchRule, parent))
    return stock(model, yield, operand, state);
  return {{parent.getResult(operand.getOperandNumber()),
           BufferRelation::Equivalent, /*isDefinite=*/false}};
}

void harden::populateBufferizationModelRules(RuleRegistry &rules) {
  rules.add(callRule).before(oneShotBufferize).on<func::CallOp>(checkCall);
  rules.add(switchRule)
      .before(oneShotBufferize)
      .on<scf::IndexSwitchOp>(checkSwitch);
  rules.add(storeRule)
      .before(oneShotBufferize)
      .on<ml_program::GlobalStoreOp>(checkStore);
}

template <typename OpT>
static Model *getModel(MLIRContext *context) {
  return OperationName(OpT::getOperationName(), context)
      .template getInterface<BufferizableOpInterface>();
}

void harden::registerBufferizationModels(DialectRegistry &registry) {
  registry.addExtension(+[](MLIRContext *context,
                            ml_program::MLProgramDialect *,
                            BufferizationDialect *) {
    if (Model *model = getModel<ml_program::GlobalStoreOp>(context))
      wrapMethod<readsValue>(model->bufferizesToMemoryRead);
  });
  registry.addExtension(
      +[](MLIRContext *context, scf::SCFDialect *, BufferizationDialect *) {
        if (Model *model = getModel<scf::YieldOp>(context))
          wrapMethod<getYieldAliases>(model->getAliasingValues);
      });
  registry.addExtension(
      +[](MLIRContext *context, func::FuncDialect *, BufferizationDialect *) {
        if (Model *model = getModel<func::CallOp>(context)) {
          wrapMethod<mayRead>(model->bufferizesToMemoryRead);
          wrapMethod<mayWrite>(model->bufferizesToMemoryWrite);
          wrapMethod<getAliases>(model->getAliasingValues);
        }
      });
}
