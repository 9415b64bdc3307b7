//===- Packs.cpp - Many modules for one context ---------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// To set up a context and a pass costs far more than to run the pass on a few
// ops. So modules travel in packs, nested in a common module. Those
// that get an error leave the pack, and the rest run again until the pack gets
// through. A pack that faults, or whose error has no line, is run one by one.
//
//===----------------------------------------------------------------------===//

#include "Common/Packs.h"
#include "Common/Batch.h"
#include "Common/Log.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

/// With fewer modules, a pack saves less than its second run costs.
constexpr size_t minPackSize = 3;
/// A pack has the time and memory of one run, and runs again if it fails.
constexpr size_t maxPackBytes = 128 << 10;

namespace {
/// The indices of modules.
using Pack = SmallVector<size_t>;

class PackedRun {
public:
  PackedRun(const OptTool &tool, const Pipeline &pipeline,
            ArrayRef<Packable> modules, OutputCheck checkOutputs,
            bool keepsOutputs)
      : tool(tool), pipeline(pipeline), modules(modules),
        checkOutputs(checkOutputs), keepsOutputs(keepsOutputs),
        outcomes(modules.size()) {}

  std::vector<PackedOutcome> run() &&;

private:
  std::string print(const Pack &pack) const;
  Pack removeFailed(const Pack &pack, const ChunkOutcome &outcome);
  void unpack(const Pack &pack, StringRef output);
  std::vector<Pack> runPacks(ArrayRef<Pack> packs);
  void runSingles();

  const OptTool &tool;
  const Pipeline &pipeline;
  ArrayRef<Packable> modules;
  OutputCheck checkOutputs;
  bool keepsOutputs;

  std::vector<PackedOutcome> outcomes;
  Pack singles;
};
} // namespace

std::string PackedRun::print(const Pack &pack) const {
  Source whole{"module {\n", {}};
  for (size_t index : pack) {
    const Source &source = *modules[index].source;
    whole.module += source.module;
    whole.resources.insert(source.resources.begin(), source.resources.end());
  }
  whole.module += "}\n";
  return whole.str();
}

/// Records the errors of `outcome`, and returns the modules that have none.
Pack PackedRun::removeFailed(const Pack &pack, const ChunkOutcome &outcome) {
  SmallVector<LoggedError> errors = getErrors(outcome.log);
  Pack rest;
  unsigned begin = outcome.firstLine + 1;
  for (size_t index : pack) {
    unsigned end = begin + llvm::count(modules[index].source->module, '\n');
    const auto *first = llvm::find_if(errors, [&](const LoggedError &error) {
      return error.line >= begin && error.line < end;
    });
    if (first == errors.end())
      rest.push_back(index);
    else
      outcomes[index] = {{Ending::Error, "", first->withNotes.str()}};
    begin = end;
  }
  return rest;
}

/// Gives each module its part of the generic `output` of a pack.
void PackedRun::unpack(const Pack &pack, StringRef output) {
  constexpr StringLiteral start = "\n  \"builtin.module\"(";
  SmallVector<StringRef> parts;
  output.take_front(output.rfind("\n})")).split(parts, start);
  if (parts.size() != pack.size() + 1)
    return singles.append(pack);
  for (auto [index, part] : llvm::zip_equal(pack, llvm::drop_begin(parts)))
    outcomes[index].output = (start.ltrim() + part + "\n").str();
}

/// Runs each pack once, and returns the packs that have to run again.
std::vector<Pack> PackedRun::runPacks(ArrayRef<Pack> packs) {
  std::vector<std::string> inputs, outputs;
  for (const Pack &pack : packs)
    inputs.push_back(print(pack));

  Flags flags = pipeline.getFlags(/*nested=*/true);
  if (keepsOutputs)
    llvm::append_values(flags, "--mlir-print-op-generic",
                        "--mlir-print-local-scope");
  std::vector<Pack> again, passed;
  for (auto [pack, outcome] :
       llvm::zip_equal(packs, runBatch(tool, flags, inputs))) {
    if (outcome.succeeded()) {
      if (keepsOutputs)
        unpack(pack, outcome.output);
      passed.push_back(pack);
      outputs.push_back(std::move(outcome.output));
      continue;
    }
    Pack rest = outcome.isFault() ? pack : removeFailed(pack, outcome);
    if (rest.size() == pack.size() || rest.size() < minPackSize)
      singles.append(rest);
    else
      again.push_back(std::move(rest));
  }

  if (checkOutputs)
    for (auto [pack, check] : llvm::zip_equal(passed, checkOutputs(outputs)))
      if (!check.succeeded())
        singles.append(pack);
  return again;
}

void PackedRun::runSingles() {
  std::vector<std::string> inputs, outputs;
  for (size_t index : singles)
    inputs.push_back(modules[index].source->str());

  Flags flags = pipeline.getFlags();
  if (keepsOutputs)
    flags.emplace_back("--mlir-print-op-generic");
  Pack passed;
  for (auto [index, outcome] :
       llvm::zip_equal(singles, runBatch(tool, flags, inputs))) {
    if (outcome.succeeded() && !keepsOutputs) {
      passed.push_back(index);
      outputs.push_back(std::move(outcome.output));
    } else {
      outcomes[index] = {std::move(outcome)};
    }
  }

  if (checkOutputs)
    for (auto [index, check] : llvm::zip_equal(passed, checkOutputs(outputs)))
      if (!check.succeeded())
        outcomes[index] = {{Ending::Success, "", std::move(check.log)},
                           /*hasInvalidOutput=*/true};
}

std::vector<PackedOutcome> PackedRun::run() && {
  std::vector<Pack> packs;
  // For each key, the pack that is being filled and its size.
  llvm::StringMap<std::pair<size_t, size_t>> open;
  for (auto [index, module] : llvm::enumerate(modules)) {
    // A module that is printed with a local scope loses its resources.
    if (keepsOutputs && !module.source->resources.empty()) {
      singles.push_back(index);
      continue;
    }
    auto [entry, isNew] = open.try_emplace(module.key);
    auto &[pack, bytes] = entry->second;
    bytes += module.source->module.size();
    if (isNew || bytes > maxPackBytes) {
      entry->second = {packs.size(), module.source->module.size()};
      packs.emplace_back();
    }
    packs[pack].push_back(index);
  }
  llvm::erase_if(packs, [&](const Pack &pack) {
    if (pack.size() < minPackSize)
      singles.append(pack);
    return pack.size() < minPackSize;
  });

  while (!packs.empty())
    packs = runPacks(packs);
  runSingles();
  return std::move(outcomes);
}

std::vector<PackedOutcome> triage::runPacked(const OptTool &tool,
                                             const Pipeline &pipeline,
                                             ArrayRef<Packable> modules,
                                             OutputCheck checkOutputs) {
  return PackedRun(tool, pipeline, modules, checkOutputs,
                   /*keepsOutputs=*/false)
      .run();
}

std::vector<PackedOutcome> triage::transformPacked(const OptTool &tool,
                                                   const Pipeline &pipeline,
                                                   ArrayRef<Packable> modules) {
  return PackedRun(tool, pipeline, modules, nullptr, /*keepsOutputs=*/true)
      .run();
}
