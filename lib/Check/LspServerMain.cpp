//===- LspServerMain.cpp - A language server ------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// MLIR's server parses and verifies a document in one call. That stops at the
// first error, and leaves no place to limit what the parser is given. So this
// process stands between the client and that server. It finds the diagnostics
// as harden-check does, and passes all requests on.
//
//===----------------------------------------------------------------------===//

#include "mlir-harden/Check/LspServerMain.h"
#include "Check/StockServer.h"
#include "Check/Workers.h"
#include "Driver/RuleQuery.h"
#include "mlir-harden/Driver/CLOptions.h"
#include "mlir-harden/InitAll.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/LSP/Logging.h"
#include "llvm/Support/LSP/Transport.h"

#include <algorithm>
#include <unistd.h>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::check;
using llvm::lsp::JSONStreamStyle;
using llvm::lsp::Logger;
namespace cl = llvm::cl;
namespace json = llvm::json;

/// An editor waits for each check, so it gets less time than a batch does.
constexpr unsigned secondsForChunk = 20;

//===----------------------------------------------------------------------===//
// Diagnostics
//===----------------------------------------------------------------------===//

/// Returns how many UTF-16 code units, in which the protocol counts, `text`
/// has.
static size_t countCodeUnits(StringRef text) {
  size_t count = 0;
  for (unsigned char byte : text.bytes())
    count += (byte < 0x80 || byte >= 0xC0) + (byte >= 0xF0);
  return count;
}

/// Returns the range of the word at `position`, which for an op is its name.
static json::Object getRange(Position position, ArrayRef<StringRef> lines) {
  uint64_t line = std::clamp<uint64_t>(position.line, 1, lines.size()) - 1;
  StringRef before =
      lines[line].take_front(std::max<uint64_t>(position.column, 1) - 1);
  StringRef word = lines[line].substr(before.size()).take_while([](char byte) {
    return llvm::isAlnum(byte) || StringRef("\"#$%@^!._").contains(byte);
  });
  size_t start = countCodeUnits(before);
  return json::Object{
      {"start", json::Object{{"line", line}, {"character", start}}},
      {"end",
       json::Object{{"line", line}, {"character", start + word.size()}}}};
}

static json::Object toDiagnostic(const Result &result, const std::string &uri,
                                 ArrayRef<StringRef> lines) {
  json::Array related;
  for (const Note &note : getAllNotes(result))
    related.push_back(json::Object{
        {"location",
         json::Object{{"uri", uri}, {"range", getRange(note.position, lines)}}},
        {"message", note.message}});
  auto severity = llvm::lsp::DiagnosticSeverity::Information;
  if (result.severity == DiagnosticSeverity::Error)
    severity = llvm::lsp::DiagnosticSeverity::Error;
  else if (result.severity == DiagnosticSeverity::Warning)
    severity = llvm::lsp::DiagnosticSeverity::Warning;
  // MLIR's server offers to write `expected-error` only for its own source, and
  // copies the message, which must therefore be the one that a test would see.
  bool isStock = result.rule == parserId || result.rule == verifierId;
  return json::Object{
      {"range", getRange(result.position, lines)},
      {"severity", static_cast<int>(severity)},
      {"source", "mlir"},
      {"code", result.rule},
      {"message", isStock ? result.message : result.getFullMessage()},
      {"relatedInformation", std::move(related)}};
}

/// Returns `text` with empty lines in the place of the chunks that MLIR's
/// server might not survive.
static std::string blankUnsafeChunks(StringRef text, ArrayRef<Result> results) {
  std::string safe;
  for (TextChunk chunk : splitIntoChunks(text)) {
    size_t numLines = chunk.text.count('\n');
    bool isLast = chunk.text.end() == text.end();
    bool isUnsafe = llvm::any_of(results, [&](const Result &result) {
      return (result.outcome == Outcome::Unchecked ||
              StringRef(result.rule).starts_with("budget-")) &&
             result.position.line >= chunk.firstLine &&
             (isLast || result.position.line < chunk.firstLine + numLines);
    });
    if (!isUnsafe)
      safe += chunk.text;
    else if (isLast)
      safe.append(numLines, '\n');
    else
      safe.append(numLines - 1, '\n').append("// -----\n");
  }
  return safe;
}

//===----------------------------------------------------------------------===//
// The protocol
//===----------------------------------------------------------------------===//

namespace {
class Server {
public:
  Server(DialectRegistry &registry, const Settings &settings,
         StockServer &stock, bool isPretty)
      : options{registry}, settings(settings), stock(stock),
        isPretty(isPretty) {
    options.allowUnregisteredDialects = true;
    options.timeout = secondsForChunk;
  }

  /// Fails unless the client asks for a shutdown and then for the exit.
  LogicalResult run(llvm::lsp::JSONTransportInput &input);

private:
  void answer(const json::Object &request);
  void onNotification(StringRef method, const json::Object &params);
  json::Array check(const std::string &uri, int64_t version, StringRef text);
  void send(json::Object message) const;

  CheckOptions options;
  const Settings &settings;
  StockServer &stock;
  bool isPretty;
};
} // namespace

void Server::send(json::Object message) const {
  message["jsonrpc"] = "2.0";
  llvm::outs() << frameMessage(std::move(message), isPretty);
  llvm::outs().flush();
}

json::Array Server::check(const std::string &uri, int64_t version,
                          StringRef text) {
  text.consume_front("\xEF\xBB\xBF");
  SmallVector<StringRef, 0> lines;
  text.split(lines, '\n');
  json::Array diagnostics;
  checkInputs(Input{uri, text.str()}, options, [&](FileResults file) {
    stock.open(uri, version, blankUnsafeChunks(text, file.results));
    for (Result &result : file.results) {
      applySeverityFlags(settings, result);
      diagnostics.push_back(toDiagnostic(result, uri, lines));
    }
  });
  return diagnostics;
}

void Server::onNotification(StringRef method, const json::Object &params) {
  const json::Object *document = params.getObject("textDocument");
  if (!document || !document->getString("uri"))
    return;
  std::string uri = document->getString("uri").value_or("").str();
  int64_t version = document->getInteger("version").value_or(0);

  // MLIR's server asks the client for the whole text with each change.
  std::optional<StringRef> text;
  if (method == "textDocument/didOpen") {
    text = document->getString("text");
  } else if (method == "textDocument/didChange") {
    const json::Array *changes = params.getArray("contentChanges");
    if (changes && !changes->empty() && changes->back().getAsObject())
      text = changes->back().getAsObject()->getString("text");
  }

  json::Object published{{"uri", uri}, {"diagnostics", json::Array()}};
  if (text) {
    published["version"] = version;
    published["diagnostics"] = check(uri, version, *text);
  } else if (method == "textDocument/didClose") {
    stock.close(uri);
  } else {
    return;
  }
  send(json::Object{{"method", "textDocument/publishDiagnostics"},
                    {"params", std::move(published)}});
}

void Server::answer(const json::Object &request) {
  llvm::Expected<json::Value> reply = stock.ask(request);
  if (reply && reply->getAsObject())
    return send(std::move(*reply->getAsObject()));
  send(json::Object{
      {"id", *request.get("id")},
      {"error", json::Object{{"code", static_cast<int>(
                                          llvm::lsp::ErrorCode::InternalError)},
                             {"message", llvm::toString(reply.takeError())}}}});
}

LogicalResult Server::run(llvm::lsp::JSONTransportInput &input) {
  bool isShutDown = false;
  std::string text;
  while (!input.isEndOfInput() && !input.hasError()) {
    if (failed(input.readMessage(text)))
      continue;
    llvm::Expected<json::Value> value = json::parse(text);
    if (!value) {
      Logger::error("a message is not JSON: {0}",
                    llvm::toString(value.takeError()));
      continue;
    }
    json::Object *message = value->getAsObject();
    std::optional<StringRef> method =
        message ? message->getString("method") : std::nullopt;
    if (!method)
      continue;
    if (*method == "exit")
      return success(isShutDown);
    // MLIR's server would not answer a request that lacks this.
    (*message)["jsonrpc"] = "2.0";
    if (*method == "shutdown" && message->get("id")) {
      isShutDown = true;
      send(json::Object{{"id", *message->get("id")}, {"result", nullptr}});
    } else if (message->get("id")) {
      answer(*message);
    } else if (const json::Object *params = message->getObject("params")) {
      onNotification(*method, *params);
    }
  }
  return failure();
}

LogicalResult harden::MlirLspServerMain(int argc, char **argv,
                                        DialectRegistry &registry) {
  // These are the flags of MLIR's server, which declares them for itself.
  cl::opt<JSONStreamStyle> style(
      "input-style", cl::Hidden, cl::init(JSONStreamStyle::Standard),
      cl::desc("How the input's messages are separated"),
      cl::values(
          clEnumValN(JSONStreamStyle::Standard, "standard", "By headers"),
          clEnumValN(JSONStreamStyle::Delimited, "delimited",
                     "By '// -----' lines")));
  cl::opt<bool> isPretty("pretty", cl::desc("Indent the JSON that is sent"));
  cl::opt<bool> isLitTest(
      "lit-test", cl::desc("Short for --input-style=delimited --pretty"));
  cl::opt<Logger::Level> level(
      "log", cl::init(Logger::Level::Info), cl::desc("What to log on stderr"),
      cl::values(clEnumValN(Logger::Level::Error, "error", "Errors"),
                 clEnumValN(Logger::Level::Info, "info", "Also each request"),
                 clEnumValN(Logger::Level::Debug, "verbose", "Everything")));
  registerCLOptions();
  cl::ParseCommandLineOptions(argc, argv, "MLIR language server, hardened\n");
  for (cl::Option *flag : std::initializer_list<cl::Option *>{
           &style, &isPretty, &isLitTest, &level})
    flag->removeArgument();
  Logger::setLogLevel(level);

  registerExtensions(registry);
  FailureOr<Settings> settings = createSettingsFromCLOptions();
  if (failed(settings) || failed(consultRules(registry, *settings)))
    return failure();
  if (hasRuleQuery())
    return success();

  std::string log = "--log=info";
  if (level != Logger::Level::Info)
    log = level == Logger::Level::Error ? "--log=error" : "--log=verbose";
  StockServer stock(registry, {argv[0], log});
  // MLIR's server reads `stdin`, and must not inherit what is buffered there.
  std::unique_ptr<std::FILE, int (*)(std::FILE *)> client(
      fdopen(dup(STDIN_FILENO), "r"), std::fclose);
  if (!client)
    return failure();
  llvm::lsp::JSONTransportInputOverFile input(
      client.get(), isLitTest ? JSONStreamStyle::Delimited : style.getValue());
  return Server(registry, *settings, stock, isPretty || isLitTest).run(input);
}
