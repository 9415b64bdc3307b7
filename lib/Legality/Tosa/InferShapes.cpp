//===- InferShapes.cpp - Preconditions of tosa-infer-shapes ---------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Most of what breaks this pass shows only once an earlier op has been refined.
// So each op is checked with the operand types that inference has found.
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/OperandChecks.h"
#include "Legality/Tosa/ShapeRefinement.h"
#include "Legality/Tosa/TosaBuilder.h"
#include "Legality/Tosa/TosaLegality.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Tosa/Utils/ShapeUtils.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"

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
        .repair("A `tensor.cast` hands the op the type that it had.")
        .nonLocal();

constexpr Rule refinedArgumentRule =
    Rule::precondition("lower-refined-block-argument")
        .summary("An argument of a `cond_if` or `while_loop` region whose type "
                 "shape inference changes needs no cast for its users.")
        .source("`tosa-infer-shapes` puts the cast for a user from another "
                "dialect after the op that defines the value, and crashes if "
                "there is none.")
        .remedy("pass the argument through `tosa.identity`")
        .repair("The op reads the argument through a `tosa.identity`.")
        .nonLocal();

constexpr Rule channelsRule =
    Rule::precondition("lower-inferred-channels")
        .summary("Where shape inference gives a convolution a number of output "
                 "channels, the weight or a full-size bias determines it.")
        .source("If the weight does not tell, `tosa-infer-shapes` takes the "
                "size of the bias, although a bias of size 1 broadcasts. For "
                "`transpose_conv2d` it takes the batch size of the input.")
        .remedy("give the weight or the result a static number of channels")
        .repair("The bias is broadcast to the weight's number of channels at "
                "run time. A `transpose_conv2d` reads its input through a "
                "cast to a dynamic batch.")
        .nonLocal();

static bool isTosa(Operation *op) {
  return isa_and_present<tosa::TosaDialect>(op->getDialect());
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

//===----------------------------------------------------------------------===//
// Repairs
//===----------------------------------------------------------------------===//

/// Has `op` read each tensor that the pass may refine through an `OpT`.
template <typename OpT>
static void shieldOperands(Operation *op, RewriterBase &rewriter) {
  TosaBuilder b(op, rewriter);
  for (auto [index, operand] : llvm::enumerate(op->getOperands())) {
    Operation *source = operand.getDefiningOp();
    // Only an argument needs to become the result of a TOSA op.
    if (isa<TensorType>(operand.getType()) &&
        !(source && std::is_same_v<OpT, tosa::IdentityOp>) &&
        isTosa(source ? source : operand.getParentBlock()->getParentOp()))
      b.setOperand(index, b.create<OpT>(operand.getType(), operand));
  }
}

/// Returns the shape of rank 4 that `image` has, but for its `batch`.
static SmallVector<int64_t> getShapeWithBatch(Value image, int64_t batch) {
  SmallVector<int64_t> shape = {batch};
  for (int64_t axis : {1, 2, 3})
    shape.push_back(getSize(image.getType(), axis));
  return shape;
}

/// Casts the input of `op` to rank 4 and a dynamic batch.
static void castImage(Operation *op, RewriterBase &rewriter) {
  TosaBuilder(op, rewriter)
      .castOperand(0,
                   getShapeWithBatch(op->getOperand(0), ShapedType::kDynamic));
}

/// Leaves it to the result of `op` to tell the `batch`.
static void moveBatchToResult(Operation *op, int64_t batch,
                              RewriterBase &rewriter) {
  castImage(op, rewriter);
  Value result = op->getResult(0);
  if (ShapedType::isStatic(batch) && getSize(result.getType(), 0) != batch)
    TosaBuilder(op, rewriter)
        .retypeResult<tosa::IdentityOp>(
            getTensorType(result).clone(getShapeWithBatch(result, batch)));
}

/// A mere cast to a dynamic size would hide from the lowering that the bias
/// broadcasts.
static void broadcastBias(Operation *op, RewriterBase &rewriter) {
  TosaBuilder b(op, rewriter);
  Value weight = op->getOperand(1), bias = op->getOperand(2);
  bool isDepthwise = isa<tosa::DepthwiseConv2DOp>(op);
  Value channels = b.create<tensor::DimOp>(weight, isDepthwise ? 2 : 0);
  if (isDepthwise)
    channels =
        b.create<arith::MulIOp>(channels, b.create<tensor::DimOp>(weight, 3));
  Type type = getTensorType(bias).clone({ShapedType::kDynamic});
  bias = b.create<tensor::CastOp>(type, bias);
  Value size = b.create<tensor::DimOp>(bias, 0);
  auto getElement = [&](OpBuilder &builder, Location loc, ValueRange at) {
    Value index = arith::RemUIOp::create(builder, loc, at.front(), size);
    tensor::YieldOp::create(
        builder, loc, tensor::ExtractOp::create(builder, loc, bias, index));
  };
  b.setOperand(2, b.create<tensor::GenerateOp>(type, channels, getElement));
}

//===----------------------------------------------------------------------===//
// Checks
//===----------------------------------------------------------------------===//

namespace {
/// The checks of one function, which has the inferred types while they last.
class Refinement {
public:
  explicit Refinement(Checker &checker) : checker(checker) {}

  /// Checks `op`, and gives its results their inferred types.
  void refine(InferShapedTypeOpInterface op);
  /// Checks the ops around the values whose type has changed.
  void checkUsers();

  TypeTrial trial;

private:
  LogicalResult checkCanInfer(Operation *op, bool hasNewOperand);
  LogicalResult checkInferred(OpResult result, ArrayRef<int64_t> sizes);

  Finding &reject(const Rule &rule, Operation *op) {
    rejected.insert(op);
    return checker.reject(rule, op);
  }
  /// Rejects `op` for `error`, which it has with its present types.
  LogicalResult rejectInvalid(Operation *op, const Twine &error);

  Checker &checker;
  DenseSet<Operation *> rejected;
  /// The results that have had another type at some point.
  DenseSet<Value> refined;
};

/// The function that has been checked last.
struct Checked {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Checked)

  Operation *function = nullptr;
};
} // namespace

LogicalResult Refinement::rejectInvalid(Operation *op, const Twine &error) {
  Finding &finding =
      reject(isTosa(op) ? refinedOpRule : refinedUserRule, op)
      << Twine(StringRef(error.str()).rtrim('.'))
      << ", when shape inference gives it the type "
      << FunctionType::get(op->getContext(), op->getOperandTypes(),
                           op->getResultTypes());
  if (isTosa(op))
    return finding;
  return finding.repair("cast its operands", shieldOperands<tensor::CastOp>);
}

/// Fails if the inference function of `op` would not survive its operands.
LogicalResult Refinement::checkCanInfer(Operation *op, bool hasNewOperand) {
  if (isa<tosa::AvgPool2dOp, tosa::MaxPool2dOp>(op) &&
      !getTensorType(op->getOperand(0)).hasRank())
    return addUnsupported(reject(rankedRule, op),
                          "the input has the unranked type '{0}'",
                          op->getOperand(0).getType())
        .repair("cast it to rank 4", castImage);
  if (auto pad = dyn_cast<tosa::PadOp>(op)) {
    auto input = dyn_cast<RankedTensorType>(pad.getInput1().getType());
    int64_t size = cast<tosa::shapeType>(pad.getPadding().getType()).getRank();
    if (input && size < 2 * input.getRank())
      return rejectInvalid(op, "needs " + Twine(2 * input.getRank()) +
                                   " padding values, but has " + Twine(size));
  }
  if (!hasNewOperand || op->hasTrait<OpTrait::tosa::TosaElementwiseOperator>())
    return success();

  // Most inference functions rely only on the ranks that ODS prescribes. These
  // two index with what their verifiers check.
  TypeTrial::Error error = trial.guard(op);
  if (!error && isa<tosa::ConcatOp, tosa::SliceOp>(op))
    error = TypeTrial::capture(
        op, [op] { (void)op->getName().verifyInvariants(op); });
  return error ? rejectInvalid(op, *error) : success();
}

/// Fails if `sizes`, which inference has found for `result`, are wrong.
LogicalResult Refinement::checkInferred(OpResult result,
                                        ArrayRef<int64_t> sizes) {
  Operation *op = result.getOwner();
  for (auto [axis, size] : llvm::enumerate(sizes))
    if (ShapedType::isStatic(size) && size < 0)
      return rejectInvalid(op, "would have size " + Twine(size) +
                                   " along axis " + Twine(axis) +
                                   " of its result");

  int64_t channels = sizes.empty() ? ShapedType::kDynamic : sizes.back();
  if (channels == getSize(result.getType(), -1) ||
      ShapedType::isDynamic(channels) || areChannelsDetermined(op, channels))
    return success();
  Finding &finding = addUnsupported(reject(channelsRule, op),
                                    "it would infer an output channel count of "
                                    "{0}, which the operands do not determine",
                                    channels);
  if (isa<tosa::TransposeConv2DOp>(op))
    return finding.repair(
        "hid the batch size of the input",
        [batch = sizes.front()](Operation *conv, RewriterBase &rewriter) {
          moveBatchToResult(conv, batch, rewriter);
        });
  return finding.repair("broadcast the bias", broadcastBias);
}

void Refinement::refine(InferShapedTypeOpInterface op) {
  bool hasNewOperand =
      !trial.getChanges().empty() &&
      llvm::any_of(op->getOperands(), [&](Value value) {
        return isa<BlockArgument>(value) || refined.contains(value);
      });
  if (rejected.contains(op) || failed(checkCanInfer(op, hasNewOperand)))
    return;

  // Inference adds nothing to these, and only that of a resize can complain.
  if (hasOneType(op) || (llvm::all_of(op->getResultTypes(), isFullyKnown) &&
                         !isa<tosa::ResizeOp>(op) && !hasNewOperand))
    return;

  SmallVector<ShapedTypeComponents, 2> shapes;
  auto infer = [&] {
    if (failed(op.inferReturnTypeComponents(
            op->getContext(), op->getLoc(), op->getOperands(),
            op->getDiscardableAttrDictionary(), op->getPropertiesStorage(),
            op->getRegions(), shapes)))
      shapes.clear();
  };
  if (TypeTrial::Error error = TypeTrial::capture(op, infer))
    return (void)rejectInvalid(op, *error);

  for (auto [result, shape] : llvm::zip(op->getResults(), shapes)) {
    auto declared = ValueKnowledge::getKnowledgeFromType(result.getType());
    ValueKnowledge joined = ValueKnowledge::join(
        declared, {shape.hasRank(),
                   shape.hasRank() ? shape.getDims() : ArrayRef<int64_t>(),
                   declared.dtype});
    if (!joined)
      continue;
    if (failed(checkInferred(result, joined.sizes)))
      return;
    if (joined.getType() != result.getType())
      refined.insert(result);
    trial.setType(result, joined.getType());
  }
}

void Refinement::checkUsers() {
  SetVector<Operation *> affected;
  for (auto [value, oldType] : trial.getChanges()) {
    auto argument = dyn_cast<BlockArgument>(value);
    affected.insert(argument ? argument.getOwner()->getParentOp()
                             : value.getDefiningOp());
    for (Operation *user : value.getUsers()) {
      // The pass hands these the refined value, and casts it back for the rest.
      if (isTosa(user) ||
          isa<InferTypeOpInterface, InferShapedTypeOpInterface>(user))
        affected.insert(isa<tosa::YieldOp>(user) ? user->getParentOp() : user);
      else if (argument)
        addUnsupported(reject(refinedArgumentRule, user),
                       "it uses a block argument whose type would change from "
                       "'{0}' to '{1}'",
                       oldType, value.getType())
            .repair("passed the argument through a tosa.identity",
                    shieldOperands<tosa::IdentityOp>);
    }
  }
  for (Operation *op : affected)
    if (!rejected.contains(op) && !hasOneType(op))
      if (TypeTrial::Error error = trial.verify(op))
        (void)rejectInvalid(op, *error);
}

/// Checks all the rules at once, under whichever is the first to be on.
static LogicalResult checkFunction(func::FuncOp function, Checker &checker) {
  if (std::exchange(checker.getCache<Checked>().function, function) == function)
    return success();
  Refinement refinement(checker);
  visitInferredOps(function.getBody(), refinement.trial,
                   [&](auto op) { refinement.refine(op); });
  refinement.checkUsers();
  return success();
}

void harden::populateTosaInferShapesRules(RuleRegistry &rules) {
  for (const Rule *rule : {&rankedRule, &channelsRule, &refinedOpRule,
                           &refinedUserRule, &refinedArgumentRule})
    rules.add(*rule)
        .before({"tosa-infer-shapes"})
        .creates<tensor::TensorDialect>()
        .on<func::FuncOp>(checkFunction);
}
