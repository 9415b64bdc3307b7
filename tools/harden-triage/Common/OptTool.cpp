//===- OptTool.cpp - An opt tool as a child process -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Common/OptTool.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace mlir;
using namespace mlir::harden::triage;
namespace sys = llvm::sys;

llvm::Expected<OptTool> OptTool::find(StringRef name, Caps caps,
                                      Flags commonFlags) {
  llvm::ErrorOr<std::string> path = std::errc::no_such_file_or_directory;
  if (!name.empty())
    path = sys::findProgramByName(name);
  if (!path || !sys::fs::can_execute(*path))
    return llvm::createStringError("cannot find the program '" + name + "'");

  OptTool tool(*path, caps, std::move(commonFlags));
  Outcome trial = tool.run({}, "");
  if (!trial.succeeded() || !StringRef(trial.output).contains("module"))
    return llvm::createStringError("'" + name +
                                   "' does not print an empty module, as an "
                                   "opt tool would\n" +
                                   StringRef(trial.log).rtrim());
  return tool;
}

Outcome OptTool::run(ArrayRef<std::string> flags, StringRef input) const {
  SmallVector<StringRef> command = {path, "--mlir-disable-threading"};
  llvm::append_range(command, commonFlags);
  llvm::append_range(command, flags);
  return runProcess(command, input, caps);
}

StringRef OptTool::getName() const { return sys::path::filename(path); }

std::string OptTool::getVersion() const {
  Outcome outcome = run({"--version"}, "");
  for (StringRef line : llvm::split(outcome.output, '\n'))
    if (line.contains("LLVM version"))
      return line.trim().str();
  return "unknown version";
}
