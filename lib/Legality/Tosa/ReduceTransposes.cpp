//===- ReduceTransposes.cpp - Hoisted transposes --------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The preconditions of `tosa-reduce-transposes`. The pass takes each transpose
// whose fan-in is elementwise ops over constants, reshapes and transposes, and
// builds a transposed copy of that fan-in. It does not look through a
// `tosa.identity`, so that is the repair for any op that it would copy wrongly.
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/OperandChecks.h"
#include "Legality/Tosa/TosaBuilder.h"
#include "Legality/Tosa/TosaLegality.h"
#include "Support/CheckedSize.h"
#include "Support/Walk.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/DenseSet.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

constexpr Rule hoistRule =
    Rule::precondition("lower-hoisted-transpose")
        .summary(
            "No transpose is hoisted through a `negate`, or into a "
            "constant that is quantized or has too many elements to count.")
        .source("`tosa-reduce-transposes` permutes the zero points of a "
                "`negate` as if they were data, and rebuilds a quantized "
                "constant with its storage type. It fails with no error if a "
                "constant's element count wraps to 0 or less.")
        .remedy("put a tosa.identity after the op, which the pass does not "
                "look through")
        .repair("A `tosa.identity` after the op keeps the transpose where it "
                "is.")
        .nonLocal();

static bool isElementwise(Operation *op) {
  return isa<MulOp>(op) ||
         op->hasTrait<OpTrait::tosa::TosaElementwiseOperator>();
}

/// Returns the operands of the elementwise `op` that the pass follows.
static OperandRange getFollowed(Operation *op) {
  return op->getOperands().drop_back(isa<MulOp>(op) ? 1 : 0);
}

namespace {
/// The ops that the pass may copy.
struct FanIns {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(FanIns)

  void collect(Operation *root);

  std::optional<DenseSet<Operation *>> ops;
};
} // namespace

void FanIns::collect(Operation *root) {
  // The pass gives up on a fan-in that holds one of these.
  DenseSet<Operation *> barriers = {nullptr};
  auto isBarrier = [&](Value value) {
    return barriers.contains(value.getDefiningOp());
  };
  SmallVector<Value> worklist;
  forEachOp(root, [&](Operation *op) {
    bool isCopied = isElementwise(op)
                        ? llvm::none_of(getFollowed(op), isBarrier)
                        : isa<ConstOp, ReshapeOp, TransposeOp>(op);
    if (!isCopied || !isa<RankedTensorType>(op->getResult(0).getType()))
      barriers.insert(op);
    else if (auto transpose = dyn_cast<TransposeOp>(op);
             transpose && !llvm::is_sorted(transpose.getPerms()))
      worklist.push_back(transpose.getInput1());
  });

  ops.emplace();
  while (!worklist.empty()) {
    Value value = worklist.pop_back_val();
    Operation *op = value.getDefiningOp();
    // The repair of a negate hides all that feeds it.
    if (!isBarrier(value) && ops->insert(op).second && isElementwise(op) &&
        !isa<NegateOp>(op))
      llvm::append_range(worklist, getFollowed(op));
  }
}

static bool isLeftAlone(Operation *op, Checker &checker) {
  if (!op->getParentRegion()->hasOneBlock() &&
      op->getParentOp() == checker.getRoot())
    return true;
  auto &fanIns = checker.getCache<FanIns>();
  if (!fanIns.ops)
    fanIns.collect(checker.getRoot());
  return !fanIns.ops->contains(op);
}

static void hideResult(Operation *op, RewriterBase &rewriter) {
  TosaBuilder(op, rewriter)
      .retypeResult<IdentityOp>(op->getResult(0).getType());
}

/// Rejects `op` if the pass may copy it, for a reason that takes the arguments
/// of `llvm::formatv`.
template <typename... Ts>
static LogicalResult rejectIfCopied(Operation *op, Checker &checker,
                                    Ts &&...reason) {
  if (isLeftAlone(op, checker))
    return success();
  return rejectUnsupported(checker, std::forward<Ts>(reason)...)
      .repair("put a tosa.identity after it", hideResult);
}

static LogicalResult checkInputRanked(ReshapeOp op, Checker &checker) {
  if (op.getInput1().getType().hasRank())
    return success();
  return rejectIfCopied(op, checker, "the input has the unranked type '{0}'",
                        op.getInput1().getType());
}

/// The input takes the place of the transpose, and the verifier of a broadcast
/// then goes by the other operands alone.
static LogicalResult checkBroadcastInput(TransposeOp op, Checker &checker) {
  auto broadcasts = [](Operation *user) {
    return isElementwise(user) &&
           !llvm::all_equal(getFollowed(user).getTypes());
  };
  if (op.getInput1().getType().hasRank() ||
      llvm::none_of(op->getUsers(), broadcasts))
    return success();
  return rejectIfCopied(op, checker, "the input has the unranked type '{0}'",
                        op.getInput1().getType());
}

/// The pass moves the raw bytes of a constant.
static LogicalResult checkWholeBytes(ConstOp op, Checker &checker) {
  auto values = dyn_cast<DenseElementsAttr>(op.getValues());
  Type type = op.getValues().getElementType();
  if (!values || (type.isIntOrFloat() &&
                  (values.isSplat() || type.getIntOrFloatBitWidth() % 8 == 0)))
    return success();
  return rejectIfCopied(op, checker,
                        "a transpose would be folded into values of type "
                        "'{0}', which are not numbers of whole bytes",
                        type);
}

static LogicalResult checkConstant(ConstOp op, Checker &checker) {
  auto values = dyn_cast<DenseElementsAttr>(op.getValues());
  if (!values)
    return success();
  // The pass lets the count wrap, and gives up unless it is positive.
  if (static_cast<int64_t>(getWrappedProduct(values.getType().getShape())) <= 0)
    return rejectIfCopied(op, checker,
                          "a transpose would be folded into it, but its "
                          "element count overflows 64 bits");
  // The pass sees that the copy cannot stand for a transpose of the constant.
  if (values.getElementType() == op.getType().getElementType() ||
      llvm::none_of(op->getUsers(), isElementwise))
    return success();
  return rejectIfCopied(
      op, checker,
      "a transpose would be folded into it, and its quantized type lost");
}

static LogicalResult checkNegate(NegateOp op, Checker &checker) {
  return rejectIfCopied(
      op, checker,
      "a transpose would be hoisted through it, and into its zero points");
}

void harden::populateTosaReduceTransposesRules(RuleRegistry &rules) {
  PassRules pass(rules, "tosa-reduce-transposes");
  pass.stops(rankedRule)
      .on<ReshapeOp>(checkInputRanked)
      .on<TransposeOp>(checkBroadcastInput);
  pass.stops(elementTypeRule).on<ConstOp>(checkWholeBytes);
  pass.stops(hoistRule).on<ConstOp>(checkConstant).on<NegateOp>(checkNegate);
}
