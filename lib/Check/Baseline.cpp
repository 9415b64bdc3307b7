//===- Baseline.cpp - The findings that are known -------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Check/Baseline.h"
#include "Check/Inputs.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

#include <filesystem>
#include <unistd.h>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::check;
namespace fs = llvm::sys::fs;
namespace json = llvm::json;

constexpr int64_t formatVersion = 1;

namespace {
struct Entry {
  std::string file, symbol, rule, message;
  uint64_t count = 0;
};

bool fromJSON(const json::Value &value, Entry &entry, json::Path path) {
  json::ObjectMapper mapper(value, path);
  return mapper && mapper.map("file", entry.file) &&
         mapper.map("symbol", entry.symbol) && mapper.map("rule", entry.rule) &&
         mapper.map("message", entry.message) &&
         mapper.map("count", entry.count);
}
} // namespace

static llvm::Expected<std::vector<Entry>> readEntries(StringRef path) {
  auto buffer = llvm::MemoryBuffer::getFile(path);
  if (!buffer)
    return llvm::errorCodeToError(buffer.getError());
  StringRef text = (*buffer)->getBuffer();
  text.consume_front("\xEF\xBB\xBF");
  llvm::Expected<json::Value> value = json::parse(text);
  if (!value)
    return llvm::createStringError("it is not JSON: " +
                                   llvm::toString(value.takeError()));

  json::Path::Root root("baseline");
  json::ObjectMapper mapper(*value, root);
  int64_t version = 0;
  if (!mapper || !mapper.map("version", version))
    return root.getError();
  if (version != formatVersion)
    return llvm::createStringError("its format has version " + Twine(version) +
                                   ", and this tool reads version " +
                                   Twine(formatVersion));
  std::vector<Entry> entries;
  if (!mapper.map("findings", entries))
    return root.getError();
  return entries;
}

llvm::Expected<Baseline> Baseline::read(StringRef path) {
  llvm::Expected<std::vector<Entry>> entries = readEntries(path);
  if (!entries)
    return llvm::createStringError("cannot read the baseline '" + path +
                                   "': " + llvm::toString(entries.takeError()));
  Baseline baseline(path);
  for (const Entry &entry : *entries)
    baseline.files[entry.file][{entry.symbol, entry.rule, entry.message}] +=
        entry.count;
  return baseline;
}

llvm::Expected<Baseline> Baseline::readForUpdate(StringRef path) {
  fs::file_status status;
  if (fs::status(path, status))
    return Baseline(path);
  if (!fs::is_regular_file(status))
    return llvm::createStringError("cannot write the baseline '" + path +
                                   "': it is not a regular file");
  if (status.getSize() == 0)
    return Baseline(path);
  llvm::Expected<Baseline> baseline = read(path);
  if (!baseline)
    return llvm::createStringError(llvm::toString(baseline.takeError()) +
                                   "; remove the file to start anew");
  return baseline;
}

Baseline::Key Baseline::getKey(const Result &result) {
  return {result.symbol, result.rule, result.message};
}

/// Returns the directory that holds `file`, without links.
static std::filesystem::path getDirectory(StringRef file) {
  std::error_code ignored;
  return std::filesystem::weakly_canonical(
      std::filesystem::absolute(file.str(), ignored).parent_path(), ignored);
}

std::string Baseline::getRelativeName(StringRef file) const {
  if (file == standardInputName)
    return file.str();
  std::filesystem::path name =
      getDirectory(file) / llvm::sys::path::filename(file).str();
  return encodeURIPath(name.lexically_relative(getDirectory(path)).string());
}

size_t Baseline::dropKnown(FileResults &file) const {
  auto known = file.results.empty() ? files.end()
                                    : files.find(getRelativeName(file.path));
  if (known == files.end())
    return 0;
  Counts left = known->second;
  size_t numBefore = file.results.size();
  llvm::erase_if(file.results, [&](const Result &result) {
    uint64_t &count = left[getKey(result)];
    if (count == 0 || result.outcome == Outcome::Unchecked)
      return false;
    --count;
    return true;
  });
  return numBefore - file.results.size();
}

void Baseline::update(const FileResults &file) {
  Counts &counts = files[getRelativeName(file.path)];
  counts.clear();
  for (const Result &result : file.results)
    ++counts[getKey(result)];
}

/// Writes `text` beside `path`, and renames it only once it is on the disk.
static llvm::Error replaceFile(StringRef path, StringRef text) {
  SmallString<128> target;
  if (fs::real_path(path, target))
    target = path;
  llvm::Expected<fs::TempFile> file = fs::TempFile::create(target + ".%%%%%%");
  if (!file)
    return file.takeError();
  llvm::raw_fd_ostream os(file->FD, /*shouldClose=*/false, /*unbuffered=*/true);
  os << text;
  std::error_code error = os.error();
  os.clear_error();
  if (!error && fsync(file->FD) != 0)
    error = llvm::errnoAsErrorCode();
  if (llvm::ErrorOr<fs::perms> mode = fs::getPermissions(target);
      mode && !error)
    error = fs::setPermissions(file->FD, *mode);
  if (error)
    return llvm::joinErrors(llvm::errorCodeToError(error), file->discard());
  return file->keep(target);
}

llvm::Error Baseline::write() const {
  // One line for each entry keeps the differences between two versions small.
  std::string text;
  llvm::raw_string_ostream os(text);
  os << "{\"version\": " << formatVersion << ", \"findings\": [";
  llvm::ListSeparator comma(",");
  for (const auto &[file, counts] : files) {
    if (file != standardInputName &&
        fs::access((getDirectory(path) / decodeURIPath(file)).string(),
                   fs::AccessMode::Exist) ==
            std::errc::no_such_file_or_directory)
      continue;
    for (const auto &[key, count] : counts) {
      os << comma << "\n  ";
      json::OStream entry(os);
      entry.objectBegin();
      entry.attribute("file", file);
      entry.attribute("symbol", std::get<0>(key));
      entry.attribute("rule", std::get<1>(key));
      entry.attribute("message", std::get<2>(key));
      entry.attribute("count", count);
      entry.objectEnd();
    }
  }
  os << "\n]}\n";
  if (llvm::Error error = replaceFile(path, text))
    return llvm::createStringError("cannot write the baseline '" + path +
                                   "': " + llvm::toString(std::move(error)));
  return llvm::Error::success();
}
