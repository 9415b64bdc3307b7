//===- ChildProcess.h - A copy of this process ------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_CHECK_CHILDPROCESS_H
#define MLIR_HARDEN_LIB_CHECK_CHILDPROCESS_H

#include "mlir/Support/LLVM.h"
#include "llvm/Support/Error.h"

#include <memory>
#include <string>
#include <sys/types.h>

namespace mlir::harden::check {

/// A forked process, with a socket to its parent. It has the parent's dialects,
/// passes and flags at no cost, and nothing that it does can harm the parent.
/// It is killed along with this object.
class ChildProcess {
public:
  /// Runs `body` in a child, with that end of the socket. The caller must have
  /// no other thread.
  static llvm::Expected<std::unique_ptr<ChildProcess>>
  start(function_ref<void(int socket)> body);

  ChildProcess(pid_t id, int socket) : id(id), socket(socket) {}
  ChildProcess(const ChildProcess &) = delete;
  ChildProcess &operator=(const ChildProcess &) = delete;
  ~ChildProcess();

  int getSocket() const { return socket; }

  /// Waits for a child that has closed its socket, and returns its status as
  /// `waitpid` gives it.
  int wait();

private:
  /// Is 0 once the child is gone.
  pid_t id;
  int socket;
};

/// Writes `bytes` to `socket`. If its other end is closed they are dropped, and
/// the next read shows that.
void sendBytes(int socket, StringRef bytes);

/// Returns words such as "crashed (Segmentation fault)" for a status of `wait`.
std::string describeEnd(int status);

} // namespace mlir::harden::check

#endif // MLIR_HARDEN_LIB_CHECK_CHILDPROCESS_H
