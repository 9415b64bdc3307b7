//===- Noise.cpp - Imitating rounding errors ------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Run/Instrument.h"
#include "Run/Runtime.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

#include <cmath>

using namespace llvm;
using namespace mlir::harden;
using namespace mlir::harden::triage;

static bool takesNoise(Type *type) {
  auto *vector = dyn_cast<FixedVectorType>(type);
  return vector ? type->isFPOrFPVectorTy() &&
                      vector->getNumElements() <= runtime::maxValueBytes
                : type->isFloatingPointTy();
}

/// Returns `value`, with each element moved by a relative error.
static Value *perturb(IRBuilder<> &builder, Value *value) {
  Type *type = value->getType();
  Value *address = builder.CreateCall(
      FunctionType::get(builder.getPtrTy(), /*isVarArg=*/false),
      getAddress(builder.getContext(),
                 reinterpret_cast<void *>(runtime::getNoise)));
  Value *signs = builder.CreateAlignedLoad(
      type->getWithNewType(builder.getInt8Ty()), address, Align(1));
  // One unit in the last place of a 16-bit float is much already.
  int digits =
      APFloat::semanticsPrecision(type->getScalarType()->getFltSemantics());
  double error =
      std::ldexp(type->getScalarSizeInBits() > 16 ? 4 : 1, 1 - digits);
  Value *factor =
      builder.CreateFAdd(ConstantFP::get(type, 1.0),
                         builder.CreateFMul(builder.CreateSIToFP(signs, type),
                                            ConstantFP::get(type, error)));
  return builder.CreateFMul(value, factor);
}

/// A sum that is exact in one order may cancel in another, so the error goes
/// on the operands of what can be reassociated.
static bool isArithmetic(const Instruction &instruction) {
  if (const auto *call = dyn_cast<IntrinsicInst>(&instruction))
    return is_contained(
        {Intrinsic::fma, Intrinsic::fmuladd, Intrinsic::vector_reduce_fadd,
         Intrinsic::vector_reduce_fmul, Intrinsic::matrix_multiply},
        call->getIntrinsicID());
  return is_contained({Instruction::FAdd, Instruction::FSub, Instruction::FMul,
                       Instruction::FDiv},
                      instruction.getOpcode());
}

/// Returns whether `instruction` is a function that libraries approximate.
static bool isApproximate(const Instruction &instruction) {
  const auto *call = dyn_cast<CallInst>(&instruction);
  const Function *callee = call ? call->getCalledFunction() : nullptr;
  if (!callee || !callee->isDeclaration())
    return false;
  StringRef name = callee->getName();
  return !name.consume_front("llvm.") ||
         any_of(ArrayRef<StringRef>({"acos", "asin", "atan", "cos", "exp",
                                     "log", "pow", "sin", "sqrt", "tan"}),
                [&](StringRef family) { return name.starts_with(family); });
}

bool triage::addNoise(Module &module) {
  SmallVector<Instruction *> rounding;
  for (Function &function : module)
    for (Instruction &instruction : instructions(function))
      if (takesNoise(instruction.getType()) &&
          (isArithmetic(instruction) || isApproximate(instruction)))
        rounding.push_back(&instruction);

  for (Instruction *instruction : rounding) {
    IRBuilder<> builder(instruction);
    if (isArithmetic(*instruction)) {
      for (Use &operand : instruction->operands())
        if (takesNoise(operand->getType()))
          operand.set(perturb(builder, operand));
      continue;
    }
    builder.SetInsertPoint(instruction->getNextNode());
    llvm::Value *result = perturb(builder, instruction);
    instruction->replaceUsesWithIf(
        result, [&](Use &use) { return use.getUser() != result; });
  }
  return !rounding.empty();
}
