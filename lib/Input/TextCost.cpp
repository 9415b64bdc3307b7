//===- TextCost.cpp - What a text will cost the parser --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/Assertions.h"
#include "Input/Aliases.h"
#include "Input/InputCost.h"
#include "Input/Lexing.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MathExtras.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

using namespace mlir;
using namespace mlir::harden;

/// The characters that the scanner stops at. `mod`, `floordiv` and `ceildiv`
/// each have a 'd', and `from_elements` and `to_elements` an underscore.
constexpr std::array<bool, 256> isSignificant = [] {
  std::array<bool, 256> table{};
  for (unsigned char character : std::string_view("([{<>}])\"/+-*d,#!_\n"))
    table[character] = true;
  return table;
}();

namespace {
class Scanner {
public:
  Scanner(StringRef text, function_ref<bool(StringRef)> isRegistered,
          InputCost &cost)
      : text(text), rest(text), isRegistered(isRegistered), cost(cost),
        aliases(cost) {}

  void run();

private:
  void scan(char character);
  void open(char bracket);
  void pop();
  void close();
  void countOperator();
  void scanMinus();
  void scanSigil();
  void countResults(uint64_t number);
  void endDefinitionIfComplete();
  void findListedType();
  void measureShape();
  uint64_t countElements(StringRef type) const;

  StringRef getBefore() const { return text.take_front(here - text.data()); }
  uint64_t getDepth() const { return levels.empty() ? 0 : levels.back().depth; }
  bool isWithin(char bracket) const {
    return !levels.empty() && levels.back().bracket == bracket;
  }

  StringRef text;
  /// The significant character, and the text after it.
  const char *here = nullptr;
  StringRef rest;

  function_ref<bool(StringRef)> isRegistered;
  InputCost &cost;
  Aliases aliases;
  bool measuresShapes = hasAssertions();

  struct Level {
    char bracket;
    uint64_t depth;
    /// The height of the expression that has been read since the last comma.
    uint64_t operators = 0;
  };
  SmallVector<Level, 32> levels;

  /// The highest result number of each value, and their sum.
  llvm::StringMap<uint64_t> resultNumbers;
  uint64_t results = 0;

  /// The level of the op whose type is next, if that type gives the number of
  /// its operands or results.
  std::optional<size_t> listingLevel;
};
} // namespace

void Scanner::open(char bracket) {
  bool isBrace = bracket == '{';
  if (isBrace && levels.empty() && here != aliases.getDefinitionStart())
    aliases.endDefinition(here);
  // The generic form opens a region with two brackets.
  bool isDouble = isBrace && !(isWithin('(') && here[-1] == '(');
  levels.push_back({bracket, getDepth() + (isDouble ? 2 : 1)});
  aliases.reach(getDepth(), here);
}

void Scanner::pop() {
  uint64_t operators = levels.pop_back_val().operators;
  if (levels.empty())
    endDefinitionIfComplete();
  else if (isWithin('(') || isWithin('['))
    levels.back().operators = std::max(levels.back().operators, operators);
}

void Scanner::close() {
  // A '<' that is still open was an operator.
  while (isWithin('<'))
    levels.pop_back();
  if (!levels.empty())
    pop();
}

/// Each operator of an affine expression puts all that precedes it one level
/// deeper in the tree, on which the printer and the simplifier recurse.
void Scanner::countOperator() {
  if (isWithin('(') || isWithin('['))
    aliases.reach(getDepth() + ++levels.back().operators / operatorsPerLevel,
                  here);
}

/// The parser of affine expressions recurses on each unary minus.
void Scanner::scanMinus() {
  if (rest.consume_front(">"))
    return;
  countOperator();
  uint64_t run = 0;
  while (skipTrivia(rest).starts_with("-")) {
    rest = skipTrivia(rest).drop_front();
    aliases.reach(getDepth() + ++run, here);
  }
}

/// Returns the element count of the static tensor or vector type that starts
/// `type`, or else 0. The product wraps, as the parser's does.
uint64_t Scanner::countElements(StringRef type) const {
  if (type.starts_with("!")) {
    size_t length = type.drop_front().take_while(isNameCharacter).size();
    return aliases.getElements(type.take_front(length + 1));
  }
  auto consume = [&](StringRef token) {
    bool found = type.consume_front(token);
    type = skipTrivia(type);
    return found;
  };
  if (!(consume("tensor") || consume("vector")) || !consume("<"))
    return 0;
  uint64_t count = 1;
  for (uint64_t size = 0; !type.consumeInteger(/*Radix=*/10, size);
       count *= size) {
    type = skipTrivia(type);
    consume("x");
  }
  return type.starts_with("?") ? 0 : count;
}

/// Reads the sizes after a '<', if that opens a shaped type.
void Scanner::measureShape() {
  StringRef before = getBefore().rtrim(), sizes = skipTrivia(rest);
  if (!before.ends_with("tensor") && !before.ends_with("memref") &&
      !before.ends_with("vector"))
    return;
  uint64_t count = 1, highest = 0;
  for (uint64_t size = 0; !sizes.consumeInteger(/*Radix=*/10, size);) {
    count = llvm::SaturatingMultiply(count, size);
    highest = std::max(highest, count);
    sizes = skipTrivia(sizes);
    sizes.consume_front("x");
    sizes = skipTrivia(sizes);
  }
  if (!sizes.starts_with("?"))
    cost.elements.record(highest, here);
}

/// Looks for the type of the op at `listingLevel`, up to the next bracket.
void Scanner::findListedType() {
  if (listingLevel != levels.size())
    return;
  StringRef text = skipTrivia(rest);
  while (!text.empty() && (isNameCharacter(text.front()) ||
                           StringRef("%#,").contains(text.front())))
    text = skipTrivia(text.drop_front());
  // The search goes on after an attribute dictionary.
  if (text.starts_with("{"))
    return;
  listingLevel.reset();
  if (text.consume_front(":"))
    cost.values.record(countElements(skipTrivia(text)), here);
}

/// The parser keeps an entry for each result of `%x` up to the one in `%x#n`.
void Scanner::countResults(uint64_t number) {
  // Entries for so few results cost no more than the text that asks for them.
  if (number < 64)
    return cost.values.record(number, here);
  StringRef before = getBefore().rtrim();
  size_t length = 0;
  while (length != before.size() && isNameCharacter(before.rbegin()[length]))
    ++length;
  uint64_t &highest = resultNumbers[before.take_back(length)];
  if (number <= highest)
    return;
  results = llvm::SaturatingAdd(results, number - highest);
  highest = number;
  cost.values.record(results, here);
}

/// Reads what follows a '#' or a '!': the definition or the use of an alias, a
/// result number, or the name of a dialect's attribute or type.
void Scanner::scanSigil() {
  StringRef name(here, rest.take_while(isNameCharacter).size() + 1);
  rest = rest.drop_front(name.size() - 1);
  StringRef value = levels.empty() ? skipTrivia(rest) : StringRef();
  if (value.consume_front("=")) {
    rest = skipTrivia(value);
    return aliases.startDefinition(name, rest, countElements(rest));
  }

  StringRef bare = name.drop_front();
  if (rest.starts_with("<")) {
    if (!isRegistered(bare.split('.').first)) {
      rest = skipOpaqueBody(rest);
      if (levels.empty())
        endDefinitionIfComplete();
    }
    return;
  }
  // A number may also name an alias.
  uint64_t number = 0;
  if (*here == '#' && !bare.consumeInteger(/*Radix=*/10, number))
    countResults(number);
  aliases.use(name, getDepth());
}

/// Ends the definition of an alias, unless more of its attribute or type is
/// still to come.
void Scanner::endDefinitionIfComplete() {
  if (!aliases.getDefinitionStart())
    return;
  rest = skipTrivia(rest);
  if (rest.consume_front("->") || rest.consume_front(":"))
    rest = skipTrivia(rest);
  else if (!rest.starts_with("<") && !rest.starts_with("("))
    aliases.endDefinition(here + 1);
}

void Scanner::scan(char character) {
  switch (character) {
  case '<':
    if (measuresShapes)
      measureShape();
    // Neither a comparison nor an arrow nests.
    if (!rest.starts_with("=") && !rest.starts_with("-") &&
        !rest.starts_with(" %"))
      open('<');
    return;
  case '>':
    if (isWithin('<'))
      pop();
    return;
  case '(':
  case '[':
  case '{':
    return open(character);
  case ')':
  case ']':
    return close();
  case '}':
    close();
    return findListedType();
  case '"':
    rest = skipString(rest);
    return;
  case '/':
    if (rest.starts_with("/"))
      rest = skipLine(rest);
    return;
  case '-':
    return scanMinus();
  case '+':
  case '*':
    return countOperator();
  case 'd':
    if (rest.starts_with("iv") || getBefore().ends_with("mo"))
      countOperator();
    return;
  case ',':
    if (!levels.empty())
      levels.back().operators = 0;
    return;
  case '#':
  case '!':
    return scanSigil();
  case '_':
    if (rest.starts_with("elements") && (getBefore().ends_with(".from") ||
                                         getBefore().ends_with("vector.to"))) {
      listingLevel = levels.size();
      findListedType();
    }
    return;
  default:
    if (levels.empty())
      endDefinitionIfComplete();
  }
}

void Scanner::run() {
  const char *end = text.end();
  while (true) {
    here = rest.begin();
    while (here != end && !isSignificant[static_cast<unsigned char>(*here)])
      ++here;
    if (here == end)
      return aliases.endDefinition(end);
    rest = StringRef(here + 1, end - here - 1);
    scan(*here);
  }
}

void harden::measureText(StringRef text,
                         function_ref<bool(StringRef)> isRegistered,
                         InputCost &cost) {
  Scanner(text, isRegistered, cost).run();
}
