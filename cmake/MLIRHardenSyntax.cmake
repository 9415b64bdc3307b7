# The tests and examples are written for MLIR 22. This finds how the linked MLIR
# differs from that. It reads TableGen's input, since the headers that a compile
# check would need do not exist yet where LLVM is a part of this build.

# Sets `variable` to whether the file `td` of the linked MLIR matches `regex`.
function(mlir_harden_search_td variable td regex)
  find_file(path "${td}" PATHS ${MLIR_INCLUDE_DIRS}
    NO_CACHE NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(STRINGS "${path}" lines REGEX "${regex}" LIMIT_COUNT 1)
  string(COMPARE NOTEQUAL "${lines}" "" found)
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

mlir_harden_search_td(has_scatter_dim mlir/Dialect/Shard/IR/ShardOps.td scatter_dim)
if(has_scatter_dim)
  set(mlir_harden_scatter_keyword scatter_dim)
else()
  set(mlir_harden_scatter_keyword scatter_axis)
endif()

mlir_harden_search_td(mlir_harden_has_later_tosa_ops
  mlir/Dialect/Tosa/IR/TosaOps.td row_gather_block_scaled)
