//===- Retyping.cpp - Passes that convert element types -------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/Retyping.h"
#include "mlir-harden/Core/TypeTrial.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;
using namespace mlir::harden;

Finding *harden::verifyRetyped(Operation *op, function_ref<Type(Type)> convert,
                               Checker &checker) {
  TypeTrial trial;
  auto retype = [&](ValueRange values) {
    for (Value value : values)
      trial.setType(value, convert(value.getType()));
  };
  retype(op->getOperands());
  retype(op->getResults());
  SmallVector<Operation *, 3> verified = {op};
  for (Region &region : op->getRegions())
    for (Block &block : region) {
      retype(block.getArguments());
      if (block.mightHaveTerminator()) {
        retype(block.back().getOperands());
        verified.push_back(&block.back());
      }
    }

  for (Operation *next : verified)
    if (TypeTrial::Error error = trial.verify(next))
      return &(checker.reject()
               << Twine(StringRef(*error).rtrim('.')) << ", when "
               << checker.getPassName() << " gives it the type "
               << FunctionType::get(op->getContext(), op->getOperandTypes(),
                                    op->getResultTypes()));
  return nullptr;
}

namespace {
struct Converted {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Converted)

  Operation *op = nullptr;
};
} // namespace

Operation *harden::findConvertedRegions(Operation *op,
                                        function_ref<Type(Type)> convert,
                                        Checker &checker) {
  Operation *&last = checker.getCache<Converted>().op;
  if (isa<func::FuncOp>(op))
    return last = nullptr;
  if (op->getNumRegions() != 0 && isRetyped(op, convert))
    return std::exchange(last, op);
  return last;
}

Finding &harden::addPointOfNoReturn(Finding &finding, Operation *converted) {
  return finding << "; the pass cannot give up once it has converted '"
                 << converted->getName() << "'";
}
