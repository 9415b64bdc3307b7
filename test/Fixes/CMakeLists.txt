set(triage "${PROJECT_SOURCE_DIR}/tools/harden-triage")
file(GLOB fixes CONFIGURE_DEPENDS "${triage}/fixes/*.fix")
list(TRANSFORM MLIR_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE includes)
set(tblgen "${MLIR_TABLEGEN_EXE}")
if(TARGET "${tblgen}")
  set(tblgen "$<TARGET_FILE:${tblgen}>")
endif()
add_custom_command(OUTPUT Snippets.inc
  COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/wrap_snippets.py"
    --tblgen "${tblgen}" ${includes}
    --scatter-keyword ${mlir_harden_scatter_keyword} -o Snippets.inc ${fixes}
  DEPENDS wrap_snippets.py ${fixes}
  VERBATIM)

add_mlir_harden_executable(harden-fix-test
  harden-fix-test.cpp
  Snippets.inc
  "${triage}/Common/EmbeddedFiles.cpp"
  "${triage}/Export/Fix.cpp"
  "${triage}/Export/Wording.cpp"

  LINK_LIBS
  MLIRHardenExamples
  MLIRHardenOracles

  MLIR_LIBS
  MLIRArithDialect
  MLIRFuncDialect
  MLIRLinalgDialect
  MLIRParser
  MLIRQuantDialect
  MLIRShardDialect
  MLIRTensorDialect
  MLIRTosaDialect
  MLIRVectorDialect
  )
mlir_harden_embed_files(harden-fix-test "tools/harden-triage/fixes/*.fix")
