//===- Lowering.cpp - The way to the LLVM dialect -------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compare/Lowering.h"
#include "Common/Functions.h"
#include "Common/Packs.h"
#include "llvm/ADT/StringExtras.h"

#include <map>

using namespace mlir;
using namespace mlir::harden::triage;

constexpr StringLiteral checks =
    "generate-runtime-verification{verbose-level=0}";

/// Returns the steps of the fixed lowering. It has no pass that only optimizes,
/// and a step runs only on IR that may need it.
static std::vector<Pipeline> getFixedSteps() {
  constexpr StringLiteral vector = "\"vector.";
  constexpr StringLiteral tensors = "tensor< \"shape.";
  return {
      {"func.func(lower-quant-ops)", "\"quant."},
      {"func.func(tosa-optional-decompositions)", "\"tosa.transpose_conv2d"},
      {"tosa-to-mlprogram", "\"tosa.variable"},
      {"func.func(tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,"
       "tosa-to-arith{include-apply-rescale},tosa-to-tensor)",
       "\"tosa."},
      {"convert-shape-to-std,convert-shape-constraints", "\"shape."},
      {"func.func(lower-vector-multi-reduction,lower-vector-mask)", vector},
      {"convert-elementwise-to-linalg", tensors},
      {"affine-expand-index-ops,lower-affine", "\"affine."},
      {"harden-prepare{for=one-shot-bufferize}",
       "\"tensor.gather \"tensor.scatter"},
      // The verifier has checked all that is static.
      {checks.str(), "? <*x -9223372036854775808 memref< \"tensor.extract\" "
                     "\"tensor.insert\" .gather\" .scatter\" \"tosa.table"},
      {"one-shot-bufferize{bufferize-function-boundaries "
       "function-boundary-type-conversion=identity-layout-map "
       "allow-return-allocs-from-loops}",
       tensors},
      {"convert-bufferization-to-memref", "tensor< \"bufferization."},
      {"expand-realloc", "\"memref.realloc"},
      {"scf-forall-to-for", "\"scf.forall"},
      {"convert-linalg-to-loops"},
      {"convert-vector-to-scf{full-unroll}", vector},
      {"convert-complex-to-standard", "complex<"},
      {"convert-math-to-funcs", "\"math.ipowi \"math.fpowi"},
      {"arith-expand{include-f8e8m0 include-f4e2m1}", "f8E8M0 f4E2M1"},
      {"memref-expand,expand-strided-metadata,lower-affine"},
      {"convert-vector-to-llvm", vector},
      {"convert-math-to-llvm,convert-math-to-libm",
       "\"math.erf \"math.cbrt \"math.asinh \"math.acosh \"math.atanh "
       "\"tosa.erf \"linalg.erf"},
      {"convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts"},
  };
}

static std::string getFixedPasses(const Unlowered &function) {
  SmallVector<std::string> passes;
  for (const Pipeline &step : getFixedSteps())
    if (step.concerns(function.source.module) &&
        (function.isOriginal || step.passes != checks))
      passes.push_back(step.passes);
  return llvm::join(passes, ",");
}

/// Every conversion folds the ops that it meets, so a faulty folder would act
/// on both sides. A cast of two values to one is opaque to the folders, and the
/// JIT removes it.
static void hideOperands(Operation *op) {
  StringRef dialect = op->getName().getDialectNamespace();
  bool isVectorOp = dialect == "vector";
  if (!isVectorOp &&
      !llvm::is_contained({"arith", "complex", "index", "math"}, dialect))
    return;
  StringRef parent = op->getParentOp()->getName().getStringRef();
  bool isMasked = parent == "vector.mask";
  // The body of a named op has a fixed form.
  if ((parent.starts_with("linalg.") && parent != "linalg.generic") ||
      (isMasked && op == &op->getBlock()->back()))
    return;
  OpBuilder builder(isMasked ? op->getParentOp() : op);
  for (OpOperand &operand : op->getOpOperands()) {
    Value value = operand.get();
    if (isVectorOp ? !isa<VectorType>(value.getType())
                   : isa<TensorType>(value.getType()))
      continue;
    if (value.getDefiningOp() || llvm::count(op->getOperands(), value) > 1)
      operand.set(UnrealizedConversionCastOp::create(
                      builder, op->getLoc(), value.getType(), {value, value})
                      .getResult(0));
  }
}

Unlowered Unlowered::get(ModuleOp slice, bool isOriginal) {
  for (Operation *op : getOps(slice))
    hideOperands(op);
  if (isOriginal) {
    insertChecks(slice);
    preserveEmptyTensors(slice);
  }
  expandOps(slice);
  return {Source::print(slice), isOriginal};
}

std::vector<Lowered> Lowering::run(ArrayRef<Unlowered> functions) const {
  std::map<std::string, SmallVector<size_t>> batches;
  for (auto [index, function] : llvm::enumerate(functions))
    batches[passes ? *passes : getFixedPasses(function)].push_back(index);

  std::vector<Lowered> lowered(functions.size());
  for (const auto &[batchPasses, indices] : batches) {
    SmallVector<Packable> modules;
    for (size_t index : indices)
      modules.push_back({&functions[index].source});
    for (auto [index, outcome] : llvm::zip_equal(
             indices, transformPacked(tool, {batchPasses}, modules))) {
      if (outcome.succeeded())
        lowered[index].module = std::move(outcome.output);
      else
        lowered[index].problem = "it cannot be lowered: " + outcome.explain();
    }
  }
  return lowered;
}
