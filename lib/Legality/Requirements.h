//===- Requirements.h - What passes commonly assume -------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The preconditions that passes of several dialects share. This header links
// nothing of any dialect.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_REQUIREMENTS_H
#define MLIR_HARDEN_LIB_LEGALITY_REQUIREMENTS_H

#include "mlir-harden/Core/Rule.h"

namespace mlir::harden {

inline constexpr Rule rankedRule =
    Rule::precondition("lower-ranked")
        .summary("A tensor is ranked where the pass reads its shape.")
        .source("The ops accept unranked tensors, but the pass reads the rank "
                "without a test, or has no pattern for them.")
        .remedy("give the tensor a ranked type")
        .repair("Ahead of a pass from TOSA to TOSA, a `tensor.cast` gives the "
                "tensor the rank that the op prescribes, or a `tosa.identity` "
                "hides the op.")
        .assumed();

inline constexpr Rule staticShapeRule =
    Rule::precondition("lower-static-shape")
        .summary("A size is static where the pass cannot compute it.")
        .source("The ops accept dynamic sizes, but the pass takes this one "
                "from the type alone.")
        .remedy("make the size static")
        .repair("A convolution takes its output channels from the weight, and "
                "a `tile` ends in a `tensor.collapse_shape`. A Shard op is "
                "lowered to MPI with the sizes that it has at run time.")
        .assumed();

inline constexpr Rule elementTypeRule =
    Rule::precondition("lower-element-type")
        .summary("An op has element types that the pass can compute with.")
        .source("The ops accept more element types than the scalar ops that "
                "the pass builds. Those of `arith` take floats and signless "
                "integers, and extend or truncate only between different "
                "widths.")
        .remedy("convert the data to a supported element type around the op")
        .repair("The op computes on the storage type of quantized data, or in "
                "a wider type, and the result is converted back. A constant "
                "that a transpose cannot be folded into is hidden behind a "
                "`tosa.identity`. An all-reduce of a type that MPI lacks is "
                "lowered to sends and receives.")
        .assumed();

inline constexpr Rule resultTypeRule =
    Rule::precondition("lower-result-type")
        .summary("A result has the type that the pass derives from the "
                 "operands.")
        .source("A declared type need only be compatible with the inferred "
                "one, but the pass builds the latter and puts no cast between "
                "them.")
        .remedy("declare the derived type, and follow the op with a "
                "tensor.cast")
        .repair(
            "The op gets the derived type, and a `tensor.cast` follows it.");

inline constexpr Rule constantOperandRule =
    Rule::precondition("lower-constant-operand")
        .summary("An operand is a constant where the pass reads its value.")
        .source("The ops accept a value that is computed, but the pass looks "
                "only at the op that defines it.")
        .remedy("define the operand directly by a constant op")
        .repair("A zero point is subtracted as a run-time value. A computed "
                "shape whose values are known becomes a `tosa.const_shape`.")
        .nonLocal()
        .assumed();

inline constexpr Rule constantStorageRule =
    Rule::precondition("lower-constant-storage")
        .summary("A constant is stored as `dense` where the pass reads its "
                 "elements.")
        .source("A constant op holds any elements attribute, such as "
                "`dense_resource` or `sparse`, but the pass reads it as if it "
                "were `dense`.")
        .remedy("write the constant as dense<...>")
        .repair("The constant is rewritten as `dense`.")
        .nonLocal();

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_REQUIREMENTS_H
