//===- StockServer.h - MLIR's server in a child process ---------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_CHECK_STOCKSERVER_H
#define MLIR_HARDEN_LIB_CHECK_STOCKSERVER_H

#include "Check/ChildProcess.h"
#include "llvm/Support/JSON.h"

#include <cstdio>
#include <map>
#include <optional>

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace mlir::harden::check {

/// Returns `message` as the Language Server Protocol sends it.
std::string frameMessage(const llvm::json::Value &message,
                         bool isPretty = false);

/// MLIR's language server, with our guards. It runs in a child process, which
/// is started again if it dies, and is sent a document only once a request
/// might need it.
class StockServer {
public:
  /// The server is given `arguments`, the first of which is its name.
  StockServer(DialectRegistry &registry, std::vector<std::string> arguments)
      : registry(registry), arguments(std::move(arguments)) {}

  void open(const std::string &uri, int64_t version, std::string text);
  void close(const std::string &uri);

  /// Returns the reply to `request`, or why there is none.
  llvm::Expected<llvm::json::Value> ask(const llvm::json::Object &request);

private:
  llvm::Error start();
  llvm::Error sendDocuments();
  llvm::Error notify(StringRef method, llvm::json::Object document);
  llvm::Expected<llvm::json::Value> exchange(llvm::json::Object request);

  struct Document {
    int64_t version;
    /// Nothing once the document is closed.
    std::optional<std::string> text;
    bool isSent = false;
  };

  DialectRegistry &registry;
  std::vector<std::string> arguments;
  std::map<std::string, Document> documents;
  /// The client's first request, which a new process needs too.
  std::optional<llvm::json::Object> initialize;
  std::unique_ptr<ChildProcess> process;
  std::unique_ptr<std::FILE, int (*)(std::FILE *)> replies{nullptr,
                                                           std::fclose};
};

} // namespace mlir::harden::check

#endif // MLIR_HARDEN_LIB_CHECK_STOCKSERVER_H
