//===- WrapMethod.h - Wrap a method of an interface -------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_COMPAT_WRAPMETHOD_H
#define MLIR_HARDEN_LIB_COMPAT_WRAPMETHOD_H

#include <atomic>

namespace mlir::harden {

/// Puts `Wrapper` in the place of `method`, an entry in the table that a
/// context allocates for one op and one interface. `Wrapper` takes the method
/// that it replaces, and then that method's arguments. It wraps the same model
/// in every context.
template <auto Wrapper, typename ResultT, typename... ArgTs>
void wrapMethod(ResultT (*&method)(ArgTs...)) {
  static std::atomic<ResultT (*)(ArgTs...)> original;
  ResultT (*wrapped)(ArgTs...) = [](ArgTs... arguments) {
    return Wrapper(original.load(), arguments...);
  };
  if (method == wrapped)
    return;
  original = method;
  method = wrapped;
}

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_COMPAT_WRAPMETHOD_H
