# A script that writes OUTPUT, with a line for each function of the LIBRARIES
# that registers passes or dialects. MLIR has no header that declares those of
# its test libraries, and they change from month to month.

execute_process(COMMAND "${NM}" --demangle --defined-only ${LIBRARIES}
  OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
set(name "(mlir|mlir::test|test)::(register[A-Za-z0-9_]+)")
string(REGEX MATCHALL " T ${name}\\((mlir::DialectRegistry&)?\\)" lines "${symbols}")
list(TRANSFORM lines REPLACE " T ${name}\\(\\)" "PASSES(\\1, \\2)")
list(TRANSFORM lines REPLACE " T ${name}\\(.+\\)" "DIALECTS(\\1, \\2)")
list(SORT lines)
list(JOIN lines "\n" lines)
file(WRITE "${OUTPUT}" "${lines}\n")
