//===- CheckChunk.cpp - Check one piece of IR -----------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Check/CheckChunk.h"
#include "Check/Source.h"
#include "Compat/Passes.h"
#include "Core/CheckRun.h"
#include "Core/RuleSet.h"
#include "Engine/Engine.h"
#include "Support/ThreadDiagnostics.h"
#include "mlir-harden/Engine/Instrument.h"
#include "mlir-harden/Engine/Verify.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassInstrumentation.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::check;

namespace {
/// Turns the findings and the diagnostics of one chunk into results.
class ChunkCheck {
public:
  ChunkCheck(StringRef path, TextChunk chunk, const CheckOptions &options,
             ChunkObserver observer)
      : options(options), observer(observer),
        context(options.registry, MLIRContext::Threading::DISABLED),
        source(path, chunk, context) {}

  void run(Settings settings);
  void enterPass(Pass &pass);

private:
  void tryPipeline(StringRef pipeline, Operation *module);
  void onFinding(const Finding &finding);
  void onDiagnostic(Diagnostic &diag);
  template <typename Notes>
  Result startResult(Location loc, DiagnosticSeverity severity, Notes notes);
  bool endsInRuleId(StringRef message);
  void send(const Result &result);
  void flush();

  const CheckOptions &options;
  ChunkObserver observer;
  MLIRContext context;
  Source source;
  /// The id that MLIR's own diagnostics get in the current step.
  StringRef stockId = parserId;
  std::string currentPass;
  /// An error of a rule, until it is known whether it is the reason for one of
  /// MLIR's. That one follows at once.
  std::optional<Result> pending;
  bool hasError = false;
};

struct PassTracker : PassInstrumentation {
  explicit PassTracker(ChunkCheck &chunk) : chunk(chunk) {}
  void runBeforePass(Pass *pass, Operation *) override {
    if (!isAdaptor(*pass))
      chunk.enterPass(*pass);
  }

  ChunkCheck &chunk;
};
} // namespace

template <typename Notes>
Result ChunkCheck::startResult(Location loc, DiagnosticSeverity severity,
                               Notes notes) {
  Result result;
  result.severity = severity;
  if (severity == DiagnosticSeverity::Warning)
    result.outcome = Outcome::Suspect;
  else if (stockId == passId)
    result.outcome = Outcome::Refused;
  source.locate(loc, result);
  for (const Diagnostic &note : notes)
    result.notes.push_back(
        {source.getPosition(note.getLocation()), note.str()});
  return result;
}

void ChunkCheck::send(const Result &result) {
  hasError |= result.severity == DiagnosticSeverity::Error;
  observer.onResult(result);
}

void ChunkCheck::flush() {
  if (pending)
    send(*std::exchange(pending, std::nullopt));
}

void ChunkCheck::onFinding(const Finding &finding) {
  flush();
  Result result = startResult(finding.getLocation(), finding.getSeverity(),
                              finding.getNotes());
  result.rule = finding.getRule().getId().str();
  result.message = finding.getMessage();
  result.remedy = finding.getRemedy().str();
  result.pass = finding.getPass().str();
  if (result.severity == DiagnosticSeverity::Error) {
    pending = std::move(result);
    return;
  }
  if (result.severity == DiagnosticSeverity::Remark) {
    if (finding.getRepair())
      result.outcome = Outcome::Repaired;
    else if (finding.getRule().getKind() == RuleKind::Budget)
      result.outcome = Outcome::Skipped;
    else
      result.outcome = Outcome::Avoided;
  }
  send(result);
}

bool ChunkCheck::endsInRuleId(StringRef message) {
  StringRef id = message.rsplit(" [").second;
  return id.consume_back("]") && RuleSet::get(&context).lookup(id);
}

void ChunkCheck::onDiagnostic(Diagnostic &diag) {
  if (diag.getSeverity() != DiagnosticSeverity::Error &&
      diag.getSeverity() != DiagnosticSeverity::Warning)
    return;
  std::string message = diag.str();
  if (pending && llvm::any_of(diag.getNotes(), [&](const Diagnostic &note) {
        return note.str() == pending->getFullMessage();
      })) {
    // A conversion's error may end in the whole op, which the source shows.
    StringRef error = message;
    if (error.starts_with("failed to legalize"))
      error = error.split(": ").first;
    pending->message = (error + ": " + pending->message).str();
    return flush();
  }
  flush();
  if (endsInRuleId(message))
    return;
  Result result =
      startResult(diag.getLocation(), diag.getSeverity(), diag.getNotes());
  result.rule = stockId.str();
  result.message = std::move(message);
  result.pass = currentPass;
  send(result);
}

void ChunkCheck::enterPass(Pass &pass) {
  currentPass = getDisplayName(pass).str();
  observer.onStep("running '" + currentPass + "'");
}

void ChunkCheck::tryPipeline(StringRef pipeline, Operation *module) {
  observer.onStep("starting the pipeline");
  stockId = passId;
  currentPass.clear();
  hasError = false;
  PassManager pm(module->getName());
  pm.addInstrumentation(std::make_unique<PassTracker>(*this));
  instrument(pm);
  Engine::get(&context).gate.assumeValid();
  OwningOpRef<Operation *> copy = module->clone();
  bool hasFailed =
      failed(parsePassPipeline(pipeline, pm)) || failed(pm.run(*copy));
  flush();
  if (hasFailed && !hasError)
    emitError(module->getLoc()) << "the pipeline fails without a message";
}

void ChunkCheck::run(Settings settings) {
  settings.reportOnly = settings.warningsAsErrors = false;
  settings.listener =
      [this, report = std::move(settings.listener)](const Finding &finding) {
        if (report)
          report(finding);
        onFinding(finding);
      };
  {
    // The caller has said all there is to say about the settings.
    SuppressDiagnostics quiet(&context);
    (void)configure(&context, std::move(settings));
  }
  context.allowUnregisteredDialects(options.allowUnregisteredDialects);
  context.printOpOnDiagnostic(false);
  ScopedDiagnosticHandler handler(
      &context, [&](Diagnostic &diag) { onDiagnostic(diag); });

  observer.onStep("parsing");
  Operation *module = source.parse();
  if (module) {
    observer.onStep("verifying");
    stockId = verifierId;
  }
  bool isValid = module && succeeded(harden::verify(module));
  flush();
  if (isValid)
    for (const std::string &pipeline : options.pipelines)
      tryPipeline(pipeline, module);
  else if (!hasError)
    emitError(UnknownLoc::get(&context))
        << "MLIR rejects the input without a message";
}

void check::checkChunk(StringRef path, TextChunk chunk,
                       const CheckOptions &options, Settings settings,
                       ChunkObserver observer) {
  ChunkCheck(path, chunk, options, observer).run(std::move(settings));
}

void check::applySeverityFlags(const Settings &settings, Result &result) {
  if (result.outcome == Outcome::Unchecked ||
      result.severity == DiagnosticSeverity::Remark)
    return;
  if (settings.reportOnly)
    result.severity = DiagnosticSeverity::Warning;
  else if (settings.warningsAsErrors)
    result.severity = DiagnosticSeverity::Error;
}
