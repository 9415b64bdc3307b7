//===- LinkedPasses.cpp - How the linked Shard passes act -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/LinkedPasses.h"
#include "Legality/Shard/Annotate.h"
#include "Support/ThreadDiagnostics.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Shard/IR/ShardDialect.h"
#include "mlir/Dialect/Shard/Transforms/Passes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Pass/PassManager.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

/// Partitions a function that reshards a matrix from `from` to `to`, gathers it
/// and returns it. Returns whether the result has an all-to-all.
static FailureOr<bool> tryPartition(const SplitAxes &from, const SplitAxes &to,
                                    bool returnsForUsers) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.loadDialect<func::FuncDialect, ShardDialect, tensor::TensorDialect>();
  SuppressDiagnostics quiet(&context);
  ImplicitLocOpBuilder b(UnknownLoc::get(&context), &context);
  OwningOpRef<ModuleOp> module = ModuleOp::create(b);
  b.setInsertionPointToStart(module->getBody());
  auto grid =
      FlatSymbolRefAttr::get(GridOp::create(b, "g", ArrayRef<int64_t>(2)));
  Type type = RankedTensorType::get({2, 2}, b.getF32Type());
  auto function = func::FuncOp::create(b, "f", b.getFunctionType(type, type));
  b.setInsertionPointToStart(function.addEntryBlock());
  Value value = function.getArgument(0);
  for (const SplitAxes &axes : {from, to, SplitAxes()})
    value = ShardOp::create(b, value, Split{grid, axes}.create(b, b.getLoc()),
                            returnsForUsers && value.getDefiningOp());
  func::ReturnOp::create(b, value);

  PassManager manager(function->getName());
  manager.addPass(createPartition());
  if (failed(manager.run(function)))
    return failure();
  return !function.getOps<AllToAllOp>().empty();
}

bool harden::partitionNeedsPairs() {
  static const bool answer =
      failed(tryPartition({}, {}, /*returnsForUsers=*/false));
  return answer;
}

bool harden::partitionReshardsByDimension() {
  static const bool answer =
      !tryPartition({{}, {0}}, {{0}}, /*returnsForUsers=*/true).value_or(false);
  return answer;
}

/// Runs `sharding-propagation` on a declaration, which MLIR 22 refuses.
static bool tryPropagation() {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.loadDialect<func::FuncDialect>();
  SuppressDiagnostics quiet(&context);
  OwningOpRef<func::FuncOp> function = func::FuncOp::create(
      UnknownLoc::get(&context), "f", FunctionType::get(&context, {}, {}));
  PassManager manager(function.get()->getName());
  manager.enableVerifier(false);
  manager.addPass(createShardingPropagation());
  return succeeded(manager.run(*function));
}

bool harden::propagationSkipsUnannotated() {
  static const bool answer = tryPropagation();
  return answer;
}
