//===- Workers.cpp - Check files in child processes -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The parent sends a worker a `Job`. The worker answers in lines, whose first
// character is a `Tag`.
//
//===----------------------------------------------------------------------===//

#include "Check/Workers.h"
#include "Check/ChildProcess.h"
#include "Input/InputLimits.h"
#include "mlir-harden/Driver/CLOptions.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

#include <array>
#include <csignal>
#include <deque>
#include <poll.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::check;
using llvm::sys::RetryAfterSignal;

namespace {
/// The chunks of an input, from one of them on.
struct Job {
  size_t input, chunk;
};

enum Tag : char {
  /// The next chunk starts, at the line that follows.
  ChunkTag = 'C',
  StepTag = 'S',
  ResultTag = 'R',
  DoneTag = 'D',
};
} // namespace

//===----------------------------------------------------------------------===//
// A worker
//===----------------------------------------------------------------------===//

/// Has SIGPROF end this process after so much more processor time. Unlike time
/// on the clock, that does not depend on the load of the machine.
static void limitTime(unsigned seconds) {
  itimerval timer{};
  timer.it_value.tv_sec = seconds;
  setitimer(ITIMER_PROF, &timer, nullptr);
}

static llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>
readInput(const Input &input) {
  // The resources of bytecode are used in place, and so must be aligned.
  constexpr size_t alignment = 4096;
  if (!input.contents)
    return llvm::MemoryBuffer::getFile(input.path, /*IsText=*/false,
                                       /*RequiresNullTerminator=*/true,
                                       /*IsVolatile=*/false,
                                       llvm::Align(alignment));
  auto copy = llvm::WritableMemoryBuffer::getNewUninitMemBuffer(
      input.contents->size(), input.path, llvm::Align(alignment));
  if (!copy)
    return std::make_error_code(std::errc::not_enough_memory);
  llvm::copy(*input.contents, copy->getBufferStart());
  return std::unique_ptr<llvm::MemoryBuffer>(std::move(copy));
}

static void doJob(const Input &input, size_t firstChunk,
                  const CheckOptions &options,
                  function_ref<void(Tag, const Twine &)> say) {
  auto onStep = [&](const Twine &step) { say(StepTag, step); };
  auto onResult = [&](const Result &result) {
    say(ResultTag, llvm::formatv("{0}", toJSON(result)));
  };
  if (!input.error.empty())
    return onResult(Result::unchecked(input.error));
  limitTime(options.timeout);
  auto buffer = readInput(input);
  if (!buffer)
    return onResult(Result::unchecked("cannot read the file: " +
                                      buffer.getError().message()));

  bool isText = !isBytecode(**buffer);
  StringRef text = dropByteOrderMark(**buffer).getBuffer();
  SmallVector<TextChunk> chunks{{text, 1}};
  if (isText && options.splitsChunks)
    chunks = splitIntoChunks(text);
  FailureOr<Settings> settings = createSettingsFromCLOptions(input.path);
  if (failed(settings))
    return onResult(Result::unchecked("cannot apply the flags"));
  for (size_t index = firstChunk; index < chunks.size(); ++index) {
    TextChunk chunk = chunks[index];
    say(ChunkTag, Twine(isText ? chunk.firstLine : 0));
    limitTime(options.timeout);
    std::string terminated;
    if (chunk.text.end() != text.end())
      chunk.text = terminated = chunk.text.str();
    checkChunk(input.path, chunk, options, *settings, {onStep, onResult});
  }
}

static void serve(int socket, ArrayRef<Input> inputs,
                  const CheckOptions &options) {
  // What a pass prints must not get into the results.
  dup2(STDERR_FILENO, STDOUT_FILENO);
  auto say = [&](Tag tag, const Twine &text) {
    sendBytes(socket, (Twine(static_cast<char>(tag)) + text + "\n").str());
  };
  Job job;
  while (RetryAfterSignal(-1, recv, socket, &job, sizeof(job), MSG_WAITALL) ==
         sizeof(job)) {
    doJob(inputs[job.input], job.chunk, options, say);
    llvm::outs().flush();
    say(DoneTag, "");
  }
}

//===----------------------------------------------------------------------===//
// The parent
//===----------------------------------------------------------------------===//

namespace {
struct Worker {
  std::unique_ptr<ChildProcess> process;
  /// Its `chunk` is the next one that the worker will start.
  std::optional<Job> job;
  /// The first line of the chunk that it is at, if it is at one.
  std::optional<uint64_t> line;
  std::string step;
  /// The start of a line whose end has not arrived.
  std::string received;
};

class Pool {
public:
  Pool(ArrayRef<Input> inputs, const CheckOptions &options)
      : inputs(inputs), options(options), files(inputs.size()),
        workers(std::min<size_t>(options.numJobs, inputs.size())) {
    for (size_t input = 0; input < inputs.size(); ++input)
      jobs.push_back({input, 0});
  }

  void run(function_ref<void(FileResults)> onFile);

private:
  void assignJob(Worker &worker);
  void receive(Worker &worker);
  void handleLine(Worker &worker, StringRef line);
  void handleDeath(Worker &worker);

  struct File {
    std::vector<Result> results;
    bool isDone = false;
  };

  ArrayRef<Input> inputs;
  const CheckOptions &options;
  std::vector<File> files;
  std::vector<Worker> workers;
  std::deque<Job> jobs;
};
} // namespace

void Pool::assignJob(Worker &worker) {
  Job job = jobs.front();
  jobs.pop_front();
  if (!worker.process) {
    auto process = ChildProcess::start(
        [&](int socket) { serve(socket, inputs, options); });
    if (!process) {
      files[job.input].results.push_back(
          Result::unchecked(llvm::toString(process.takeError())));
      files[job.input].isDone = true;
      return;
    }
    worker.process = std::move(*process);
  }
  worker.job = job;
  worker.line.reset();
  worker.step = "reading the file";
  sendBytes(worker.process->getSocket(),
            {reinterpret_cast<const char *>(&job), sizeof(job)});
}

void Pool::handleLine(Worker &worker, StringRef line) {
  if (!worker.job)
    return;
  File &file = files[worker.job->input];
  if (StringRef text = line.substr(1); line.starts_with(ChunkTag)) {
    ++worker.job->chunk;
    (void)text.getAsInteger(/*Radix=*/10, worker.line.emplace());
  } else if (line.starts_with(StepTag)) {
    worker.step = text.str();
  } else if (line.starts_with(DoneTag)) {
    file.isDone = true;
    worker.job.reset();
  } else if (auto result = llvm::json::parse<Result>(text)) {
    file.results.push_back(std::move(*result));
  } else {
    file.results.push_back(Result::unchecked(
        "a result is garbled: " + llvm::toString(result.takeError())));
  }
}

void Pool::handleDeath(Worker &worker) {
  int status = worker.process->wait();
  File &file = files[worker.job->input];
  Result &result = file.results.emplace_back(
      Result::unchecked("MLIR " + describeEnd(status) + " while " + worker.step,
                        worker.line.value_or(0)));
  result.remedy = "no rule covers this; the opt tool shows where it happens";
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF) {
    result.message =
        llvm::formatv("gave up after {0} s of processor time, while {1}",
                      options.timeout, worker.step)
            .str();
    result.remedy = "allow more with --timeout";
  }
  if (worker.line)
    jobs.push_front(*worker.job);
  else
    file.isDone = true;
  worker = {};
}

void Pool::receive(Worker &worker) {
  std::array<char, 1 << 16> bytes;
  ssize_t size = RetryAfterSignal(-1, read, worker.process->getSocket(),
                                  bytes.data(), bytes.size());
  if (size <= 0)
    return handleDeath(worker);
  StringRef rest(bytes.data(), size);
  while (rest.contains('\n')) {
    auto [end, next] = rest.split('\n');
    handleLine(worker, std::exchange(worker.received, {}) + end.str());
    rest = next;
  }
  worker.received += rest;
}

void Pool::run(function_ref<void(FileResults)> onFile) {
  for (auto [input, file] : llvm::zip_equal(inputs, files)) {
    while (!file.isDone) {
      SmallVector<pollfd> sockets;
      for (Worker &worker : workers) {
        while (!worker.job && !jobs.empty())
          assignJob(worker);
        sockets.push_back(
            {worker.job ? worker.process->getSocket() : -1, POLLIN, 0});
      }
      if (file.isDone)
        break;
      RetryAfterSignal(-1, poll, sockets.data(), sockets.size(), -1);
      for (auto [worker, socket] : llvm::zip_equal(workers, sockets))
        if (socket.revents != 0)
          receive(worker);
    }
    onFile({input.path, std::move(file.results)});
  }
}

void check::checkInputs(ArrayRef<Input> inputs, const CheckOptions &options,
                        function_ref<void(FileResults)> onFile) {
  Pool(inputs, options).run(onFile);
}
