# Sets the variables of MLIR's package for the MLIR of the enclosing project, or
# else finds one. The project and its installed package both use this.

set(mlir_harden_llvm_is_built_here OFF)
if(TARGET LLVMSupport)
  get_target_property(mlir_harden_llvm_is_imported LLVMSupport IMPORTED)
  if(NOT mlir_harden_llvm_is_imported)
    set(mlir_harden_llvm_is_built_here ON)
  endif()
endif()

# An LLVM that is a part of this build has no package yet, and a search would
# find the system's. Its variables are read from one of MLIR's directories.
function(mlir_harden_import_variables)
  if(NOT TARGET MLIRIR)
    message(FATAL_ERROR "This build has an LLVM without MLIR. Add mlir to "
      "LLVM_ENABLE_PROJECTS, and add mlir-harden after LLVM.")
  endif()
  get_target_property(directory MLIRIR SOURCE_DIR)
  foreach(name IN ITEMS
      LLVM_ENABLE_ASSERTIONS LLVM_ENABLE_EH LLVM_ENABLE_RTTI LLVM_LIBRARY_DIR
      LLVM_LINK_LLVM_DYLIB LLVM_TOOLS_BINARY_DIR LLVM_VERSION_MAJOR
      LLVM_VERSION_MINOR MLIR_TABLEGEN_EXE)
    get_directory_property(value DIRECTORY "${directory}" DEFINITION ${name})
    set(${name} "${value}" PARENT_SCOPE)
  endforeach()
  foreach(name IN ITEMS
      LLVM_INCLUDE_DIR LLVM_MAIN_INCLUDE_DIR LLVM_VERSION_MAJOR
      LLVM_VERSION_MINOR LLVM_VERSION_PATCH LLVM_VERSION_SUFFIX
      MLIR_INCLUDE_DIR MLIR_MAIN_INCLUDE_DIR)
    get_directory_property(${name} DIRECTORY "${directory}" DEFINITION ${name})
  endforeach()
  get_directory_property(definitions DIRECTORY "${directory}" COMPILE_DEFINITIONS)
  list(JOIN definitions " " definitions)

  set(LLVM_DEFINITIONS "${definitions}" PARENT_SCOPE)
  set(LLVM_INCLUDE_DIRS "${LLVM_MAIN_INCLUDE_DIR}" "${LLVM_INCLUDE_DIR}" PARENT_SCOPE)
  set(MLIR_INCLUDE_DIRS "${MLIR_MAIN_INCLUDE_DIR}" "${MLIR_INCLUDE_DIR}" PARENT_SCOPE)
  set(LLVM_PACKAGE_VERSION
    "${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR}.${LLVM_VERSION_PATCH}${LLVM_VERSION_SUFFIX}"
    PARENT_SCOPE)
endfunction()

if(mlir_harden_llvm_is_built_here)
  mlir_harden_import_variables()
elseif(LLVM_FOUND AND NOT MLIR_FOUND)
  find_package(MLIR REQUIRED CONFIG HINTS "${LLVM_BINARY_DIR}"
    NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)
elseif(NOT MLIR_FOUND)
  # Debian keeps MLIR where CMake does not look.
  if(NOT mlir_harden_mlir_hint)
    find_program(MLIR_HARDEN_LLVM_CONFIG NAMES llvm-config-22 llvm-config)
    if(MLIR_HARDEN_LLVM_CONFIG)
      execute_process(COMMAND "${MLIR_HARDEN_LLVM_CONFIG}" --prefix
        OUTPUT_VARIABLE mlir_harden_mlir_hint OUTPUT_STRIP_TRAILING_WHITESPACE)
    endif()
  endif()
  find_package(MLIR REQUIRED CONFIG HINTS "${mlir_harden_mlir_hint}")
endif()
