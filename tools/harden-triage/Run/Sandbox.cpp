//===- Sandbox.cpp - Calls in a process of their own ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Run/Sandbox.h"
#include "Common/Files.h"
#include "Run/Convention.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/raw_ostream.h"

#include <cfenv>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <iostream>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

/// With `TimeLimits::adapts`, a call gets this many times as long as the
/// slowest so far, and at least this many seconds.
constexpr double slowness = 50, leastSeconds = 0.02;
constexpr rlim_t maxPrintedBytes = 64 << 20;

std::string Record::describeExit() const {
  std::string why = reason.empty() ? "" : " (" + reason + ")";
  switch (exit) {
  case Exit::Returned:
    return "returns";
  case Exit::Trapped:
    return "traps" + why;
  case Exit::OutOfBounds:
    return "goes out of bounds";
  case Exit::Crashed:
    return "crashes" + why;
  case Exit::TimedOut:
    return "runs out of time";
  case Exit::OutOfMemory:
    return "runs out of memory";
  case Exit::Unresolved:
    return "calls an undefined function" + why;
  }
  llvm_unreachable("unknown exit");
}

namespace {
/// The two ends of the pipe that records are sent through.
struct Sender {
  template <typename T>
  bool scalar(T &value) {
    os.write(reinterpret_cast<const char *>(&value), sizeof(T));
    return true;
  }
  template <typename List>
  bool length(List &list) {
    size_t size = list.size();
    return scalar(size);
  }
  template <typename List>
  bool list(List &list) {
    length(list);
    os.write(reinterpret_cast<const char *>(list.data()),
             list.size() * sizeof(list[0]));
    return true;
  }

  raw_ostream &os;
};

struct Receiver {
  bool bytes(void *to, size_t size) {
    return size == 0 || std::fread(to, size, 1, file) == 1;
  }
  template <typename T>
  bool scalar(T &value) {
    return bytes(&value, sizeof(T));
  }
  template <typename List>
  bool length(List &list) {
    size_t size = 0;
    bool isRead = scalar(size);
    list.resize(size);
    return isRead;
  }
  template <typename List>
  bool list(List &list) {
    return length(list) && bytes(list.data(), list.size() * sizeof(list[0]));
  }

  std::FILE *file;
};
} // namespace

template <typename End>
static bool transfer(End end, Record &seen) {
  return end.scalar(seen.exit) && end.scalar(seen.leftRange) &&
         end.scalar(seen.rounded) && end.scalar(seen.seconds) &&
         end.list(seen.reason) && end.list(seen.printed) &&
         end.length(seen.outputs) &&
         llvm::all_of(seen.outputs, [&](Values &values) {
           return end.list(values.shape) && end.list(values.scalars);
         });
}

/// Has the process ended after `seconds` of processor time, or never if 0.
static void setAlarm(double seconds) {
  auto micros = static_cast<int64_t>(seconds * 1e6);
  itimerval timer{{}, {micros / 1000000, micros % 1000000}};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

/// Returns what has been printed since the last time.
static std::string takePrinted() {
  std::fflush(stdout);
  std::string printed(lseek(STDOUT_FILENO, 0, SEEK_CUR), '\0');
  if (!printed.empty()) {
    printed.resize(std::max<ssize_t>(
        pread(STDOUT_FILENO, printed.data(), printed.size(), 0), 0));
    lseek(STDOUT_FILENO, 0, SEEK_SET);
  }
  return printed;
}

/// A failed `cf.assert` prints its message and aborts.
static void explainAbort(Record &seen) {
  StringRef message = StringRef(seen.printed).rtrim();
  if (auto [_, checked] = message.rsplit("\n^ "); !checked.empty())
    message = checked.split('\n').first;
  seen.reason = message.substr(message.rfind('\n') + 1).take_front(120);
  if (message.contains("out-of-bounds") || message.contains("out of bounds"))
    seen.exit = Exit::OutOfBounds;
}

static Record makeCall(const ArgumentMaker &maker, const Request &request,
                       ArrayRef<Values> arguments, double seconds) {
  Record seen;
  Invocation invocation(*request.function, maker.signature);
  std::clock_t start = std::clock();
  setAlarm(seconds);
  std::feclearexcept(FE_ALL_EXCEPT);
  // The other half of the memory is for the arguments and for earlier results.
  std::tie(seen.exit, seen.reason) =
      runtime::run(request.conditions, maker.options.megabytes << 19,
                   [&] { invocation.call(arguments); });
  seen.leftRange = std::fetestexcept(FE_OVERFLOW | FE_UNDERFLOW);
  seen.rounded = std::fetestexcept(FE_INEXACT);
  setAlarm(0);
  seen.seconds = double(std::clock() - start) / CLOCKS_PER_SEC;
  seen.printed = takePrinted();
  if (seen.returned())
    seen.outputs = std::move(invocation.outputs);
  else if (seen.exit == Exit::Trapped && seen.reason.empty())
    explainAbort(seen);
  return seen;
}

namespace {
/// The time that has been used. Both processes keep it, from the same figures.
struct Clock {
  double getLimit() const {
    return limits.adapts && slowest >= 0
               ? std::min(limits.each,
                          std::max(slowness * slowest, leastSeconds))
               : limits.each;
  }
  bool hasTime() const { return used < limits.all; }
  void count(const Record &seen) {
    used += seen.seconds;
    if (seen.returned())
      slowest = std::max(slowest, seen.seconds);
  }

  TimeLimits limits;
  double used = 0, slowest = -1;
};
} // namespace

[[noreturn]] static void serve(const ArgumentMaker &maker,
                               ArrayRef<Request> requests, Clock clock,
                               int pipe) {
  llvm::sys::unregisterHandlers();
  rlimit printable{maxPrintedBytes, maxPrintedBytes};
  setrlimit(RLIMIT_FSIZE, &printable);
  std::FILE *printed = std::tmpfile();
  if (!printed || dup2(fileno(printed), STDOUT_FILENO) < 0)
    _exit(troubleStatus);
  // A float of a memref is then printed with a point, unlike an integer.
  std::cout << std::showpoint;

  llvm::raw_fd_ostream os(pipe, /*shouldClose=*/false);
  const Trial *made = nullptr;
  std::vector<Values> arguments;
  for (const Request &request : requests) {
    if (!clock.hasTime())
      break;
    std::clock_t start = std::clock();
    if (std::exchange(made, request.trial) != request.trial)
      arguments = maker.make(*made);
    double making = double(std::clock() - start) / CLOCKS_PER_SEC;
    Record seen = makeCall(maker, request, arguments, clock.getLimit());
    seen.seconds += making;
    clock.count(seen);
    transfer(Sender{os}, seen);
    os.flush();
  }
  _exit(EXIT_SUCCESS);
}

static void check(bool succeeded, StringRef what) {
  if (!succeeded)
    exitOnError(
        llvm::createStringError(llvm::errnoAsErrorCode(), "cannot " + what));
}

std::vector<Record> triage::observe(const ArgumentMaker &maker,
                                    ArrayRef<Request> requests,
                                    TimeLimits limits) {
  std::vector<Record> all;
  Clock clock{limits};
  while (all.size() != requests.size() && clock.hasTime()) {
    int ends[2];
    check(pipe(ends) == 0, "make a pipe");
    pid_t child = fork();
    check(child >= 0, "start a process");
    if (child == 0) {
      close(ends[0]);
      serve(maker, requests.drop_front(all.size()), clock, ends[1]);
    }
    close(ends[1]);
    std::FILE *file = fdopen(ends[0], "r");
    check(file, "read a pipe");
    for (Record seen; transfer(Receiver{file}, seen); seen = {})
      clock.count(all.emplace_back(std::move(seen)));
    std::fclose(file);

    int status = 0;
    waitpid(child, &status, 0);
    if (all.size() == requests.size() || !clock.hasTime())
      break;
    Record &fatal = all.emplace_back();
    fatal.exit = Exit::Crashed;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF) {
      fatal.exit = Exit::TimedOut;
      fatal.seconds = clock.getLimit();
    } else if (WIFSIGNALED(status)) {
      fatal.reason = strsignal(WTERMSIG(status));
    }
    clock.count(fatal);
  }
  return all;
}
