//===- ShardToMPI.h - Rules that several collectives share ------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_SHARD_SHARDTOMPI_H
#define MLIR_HARDEN_LIB_LEGALITY_SHARD_SHARDTOMPI_H

#include "mlir-harden/Core/Checker.h"
#include "mlir-harden/Core/Rule.h"

namespace mlir::harden {
class RuleRegistry;

void populateShardToMPIHaloRules(RuleRegistry &rules);
void populateShardToMPIReductionRules(RuleRegistry &rules);
void populateShardToMPIReshardingRules(RuleRegistry &rules);
void populateShardToMPIShapeRules(RuleRegistry &rules);

inline constexpr Rule mpiOpRule =
    Rule::precondition("lower-mpi-op")
        .summary("The only collectives are `shard.all_reduce` and "
                 "`shard.update_halo`, and no annotation is left.")
        .source("`convert-shard-to-mpi` has no pattern for the other ops. It "
                "prints an error, lowers nothing, and reports success.")
        .remedy("lower the op by other means first; 'canonicalize' removes it "
                "if it has no grid axes")
        .repair("`shard.all_slice` becomes a slice. `shard.all_gather`, "
                "`shard.all_to_all` and `shard.reduce_scatter` become sends "
                "and receives.");

inline Finding &rejectUnlowered(Checker &checker) {
  return checker.reject() << "has no lowering to MPI";
}

inline constexpr Rule mpiBufferRule =
    Rule::precondition("lower-mpi-buffer-type")
        .summary("The data of a collective fits the buffers that its lowering "
                 "makes.")
        .source("`convert-shard-to-mpi` keeps the data in a memref. It "
                "allocates a plain one for the result of an all-reduce, and "
                "takes subviews for halos.")
        .remedy("copy the data to a memref with the default layout and memory "
                "space")
        .repair("The op is lowered with a buffer of the type that it needs. "
                "Elements that no memref holds stay an error.");

inline constexpr Rule mpiSingleAxisRule =
    Rule::precondition("lower-mpi-single-axis")
        .summary("A dimension is split along one grid axis where its "
                 "neighbours or its uneven shards are needed.")
        .source("`convert-shard-to-mpi` takes a device's place in the "
                "dimension from one axis. It refuses more, or in "
                "`shard.shard_shape` gives the spare elements to the wrong "
                "devices.")
        .remedy("use a grid in which those axes are one")
        .repair("A halo update, or a shard shape with offsets or a dynamic "
                "size, is lowered with the device's place along all the axes.")
        .nonLocal();

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_SHARD_SHARDTOMPI_H
