//===- Structure.h - The two halves of a verifier ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_COMPAT_STRUCTURE_H
#define MLIR_HARDEN_COMPAT_STRUCTURE_H

#include "mlir/IR/OpDefinition.h"

#include <type_traits>

namespace mlir::harden {
namespace detail {

template <typename OpT>
using PublicVerifier = decltype(std::declval<OpT>().verify());

/// Verifies the traits of `op` up to the one that holds the constraints which
/// ODS generates, or else those after that one.
template <bool IsLeading, typename OpT, template <typename> class... Traits>
bool verifyTraits(Operation *op, const Op<OpT, Traits...> *) {
  bool isLeading = true;
  [[maybe_unused]] auto verify = [&](LogicalResult (*verifyTrait)(Operation *),
                                     bool isLastLeading) {
    bool isValid = isLeading != IsLeading || succeeded(verifyTrait(op));
    isLeading &= !isLastLeading;
    return isValid;
  };
  return (verify(op_definition_impl::verifyTrait<Traits<OpT>>,
                 std::is_same_v<Traits<OpT>, OpTrait::OpInvariants<OpT>>) &&
          ...);
}

} // namespace detail

/// Verifies as much of `op` as its accessors rely on: the numbers of operands,
/// results and regions, and the constraints that ODS generates. The traits
/// after those and the hand-written verifier do not run, as they can crash.
template <typename OpT>
LogicalResult verifyStructure(Operation *op) {
  return success(
      detail::verifyTraits<true>(op, static_cast<const OpT *>(nullptr)));
}

/// Verifies the traits of `op` that `verifyStructure` leaves out.
template <typename OpT>
LogicalResult verifyRemainingTraits(Operation *op) {
  return success(
      detail::verifyTraits<false>(op, static_cast<const OpT *>(nullptr)));
}

/// Runs the part of the op's own verifier that `verifyStructure` leaves out.
template <typename OpT>
LogicalResult verifyAfterStructure(Operation *op) {
  if (failed(verifyRemainingTraits<OpT>(op)))
    return failure();
  if constexpr (llvm::is_detected<detail::PublicVerifier, OpT>::value)
    return cast<OpT>(op).verify();
  else
    return success();
}

} // namespace mlir::harden

#endif // MLIR_HARDEN_COMPAT_STRUCTURE_H
