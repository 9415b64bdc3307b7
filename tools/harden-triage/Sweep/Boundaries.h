//===- Boundaries.h - Values at the edges -----------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_BOUNDARIES_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_BOUNDARIES_H

#include "Common/Random.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"

namespace mlir::harden::triage {

/// Returns a replacement for `value`, which may be an axis of `rank`.
int64_t pickInteger(Random &random, int64_t value, int64_t rank);

/// Returns a replacement for the size of a dimension, which may be dynamic.
int64_t pickSize(Random &random, int64_t size);

/// Changes an entry of `list`, or its length or order.
void mutateList(Random &random, SmallVectorImpl<int64_t> &list, int64_t rank);

Type pickElementType(Random &random, MLIRContext *context);

/// Returns an extreme value of an integer, index or float `type`, or null.
TypedAttr pickScalar(Random &random, Type type);

/// Returns `value` as an integer, index or float of `type`, or null.
TypedAttr getScalar(Type type, int64_t value);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_BOUNDARIES_H
