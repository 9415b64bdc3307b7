//===- Job.cpp - What `execute` is asked, and what it answers -------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Run/Job.h"
#include "Common/Text.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InterleavedRange.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;
namespace json = llvm::json;

std::string Difference::describe() const {
  std::string what = place + " " + std::to_string(position);
  if (place == "call")
    return "the call " + before + " before, and " + after + " after";
  if (place == "printed")
    what = llvm::formatv("word {0} of what it prints", position);
  else if (!index)
    what = "the shape of " + what;
  else if (!index->empty())
    what += " at " + llvm::interleaved_array(*index).str();
  return what + " is " + before + " before, and " +
         (needsPoison ? "poison" : after) + " after";
}

namespace mlir::harden::triage {

static auto getMembers(RunOptions &o) {
  return std::tie(o.seed, o.numTrials, o.maxSize, o.isExact, o.tolerance,
                  o.seconds, o.megabytes, o.libraries);
}
static auto getMembers(Hints &h) {
  return std::tie(h.constants, h.sizes, h.takesAnyIndex, h.takesEmpty);
}
static auto getMembers(Lowered &l) { return std::tie(l.module, l.problem); }
static auto getMembers(RunJob &j) {
  return std::tie(j.name, j.type, j.hints, j.original, j.versions);
}
static auto getMembers(Trial &t) { return std::tie(t.number, t.sizes); }
static auto getMembers(Difference &d) {
  return std::tie(d.trial, d.place, d.position, d.index, d.before, d.after,
                  d.needsPoison);
}
static auto getMembers(Comparison &c) {
  return std::tie(c.problem, c.numRuns, c.difference);
}
static auto getMembers(RunResult &r) {
  return std::tie(r.problem, r.unjudged, r.versions);
}

template <typename T>
static json::Value toMember(const T &member) {
  return member;
}
static json::Value toMember(const std::string &text) { return toJSON(text); }
static json::Value toMember(const std::map<std::string, uint64_t> &counts) {
  json::Object object;
  for (const auto &[key, count] : counts)
    object[key] = count;
  return object;
}

// LLVM's conversions of containers find these two by their arguments.
template <typename T, typename = decltype(getMembers(std::declval<T &>()))>
static json::Value toJSON(const T &value) {
  json::Array array;
  std::apply([&](auto &...member) { (array.push_back(toMember(member)), ...); },
             getMembers(const_cast<T &>(value)));
  return array;
}

template <typename T, typename = decltype(getMembers(std::declval<T &>()))>
static bool fromJSON(const json::Value &value, T &out, json::Path path) {
  const json::Array *array = value.getAsArray();
  if (!array || array->size() != std::tuple_size_v<decltype(getMembers(out))>)
    return false;
  auto next = array->begin();
  return std::apply(
      [&](auto &...member) { return (fromJSON(*next++, member, path) && ...); },
      getMembers(out));
}

} // namespace mlir::harden::triage

json::Value triage::encode(const RunOptions &options) { return options; }
json::Value triage::encode(const RunJob &job) { return job; }
json::Value triage::encode(const RunResult &result) { return result; }

llvm::Error triage::decode(StringRef line, RunOptions &options) {
  return json::parse<RunOptions>(line).moveInto(options);
}
llvm::Error triage::decode(StringRef line, RunJob &job) {
  return json::parse<RunJob>(line).moveInto(job);
}
llvm::Error triage::decode(StringRef line, RunResult &result) {
  return json::parse<RunResult>(line).moveInto(result);
}
