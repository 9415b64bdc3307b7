// Stock prints an error, assumes MPICH, and is right.
// RUN: harden-opt %s --convert-shard-to-mpi --convert-to-llvm -o %t 2>&1 | count 0
// RUN: mlir-opt %s --convert-shard-to-mpi --convert-to-llvm | diff - %t

shard.grid @g(shape = 2)
func.func @rank() -> index {
  %0 = shard.process_linear_index on @g : index
  return %0 : index
}
