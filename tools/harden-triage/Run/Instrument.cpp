//===- Instrument.cpp - Making the undefined visible ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Run/Instrument.h"
#include "Run/Runtime.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

#include <cmath>

using namespace llvm;
using namespace mlir::harden;
using namespace mlir::harden::triage;

Constant *triage::getAddress(LLVMContext &context, const void *address) {
  return ConstantExpr::getIntToPtr(
      ConstantInt::get(llvm::Type::getInt64Ty(context),
                       reinterpret_cast<uintptr_t>(address)),
      PointerType::getUnqual(context));
}

namespace {
class Instrumenter {
public:
  explicit Instrumenter(Function &function)
      : function(function), builder(function.getContext()) {}

  void run();
  /// Gives a declaration a body that stops the call.
  void defineAsUnresolved();

private:
  template <typename Callee>
  void call(Callee *callee, ArrayRef<Value *> arguments);
  void stopIf(Value *condition, StringRef reason, Exit exit = Exit::Trapped);
  /// Returns a value of `type` that is made of the filler, or null.
  Value *getFiller(Type *type);

  void checkBefore(Instruction &instruction);
  /// Each returns when `instruction` gives poison, or null if it never does.
  Value *whenShiftIsPoison(Instruction &instruction);
  Value *whenOverflows(Instruction &instruction);
  Value *whenCastIsPoison(Instruction &instruction);
  Value *whenFlagsAreWrong(Instruction &instruction);
  Value *whenPoison(Instruction &instruction);
  Value *either(Value *first, Value *second);
  void fillPoison(Instruction &instruction);

  Function &function;
  IRBuilder<> builder;
  DenseMap<Type *, Value *> fillers;
};
} // namespace

template <typename Callee>
void Instrumenter::call(Callee *callee, ArrayRef<Value *> arguments) {
  auto types = map_to_vector(arguments, [](Value *v) { return v->getType(); });
  builder.CreateCall(
      FunctionType::get(builder.getVoidTy(), types, /*isVarArg=*/false),
      getAddress(builder.getContext(), reinterpret_cast<void *>(callee)),
      arguments);
}

void Instrumenter::stopIf(Value *condition, StringRef reason, Exit exit) {
  if (auto *constant = dyn_cast<Constant>(condition);
      constant && constant->isNullValue())
    return;
  if (condition->getType()->isVectorTy())
    condition = builder.CreateOrReduce(condition);
  call(runtime::stopIf, {builder.CreateZExt(condition, builder.getInt32Ty()),
                         builder.getInt32(static_cast<uint32_t>(exit)),
                         builder.CreateGlobalString(reason)});
}

void Instrumenter::defineAsUnresolved() {
  builder.SetInsertPoint(
      BasicBlock::Create(builder.getContext(), "", &function));
  stopIf(builder.getTrue(), function.getName(), Exit::Unresolved);
  builder.CreateUnreachable();
}

Value *Instrumenter::getFiller(Type *type) {
  // A structure that starts as poison is a descriptor that is being built.
  if (!type->isSized() || type->isStructTy() || type->isScalableTy() ||
      function.getDataLayout().getTypeAllocSize(type) > runtime::maxValueBytes)
    return nullptr;
  Value *&filler = fillers[type];
  if (!filler) {
    IRBuilder<> atEntry(&function.front().front());
    Constant *address = getAddress(type->getContext(), runtime::poison);
    // Memory that holds a narrow integer has its other bits clear.
    Type *loaded = type->isIntOrIntVectorTy() && type->getScalarSizeInBits() < 8
                       ? type->getWithNewBitWidth(8)
                       : type;
    filler = atEntry.CreateTrunc(
        atEntry.CreateAlignedLoad(loaded, address, Align(1)), type);
  }
  return filler;
}

void Instrumenter::checkBefore(Instruction &instruction) {
  builder.SetInsertPoint(&instruction);
  if (isa<UnreachableInst>(instruction))
    stopIf(builder.getTrue(), "unreachable code");
  if (auto *assume = dyn_cast<AssumeInst>(&instruction))
    stopIf(builder.CreateNot(assume->getOperand(0)), "a false assumption");
  if (!instruction.isIntDivRem())
    return;

  Value *left = instruction.getOperand(0), *right = instruction.getOperand(1);
  Type *type = left->getType();
  stopIf(builder.CreateIsNull(right), "a division by zero");
  if (auto *known = dyn_cast<ConstantInt>(right); known && !known->isMinusOne())
    return;
  if (is_contained({Instruction::SDiv, Instruction::SRem},
                   instruction.getOpcode())) {
    APInt least = APInt::getSignedMinValue(type->getScalarSizeInBits());
    stopIf(builder.CreateAnd(
               builder.CreateICmpEQ(left, ConstantInt::get(type, least)),
               builder.CreateICmpEQ(right, Constant::getAllOnesValue(type))),
           "a division that overflows");
  }
}

Value *Instrumenter::either(Value *first, Value *second) {
  return first ? builder.CreateLogicalOr(first, second) : second;
}

Value *Instrumenter::whenShiftIsPoison(Instruction &instruction) {
  Value *value = instruction.getOperand(0), *amount = instruction.getOperand(1);
  Value *poison = builder.CreateICmpUGE(
      amount, ConstantInt::get(amount->getType(),
                               amount->getType()->getScalarSizeInBits()));
  auto requireUndone = [&](Instruction::BinaryOps inverse) {
    Value *undone = builder.CreateBinOp(inverse, &instruction, amount);
    poison = either(poison, builder.CreateICmpNE(undone, value));
  };
  bool isLeft = instruction.getOpcode() == Instruction::Shl;
  if (!isLeft && instruction.isExact())
    requireUndone(Instruction::Shl);
  if (isLeft && instruction.hasNoSignedWrap())
    requireUndone(Instruction::AShr);
  if (isLeft && instruction.hasNoUnsignedWrap())
    requireUndone(Instruction::LShr);
  return poison;
}

/// Accesses are checked apart, and their arithmetic is most of a program.
static bool isPartOfAddress(const Value *value, unsigned depth = 8) {
  return depth != 0 && all_of(value->users(), [&](const User *user) {
           return isa<GetElementPtrInst>(user) ||
                  (isa<AddOperator>(user) && isPartOfAddress(user, depth - 1));
         });
}

Value *Instrumenter::whenOverflows(Instruction &instruction) {
  if (!instruction.hasPoisonGeneratingFlags() || isPartOfAddress(&instruction))
    return nullptr;
  unsigned opcode = instruction.getOpcode();
  Value *poison = nullptr;
  auto check = [&](Intrinsic::ID add, Intrinsic::ID sub, Intrinsic::ID mul) {
    Value *both = builder.CreateBinaryIntrinsic(
        opcode == Instruction::Add   ? add
        : opcode == Instruction::Sub ? sub
                                     : mul,
        instruction.getOperand(0), instruction.getOperand(1));
    poison = either(poison, builder.CreateExtractValue(both, 1));
  };
  if (instruction.hasNoSignedWrap())
    check(Intrinsic::sadd_with_overflow, Intrinsic::ssub_with_overflow,
          Intrinsic::smul_with_overflow);
  if (instruction.hasNoUnsignedWrap())
    check(Intrinsic::uadd_with_overflow, Intrinsic::usub_with_overflow,
          Intrinsic::umul_with_overflow);
  return poison;
}

Value *Instrumenter::whenCastIsPoison(Instruction &instruction) {
  Value *value = instruction.getOperand(0), *poison = nullptr;
  if (isa<TruncInst>(instruction)) {
    for (bool isSigned : {false, true})
      if (isSigned ? instruction.hasNoSignedWrap()
                   : instruction.hasNoUnsignedWrap())
        poison = either(
            poison, builder.CreateICmpNE(
                        value, builder.CreateIntCast(
                                   &instruction, value->getType(), isSigned)));
    return poison;
  }
  if (isa<PossiblyNonNegInst>(instruction) && instruction.hasNonNeg())
    return builder.CreateIsNeg(value);
  if (!isa<FPToSIInst, FPToUIInst>(instruction))
    return nullptr;

  bool isSigned = isa<FPToSIInst>(instruction);
  Type *wide = value->getType()->getWithNewType(builder.getDoubleTy());
  double end =
      std::ldexp(1, instruction.getType()->getScalarSizeInBits() - isSigned);
  double least = isSigned ? -end : 0;
  value = builder.CreateFPCast(value, wide);
  return either(
      builder.CreateFCmpUGE(value, ConstantFP::get(wide, end)),
      builder.CreateFCmpOLE(
          value,
          ConstantFP::get(
              wide, std::min(least - 1, std::nextafter(least, -end * 2)))));
}

Value *Instrumenter::whenFlagsAreWrong(Instruction &instruction) {
  FPClassTest excluded = (instruction.hasNoNaNs() ? fcNan : fcNone) |
                         (instruction.hasNoInfs() ? fcInf : fcNone);
  Value *poison = nullptr;
  SmallVector<Value *> values(instruction.operand_values());
  values.push_back(&instruction);
  for (Value *value : values) {
    if (excluded == fcNone || !value->getType()->isFPOrFPVectorTy())
      continue;
    Value *isExcluded = builder.createIsFPClass(value, excluded);
    if (!instruction.getType()->isVectorTy() && value->getType()->isVectorTy())
      isExcluded = builder.CreateOrReduce(isExcluded);
    poison = either(poison, isExcluded);
  }
  return poison;
}

Value *Instrumenter::whenPoison(Instruction &instruction) {
  if (instruction.isShift())
    return whenShiftIsPoison(instruction);
  if (instruction.isCast())
    return whenCastIsPoison(instruction);
  if (isa<FPMathOperator>(instruction))
    return whenFlagsAreWrong(instruction);
  if (isa<OverflowingBinaryOperator>(instruction))
    return whenOverflows(instruction);
  if (isa<PossiblyExactOperator>(instruction) && instruction.isExact())
    return builder.CreateICmpNE(
        builder.CreateMul(&instruction, instruction.getOperand(1)),
        instruction.getOperand(0));
  if (!isa<ExtractElementInst, InsertElementInst>(instruction))
    return nullptr;
  Value *index = instruction.getOperand(instruction.getNumOperands() - 1);
  auto *type = dyn_cast<FixedVectorType>(instruction.getOperand(0)->getType());
  return type ? builder.CreateICmpUGE(
                    builder.CreateZExtOrTrunc(index, builder.getInt64Ty()),
                    builder.getInt64(type->getNumElements()))
              : nullptr;
}

void Instrumenter::fillPoison(Instruction &instruction) {
  if (instruction.isTerminator() || isa<PHINode>(instruction) ||
      instruction.use_empty())
    return;
  builder.SetInsertPoint(instruction.getNextNode());
  auto uses = to_vector(make_pointer_range(instruction.uses()));
  Type *type = instruction.getType();
  Value *result = &instruction;

  // With `nsz`, a zero may have either sign.
  if (type->isFPOrFPVectorTy() && isa<FPMathOperator>(instruction) &&
      instruction.hasNoSignedZeros() && getFiller(type))
    result = builder.CreateSelect(
        builder.CreateFCmpOEQ(result, ConstantFP::getZero(type)),
        builder.CreateCopySign(result, getFiller(type)), result);

  Value *poison = whenPoison(instruction);
  if (poison &&
      !(isa<Constant>(poison) && cast<Constant>(poison)->isNullValue()) &&
      getFiller(type)) {
    Value *fills = builder.CreateIsNotNull(builder.CreateLoad(
        builder.getInt8Ty(),
        getAddress(builder.getContext(), &runtime::fillsPoison)));
    result = builder.CreateSelect(
        poison, builder.CreateSelect(fills, getFiller(type), result), result);
  }
  for (Use *use : uses)
    use->set(result);
}

void Instrumenter::run() {
  for (Instruction *instruction :
       to_vector(make_pointer_range(instructions(function)))) {
    for (Use &operand : instruction->operands())
      if (isa<UndefValue>(operand))
        if (Value *filler = getFiller(operand->getType()))
          operand.set(filler);
    checkBefore(*instruction);
    fillPoison(*instruction);
    instruction->dropPoisonGeneratingFlags();
    if (isa<FPMathOperator>(instruction))
      instruction->copyFastMathFlags(FastMathFlags());

    if (auto *alloca = dyn_cast<AllocaInst>(instruction)) {
      builder.SetInsertPoint(alloca->getNextNode());
      Value *size = builder.CreateMul(
          builder.CreateZExtOrTrunc(alloca->getArraySize(),
                                    builder.getInt64Ty()),
          builder.CreateTypeSize(builder.getInt64Ty(),
                                 function.getDataLayout().getTypeAllocSize(
                                     alloca->getAllocatedType())));
      call(runtime::fill, {alloca, size});
    }
  }
}

void triage::instrument(Module &module) {
  for (Function &function : module)
    if (!function.isDeclaration())
      Instrumenter(function).run();

  for (Function &function : make_early_inc_range(module)) {
    if (!function.isDeclaration() || function.isIntrinsic())
      continue;
    if (void *address = runtime::lookUp(function.getName())) {
      function.replaceAllUsesWith(getAddress(module.getContext(), address));
      function.eraseFromParent();
    } else {
      Instrumenter(function).defineAsUnresolved();
    }
  }
}
