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
// builds a transposed copy of that fan-in. Some ops break it right there. It
// then keeps a copy only if the original goes dead, so an op that is copied
// wrongly matters only then. The analysis follows both steps.
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/FunctionAnalysis.h"
#include "Legality/Tosa/OperandChecks.h"
#include "Legality/Tosa/TosaLegality.h"
#include "Support/CheckedSize.h"
#include "Support/DeadOps.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Tosa/Utils/ConversionUtils.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;
using namespace mlir::harden;
using tosa::TransposeOp;

constexpr StringRef passName = "tosa-reduce-transposes";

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
        .nonLocal();

static bool isSource(Operation *op) {
  return isa<tosa::ConstOp, tosa::ReshapeOp, TransposeOp>(op);
}

static bool isElementwise(Operation *op) {
  return isa<tosa::MulOp>(op) ||
         op->hasTrait<OpTrait::tosa::TosaElementwiseOperator>();
}

/// Returns the operands of `op` that the pass follows.
static OperandRange getFollowed(Operation *op) {
  if (!isElementwise(op))
    return op->getOperands().take_front(0);
  return op->getOperands().drop_back(isa<tosa::MulOp>(op) ? 1 : 0);
}

static bool areInverse(ArrayRef<int32_t> first, ArrayRef<int32_t> second) {
  return first.size() == second.size() &&
         llvm::all_of(llvm::enumerate(first), [&](auto it) {
           return static_cast<size_t>(second[it.value()]) == it.index();
         });
}

/// Returns whether `accept` holds for all of the fan-in of `value`. It is asked
/// about operands before their users, and once in the life of `verdicts`.
static bool acceptsFanIn(Value value, DenseMap<Operation *, bool> &verdicts,
                         function_ref<bool(Operation *)> accept) {
  // An op counts as refused until it is done, which also ends a cycle.
  SmallVector<std::pair<Operation *, unsigned>> stack;
  auto enter = [&](Value next) {
    Operation *op = next.getDefiningOp();
    if (!op)
      return false;
    auto [it, isNew] = verdicts.try_emplace(op, false);
    if (isNew)
      stack.emplace_back(op, 0);
    return isNew || it->second;
  };

  if (!enter(value))
    return false;
  while (!stack.empty()) {
    auto [op, index] = stack.back();
    if (OperandRange followed = getFollowed(op); index < followed.size()) {
      ++stack.back().second;
      if (!enter(followed[index]))
        return false;
      continue;
    }
    if (!accept(op))
      return false;
    verdicts[op] = true;
    stack.pop_back();
  }
  return true;
}

//===----------------------------------------------------------------------===//
// Single ops
//===----------------------------------------------------------------------===//

/// Returns the values of `op` if it is a dense constant, or null.
static DenseElementsAttr getDenseValues(Operation *op) {
  auto constant = dyn_cast<tosa::ConstOp>(op);
  return constant ? dyn_cast<DenseElementsAttr>(constant.getValues()) : nullptr;
}

/// The pass moves the raw bytes of a constant.
static bool lacksWholeBytes(Operation *op) {
  DenseElementsAttr values = getDenseValues(op);
  if (!values)
    return false;
  Type type = values.getElementType();
  return !type.isIntOrFloat() ||
         (!values.isSplat() && type.getIntOrFloatBitWidth() % 8 != 0);
}

static void checkWholeBytes(Operation *op, Checker &checker) {
  if (lacksWholeBytes(op))
    addUnsupported(checker.reject(elementTypeRule, op),
                   "a transpose would be folded into values of type '{0}', "
                   "which are not numbers of whole bytes",
                   getDenseValues(op).getElementType())
        .remedy("put a tosa.identity after the constant, which the pass does "
                "not look through");
}

/// The pass lets the count wrap, and gives up unless it is positive.
static bool isUncountable(Operation *op) {
  DenseElementsAttr values = getDenseValues(op);
  return values && static_cast<int64_t>(
                       getWrappedProduct(values.getType().getShape())) <= 0;
}

static bool isQuantizedConstant(Operation *op) {
  auto constant = dyn_cast<tosa::ConstOp>(op);
  return constant && constant.getValues().getElementType() !=
                         getElementTypeOrSelf(constant.getType());
}

static void checkCopyIsValid(Operation *op, Checker &checker) {
  if (isa<tosa::NegateOp>(op))
    addUnsupported(
        checker.reject(hoistRule, op),
        "a transpose would be hoisted through it, and into its zero points");
  else if (isQuantizedConstant(op))
    addUnsupported(
        checker.reject(hoistRule, op),
        "a transpose would be folded into it, and its quantized type lost");
}

static bool isCopiedWrongly(Operation *op) {
  return lacksWholeBytes(op) || isa<tosa::NegateOp>(op) ||
         isQuantizedConstant(op);
}

/// Returns whether `op` spreads a vector over axes of size 1.
static bool isFoldable(tosa::ReshapeOp op) {
  auto input = cast<RankedTensorType>(op.getInput1().getType());
  ArrayRef<int64_t> shape = cast<RankedTensorType>(op.getType()).getShape();
  size_t ones = llvm::count(shape, 1);
  return input.getRank() == 1 &&
         (ones + 1 == shape.size() ||
          (ones == shape.size() && input.getDimSize(0) == 1)) &&
         op.getShape().getDefiningOp<tosa::ConstShapeOp>();
}

/// Returns whether the copy of the input of `op` has the type of its result.
static bool hasMatchingCopy(TransposeOp op) {
  Operation *input = op.getInput1().getDefiningOp();
  if (auto inverse = dyn_cast<TransposeOp>(input))
    return inverse.getInput1().getType() == op.getType();
  auto type = cast<RankedTensorType>(op.getInput1().getType());
  return !isQuantizedConstant(input) &&
         op.getType() ==
             RankedTensorType::get(
                 tosa::applyTOSAPermutation(type.getShape(), op.getPerms()),
                 type.getElementType());
}

/// Returns whether the result of `op` outlives the pass. An inverse transpose
/// is replaced by the input of `op`, but a third one would be by `op` itself.
static bool staysLive(TransposeOp op, DeadOpFinder &deadOps) {
  return !llvm::all_of(op->getUsers(), [&](Operation *user) {
    auto next = dyn_cast<TransposeOp>(user);
    return (next && areInverse(op.getPerms(), next.getPerms()) &&
            llvm::none_of(next->getUsers(), llvm::IsaPred<TransposeOp>)) ||
           deadOps.isDead(user);
  });
}

//===----------------------------------------------------------------------===//
// The analysis
//===----------------------------------------------------------------------===//

namespace {
/// The transposes with one permutation, which share their copies.
struct Group {
  DenseMap<Operation *, bool> canCopy;
  /// The ops that have a copy, operands first.
  SmallVector<Operation *> copied;
  /// The transposes that a copy could replace.
  SmallVector<TransposeOp> candidates;
};

class Hoisting {
public:
  explicit Hoisting(Checker &checker) : checker(checker) {}

  /// Follows the pass as it copies the fan-in of `op`.
  void copyFanIn(TransposeOp op);
  /// Follows the pass as it decides which copies to keep.
  void keepCopies();

private:
  bool copy(Operation *op, ArrayRef<int32_t> perms);
  void dropSharedCandidates(Group &group, ArrayRef<int32_t> perms) const;

  Checker &checker;
  DenseMap<Operation *, bool> isHoistable;
  llvm::MapVector<ArrayRef<int32_t>, Group> groups;
  /// The ops that a copy uses, and that therefore do not go dead.
  DenseSet<Operation *> usedByCopy;
};
} // namespace

bool Hoisting::copy(Operation *op, ArrayRef<int32_t> perms) {
  if (auto transpose = dyn_cast<TransposeOp>(op))
    return areInverse(perms, transpose.getPerms());

  if (auto reshape = dyn_cast<tosa::ReshapeOp>(op)) {
    if (reshape.getInput1().getType().hasRank())
      return isFoldable(reshape);
    addUnsupported(checker.reject(rankedRule, op),
                   "the input has the unranked type '{0}'",
                   reshape.getInput1().getType());
    return false;
  }

  if (auto constant = dyn_cast<tosa::ConstOp>(op)) {
    if (!constant.getValues().getElementType().isIntOrFloat())
      checkWholeBytes(op, checker);
    if (isUncountable(op))
      addUnsupported(checker.reject(hoistRule, op),
                     "a transpose would be folded into it, but its element "
                     "count overflows 64 bits");
    return isa<DenseElementsAttr>(constant.getValues());
  }

  for (Value operand : getFollowed(op))
    if (auto transpose = operand.getDefiningOp<TransposeOp>())
      usedByCopy.insert(transpose.getInput1().getDefiningOp());
  return true;
}

void Hoisting::copyFanIn(TransposeOp op) {
  ArrayRef<int32_t> perms = op.getPerms();
  if (!isa<RankedTensorType>(op.getType()) || llvm::is_sorted(perms) ||
      !acceptsFanIn(op.getInput1(), isHoistable, [](Operation *next) {
        return (isSource(next) || isElementwise(next)) &&
               isa<RankedTensorType>(next->getResult(0).getType());
      }))
    return;

  Group &group = groups[perms];
  auto copyOne = [&](Operation *next) {
    if (!copy(next, perms))
      return false;
    group.copied.push_back(next);
    return true;
  };
  if (acceptsFanIn(op.getInput1(), group.canCopy, copyOne) &&
      hasMatchingCopy(op))
    group.candidates.push_back(op);
}

/// Returns the fan-in of the candidates of `group`.
static DenseSet<Operation *> getFanIn(const Group &group) {
  DenseSet<Operation *> fanIn;
  for (TransposeOp candidate : group.candidates)
    fanIn.insert(candidate.getInput1().getDefiningOp());
  for (Operation *op : llvm::reverse(group.copied))
    if (fanIn.contains(op))
      for (Value operand : getFollowed(op))
        fanIn.insert(operand.getDefiningOp());
  return fanIn;
}

/// Drops the candidates with an op in their fan-in that something else needs.
void Hoisting::dropSharedCandidates(Group &group,
                                    ArrayRef<int32_t> perms) const {
  for (size_t before = 0; before != group.candidates.size();) {
    before = group.candidates.size();
    DenseSet<Operation *> fanIn = getFanIn(group), shared;
    auto isOutside = [&](Operation *user) {
      auto transpose = dyn_cast<TransposeOp>(user);
      return transpose ? transpose.getPerms() != perms : !fanIn.contains(user);
    };
    auto isShared = [&](Value value) {
      return shared.contains(value.getDefiningOp());
    };
    for (Operation *op : group.copied)
      if (!isa<tosa::ConstOp>(op) &&
          (usedByCopy.contains(op) || llvm::any_of(op->getUsers(), isOutside) ||
           llvm::any_of(getFollowed(op), isShared)))
        shared.insert(op);
    llvm::erase_if(group.candidates,
                   [&](TransposeOp op) { return isShared(op.getInput1()); });
  }
}

void Hoisting::keepCopies() {
  DeadOpFinder deadOps;
  for (auto &[perms, group] : groups) {
    if (llvm::none_of(group.copied, isCopiedWrongly))
      continue;
    dropSharedCandidates(group, perms);
    llvm::erase_if(group.candidates,
                   [&](TransposeOp op) { return !staysLive(op, deadOps); });
    for (Operation *op : getFanIn(group)) {
      checkWholeBytes(op, checker);
      checkCopyIsValid(op, checker);
    }
  }
}

static void analyze(func::FuncOp function, Checker &checker) {
  if (!function.getBody().hasOneBlock())
    return;
  Hoisting hoisting(checker);
  function.walk([&](TransposeOp op) { hoisting.copyFanIn(op); });
  hoisting.keepCopies();
}

void harden::populateTosaReduceTransposesRules(RuleRegistry &rules) {
  rules.add(rankedRule)
      .before(passName)
      .onOps(opNames<tosa::ReshapeOp>(),
             analyzeOnce(analyze, [](Operation *op) {
               return isa<UnrankedTensorType>(op->getOperand(0).getType());
             }));
  rules.add(elementTypeRule)
      .before(passName)
      .onOps(opNames<tosa::ConstOp>(), analyzeOnce(analyze, isCopiedWrongly));
  rules.add(hoistRule).before(passName).onOps(
      opNames<tosa::ConstOp, tosa::NegateOp>(),
      analyzeOnce(analyze, [](Operation *op) {
        return isCopiedWrongly(op) || isUncountable(op);
      }));
}
