//===- Lexing.h - Skip over parts of MLIR assembly --------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_INPUT_LEXING_H
#define MLIR_HARDEN_LIB_INPUT_LEXING_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringRef.h"

namespace mlir::harden {

inline bool isNameCharacter(char character) {
  return llvm::isAlnum(character) || character == '_' || character == '$' ||
         character == '.' || character == '-';
}

/// Returns the line break that ends the first line of `text`, and the rest.
inline StringRef skipLine(StringRef text) {
  return text.substr(text.find_first_of("\r\n"));
}

/// Returns what follows the white space and the comments that start `text`.
inline StringRef skipTrivia(StringRef text) {
  for (text = text.ltrim(); text.starts_with("//"); text = text.ltrim())
    text = skipLine(text);
  return text;
}

/// Returns what follows the string literal whose contents start `text`.
inline StringRef skipString(StringRef text) {
  for (size_t quote = text.find('"'); quote != StringRef::npos;
       quote = text.find('"', quote + 1)) {
    size_t backslashes = quote - text.take_front(quote).rtrim('\\').size();
    if (backslashes % 2 == 0)
      return text.drop_front(quote + 1);
  }
  return text.drop_front(text.size());
}

/// Returns what follows the `<...>` that starts `text`, read as the body of an
/// attribute or a type of an unregistered dialect. Such a body has no comments.
inline StringRef skipOpaqueBody(StringRef text) {
  size_t depth = 0;
  do {
    char character = text.front();
    text = text.drop_front();
    if (character == '"')
      text = skipString(text);
    else if (character == '-')
      text.consume_front(">");
    else if (StringRef("<([{").contains(character))
      ++depth;
    else if (StringRef(">)]}").contains(character))
      --depth;
  } while (depth != 0 && !text.empty());
  return text;
}

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_INPUT_LEXING_H
