//===- Checkout.cpp - The user's copy of llvm-project ---------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Export/Checkout.h"
#include "Common/Files.h"
#include "Export/Wording.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

namespace {
struct DialectLayout {
  StringRef name, testFile;
};

/// An attribute that upstream has renamed.
struct Renaming {
  StringRef oldName, newName;
};
} // namespace

/// TOSA's `invalid.mlir` is the test of `tosa-validate`.
constexpr DialectLayout layouts[] = {{"Linalg", "invalid.mlir"},
                                     {"Shard", "invalid.mlir"},
                                     {"Tensor", "invalid.mlir"},
                                     {"Tosa", "verifier.mlir"},
                                     {"Vector", "invalid.mlir"}};

constexpr Renaming knownRenamings[] = {{"scatter_axis", "scatter_dim"}};

/// Adds the files in `directory` of `checkout` that have `extension`, sorted.
static llvm::Error addPaths(StringRef checkout, const std::string &directory,
                            StringRef extension,
                            std::vector<std::string> &paths) {
  std::string whole = (checkout + "/" + directory).str();
  size_t numEarlier = paths.size();
  std::error_code code;
  for (llvm::sys::fs::directory_iterator entry(whole, code), end;
       !code && entry != end; entry.increment(code)) {
    std::string path =
        directory + llvm::sys::path::filename(entry->path()).str();
    if (StringRef(path).ends_with(extension) &&
        !llvm::is_contained(paths, path))
      paths.push_back(path);
  }
  if (code)
    return llvm::createFileError(whole, code);
  llvm::sort(llvm::drop_begin(paths, numEarlier));
  return llvm::Error::success();
}

llvm::Expected<DialectSources> DialectSources::read(StringRef checkout,
                                                    StringRef dialect) {
  const auto *layout = llvm::find_if(layouts, [&](const DialectLayout &other) {
    return other.name.equals_insensitive(dialect);
  });
  assert(layout != std::end(layouts) && "a fix for an unknown dialect");
  DialectSources sources;
  sources.checkout = checkout;
  sources.name = layout->name;

  std::string directory = ("Dialect/" + layout->name + "/IR/").str();
  std::vector<std::string> paths = {
      llvm::formatv("mlir/lib/{0}{1}Ops.cpp", directory, layout->name)};
  if (llvm::Error error =
          addPaths(checkout, "mlir/lib/" + directory, ".cpp", paths))
    return error;
  if (llvm::Error error =
          addPaths(checkout, "mlir/include/mlir/" + directory, ".td", paths))
    return error;
  paths.push_back(llvm::formatv("mlir/test/Dialect/{0}/{1}", layout->name,
                                layout->testFile));

  for (const std::string &path : paths) {
    llvm::Expected<std::string> text = readFile(checkout + "/" + path);
    if (!text)
      return text.takeError();
    if (!sources.files.emplace_back(path, *text).isTableGen())
      continue;
    for (auto [oldName, newName] : knownRenamings) {
      if (mentions(*text, ("$" + newName).str()))
        sources.renamings.emplace_back(oldName, newName);
      else if (mentions(*text, ("$" + oldName).str()))
        sources.renamings.emplace_back(newName, oldName);
    }
  }
  return sources;
}

std::optional<std::pair<const SourceFile *, Definition>>
DialectSources::find(StringRef name) const {
  for (const SourceFile &file : llvm::drop_end(files))
    if (std::optional<Definition> definition = file.find(name))
      return std::pair(&file, *definition);
  return std::nullopt;
}

std::string DialectSources::translate(StringRef text) const {
  auto getAccessor = [](StringRef attribute) {
    return "get" + llvm::convertToCamelFromSnakeCase(attribute,
                                                     /*capitalizeFirst=*/true);
  };
  std::string result = text.str();
  for (auto [from, to] : renamings)
    result = replaceAll(replaceAll(result, from, to), getAccessor(from),
                        getAccessor(to));
  return result;
}

bool DialectSources::hasTest(StringRef path, StringRef symbol) const {
  std::optional<std::string> text =
      llvm::expectedToOptional(readFile(checkout + "/mlir/test/" + path));
  return text && mentions(*text, symbol);
}
