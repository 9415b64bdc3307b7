//===- ConvertToLLVM.cpp - convert-to-llvm --------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/LinalgOpNames.h"
#include "Legality/Pipeline/PipelineLegality.h"
#include "Support/Constants.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::harden;

constexpr StringRef convertToLLVM = "convert-to-llvm";

/// Returns whether the options of the pass let it convert the ops of `dialect`.
static bool isConverted(StringRef dialect, Checker &checker) {
  StringRef filter = checker.getPassOption("filter-dialects").trim("{}");
  return filter.empty() ||
         llvm::is_contained(llvm::split(filter, ','), dialect);
}

static bool isOpConverted(Operation *op, Checker &checker) {
  return isConverted(op->getName().getDialectNamespace(), checker);
}

constexpr Rule contractionRule =
    Rule::precondition("lower-linalg-contraction")
        .summary(
            "No contraction of Linalg is left when Arith is converted to LLVM.")
        .source("The conversion rewrites the body of the op, in which the "
                "verifier then looks for Arith ops.")
        .remedy("run 'one-shot-bufferize' and 'convert-linalg-to-loops' first");

static LogicalResult checkContraction(Operation *op, Checker &checker) {
  if (!isa<linalg::ContractionOpInterface>(op) ||
      !isConverted("arith", checker))
    return success();
  return checker.reject() << "has not been lowered to loops";
}

constexpr Rule bufferCastRule =
    Rule::precondition("lower-arith-buffer-cast")
        .summary("An index cast that is converted to LLVM takes no buffer.")
        .source("`one-shot-bufferize` turns the cast of a tensor into the cast "
                "of a buffer, which the conversion takes for an integer.")
        .remedy(
            "run 'convert-elementwise-to-linalg' before 'one-shot-bufferize'");

static LogicalResult checkBufferCast(Operation *op, Checker &checker) {
  auto from = dyn_cast<BaseMemRefType>(op->getOperand(0).getType());
  // Elements of the same width need no op.
  if (!from || from.getElementType().isInteger(64) ||
      getElementTypeOrSelf(op->getResult(0)).isInteger(64))
    return success();
  return checker.reject() << "would have to convert each element of " << from;
}

constexpr Rule smallFloatRule =
    Rule::precondition("lower-arith-small-float")
        .summary(
            "An integer is converted to a float that the LLVM dialect has.")
        .source("A float of 8 bits or fewer becomes an integer type. The "
                "conversion leaves other ops on it alone, but makes an "
                "`llvm.sitofp` to that integer.")
        .remedy("run 'convert-arith-to-apfloat' first");

static LogicalResult checkSmallFloat(arith::SIToFPOp op, Checker &checker) {
  Type element = getElementTypeOrSelf(op.getType());
  if (isa<TensorType>(op.getType()) || element.getIntOrFloatBitWidth() > 8)
    return success();
  return checker.reject() << "converts to " << element
                          << ", which LLVM does not have";
}

constexpr Rule reshapeRule =
    Rule::precondition("lower-memref-reshape-result")
        .summary("A `memref.reshape` whose shape has a static length has a "
                 "result that the conversion to LLVM can build.")
        .source("The conversion takes such a result for ranked. It loads each "
                "dynamic size in a way that `convert-to-llvm` cannot legalize, "
                "so that this pass leaves the op behind and succeeds.")
        .remedy("run 'memref-expand' first")
        .repair("The op becomes a `memref.reinterpret_cast` with the sizes "
                "that it loads.");

static void loadSizes(memref::ReshapeOp op, RewriterBase &rewriter) {
  Location loc = op.getLoc();
  BaseMemRefType type = op.getResult().getType();
  int64_t rank = op.getShape().getType().getDimSize(0);
  SmallVector<OpFoldResult> sizes(rank), strides(rank);
  Value stride = arith::ConstantIndexOp::create(rewriter, loc, 1);
  for (int64_t dim : llvm::reverse(llvm::seq(rank))) {
    Value index = arith::ConstantIndexOp::create(rewriter, loc, dim);
    Value size = getValueOrCreateCastToIndexLike(
        rewriter, loc, rewriter.getIndexType(),
        memref::LoadOp::create(rewriter, loc, op.getShape(), index));
    sizes[dim] = size;
    strides[dim] = stride;
    stride = arith::MulIOp::create(rewriter, loc, stride, size);
  }
  SmallVector<int64_t> unknown(rank, ShapedType::kDynamic);
  auto dynamic = MemRefType::get(
      unknown, type.getElementType(),
      StridedLayoutAttr::get(op.getContext(), /*offset=*/0, unknown),
      type.getMemorySpace());
  Value view = memref::ReinterpretCastOp::create(
      rewriter, loc, dynamic, op.getSource(), rewriter.getIndexAttr(0), sizes,
      strides);
  rewriter.replaceOpWithNewOp<memref::CastOp>(op, type, view);
}

static LogicalResult checkReshape(memref::ReshapeOp op, Checker &checker) {
  BaseMemRefType type = op.getResult().getType();
  if (type.hasStaticShape() || !op.getShape().getType().hasStaticShape() ||
      (type.hasRank() && checker.getPassName() != convertToLLVM))
    return success();
  return checker.reject().repair("rewrote it as a 'memref.reinterpret_cast'",
                                 loadSizes)
         << "has a shape of static length, but the result " << type;
}

constexpr Rule scalarRule =
    Rule::precondition("lower-memref-scalar-resource")
        .summary("A global of rank 0 that is converted to LLVM holds its value "
                 "inline.")
        .source("The conversion reads the one element as an attribute, which a "
                "`dense_resource` cannot give.")
        .remedy("write the constant as dense<...>")
        .repair("A resource that has its data is written as `dense`.");

static void storeInline(memref::GlobalOp op, RewriterBase &rewriter) {
  DenseElementsAttr value =
      getDenseElements(cast<ElementsAttr>(op.getInitialValueAttr()));
  rewriter.modifyOpInPlace(op, [&] { op.setInitialValueAttr(value); });
}

static LogicalResult checkGlobal(memref::GlobalOp op, Checker &checker) {
  auto value =
      dyn_cast_if_present<DenseResourceElementsAttr>(op.getInitialValueAttr());
  if (!value || op.getType().getRank() != 0)
    return success();
  Finding &finding = checker.reject() << "keeps its one element in a resource";
  return hasDenseElements(value)
             ? finding.repair("stored it inline", storeInline)
             : finding;
}

constexpr Rule deallocRule =
    Rule::precondition("lower-memref-dealloc-space")
        .summary("A buffer that is freed lies in the default address space.")
        .source("The conversion casts the result of `malloc` to the buffer's "
                "address space, but passes that pointer to `free` as it is.")
        .remedy("cast the buffer back with 'memref.memory_space_cast'")
        .repair("The buffer is cast back to the default memory space.");

static void castToDefaultSpace(memref::DeallocOp op, RewriterBase &rewriter) {
  auto type = cast<BaseMemRefType>(op.getMemref().getType());
  Value buffer = memref::MemorySpaceCastOp::create(
      rewriter, op.getLoc(),
      *type.clonePtrWith(/*memorySpace=*/nullptr, std::nullopt),
      op.getMemref());
  rewriter.modifyOpInPlace(op, [&] { op.getMemrefMutable().assign(buffer); });
}

static LogicalResult checkDealloc(memref::DeallocOp op, Checker &checker) {
  Attribute space =
      cast<BaseMemRefType>(op.getMemref().getType()).getMemorySpace();
  if (!isa_and_present<IntegerAttr>(space))
    return success();
  return checker.reject().repair("cast it to the default space",
                                 castToDefaultSpace)
         << "frees a buffer in the memory space " << space;
}

constexpr Rule tf32Rule =
    Rule::precondition("lower-llvm-tf32")
        .summary("No `tf32` stands where the conversion to LLVM would neither "
                 "convert its op nor leave it alone.")
        .source(
            "LLVM has no such type. `memref.rank` of an unranked buffer then "
            "works with a null type. A branch stays as it is, although another "
            "converts the block that both lead to.")
        .remedy("use 'f32'");

static bool holdsTF32(Type type) {
  return getElementTypeOrSelf(getElementTypeOrSelf(type)).isTF32();
}

static LogicalResult checkRank(memref::RankOp op, Checker &checker) {
  Type type = op.getMemref().getType();
  if (!isa<UnrankedMemRefType>(type) || !holdsTF32(type))
    return success();
  return checker.reject() << "reads " << type << ", which LLVM cannot hold";
}

static LogicalResult checkBranch(Operation *op, Checker &checker) {
  auto isConvertedElsewhere = [](Block *block) {
    auto types = block->getArgumentTypes();
    return !block->getUniquePredecessor() && llvm::none_of(types, holdsTF32) &&
           llvm::any_of(types, llvm::IsaPred<IndexType, BaseMemRefType>);
  };
  auto type = llvm::find_if(op->getOperandTypes(), holdsTF32);
  if (type == op->operand_type_end() ||
      llvm::none_of(op->getSuccessors(), isConvertedElsewhere))
    return success();
  return checker.reject() << "passes " << *type << ", which LLVM cannot hold";
}

constexpr Rule unreachableRule =
    Rule::precondition("lower-unreachable-block")
        .summary("A function that is converted to LLVM returns from no "
                 "unreachable block.")
        .source("The conversion skips such a block, so that a `func.return` "
                "stays in the new function.")
        .remedy("run 'canonicalize' first")
        .repair("The blocks are erased.");

static void eraseUnreachable(func::FuncOp op, RewriterBase &rewriter) {
  (void)eraseUnreachableBlocks(rewriter, op.getBody());
}

static LogicalResult checkBlocks(func::FuncOp op, Checker &checker) {
  if (op.isExternal() || op.getBody().hasOneBlock())
    return success();
  llvm::df_iterator_default_set<Block *> reachable;
  llvm::for_each(llvm::depth_first_ext(&op.front(), reachable), [](Block *) {});
  for (Block &block : op.getBody())
    if (!reachable.contains(&block) && isa<func::ReturnOp>(block.back()))
      return (checker.reject().repair("erased the unreachable blocks",
                                      eraseUnreachable)
              << "returns from an unreachable block")
          .note(block.back().getLoc(), "here");
  return success();
}

void harden::populateToLLVMRules(RuleRegistry &rules) {
  auto before = [&](const Rule &rule, StringRef narrowerPass) {
    return rules.add(rule)
        .before({convertToLLVM, narrowerPass})
        .onlyIf(isOpConverted);
  };
  rules.add(contractionRule)
      .before(convertToLLVM)
      .onOps(structuredOpNames, checkContraction);
  before(bufferCastRule, "convert-arith-to-llvm")
      .on<arith::IndexCastOp, arith::IndexCastUIOp>(checkBufferCast);
  before(smallFloatRule, "convert-arith-to-llvm")
      .on<arith::SIToFPOp>(checkSmallFloat);
  before(reshapeRule, "finalize-memref-to-llvm")
      .on<memref::ReshapeOp>(checkReshape);
  before(scalarRule, "finalize-memref-to-llvm")
      .on<memref::GlobalOp>(checkGlobal);
  before(deallocRule, "finalize-memref-to-llvm")
      .on<memref::DeallocOp>(checkDealloc);
  before(tf32Rule, "finalize-memref-to-llvm").on<memref::RankOp>(checkRank);
  before(tf32Rule, "convert-cf-to-llvm")
      .onOps({"cf.cond_br", "cf.switch"}, checkBranch);
  before(unreachableRule, "convert-func-to-llvm").on<func::FuncOp>(checkBlocks);
}
