//===- Shrink.cpp - Reducing a miscompile ---------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A comparison starts several processes, so candidates are tried in batches:
// first each edit alone, and then more and more of those that have worked.
//
//===----------------------------------------------------------------------===//

#include "Compare/Shrink.h"
#include "Common/Functions.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

/// The text of all candidates, which bounds the time that a reduction takes.
constexpr int64_t maxBytes = 1 << 20;
constexpr size_t editsPerBatch = 12;

namespace {
enum class EditKind : uint8_t {
  /// The function returns the results of the op, and nothing else.
  Return,
  /// The op is erased, and its results become arguments.
  Erase,
  /// The op is replaced with an operand of the same type.
  Bypass,
};

struct Edit {
  EditKind kind;
  /// The place of the op in `getOps`.
  size_t op;
};

class Shrinker {
public:
  Shrinker(Comparer &comparer, Pipeline &pipeline, Miscompile &best)
      : comparer(comparer), pipeline(pipeline), best(best) {}

  void run();

private:
  /// Adopts the shortest of `programs` that shows a difference. Returns which
  /// of them do.
  std::vector<bool> tryPrograms(const Pipeline &passes,
                                ArrayRef<std::string> programs);
  void isolatePasses();
  void eraseOtherFunctions();
  std::optional<std::string> edit(ModuleOp module, ArrayRef<Edit> edits) const;
  void tryEdits(ModuleOp module, ArrayRef<Edit> edits, bool combines);
  void editEach(EditKind kind);
  OwningOpRef<ModuleOp> parse() {
    return parseGeneric(comparer.context, best.program);
  }

  Comparer &comparer;
  Pipeline &pipeline;
  Miscompile &best;
  int64_t bytesLeft = maxBytes;
};
} // namespace

std::vector<bool> Shrinker::tryPrograms(const Pipeline &passes,
                                        ArrayRef<std::string> programs) {
  std::vector<bool> differs;
  size_t shortest = -1;
  for (auto [program, functions] : llvm::zip_equal(
           programs, comparer.compare(passes, programs, best.function.id))) {
    bytesLeft -= program.size();
    const Difference *difference =
        functions.empty() ? nullptr : functions.front().getDifference(0);
    // A wrong value is not traded for a failed call, or for mere poison.
    differs.push_back(
        difference &&
        (difference->place != "call" || best.difference.place == "call") &&
        (!difference->needsPoison || best.difference.needsPoison));
    if (differs.back() && program.size() < shortest) {
      shortest = program.size();
      best.program = program;
      best.difference = *difference;
      best.function = functions.front();
    }
  }
  return differs;
}

/// Starts from the IR that the blamed passes get, or else drops the later ones.
void Shrinker::isolatePasses() {
  std::vector<std::string> steps = pipeline.getSteps();
  steps.resize(best.endStep);
  pipeline = pipeline.withSteps(steps);
  if (best.firstStep == 0)
    return;
  Pipeline earlier =
      pipeline.withSteps(ArrayRef(steps).take_front(best.firstStep));
  Pipeline blamed =
      pipeline.withSteps(ArrayRef(steps).drop_front(best.firstStep));
  Outcome before = comparer.apply(earlier, best.program).front();
  if (before.succeeded() && tryPrograms(blamed, before.output).front()) {
    pipeline = blamed;
    best.endStep -= std::exchange(best.firstStep, 0);
  }
}

void Shrinker::eraseOtherFunctions() {
  OwningOpRef<ModuleOp> module = parse();
  Operation *function = findFunction(*module, best.function.id);
  SetVector<Operation *> needed = getNeeded(function);
  size_t numOps = getOps(*module).size();
  // What holds a transform script stays.
  for (Operation &op : llvm::make_early_inc_range(*function->getBlock()))
    if (!needed.contains(&op) && !isa<ModuleOp>(op) &&
        op.getName().getDialectNamespace() != "transform" && op.use_empty())
      op.erase();
  if (getOps(*module).size() != numOps)
    tryPrograms(pipeline, Source::print(*module).str());
}

static LogicalResult apply(EditKind kind, Operation *op, Block &body) {
  if (kind == EditKind::Erase)
    return eraseFromFunction(op);
  if (op->getNumResults() == 0)
    return failure();
  if (kind == EditKind::Bypass) {
    auto same = llvm::find_if(op->getOperands(), [&](Value operand) {
      return operand.getType() == op->getResult(0).getType();
    });
    if (op->getNumResults() != 1 || same == op->getOperands().end())
      return failure();
    op->getResult(0).replaceAllUsesWith(*same);
    op->erase();
    return success();
  }

  if (op->getBlock() != &body || op->getNumOperands() == 0 ||
      !isa<func::ReturnOp>(body.back()) ||
      llvm::equal(body.back().getOperands(), op->getResults()))
    return failure();
  body.back().setOperands(op->getResults());
  while (op->getNextNode() != &body.back())
    body.back().getPrevNode()->erase();
  return success();
}

/// Returns `module` with `edits` made, or nothing if none of them applies. They
/// are in the reverse order of their ops, so none erases the op of a later one.
std::optional<std::string> Shrinker::edit(ModuleOp module,
                                          ArrayRef<Edit> edits) const {
  OwningOpRef<ModuleOp> copy = module.clone();
  FunctionOpInterface function = findFunction(*copy, best.function.id);
  SmallVector<Operation *> ops = getOps(function);
  auto wasUsed = llvm::to_vector(llvm::map_range(
      ops, [](Operation *op) { return op->use_empty() ? nullptr : op; }));
  bool changed = false;
  for (Edit one : edits)
    changed |= succeeded(apply(one.kind, ops[one.op], function.front()));
  if (!changed)
    return std::nullopt;

  DenseSet<Operation *> used(wasUsed.begin(), wasUsed.end());
  ops = getOps(function);
  for (Operation *op : llvm::reverse(ops))
    if (op->use_empty() && used.contains(op))
      op->erase();
  eraseUnusedArguments(function);
  function->removeAttr("res_attrs");
  updateSignatures(function);
  return Source::print(*copy).str();
}

void Shrinker::tryEdits(ModuleOp module, ArrayRef<Edit> edits, bool combines) {
  std::vector<std::string> programs;
  SmallVector<Edit> tried, working;
  for (Edit one : edits) {
    if (std::optional<std::string> program = edit(module, one)) {
      programs.push_back(std::move(*program));
      tried.push_back(one);
    }
  }
  for (auto [one, works] :
       llvm::zip_equal(tried, tryPrograms(pipeline, programs)))
    if (works)
      working.push_back(one);

  programs.clear();
  for (size_t count = 2; combines && count <= working.size(); ++count)
    if (auto program = edit(module, ArrayRef(working).take_front(count));
        program && program->size() < best.program.size())
      programs.push_back(std::move(*program));
  tryPrograms(pipeline, programs);
}

/// Tries an edit of `kind` on each op, from the last to the first.
void Shrinker::editEach(EditKind kind) {
  for (size_t end = -1; end != 0 && bytesLeft > 0;) {
    OwningOpRef<ModuleOp> module = parse();
    SmallVector<Operation *> ops =
        getOps(findFunction(*module, best.function.id));
    end = std::min(end, ops.size());
    SmallVector<Edit> edits;
    // A constant is as simple as an argument, and says more.
    while (end != 0 && edits.size() != editsPerBatch)
      if (Operation *op = ops[--end]; op->getNumOperands() != 0 ||
                                      op->getNumRegions() != 0 ||
                                      op->use_empty())
        edits.push_back({kind, end});
    tryEdits(*module, edits, /*combines=*/true);
  }
}

void Shrinker::run() {
  isolatePasses();
  eraseOtherFunctions();
  if (!isa<func::FuncOp>(findFunction(*parse(), best.function.id)))
    return;

  // The first value that is wrong is sought among ever fewer ops.
  for (size_t size = -1; best.program.size() < size && bytesLeft > 0;) {
    size = best.program.size();
    OwningOpRef<ModuleOp> module = parse();
    FunctionOpInterface function = findFunction(*module, best.function.id);
    SmallVector<Edit> all, some;
    for (auto [index, op] : llvm::enumerate(getOps(function)))
      if (op->getParentOp() == function && op->getNumOperands() != 0 &&
          op->getNumResults() != 0 &&
          op->getName().getDialectNamespace() != "arith")
        all.push_back({EditKind::Return, index});
    size_t stride = llvm::divideCeil(all.size(), editsPerBatch);
    for (size_t i = 0; i < all.size(); i += stride)
      some.push_back(all[all.size() - 1 - i]);
    tryEdits(*module, some, /*combines=*/false);
    if (stride <= 1)
      break;
  }
  editEach(EditKind::Erase);
  editEach(EditKind::Bypass);
}

void triage::shrink(Comparer &comparer, Pipeline &pipeline,
                    Miscompile &miscompile) {
  Shrinker(comparer, pipeline, miscompile).run();
}
