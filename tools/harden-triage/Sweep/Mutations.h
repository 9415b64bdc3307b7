//===- Mutations.h - The kinds of mutation ----------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A mutation changes one thing within `root`. It returns the op that it has
// changed, or null if it found nothing to change.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_MUTATIONS_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_MUTATIONS_H

#include "Common/Random.h"

namespace mlir {
class Operation;
} // namespace mlir

namespace mlir::harden::triage {

/// Moves a number, a list, a flag, a symbol or a type in an attribute. This is
/// how grids and split axes change too.
Operation *mutateAttribute(Operation *root, Random &random);
/// Adds or removes an optional attribute.
Operation *toggleAttribute(Operation *root, Random &random);

/// Moves the elements of a constant.
Operation *mutateConstant(Operation *root, Random &random);
/// Stores a constant as a resource, as sparse elements or in another op.
Operation *changeStorage(Operation *root, Random &random);
/// Replaces one argument of a function, or all of them, with constants.
Operation *makeConstant(Operation *root, Random &random);
/// Replaces a constant with an argument.
Operation *makeVariable(Operation *root, Random &random);

/// Changes the type of one value, or of all the values of one type.
Operation *mutateType(Operation *root, Random &random);
/// Replaces one size with another wherever it stands in a type.
Operation *replaceSize(Operation *root, Random &random);
/// Replaces one element type with another wherever it stands.
Operation *replaceElementType(Operation *root, Random &random);
/// Makes computed results dynamic or unranked, so that the verifier has less
/// to hold against another mutation.
Operation *loosenResults(Operation *root, Random &random);

/// Adds, removes, swaps or redirects an operand.
Operation *mutateOperands(Operation *root, Random &random);
/// Adds or removes a result or a block argument, or empties a region.
Operation *mutateStructure(Operation *root, Random &random);
/// Applies an op to its own result, or passes a value through a cast.
Operation *lengthenChain(Operation *root, Random &random);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_MUTATIONS_H
