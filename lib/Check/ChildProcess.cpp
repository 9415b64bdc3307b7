//===- ChildProcess.cpp - A copy of this process --------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Check/ChildProcess.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"

#include <csignal>
#include <cstring>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utility>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::check;
using llvm::sys::RetryAfterSignal;

llvm::Expected<std::unique_ptr<ChildProcess>>
ChildProcess::start(function_ref<void(int)> body) {
  auto fail = [](std::error_code error) {
    return llvm::createStringError("cannot start a process: " +
                                   error.message());
  };
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    return fail(llvm::errnoAsErrorCode());
  // The child would write what is buffered a second time.
  llvm::outs().flush();
  pid_t id = fork();
  std::error_code error = llvm::errnoAsErrorCode();
  if (id == 0) {
    close(ends[0]);
    llvm::sys::Process::PreventCoreFiles();
    body(ends[1]);
    llvm::outs().flush();
    _exit(EXIT_SUCCESS);
  }
  close(ends[1]);
  if (id > 0)
    return std::make_unique<ChildProcess>(id, ends[0]);
  close(ends[0]);
  return fail(error);
}

ChildProcess::~ChildProcess() {
  if (id != 0) {
    kill(id, SIGKILL);
    wait();
  }
  close(socket);
}

int ChildProcess::wait() {
  int status = 0;
  RetryAfterSignal(-1, waitpid, std::exchange(id, 0), &status, 0);
  return status;
}

void check::sendBytes(int socket, StringRef bytes) {
  while (!bytes.empty()) {
    ssize_t sent = RetryAfterSignal(-1, send, socket, bytes.data(),
                                    bytes.size(), MSG_NOSIGNAL);
    if (sent < 0)
      return;
    bytes = bytes.drop_front(sent);
  }
}

std::string check::describeEnd(int status) {
  if (WIFSIGNALED(status))
    return "crashed (" + std::string(strsignal(WTERMSIG(status))) + ")";
  return "exited with status " + std::to_string(WEXITSTATUS(status));
}
