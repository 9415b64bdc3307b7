//===- InferShapes.cpp - Preconditions of tosa-infer-shapes ---------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Most of what breaks this pass shows only once an earlier op has been refined.
// So the check refines the function on trial, in the order of the pass, and
// asks at each step whether the pass would get through it.
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/FunctionAnalysis.h"
#include "Legality/Tosa/OperandChecks.h"
#include "Legality/Tosa/TosaLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir-harden/Core/TypeTrial.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Tosa/Utils/ShapeUtils.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::harden;
using tosa::ValueKnowledge;

constexpr Rule refinedOpRule =
    Rule::precondition("lower-refined-op")
        .summary("A TOSA op is still valid with the types that shape inference "
                 "gives its operands and results.")
        .source("`tosa-infer-shapes` changes types without verifying them. An "
                "unranked or dynamic type can hide a contradiction, on which "
                "the pass then crashes or leaves invalid IR.")
        .remedy("correct the op, or the shapes that flow into it")
        .nonLocal();

constexpr Rule refinedUserRule =
    Rule::precondition("lower-refined-user")
        .summary("An op of another dialect that infers its own types accepts "
                 "the refined type of a TOSA result.")
        .source(
            "`tosa-infer-shapes` casts a refined value back for most users, "
            "but not for one with a type inference interface. Nor does it "
            "update the results of that user.")
        .remedy("put a `tensor.cast` between the TOSA op and this one")
        .nonLocal();

constexpr Rule refinedArgumentRule =
    Rule::precondition("lower-refined-block-argument")
        .summary("An argument of a `cond_if` or `while_loop` region whose type "
                 "shape inference changes needs no cast for its users.")
        .source("`tosa-infer-shapes` puts the cast for a user from another "
                "dialect after the op that defines the value, and crashes if "
                "there is none.")
        .remedy("pass the argument through `tosa.identity`")
        .nonLocal();

constexpr Rule channelsRule =
    Rule::precondition("lower-inferred-channels")
        .summary("Where shape inference gives a convolution a number of output "
                 "channels, the weight or a full-size bias determines it.")
        .source("If the weight does not tell, `tosa-infer-shapes` takes the "
                "size of the bias, although a bias of size 1 broadcasts. For "
                "`transpose_conv2d` it takes the batch size of the input.")
        .remedy("give the weight or the result a static number of channels")
        .nonLocal();

/// Each level of nested loops multiplies the work, so deeper ones are left with
/// their declared types. They are the business of a budget.
constexpr unsigned maxLoopDepth = 6;

static bool isTosa(Operation *op) {
  return isa_and_present<tosa::TosaDialect>(op->getDialect());
}

/// Returns whether the pass hands `user` a refined value with no cast.
static bool seesRefinedTypes(Operation *user) {
  return isTosa(user) ||
         isa<InferTypeOpInterface, InferShapedTypeOpInterface>(user);
}

/// Returns whether `type` is ranked and has no encoding, which inference drops.
static bool isPlainRanked(Type type) {
  auto ranked = dyn_cast<RankedTensorType>(type);
  return ranked && !ranked.getEncoding();
}

static bool isFullyKnown(Type type) {
  return isPlainRanked(type) && cast<ShapedType>(type).hasStaticShape();
}

/// Returns whether `op` is elementwise over a single type, so that there is
/// nothing to infer and no shape that could disagree.
static bool hasOneType(Operation *op) {
  if (!op->hasTrait<OpTrait::tosa::TosaElementwiseOperator>() ||
      isa<tosa::NegateOp>(op))
    return false;
  Type result = op->getResultTypes().front();
  return isPlainRanked(result) &&
         llvm::all_of(op->getOperandTypes(),
                      [&](Type type) { return type == result; });
}

/// Returns the size of `type` along `axis`, which counts from the end if it is
/// negative. The size is dynamic if there is no such axis.
static int64_t getSize(Type type, int64_t axis) {
  auto ranked = dyn_cast<RankedTensorType>(type);
  if (ranked && axis < 0)
    axis += ranked.getRank();
  return ranked && axis >= 0 && axis < ranked.getRank()
             ? ranked.getDimSize(axis)
             : ShapedType::kDynamic;
}

/// Returns whether the operands of `op` bear out `channels`, which inference
/// has found for the last axis of its result.
static bool areChannelsDetermined(Operation *op, int64_t channels) {
  if (!isa<tosa::Conv2DOp, tosa::Conv3DOp, tosa::DepthwiseConv2DOp,
           tosa::TransposeConv2DOp>(op))
    return true;
  auto isKnown = [op](unsigned operand, int64_t axis) {
    return ShapedType::isStatic(
        getSize(op->getOperand(operand).getType(), axis));
  };
  bool weightTells = isa<tosa::DepthwiseConv2DOp>(op)
                         ? (isKnown(0, 3) || isKnown(1, 2)) && isKnown(1, 3)
                         : isKnown(1, 0);
  return weightTells ||
         (channels != 1 && channels == getSize(op->getOperand(2).getType(), 0));
}

namespace {
/// One trial run of the pass over a function.
class Inference {
public:
  explicit Inference(Checker &checker) : checker(checker) {}

  void refine(Region &region);
  /// Checks what the pass does once every type is final.
  void checkResult();

private:
  void refineBranches(tosa::IfOp op);
  void refineLoop(tosa::WhileOp op);
  void refineResults(InferShapedTypeOpInterface op);
  bool hasRefinedOperand(Operation *op) const;
  LogicalResult checkCanInfer(Operation *op);
  LogicalResult checkInferred(OpResult result, Type type);

  void setType(Value value, Type type);
  /// Rejects `op` for `error`, which it has with its present types.
  LogicalResult reject(Operation *op, const Twine &error);

  Finding &startFinding(const Rule &rule, Operation *op) {
    rejected.insert(op);
    return checker.reject(rule, op);
  }

  Checker &checker;
  DenseSet<Operation *> rejected;
  TypeTrial trial;
  /// The values that have had another type at some point.
  DenseSet<Value> refined;
  unsigned loopDepth = 0;
};
} // namespace

void Inference::setType(Value value, Type type) {
  if (value.getType() != type)
    refined.insert(value);
  trial.setType(value, type);
}

bool Inference::hasRefinedOperand(Operation *op) const {
  return !refined.empty() && llvm::any_of(op->getOperands(), [&](Value value) {
    return refined.contains(value);
  });
}

LogicalResult Inference::reject(Operation *op, const Twine &error) {
  return startFinding(isTosa(op) ? refinedOpRule : refinedUserRule, op)
         << StringRef(error.str()).rtrim('.')
         << ", when shape inference gives it the type "
         << Type(FunctionType::get(op->getContext(), op->getOperandTypes(),
                                   op->getResultTypes()));
}

void Inference::refine(Region &region) {
  for (Operation &op : region.getOps()) {
    if (!isTosa(&op))
      continue;
    if (auto ifOp = dyn_cast<tosa::IfOp>(op))
      refineBranches(ifOp);
    if (auto whileOp = dyn_cast<tosa::WhileOp>(op))
      refineLoop(whileOp);
    if (auto shapedOp = dyn_cast<InferShapedTypeOpInterface>(op))
      refineResults(shapedOp);
  }
}

void Inference::refineBranches(tosa::IfOp op) {
  for (Region &region : op->getRegions()) {
    for (auto [argument, input] :
         llvm::zip(region.getArguments(), op.getInputList())) {
      ValueKnowledge known = ValueKnowledge::getKnowledgeFromType(
          cast<ShapedType>(input.getType()).hasRank() ? input.getType()
                                                      : argument.getType());
      setType(argument, known.getType());
    }
    refine(region);
  }
}

void Inference::refineLoop(tosa::WhileOp op) {
  if (loopDepth == maxLoopDepth)
    return;
  llvm::SaveAndRestore depth(loopDepth, loopDepth + 1);

  SmallVector<Type> carried(op.getOperandTypes());
  auto refineWithCarried = [&](Region &region) {
    for (auto [argument, type] : llvm::zip(region.getArguments(), carried))
      setType(argument, type);
    refine(region);
  };

  // Widen the carried types until the body yields nothing that they exclude.
  Region &body = op.getBodyGraph();
  for (bool widened = true; widened;) {
    widened = false;
    size_t numKept = trial.getChanges().size();
    refineWithCarried(body);
    for (auto [type, yielded] :
         llvm::zip(carried, body.front().back().getOperandTypes())) {
      ValueKnowledge both =
          ValueKnowledge::meet(ValueKnowledge::getKnowledgeFromType(type),
                               ValueKnowledge::getKnowledgeFromType(yielded));
      if (both && both.getType() != type) {
        type = both.getType();
        widened = true;
      }
    }
    trial.rollBack(numKept);
  }
  for (Region &region : op->getRegions())
    refineWithCarried(region);
}

/// Fails if the inference function of `op` would not survive its operands.
LogicalResult Inference::checkCanInfer(Operation *op) {
  if (isa<tosa::AvgPool2dOp, tosa::MaxPool2dOp>(op) &&
      isa<UnrankedTensorType>(op->getOperand(0).getType()))
    return addUnsupported(startFinding(rankedRule, op),
                          "the input has the unranked type '{0}'",
                          op->getOperand(0).getType())
        .remedy(
            "give the input a type of rank 4, if need be with a tensor.cast");
  if (auto pad = dyn_cast<tosa::PadOp>(op)) {
    auto input = dyn_cast<RankedTensorType>(pad.getInput1().getType());
    int64_t size = cast<tosa::shapeType>(pad.getPadding().getType()).getRank();
    if (input && size < 2 * input.getRank())
      return reject(op, "needs " + Twine(2 * input.getRank()) +
                            " padding values, but has " + Twine(size));
    // Once both are ranked, the verifier fails on this without a message.
    if (input && !pad.getPadding().getDefiningOp<tosa::ConstShapeOp>()) {
      addUnsupported(startFinding(constantOperandRule, op),
                     "the padding is not a tosa.const_shape, and the input "
                     "and the result would be ranked");
      return failure();
    }
  }
  if (!hasRefinedOperand(op) ||
      op->hasTrait<OpTrait::tosa::TosaElementwiseOperator>())
    return success();

  // Most inference functions rely only on the ranks that ODS prescribes. These
  // two index with what their verifiers check.
  TypeTrial::Error error = trial.guard(op);
  if (!error && isa<tosa::ConcatOp, tosa::SliceOp>(op))
    error = TypeTrial::capture(
        op, [op] { (void)op->getName().verifyInvariants(op); });
  return error ? reject(op, *error) : success();
}

/// Fails if `type`, which inference has found for `result`, is wrong.
LogicalResult Inference::checkInferred(OpResult result, Type type) {
  Operation *op = result.getOwner();
  int64_t channels = getSize(type, -1);
  if (channels == getSize(result.getType(), -1) ||
      ShapedType::isDynamic(channels) || areChannelsDetermined(op, channels))
    return success();
  addUnsupported(startFinding(channelsRule, op),
                 "it would infer an output channel count of {0}, which the "
                 "operands do not determine",
                 channels);
  return failure();
}

void Inference::refineResults(InferShapedTypeOpInterface op) {
  if (rejected.contains(op) || failed(checkCanInfer(op)))
    return;

  // Inference adds nothing to these, and only that of a resize can complain.
  if (llvm::all_of(op->getResultTypes(), isFullyKnown) &&
      !isa<tosa::ResizeOp>(op) && !hasRefinedOperand(op))
    return;
  if (hasOneType(op))
    return;

  SmallVector<ShapedTypeComponents, 2> shapes;
  auto infer = [&] {
    if (failed(op.inferReturnTypeComponents(
            op->getContext(), op->getLoc(), op->getOperands(),
            op->getDiscardableAttrDictionary(), op->getPropertiesStorage(),
            op->getRegions(), shapes)))
      shapes.clear();
  };
  if (TypeTrial::Error error = TypeTrial::capture(op, infer)) {
    (void)reject(op, *error);
    return;
  }

  for (auto [result, shape] : llvm::zip(op->getResults(), shapes)) {
    auto declared = ValueKnowledge::getKnowledgeFromType(result.getType());
    ValueKnowledge joined = ValueKnowledge::join(
        declared, {shape.hasRank(),
                   shape.hasRank() ? shape.getDims() : ArrayRef<int64_t>(),
                   declared.dtype});
    if (!joined)
      continue;
    for (auto [axis, size] : llvm::enumerate(joined.sizes)) {
      if (ShapedType::isStatic(size) && size < 0) {
        (void)reject(op, "would have size " + Twine(size) + " along axis " +
                             Twine(axis) + " of its result");
        return;
      }
    }
    if (failed(checkInferred(result, joined.getType())))
      return;
    setType(result, joined.getType());
  }
}

void Inference::checkResult() {
  SetVector<Operation *> affected;
  for (const TypeTrial::Change &change : trial.getChanges()) {
    Value value = change.value;
    auto argument = dyn_cast<BlockArgument>(value);
    affected.insert(argument ? argument.getOwner()->getParentOp()
                             : value.getDefiningOp());
    for (Operation *user : value.getUsers()) {
      if (seesRefinedTypes(user))
        affected.insert(isa<tosa::YieldOp>(user) ? user->getParentOp() : user);
      else if (argument)
        addUnsupported(startFinding(refinedArgumentRule, user),
                       "it uses a block argument whose type would change "
                       "from '{0}' to '{1}'",
                       change.oldType, value.getType());
    }
  }
  for (Operation *op : affected)
    if (!rejected.contains(op) && !hasOneType(op))
      if (TypeTrial::Error error = trial.verify(op))
        (void)reject(op, *error);
}

static void analyze(func::FuncOp function, Checker &checker) {
  Inference inference(checker);
  inference.refine(function.getBody());
  inference.checkResult();
}

void harden::populateTosaInferShapesRules(RuleRegistry &rules) {
  constexpr StringRef pass = "tosa-infer-shapes";
  auto isForeign = [](Operation *op) { return !isTosa(op); };
  rules.add(rankedRule)
      .before(pass)
      .onOps(opNames<tosa::AvgPool2dOp, tosa::MaxPool2dOp>(),
             analyzeOnce(analyze));
  rules.add(constantOperandRule)
      .before(pass)
      .onOps(opNames<tosa::PadOp>(), analyzeOnce(analyze));
  rules.add(channelsRule)
      .before(pass)
      .onOps(opNames<tosa::Conv2DOp, tosa::Conv3DOp, tosa::DepthwiseConv2DOp,
                     tosa::TransposeConv2DOp>(),
             analyzeOnce(analyze));
  rules.add(refinedOpRule).before(pass).onDialect("tosa", analyzeOnce(analyze));
  for (const Rule *rule : {&refinedUserRule, &refinedArgumentRule})
    rules.add(*rule).before(pass).onEveryOp(analyzeOnce(analyze, isForeign));
}
