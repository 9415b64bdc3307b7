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
#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/Settings.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Bufferization/Transforms/OneShotAnalysis.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "mlir/IR/DialectRegistry.h"

using namespace mlir;
using namespace mlir::bufferization;
using Model = BufferizableOpInterface::Concept;

// With `copy-before-write` or `no-analysis-func-filter` the pass asks its
// questions without an analysis. The model of `func.call` reads one all the
// same, and crashes or hangs by chance. These give the answers that it means to
// give for a callee that is not analyzed.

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

/// The model of `ml_program.global_store` says that the op never reads its
/// value. The pass then stores a buffer that it has not bothered to fill.
static bool readsValue(decltype(Model::bufferizesToMemoryRead) stock,
                       const Model *model, Operation *store, OpOperand &value,
                       const AnalysisState &state) {
  return !harden::getSettings(store->getContext()).reportOnly ||
         stock(model, store, value, state);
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
      +[](MLIRContext *context, func::FuncDialect *, BufferizationDialect *) {
        if (Model *model = getModel<func::CallOp>(context)) {
          wrapMethod<mayRead>(model->bufferizesToMemoryRead);
          wrapMethod<mayWrite>(model->bufferizesToMemoryWrite);
          wrapMethod<getAliases>(model->getAliasingValues);
        }
      });
}
