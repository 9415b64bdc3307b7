//===- IntRanges.cpp - int-range-optimizations ----------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/WrapMethod.h"
#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/DialectRegistry.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/Utils/InferIntRangeCommon.h"

using namespace mlir;
using namespace mlir::harden;
using affine::AffineApplyOp;
using Model = InferIntRangeInterface::Concept;

constexpr Rule emptyRule =
    Rule::precondition("lower-arith-empty-range")
        .summary("An integer constant whose range is inferred has an element.")
        .source("`int-range-optimizations` joins the ranges of the elements, "
                "and reads the result even if there are none.")
        .remedy("use 'tensor.empty'")
        .repair("The constant becomes a `tensor.empty`.");

static void makeEmpty(arith::ConstantOp op, RewriterBase &rewriter) {
  rewriter.replaceOpWithNewOp<tensor::EmptyOp>(op, op.getType(), ValueRange());
}

static LogicalResult checkHasElements(arith::ConstantOp op, Checker &checker) {
  auto elements = dyn_cast<DenseIntElementsAttr>(op.getValue());
  if (!elements || elements.isSplat() || !elements.empty())
    return success();
  Finding &finding = checker.reject() << "has no element to take a range from";
  if (!isa<RankedTensorType>(op.getType()))
    return finding;
  return finding.repair("made it a 'tensor.empty'", makeEmpty);
}

constexpr Rule divisorRule =
    Rule::precondition("lower-affine-divisor-range")
        .summary("The range of a divisor in an `affine.apply` does not end "
                 "at 0.")
        .source("Such an op is valid IR, undefined only if executed. "
                "`int-range-optimizations` divides by both ends of the range.")
        .remedy("correct the divisor if the op can be executed")
        .repair("The result may have any value. This holds for each divisor "
                "whose range ends at 0, and even if the rule is off, since "
                "stock has no result.")
        .nonLocal();

static bool dividesByZero(AffineMap map, ArrayRef<ConstantIntRanges> ranges) {
  // The walk gets to the divisions within a divisor first.
  WalkResult search = map.getResult(0).walk([&](AffineExpr term) {
    if (term.getKind() != AffineExprKind::CeilDiv &&
        term.getKind() != AffineExprKind::FloorDiv)
      return WalkResult::advance();
    ConstantIntRanges divisor =
        intrange::inferAffineExpr(cast<AffineBinaryOpExpr>(term).getRHS(),
                                  ranges.take_front(map.getNumDims()),
                                  ranges.drop_front(map.getNumDims()));
    return divisor.smax().isZero() ? WalkResult::interrupt()
                                   : WalkResult::advance();
  });
  return search.wasInterrupted();
}

static ConstantIntRanges getWholeRange() {
  return ConstantIntRanges::maxRange(IndexType::kInternalStorageBitWidth);
}

/// Reports what the constants alone show.
static LogicalResult checkDivisors(AffineApplyOp op, Checker &checker) {
  auto ranges = llvm::map_to_vector(op.getOperands(), [](Value operand) {
    APInt constant;
    return matchPattern(operand, m_ConstantInt(&constant))
               ? ConstantIntRanges::constant(constant)
               : getWholeRange();
  });
  if (!dividesByZero(op.getMap(), ranges))
    return success();
  return checker.reject().repair({"assumed nothing of the result", nullptr,
                                  /*isOnRequest=*/false, Repair::DuringPass})
         << "has a divisor that is at most 0";
}

static void inferRange(decltype(Model::inferResultRanges) stock,
                       const Model *model, Operation *op,
                       ArrayRef<ConstantIntRanges> ranges,
                       SetIntRangeFn setRange) {
  if (dividesByZero(cast<AffineApplyOp>(op).getMap(), ranges))
    setRange(op->getResult(0), getWholeRange());
  else
    stock(model, op, ranges, setRange);
}

constexpr Rule forallRule =
    Rule::precondition("lower-forall-result-range")
        .summary("An integer result of an `scf.forall` has a range before it "
                 "is joined with another value.")
        .source("`int-range-optimizations` gives the result no range, and so "
                "takes it for whatever it is joined with.")
        .remedy("put a 'tensor.cast' to the same type on the result")
        .repair("The result gets such a cast, which may have any value and "
                "which the pass then folds away.")
        .nonLocal();

/// Returns whether `result`, or a value whose range follows from it, may flow
/// into the same value as another does.
static bool isJoined(Value result) {
  llvm::SmallSetVector<Operation *, 8> users;
  users.insert_range(result.getUsers());
  for (size_t index = 0; index != users.size(); ++index) {
    Operation *user = users[index];
    auto function = dyn_cast<FunctionOpInterface>(user->getParentOp());
    bool leavesModule = function && function.isPublic() &&
                        user->hasTrait<OpTrait::ReturnLike>();
    if (isa<arith::SelectOp, CallOpInterface, RegionBranchOpInterface>(user) ||
        (user->hasTrait<OpTrait::IsTerminator>() && !leavesModule))
      return true;
    if (isa<InferIntRangeInterface>(user))
      users.insert_range(user->getUsers());
  }
  return false;
}

static bool needsRange(Value result) {
  return getElementTypeOrSelf(result).isIntOrIndex() && isJoined(result);
}

static void castResults(scf::ForallOp op, RewriterBase &rewriter) {
  rewriter.setInsertionPointAfter(op);
  for (Value result : llvm::make_filter_range(op.getResults(), needsRange)) {
    auto copy =
        tensor::CastOp::create(rewriter, op.getLoc(), result.getType(), result);
    rewriter.replaceAllUsesExcept(result, copy, copy);
  }
}

static LogicalResult checkResults(scf::ForallOp op, Checker &checker) {
  if (llvm::none_of(op.getResults(), needsRange))
    return success();
  return checker.reject().repair("cast the result", castResults)
         << "has a result that would take the range of another value";
}

void harden::populateIntRangeRules(RuleRegistry &rules) {
  constexpr StringRef pass = "int-range-optimizations";
  rules.add(emptyRule)
      .before(pass)
      .creates<tensor::TensorDialect>()
      .on<arith::ConstantOp>(checkHasElements);
  rules.add(forallRule)
      .before(pass)
      .creates<tensor::TensorDialect>()
      .on<scf::ForallOp>(checkResults);
  rules.add(divisorRule).before(pass).on<AffineApplyOp>(checkDivisors);
}

void harden::registerIntRangeModels(DialectRegistry &registry) {
  registry.addExtension(+[](MLIRContext *context, affine::AffineDialect *) {
    OperationName name(AffineApplyOp::getOperationName(), context);
    if (Model *model = name.getInterface<InferIntRangeInterface>())
      wrapMethod<inferRange>(model->inferResultRanges);
  });
}
