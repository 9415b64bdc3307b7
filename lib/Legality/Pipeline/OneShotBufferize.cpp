//===- OneShotBufferize.cpp - one-shot-bufferize --------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/OneShotBufferize.h"
#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::bufferization;

bool harden::isBufferized(StringRef dialect, Checker &checker) {
  StringRef filter = checker.getPassOption("dialect-filter").trim("{}");
  return checker.getPassOption("test-analysis-only") != "true" &&
         (filter.empty() ||
          llvm::is_contained(llvm::split(filter, ','), dialect));
}

Value harden::createCopy(OpBuilder &builder, Location loc, Value tensor) {
  return AllocTensorOp::create(builder, loc,
                               cast<RankedTensorType>(tensor.getType()),
                               /*dynamicSizes=*/ValueRange(), /*copy=*/tensor);
}

constexpr Rule layoutRule =
    Rule::precondition("lower-buffer-strided-layout")
        .summary("A tensor of which a view is taken has a buffer with a "
                 "strided layout.")
        .source(
            "The bufferization of reshapes, slices and casts reads the strides "
            "of the source's layout, which any affine map may lack.")
        .remedy("copy the buffer into one with the identity layout")
        .repair("The tensor is copied into a new buffer.")
        .nonLocal();

/// Returns whether `use` only reads or writes elements, whatever their layout.
static bool takesAnyLayout(OpOperand &use) {
  Operation *user = use.getOwner();
  if (isa<tensor::InsertSliceOp, tensor::ParallelInsertSliceOp>(user))
    return use.getOperandNumber() == 0;
  return isa<DestinationStyleOpInterface, AllocTensorOp, ToBufferOp,
             func::ReturnOp, tensor::ConcatOp, tensor::DimOp, tensor::ExtractOp,
             tensor::PadOp, tensor::RankOp>(user) &&
         !isa<LoopLikeOpInterface>(user);
}

/// Returns the use of `tensor` from which its buffer may reach an op that needs
/// strides, or null.
static OpOperand *findUseOfStrides(Value tensor) {
  for (OpOperand &first : tensor.getUses()) {
    llvm::SmallSetVector<OpOperand *, 8> uses;
    uses.insert(&first);
    for (size_t index = 0; index != uses.size(); ++index) {
      OpOperand *use = uses[index];
      if (!takesAnyLayout(*use))
        return &first;
      auto writer = dyn_cast<DestinationStyleOpInterface>(use->getOwner());
      if (writer && writer.isDpsInit(use))
        uses.insert_range(
            llvm::make_pointer_range(writer.getTiedOpResult(use).getUses()));
    }
  }
  return nullptr;
}

static void copyForViews(ToTensorOp op, RewriterBase &rewriter) {
  rewriter.setInsertionPointAfter(op);
  Value copy = createCopy(rewriter, op.getLoc(), op.getResult());
  while (OpOperand *use = findUseOfStrides(op.getResult()))
    rewriter.modifyOpInPlace(use->getOwner(), [&] { use->set(copy); });
}

static LogicalResult checkLayout(ToTensorOp op, Checker &checker) {
  auto buffer = dyn_cast<MemRefType>(op.getBuffer().getType());
  if (!buffer || buffer.isStrided() || !isBufferized("tensor", checker))
    return success();
  OpOperand *use = findUseOfStrides(op.getResult());
  if (!use)
    return success();
  Finding &finding = checker.reject() << "has the buffer " << buffer
                                      << ", whose layout is not strided";
  finding.note(use->getOwner()->getLoc(), "used here");
  // The program may expect to find its writes in that buffer.
  if (op.getWritable() || !isBufferized("bufferization", checker))
    return finding;
  return finding.repair("copied it into a new buffer", copyForViews);
}

constexpr Rule spaceRule =
    Rule::precondition("lower-buffer-boundary-space")
        .summary("A tensor that enters or leaves a function has its buffer in "
                 "the default memory space.")
        .source("`one-shot-bufferize` copies any other into a `memref.alloc` "
                "of the type in the signature, whose dynamic layout that op "
                "cannot make.")
        .remedy("set function-boundary-type-conversion=identity-layout-map")
        .repair("The tensor is copied into the default memory space.")
        .nonLocal();

/// Returns the values whose buffers may take their memory space from `use`.
static SmallVector<Value> getHeirs(OpOperand &use) {
  Operation *user = use.getOwner();
  if (auto alloc = dyn_cast<AllocTensorOp>(user);
      alloc && alloc.getMemorySpace())
    return {};
  SmallVector<Value> heirs;
  if (user->hasTrait<OpTrait::IsTerminator>()) {
    llvm::append_range(heirs, user->getParentOp()->getResults());
    // Where branches join, the pass compares their spaces itself.
    for (Block *successor : user->getSuccessors())
      if (successor->getSinglePredecessor())
        llvm::append_range(heirs, successor->getArguments());
  } else if (auto writer = dyn_cast<DestinationStyleOpInterface>(user);
             !writer || writer.isDpsInit(&use)) {
    llvm::append_range(heirs, user->getResults());
    for (Region &region : user->getRegions())
      llvm::append_range(heirs, region.getArguments());
  }
  llvm::erase_if(heirs,
                 [](Value heir) { return !isa<TensorType>(heir.getType()); });
  return heirs;
}

/// Returns the operands of calls and returns that may get the memory space of
/// the result of `op`.
static SmallVector<OpOperand *> findBoundaries(Operation *op) {
  SmallVector<OpOperand *> boundaries;
  llvm::SmallSetVector<Value, 8> tensors;
  tensors.insert(op->getResult(0));
  for (size_t index = 0; index != tensors.size(); ++index)
    for (OpOperand &use : Value(tensors[index]).getUses()) {
      if (!isa<func::CallOp, func::ReturnOp>(use.getOwner()))
        tensors.insert_range(getHeirs(use));
      else if (isa<RankedTensorType>(use.get().getType()))
        boundaries.push_back(&use);
    }
  return boundaries;
}

static void copyAtBoundaries(Operation *op, RewriterBase &rewriter) {
  for (OpOperand *use : findBoundaries(op)) {
    rewriter.setInsertionPoint(use->getOwner());
    Value copy = createCopy(rewriter, use->getOwner()->getLoc(), use->get());
    copy.getDefiningOp<AllocTensorOp>().setMemorySpaceAttr(
        rewriter.getI64IntegerAttr(0));
    rewriter.modifyOpInPlace(use->getOwner(), [&] { use->set(copy); });
  }
}

static LogicalResult checkSpace(Operation *op, Attribute space,
                                Checker &checker) {
  auto number = dyn_cast_if_present<IntegerAttr>(space);
  if (!space || (number && number.getValue().isZero()) ||
      checker.getPassOption("bufferize-function-boundaries") != "true" ||
      checker.getPassOption("function-boundary-type-conversion") ==
          "identity-layout-map" ||
      checker.getPassOption("use-encoding-for-memory-space") == "true" ||
      !isBufferized("func", checker) || !isBufferized("bufferization", checker))
    return success();
  SmallVector<OpOperand *> boundaries = findBoundaries(op);
  if (boundaries.empty())
    return success();
  return (checker.reject().repair("copied it into the default space",
                                  copyAtBoundaries)
          << "has a buffer in the memory space " << space
          << ", which leaves the function")
      .note(boundaries.front()->getOwner()->getLoc(), "here");
}

constexpr Rule yieldRule =
    Rule::precondition("lower-buffer-yielded-view")
        .summary("A loop yields a view from outside it only as a copy.")
        .source(
            "`one-shot-bufferize` copies whatever a loop yields from outside. "
            "But where it has put a copy in the place of a view, it does "
            "not know the new value, and the result of the loop shares "
            "that buffer.")
        .remedy("yield a 'bufferization.alloc_tensor' that copies the view")
        .repair("The loop yields a copy.")
        .nonLocal();

static bool isOuterView(Value value, Operation *loop) {
  Operation *view = value.getDefiningOp();
  return isa_and_present<tensor::CastOp, tensor::CollapseShapeOp,
                         tensor::ExpandShapeOp, tensor::ExtractSliceOp,
                         tensor::ReshapeOp>(view) &&
         isa<RankedTensorType>(value.getType()) && !loop->isAncestor(view);
}

static void copyOuterViews(Operation *yield, RewriterBase &rewriter) {
  for (OpOperand &operand : yield->getOpOperands()) {
    if (!isOuterView(operand.get(), yield->getParentOp()))
      continue;
    Value copy = createCopy(rewriter, yield->getLoc(), operand.get());
    rewriter.modifyOpInPlace(yield, [&] { operand.set(copy); });
  }
}

/// Without the option, the pass refuses such a loop.
static LogicalResult checkYield(Operation *op, Checker &checker) {
  Operation *loop = op->getParentOp();
  if (!isa<scf::ForOp, scf::WhileOp>(loop) ||
      llvm::none_of(op->getOperands(),
                    [&](Value value) { return isOuterView(value, loop); }) ||
      checker.getPassOption("allow-return-allocs-from-loops") != "true" ||
      checker.getPassOption("copy-before-write") == "true" ||
      !isBufferized("scf", checker) || !isBufferized("bufferization", checker))
    return success();
  return checker.reject().repair("yielded a copy", copyOuterViews)
         << "yields a view from outside the loop";
}

constexpr Rule unrankedCallRule =
    Rule::precondition("lower-buffer-unranked-call")
        .summary(
            "An unranked result of one call reaches another through a cast.")
        .source("`one-shot-bufferize` gives a function the ranked type of the "
                "buffer that it returns. It then casts that to the parameter "
                "of the next call as if the parameter were ranked too.")
        .remedy("set function-boundary-type-conversion=identity-layout-map")
        .repair("The operand goes through a `tensor.cast` that changes "
                "nothing, and that becomes the cast of the buffer.")
        .nonLocal();

static bool isUnrankedResult(Value value) {
  return isa<UnrankedTensorType>(value.getType()) &&
         value.getDefiningOp<func::CallOp>();
}

static void castUnrankedResults(func::CallOp op, RewriterBase &rewriter) {
  for (OpOperand &operand : op->getOpOperands()) {
    Value value = operand.get();
    if (!isUnrankedResult(value))
      continue;
    Value same =
        tensor::CastOp::create(rewriter, op.getLoc(), value.getType(), value);
    rewriter.modifyOpInPlace(op, [&] { operand.set(same); });
  }
}

static LogicalResult checkUnrankedCall(func::CallOp op, Checker &checker) {
  if (llvm::none_of(op.getOperands(), isUnrankedResult) ||
      checker.getPassOption("bufferize-function-boundaries") != "true" ||
      checker.getPassOption("function-boundary-type-conversion") !=
          "infer-layout-map" ||
      !isBufferized("func", checker) || !isBufferized("tensor", checker))
    return success();
  return checker.reject().repair("cast it", castUnrankedResults)
         << "passes on an unranked result, whose buffer may be ranked";
}

void harden::populateOneShotBufferizeRules(RuleRegistry &rules) {
  rules.add(unrankedCallRule)
      .before(oneShotBufferize)
      .creates<tensor::TensorDialect>()
      .on<func::CallOp>(checkUnrankedCall);
  rules.add(yieldRule)
      .before(oneShotBufferize)
      .onOps(opNames<scf::ConditionOp, scf::YieldOp>(), checkYield);
  rules.add(layoutRule).before(oneShotBufferize).on<ToTensorOp>(checkLayout);
  rules.add(spaceRule)
      .before(oneShotBufferize)
      .on<AllocTensorOp>([](AllocTensorOp op, Checker &checker) {
        return checkSpace(op, op.getMemorySpaceAttr(), checker);
      })
      .on<ToTensorOp>([](ToTensorOp op, Checker &checker) {
        auto buffer = dyn_cast<BaseMemRefType>(op.getBuffer().getType());
        return checkSpace(op, buffer ? buffer.getMemorySpace() : nullptr,
                          checker);
      });
}
