//===- ToolFlags.cpp - The flags that all commands share ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Commands.h"
#include "Compare/Comparer.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace mlir::harden::triage;
namespace cl = llvm::cl;
namespace sys = llvm::sys;

ToolFlags::ToolFlags(cl::SubCommand &command)
    : tool("tool", cl::sub(command), cl::value_desc("program"),
           cl::desc("The opt tool under test (default: harden-opt)")),
      stock("stock", cl::sub(command), cl::value_desc("program"),
            cl::init(MLIR_HARDEN_STOCK_OPT),
            cl::desc("The stock mlir-opt to compare with")),
      toolFlags("tool-flag", cl::sub(command), cl::value_desc("flag"),
                cl::desc("A flag for each run of the tool under test")),
      timeout("timeout", cl::sub(command), cl::init(8),
              cl::value_desc("seconds"),
              cl::desc("The processor time after which a run counts as hung "
                       "(default: 8)")),
      memory("memory", cl::sub(command), cl::init(3072), cl::value_desc("MiB"),
             cl::desc("The memory that a run may use, or 0 for no cap "
                      "(default: 3072)")),
      jobs("jobs", cl::sub(command), cl::init(0), cl::value_desc("number"),
           cl::desc("Runs at a time (default: one for each core)")) {}

llvm::Expected<Caps> ToolFlags::getOwnCaps() const {
  if (timeout == 0)
    return llvm::createStringError("--timeout must be at least 1");
  // ASan reserves terabytes.
  return Caps{timeout, LLVM_ADDRESS_SANITIZER_BUILD ? 0 : memory.getValue()};
}

llvm::Expected<OptTool> ToolFlags::findHardenOpt(Flags flags) const {
  llvm::Expected<Caps> caps = getOwnCaps();
  if (!caps)
    return caps.takeError();
  SmallString<128> path(sys::path::parent_path(getOwnPath()));
  sys::path::append(path, "harden-opt");
  return OptTool::find(sys::fs::can_execute(path) ? path.str() : "harden-opt",
                       *caps, std::move(flags));
}

llvm::Expected<OptTool> ToolFlags::findTool() const {
  if (llvm::Error error = getOwnCaps().takeError())
    return error;
  Flags flags(toolFlags.begin(), toolFlags.end());
  return namesTool() ? OptTool::find(tool, {timeout, memory}, flags)
                     : findHardenOpt(flags);
}

llvm::Expected<OptTool> ToolFlags::findStock() const {
  return OptTool::find(stock, {timeout, memory});
}

llvm::Expected<ToolPair> ToolFlags::findBoth() const {
  llvm::Expected<OptTool> hardened = findTool();
  if (!hardened)
    return hardened.takeError();
  llvm::Expected<OptTool> plain = findStock();
  if (!plain)
    return plain.takeError();
  return ToolPair{*hardened, *plain, jobs};
}

llvm::Expected<CompareSetup>
ToolFlags::setUpComparing(const OptTool &tool, RunOptions options) const {
  llvm::Expected<OptTool> lowerer =
      findHardenOpt({"--harden-repair=all", "--allow-unregistered-dialect"});
  if (!lowerer)
    return lowerer.takeError();
  options.seconds = std::min<double>(options.seconds, timeout);
  if (memory != 0)
    options.megabytes = std::min<uint64_t>(options.megabytes, memory);
  llvm::Expected<Executor> executor =
      Executor::create(std::move(options), cantFail(getOwnCaps()));
  if (!executor)
    return executor.takeError();
  return CompareSetup{tool, {}, {*lowerer}, *executor};
}
