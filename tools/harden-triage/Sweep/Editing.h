//===- Editing.h - Edits to IR that may be invalid --------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A mutant is never verified in this process, where that could crash. So these
// functions, and their callers, use no op's own accessors or interfaces.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_EDITING_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_EDITING_H

#include "Common/Functions.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Operation.h"

namespace mlir::harden::triage {

/// Returns the ops within `root`, but for the bodies of named Linalg ops. Those
/// follow from the name, although nothing verifies that.
SmallVector<Operation *> getEditableOps(Operation *root);

/// Returns the results and block arguments within `root`.
SmallVector<Value> getValues(Operation *root);

/// Returns the name of the attribute that holds the value of `op`, or nothing
/// if `op` is null or no constant.
StringRef getValueAttrName(Operation *op);

/// Returns the value of the constant `op`, or null.
TypedAttr getConstantValue(Operation *op);

/// Returns the type of the attribute that a constant of `type` has.
Type getAttributeType(Type type);

/// Returns a constant of `type` whose elements come from `getElement`, or null
/// if there is none. It is a splat if it would be large.
TypedAttr buildConstant(Type type,
                        function_ref<TypedAttr(Type, size_t)> getElement);

/// Returns the leading elements of an integer constant, or else nothing.
SmallVector<int64_t> getIntegers(Attribute value);

/// Gives `value` another type. If it is a constant, its attribute follows.
void retype(Value value, Type type);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_EDITING_H
