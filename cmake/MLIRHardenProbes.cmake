# Chooses the result of the probes that goes into the library. See docs/probes.md.

set(MLIR_HARDEN_RUN_PROBES AUTO CACHE STRING
  "Probe MLIR's mlir-opt during the build: ON, OFF, or AUTO for all but the tested release")
set(MLIR_HARDEN_PROBE_RESULT "" CACHE FILEPATH
  "The result of the probes from another build with the same MLIR")

set(mlir_harden_checked_in_result "${PROJECT_SOURCE_DIR}/tools/harden-probe/result.txt")
file(STRINGS "${mlir_harden_checked_in_result}" mlir_harden_tested_mlir LIMIT_COUNT 1)

# Sets `variable` to what runs the tool `name` of the MLIR that we link, which
# is a target or a path, or else to nothing. The PATH is never searched.
function(mlir_harden_find_mlir_tool variable name)
  set(tool "${LLVM_TOOLS_BINARY_DIR}/${name}${CMAKE_EXECUTABLE_SUFFIX}")
  if(TARGET ${name})
    get_target_property(is_imported ${name} IMPORTED)
    if(NOT is_imported)
      set(${variable} ${name} PARENT_SCOPE)
      return()
    endif()
    get_target_property(tool ${name} LOCATION)
  endif()
  # A build tree exports the tools that it has not built, too.
  if(NOT EXISTS "${tool}")
    set(tool "")
  endif()
  set(${variable} "${tool}" PARENT_SCOPE)
endfunction()

mlir_harden_find_mlir_tool(mlir_harden_stock mlir-opt)
set(mlir_harden_runs_probes 0)
set(mlir_harden_probe_result "${mlir_harden_checked_in_result}")
if(MLIR_HARDEN_PROBE_RESULT)
  set(mlir_harden_probe_result "${MLIR_HARDEN_PROBE_RESULT}")
elseif(NOT MLIR_HARDEN_RUN_PROBES OR (MLIR_HARDEN_RUN_PROBES STREQUAL "AUTO"
    AND mlir_harden_tested_mlir STREQUAL "MLIR ${LLVM_PACKAGE_VERSION}"))
  # The checked-in result turns nothing off.
elseif(CMAKE_CROSSCOMPILING OR NOT mlir_harden_stock)
  message(STATUS "mlir-harden: every workaround stays on, as this MLIR has no "
    "mlir-opt that the probes could run")
else()
  set(mlir_harden_runs_probes 1)
  set(mlir_harden_probe_result "${PROJECT_BINARY_DIR}/probe-result.txt")
endif()

# Lets `source` of `target` include "ProbeResult.inc", the result as a string.
function(mlir_harden_add_probe_result target source)
  if(mlir_harden_runs_probes)
    set(stock "${mlir_harden_stock}")
    if(TARGET "${stock}")
      set(stock "$<TARGET_FILE:${stock}>")
    endif()
    # Few probes run code, which is not worth building a JIT for.
    mlir_harden_find_mlir_tool(runner mlir-runner)
    if(TARGET "${runner}")
      set(runner "")
    endif()
    set(probes "${PROJECT_SOURCE_DIR}/tools/harden-probe/probes.jsonl")
    add_custom_command(OUTPUT "${mlir_harden_probe_result}"
      COMMAND harden-probe "${probes}" "--stock=${stock}" "--runner=${runner}"
        -o "${mlir_harden_probe_result}"
      DEPENDS harden-probe "${probes}" "${mlir_harden_stock}" ${runner}
      COMMENT "Probing MLIR for the faults that mlir-harden works around"
      VERBATIM)
  endif()

  set(output "${CMAKE_CURRENT_BINARY_DIR}/ProbeResult.inc")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DFILE=${mlir_harden_probe_result}"
      "-DOUTPUT=${output}" -P "${PROJECT_SOURCE_DIR}/cmake/EmbedText.cmake"
    DEPENDS "${mlir_harden_probe_result}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  set_source_files_properties(${source} PROPERTIES
    COMPILE_DEFINITIONS MLIR_HARDEN_RUNS_PROBES=${mlir_harden_runs_probes}
    INCLUDE_DIRECTORIES "${CMAKE_CURRENT_BINARY_DIR}")
  if(TARGET llvm_vcsrevision_h)
    add_dependencies(${target} llvm_vcsrevision_h)
  endif()
endfunction()
