//===- demo-check.cpp - A pipeline that is built in code ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir-harden/Engine/Instrument.h"
#include "mlir-harden/Engine/Passes.h"
#include "mlir-harden/Engine/Verify.h"
#include "mlir-harden/RulePacks.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace mlir;

/// Canonicalizes the module on standard input.
int main() {
  DialectRegistry registry;
  registry
      .insert<arith::ArithDialect, func::FuncDialect, tensor::TensorDialect>();
  harden::registerTensorLegality(registry);
  MLIRContext context(registry);

  auto input = llvm::MemoryBuffer::getSTDIN();
  if (!input)
    return EXIT_FAILURE;
  OwningOpRef<ModuleOp> module =
      harden::parseAndVerify((*input)->getBuffer(), &context, "<stdin>");
  if (!module)
    return EXIT_FAILURE;

  PassManager pm(&context);
  harden::instrument(pm);
  pm.addPass(createCanonicalizerPass());
  if (failed(pm.run(*module)))
    return EXIT_FAILURE;
  module->print(llvm::outs());
  return EXIT_SUCCESS;
}
