# Writes OUTPUT, a C++ string that holds the text of FILE.

file(READ "${FILE}" text)
file(WRITE "${OUTPUT}" "R\"embedded(${text})embedded\"\n")
