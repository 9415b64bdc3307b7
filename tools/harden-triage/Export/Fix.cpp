//===- Fix.cpp - A rule as lines for upstream's verifiers -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Export/Fix.h"
#include "Common/Files.h"
#include "Export/Wording.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

static llvm::Error reportMalformed(const Fix &fix, StringRef line) {
  return llvm::createStringError(fix.id + ".fix: cannot read '" + line + "'");
}

/// Reads `<targets> <position> [<landmark>] [unless <name> <op>]`, and the code
/// on the lines after it.
static llvm::Error addSnippets(Fix &fix, StringRef section) {
  auto [header, code] = section.split('\n');
  auto [place, condition] = header.split(" unless ");
  auto [targets, rest] = place.split(' ');
  auto [word, landmark] = rest.split(' ');
  auto position = llvm::StringSwitch<std::optional<Position>>(word)
                      .Case("above", Position::Above)
                      .Case("start", Position::Start)
                      .Case("end", Position::End)
                      .Case("before", Position::Before)
                      .Case("after", Position::After)
                      .Case("around", Position::Around)
                      .Case("new", Position::New)
                      .Case("has", Position::Has)
                      .Default(std::nullopt);
  if (!position || landmark.empty() != (*position <= Position::End) ||
      (position == Position::Around && !code.contains("...")))
    return reportMalformed(fix, header);
  auto [unless, opName] = condition.split(' ');
  for (StringRef target : llvm::split(targets, ','))
    fix.snippets.push_back(
        {target, *position, landmark, unless, opName, code.trim('\n').str()});
  return llvm::Error::success();
}

static llvm::Error addDirective(Fix &fix, StringRef line) {
  auto [name, value] = line.split(' ');
  if (name == "@upstream") {
    fix.status = Fix::Status::Upstream;
  } else if (name == "@declined") {
    fix.status = Fix::Status::Declined;
  } else if (name == "@include") {
    fix.snippets.push_back({"", Position::Include, "", "", "",
                            ("#include \"" + value + "\"").str()});
  } else if (name == "@uses") {
    llvm::SplitString(value, fix.uses);
  } else if (name == "@omit") {
    fix.omissions.push_back(value);
  } else if (name == "@expect") {
    fix.expectations.push_back(value.split(" => "));
  } else if (name == "@invalid") {
    auto [path, symbols] = value.split(' ');
    for (StringRef symbol : llvm::split(symbols, ' '))
      fix.invalidTests.emplace_back(path, symbol);
  } else {
    return reportMalformed(fix, line);
  }
  return llvm::Error::success();
}

static llvm::Expected<Fix> parseFix(const EmbeddedFile &file) {
  Fix fix;
  fix.id = llvm::sys::path::stem(file.path);
  SmallVector<StringRef> sections;
  file.text.split(sections, "\n@@ ");
  for (StringRef line : llvm::split(sections.front(), '\n')) {
    if (line.starts_with("@")) {
      if (llvm::Error error = addDirective(fix, line))
        return error;
    } else if (!line.starts_with("#")) {
      fix.description += (line + "\n").str();
    }
  }
  fix.description = StringRef(fix.description).trim().str();
  for (StringRef section : llvm::drop_begin(sections))
    if (llvm::Error error = addSnippets(fix, section))
      return error;
  return fix;
}

ArrayRef<Fix> triage::getFixes() {
  static const std::vector<Fix> fixes = [] {
    std::vector<Fix> all;
    for (const EmbeddedFile &file : getEmbeddedFiles())
      if (file.path.ends_with(".fix"))
        all.push_back(exitOnError(parseFix(file)));
    return all;
  }();
  return fixes;
}

const Fix *triage::findFix(StringRef id) {
  ArrayRef<Fix> rest =
      getFixes().drop_until([&](const Fix &fix) { return fix.id == id; });
  return rest.empty() ? nullptr : &rest.front();
}

std::optional<std::string> triage::makeCase(StringRef example, const Fix &fix) {
  std::string text = cleanExample(example, fix.id, /*keepsExpectations=*/true);
  auto has = [&](StringRef part) { return StringRef(text).contains(part); };
  if (has("harden.") || llvm::any_of(fix.omissions, has))
    return std::nullopt;

  const auto *expectation = llvm::find_if(
      fix.expectations, [&](const auto &entry) { return has(entry.first); });
  if (expectation == fix.expectations.end())
    return text;
  std::string reworded;
  for (StringRef line : llvm::split(StringRef(text).drop_back(), '\n'))
    reworded +=
        line.contains("// expected-error")
            ? (line.split("{{").first + "{{" + expectation->second + "}}\n")
                  .str()
            : (line + "\n").str();
  return reworded;
}
