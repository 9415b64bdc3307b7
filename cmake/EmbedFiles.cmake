# Writes OUTPUT, one C++ string that holds the path and the text of each file
# under ROOT that matches one of GLOBS, each followed by a null character. It
# leaves OUTPUT alone when nothing has changed. IR is spelled as the linked MLIR
# parses it, which SCATTER_KEYWORD says.

string(REPLACE "," ";" GLOBS "${GLOBS}")
list(TRANSFORM GLOBS PREPEND "${ROOT}/")
file(GLOB_RECURSE paths RELATIVE "${ROOT}" ${GLOBS})
list(FILTER paths EXCLUDE REGEX "/Inputs/")

file(WRITE "${OUTPUT}.new" "\"\"\n")
foreach(path IN LISTS paths)
  file(READ "${ROOT}/${path}" text)
  if(path MATCHES "[.]mlir$")
    string(REPLACE scatter_axis "${SCATTER_KEYWORD}" text "${text}")
  endif()
  file(APPEND "${OUTPUT}.new"
    "\"${path}\\0\" R\"embedded(${text})embedded\" \"\\0\"\n")
endforeach()
execute_process(
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${OUTPUT}.new" "${OUTPUT}")
