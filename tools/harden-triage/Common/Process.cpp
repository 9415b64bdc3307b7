//===- Process.cpp - Child processes under caps ---------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Common/Process.h"
#include "Common/Files.h"
#include "Common/Log.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <sys/resource.h>
#include <thread>

using namespace mlir;
using namespace mlir::harden::triage;
using namespace std::chrono_literals;
namespace sys = llvm::sys;

/// A child that sleeps uses no processor time. It is stopped after this many
/// times its cap on the wall clock.
constexpr unsigned wallClockFactor = 30;

std::string Outcome::explain() const {
  if (ending == Ending::Hang)
    return "it runs out of time";
  if (ending == Ending::OutOfMemory)
    return "it runs out of memory";
  if (ending == Ending::Crash)
    return "it crashes " + getCrashSite(log).description;
  StringRef error = getFirstError(log);
  return error.empty() ? "it fails with no error" : error.str();
}

static time_t getSecondsUsed(const sys::ProcessInfo &child) {
  clockid_t clock;
  timespec used{};
  if (clock_getcpuclockid(child.Pid, &clock) == 0)
    clock_gettime(clock, &used);
  return used.tv_sec;
}

/// Returns the status of `child`, or nothing if it had to be stopped. The time
/// limit of `sys::Wait` is an alarm, of which a process has only one.
static std::optional<int> waitFor(const sys::ProcessInfo &child,
                                  unsigned seconds) {
  auto deadline = std::chrono::steady_clock::now() +
                  std::chrono::seconds(seconds) * wallClockFactor;
  for (auto pause = 2ms;; pause = std::min(pause + 1ms, 50ms)) {
    std::this_thread::sleep_for(pause);
    sys::ProcessInfo state = sys::Wait(child, /*SecondsToWait=*/0);
    if (state.Pid != 0)
      return state.ReturnCode;
    if (getSecondsUsed(child) >= seconds ||
        std::chrono::steady_clock::now() > deadline)
      break;
  }
  kill(child.Pid, SIGKILL);
  sys::Wait(child, std::nullopt);
  return std::nullopt;
}

static Ending classify(std::optional<int> status, StringRef log) {
  if (!status)
    return Ending::Hang;
  if (*status == EXIT_SUCCESS)
    return Ending::Success;
  if (*status == EXIT_FAILURE)
    return Ending::Error;
  for (StringRef sign :
       {"out of memory", "bad_alloc", "length_error", "unable to grow"})
    if (log.contains(sign))
      return Ending::OutOfMemory;
  return Ending::Crash;
}

Outcome harden::triage::runProcess(ArrayRef<StringRef> command, StringRef input,
                                   Caps caps) {
  TemporaryFile in, out, log;
  exitOnError(writeFile(in.getPath(), input));

  StringRef path = command.front();
  std::string problem;
  sys::ProcessInfo child = sys::ExecuteNoWait(
      path, command, /*Env=*/std::nullopt,
      {in.getPath(), out.getPath(), log.getPath()}, caps.megabytes, &problem);
  if (child.Pid == sys::ProcessInfo::InvalidPid)
    exitOnError(llvm::createStringError("cannot run " + path + ": " + problem));

  std::optional<int> status = waitFor(child, caps.seconds);
  Outcome outcome;
  outcome.output = exitOnError(readFile(out.getPath()));
  outcome.log = exitOnError(readFile(log.getPath()));
  outcome.ending = classify(status, outcome.log);
  return outcome;
}

std::string harden::triage::getOwnPath() {
  static int anchor;
  return sys::fs::getMainExecutable("harden-triage", &anchor);
}

void harden::triage::prepareForChildren() {
  sys::Process::PreventCoreFiles();
  // A symbolized trace takes seconds. The plain one names exported functions.
  setenv("LLVM_DISABLE_SYMBOLIZATION", "1", /*overwrite=*/1);
}

double harden::triage::getProcessorSeconds() {
  double seconds = 0;
  for (auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
    rusage usage{};
    getrusage(who, &usage);
    for (timeval time : {usage.ru_utime, usage.ru_stime})
      seconds += time.tv_sec + time.tv_usec / 1e6;
  }
  return seconds;
}
