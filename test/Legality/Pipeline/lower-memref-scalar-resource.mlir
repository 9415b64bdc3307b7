// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --convert-to-llvm

// expected-remark @+1 {{keeps its one element in a resource; repaired: stored it inline [lower-memref-scalar-resource]}}
memref.global @scalar : memref<i32> = dense_resource<blob>
{-# dialect_resources: { builtin: { blob: "0x0400000005000000" } } #-}

// -----

// expected-error @+1 {{keeps its one element in a resource [lower-memref-scalar-resource]}}
memref.global @elided : memref<i32> = dense_resource<__elided__>

// -----

memref.global @list : memref<1xi32> = dense_resource<blob>
{-# dialect_resources: { builtin: { blob: "0x0400000005000000" } } #-}
