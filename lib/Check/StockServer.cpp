//===- StockServer.cpp - MLIR's server in a child process -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Check/StockServer.h"
#include "Core/HardenDialect.h"
#include "mlir/Tools/mlir-lsp-server/MlirLspServerMain.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/LSP/Transport.h"

#include <unistd.h>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::check;
namespace json = llvm::json;

std::string check::frameMessage(const json::Value &message, bool isPretty) {
  std::string body = llvm::formatv(isPretty ? "{0:2}\n" : "{0}", message);
  return "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
}

void StockServer::open(const std::string &uri, int64_t version,
                       std::string text) {
  documents[uri] = {version, std::move(text)};
}

void StockServer::close(const std::string &uri) { documents[uri] = {}; }

/// The server forgets IR that does not verify. With the guards alone, it can
/// still answer questions about IR that breaks another rule.
static void keepOnlyGuards(MLIRContext *context, HardenDialect *) {
  Settings settings;
  settings.rules = {"-*"};
  (void)configure(context, std::move(settings));
}

llvm::Error StockServer::start() {
  auto serve = [&](int socket) {
    dup2(socket, STDIN_FILENO);
    dup2(socket, STDOUT_FILENO);
    registry.addExtension(keepOnlyGuards);
    SmallVector<char *> argv;
    for (std::string &argument : arguments)
      argv.push_back(argument.data());
    (void)mlir::MlirLspServerMain(static_cast<int>(argv.size()), argv.data(),
                                  registry);
  };
  if (llvm::Error error = ChildProcess::start(serve).moveInto(process))
    return error;
  replies.reset(fdopen(dup(process->getSocket()), "r"));
  if (!replies) {
    process.reset();
    return llvm::errorCodeToError(llvm::errnoAsErrorCode());
  }
  for (auto &[uri, document] : documents)
    document.isSent = false;
  return initialize ? exchange(*initialize).takeError()
                    : llvm::Error::success();
}

/// The server handles one message at a time. Its diagnostics are dropped.
llvm::Expected<json::Value> StockServer::exchange(json::Object request) {
  sendBytes(process->getSocket(), frameMessage(std::move(request)));
  llvm::lsp::JSONTransportInputOverFile input(replies.get());
  std::string text;
  while (succeeded(input.readMessage(text))) {
    llvm::Expected<json::Value> message = json::parse(text);
    if (!message || !message->getAsObject() ||
        !message->getAsObject()->get("method"))
      return message;
  }
  std::string end = describeEnd(process->wait());
  process.reset();
  return llvm::createStringError("MLIR's server " + end);
}

llvm::Error StockServer::notify(StringRef method, json::Object document) {
  sendBytes(
      process->getSocket(),
      frameMessage(json::Object{
          {"jsonrpc", "2.0"},
          {"method", method},
          {"params", json::Object{{"textDocument", std::move(document)}}}}));
  // The server refuses this request once it has dealt with the notification.
  return exchange(
             json::Object{{"jsonrpc", "2.0"}, {"id", 0}, {"method", "$/sync"}})
      .takeError();
}

llvm::Error StockServer::sendDocuments() {
  for (auto it = documents.begin(); it != documents.end();) {
    auto current = it++;
    auto &[uri, document] = *current;
    if (std::exchange(document.isSent, true))
      continue;
    json::Object item{{"uri", uri}};
    if (document.text) {
      item["languageId"] = "mlir";
      item["version"] = document.version;
      item["text"] = StringRef(*document.text);
    }
    llvm::Error error =
        notify(document.text ? "textDocument/didOpen" : "textDocument/didClose",
               std::move(item));
    // A text that has killed the server is not sent to the next one.
    if (error || !document.text)
      documents.erase(current);
    if (error)
      return error;
  }
  return llvm::Error::success();
}

llvm::Expected<json::Value> StockServer::ask(const json::Object &request) {
  if (!process)
    if (llvm::Error error = start())
      return error;
  if (request.getString("method") == "initialize")
    initialize = request;
  else if (llvm::Error error = sendDocuments())
    return error;
  return exchange(request);
}
