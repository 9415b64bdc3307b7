# How our targets are built. Nothing here leaks into an enclosing project.

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# With hidden visibility, g++ gives each trait a second TypeID, and hasTrait and
# m_Constant silently become false.
set(CMAKE_CXX_VISIBILITY_PRESET default)
set(CMAKE_VISIBILITY_INLINES_HIDDEN OFF)

# An installed tool finds MLIR's shared library where the built one does.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

# MLIR's generated headers come first where they are a part of this build.
add_custom_target(MLIRHardenIncGen)
add_dependencies(MLIRHardenIncGen mlir-headers intrinsics_gen)

# mlir_harden_configure_target(<target> [NO_PRECOMPILED_HEADER])
# Compiles the target as MLIR itself was compiled, and with our warnings.
function(mlir_harden_configure_target target)
  mlir_harden_inherit_flags(${target} PRIVATE)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/lib")

  # Executables take -fPIC too, so that they can share the precompiled header.
  set(flags -fPIC -Wall -Wextra -Wno-unused-parameter -Wno-missing-field-initializers)
  if(MLIR_HARDEN_WERROR)
    list(APPEND flags -Werror)
  endif()
  if(MLIR_HARDEN_ENABLE_ASSERTIONS)
    list(APPEND flags -UNDEBUG)
  endif()
  if(NOT LLVM_ENABLE_EH)
    list(APPEND flags $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions>)
  endif()
  target_compile_options(${target} PRIVATE ${flags})
  add_dependencies(${target} MLIRHardenIncGen)

  if(NOT "NO_PRECOMPILED_HEADER" IN_LIST ARGN AND TARGET MLIRHardenPCH)
    target_precompile_headers(${target} REUSE_FROM MLIRHardenPCH)
  endif()
endfunction()

if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/CMakeFiles/Empty.cpp" CONTENT "")
  add_library(MLIRHardenPCH OBJECT "${PROJECT_BINARY_DIR}/CMakeFiles/Empty.cpp")
  mlir_harden_configure_target(MLIRHardenPCH NO_PRECOMPILED_HEADER)
  target_precompile_headers(MLIRHardenPCH PRIVATE
    "${CMAKE_CURRENT_LIST_DIR}/Precompiled.h")
endif()

# add_mlir_harden_library(<name> <source>...
#                         [LINK_LIBS <our library>...]
#                         [MLIR_LIBS <MLIR component>...])
function(add_mlir_harden_library name)
  cmake_parse_arguments(ARG "" "" "LINK_LIBS;MLIR_LIBS" ${ARGN})
  add_library(${name} STATIC ${ARG_UNPARSED_ARGUMENTS})
  mlir_harden_configure_target(${name})
  target_compile_features(${name} PUBLIC cxx_std_17)
  target_include_directories(${name} PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  target_link_libraries(${name} PUBLIC ${ARG_LINK_LIBS})
  mlir_harden_inherit_flags(${name} INTERFACE)

  # The installed package lets its user choose how MLIR is linked.
  mlir_harden_get_mlir_libraries(mlir ${ARG_MLIR_LIBS})
  target_link_libraries(${name} PUBLIC "$<BUILD_INTERFACE:${mlir}>")
  set_target_properties(${name} PROPERTIES
    MLIR_HARDEN_COMPONENTS "${ARG_MLIR_LIBS}"
    EXPORT_PROPERTIES MLIR_HARDEN_COMPONENTS)
  set_property(GLOBAL APPEND PROPERTY MLIR_HARDEN_LIBRARIES ${name})
endfunction()

# add_mlir_harden_executable(<name> <source>...
#                            [LINK_LIBS <library>...]
#                            [MLIR_LIBS <MLIR component>...])
function(add_mlir_harden_executable name)
  cmake_parse_arguments(ARG "" "" "LINK_LIBS;MLIR_LIBS" ${ARGN})
  add_executable(${name} ${ARG_UNPARSED_ARGUMENTS})
  mlir_harden_configure_target(${name})
  mlir_harden_get_mlir_libraries(mlir ${ARG_MLIR_LIBS})
  target_link_libraries(${name} PRIVATE ${ARG_LINK_LIBS} ${mlir})
endfunction()

# mlir_harden_embed_files(<target> <glob>...)
# Lets the target include "EmbeddedFiles.inc", which holds these files of the
# project. The globs are matched at each build, so a new file needs no entry.
function(mlir_harden_embed_files target)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/EmbeddedFiles.inc")
  list(JOIN ARGN "," globs)
  add_custom_target(${target}-embed
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DGLOBS=${globs}"
      "-DSCATTER_KEYWORD=${mlir_harden_scatter_keyword}" "-DOUTPUT=${output}"
      -P "${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake"
    BYPRODUCTS "${output}"
    VERBATIM)
  add_dependencies(${target} ${target}-embed)
  target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()

# Generates `output` from `td`, both relative to the current directory, by
# running mlir-tblgen with the remaining arguments.
function(mlir_harden_tablegen td output)
  set(path "${CMAKE_CURRENT_BINARY_DIR}/${output}")
  get_filename_component(directory "${path}" DIRECTORY)
  file(MAKE_DIRECTORY "${directory}")
  list(TRANSFORM MLIR_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE includes)
  add_custom_command(OUTPUT "${path}"
    COMMAND ${MLIR_TABLEGEN_EXE} ${ARGN} ${includes} "${td}" -o "${path}"
    DEPENDS "${td}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)
  string(MAKE_C_IDENTIFIER "MLIRHardenIncGen_${output}" target)
  add_custom_target(${target} DEPENDS "${path}")
  add_dependencies(MLIRHardenIncGen ${target})
endfunction()
