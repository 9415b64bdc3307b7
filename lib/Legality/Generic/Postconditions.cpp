//===- Postconditions.cpp - What no pass may leave ------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Stock finds these faults only when the output is parsed again, or never.
// The checks run before verification, so they rely on nothing about an op.
//
//===----------------------------------------------------------------------===//

#include "Compat/Assertions.h"
#include "Compat/DenseElements.h"
#include "Core/EngineRules.h"
#include "Legality/Generic/GenericLegality.h"
#include "Support/CheckedSize.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TensorEncoding.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::harden;

constexpr Rule typeRule =
    Rule::postcondition("pass-impossible-type")
        .summary("A pass makes no type that the parser would refuse, such as a "
                 "tensor with a negative size.")
        .source("The builtin types check their parameters only when assertions "
                "are on.")
        .remedy(reportThePass);

/// The product may not overflow even on its way to a size of 0.
static bool canCount(ArrayRef<int64_t> shape) {
  return !CheckedSize::product(shape.take_while([](int64_t size) {
            return size != 0;
          })).overflows();
}

/// Returns what is wrong with `type` itself, or nothing.
static StringRef getOwnFault(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped || !isa<TensorType, BaseMemRefType, VectorType>(type))
    return {};
  Type element = shaped.getElementType();
  bool isValidElement =
      element &&
      (isa<TensorType>(type)   ? TensorType::isValidElementType(element)
       : isa<VectorType>(type) ? VectorType::isValidElementType(element)
                               : BaseMemRefType::isValidElementType(element));
  if (!isValidElement)
    return "it cannot hold that element type";
  if (!shaped.hasRank())
    return {};
  for (int64_t size : shaped.getShape()) {
    if (isa<VectorType>(type) && size <= 0)
      return "a size of a vector must be positive";
    if (size < 0 && ShapedType::isStatic(size))
      return "a size must not be negative";
  }
  if (hasAssertions() && shaped.hasStaticShape() &&
      !canCount(shaped.getShape()))
    return "MLIR asserts that its elements can be counted in 64 bits";
  auto tensor = dyn_cast<RankedTensorType>(type);
  auto encoding = dyn_cast_if_present<VerifiableTensorEncoding>(
      tensor ? tensor.getEncoding() : nullptr);
  if (encoding &&
      failed(encoding.verifyEncoding(tensor.getShape(), element,
                                     [] { return InFlightDiagnostic(); })))
    return "its encoding does not fit it";
  return {};
}

namespace {
/// The types that have been checked. Each is reported at its first use.
struct SeenTypes {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(SeenTypes)

  bool insert(Type type) {
    return std::exchange(last, type) != type && all.insert(type).second;
  }

  Type last;
  llvm::SmallDenseSet<Type, 16> all;
};
} // namespace

static LogicalResult checkType(Type type, Operation *op, SeenTypes &seen,
                               Checker &checker) {
  if (!type || !seen.insert(type))
    return success();
  StringRef fault = getOwnFault(type);
  if (fault.empty())
    if (auto shaped = dyn_cast<ShapedType>(type))
      fault = getOwnFault(shaped.getElementType());
  if (fault.empty())
    return success();
  return checker.reject(op) << "has the type " << type << " after '"
                            << checker.getPassName() << "', but " << fault;
}

static LogicalResult checkTypes(Operation *op, SeenTypes &seen,
                                Checker &checker) {
  for (Type type : op->getResultTypes())
    if (failed(checkType(type, op, seen, checker)))
      return failure();
  for (Region &region : op->getRegions())
    for (Block &block : region)
      for (Type type : block.getArgumentTypes())
        if (failed(checkType(type, op, seen, checker)))
          return failure();
  return success();
}

constexpr Rule constantRule =
    Rule::postcondition("pass-impossible-constant")
        .summary("A constant that a pass makes has a static shape, and as much "
                 "data as the shape needs.")
        .source("The elements attributes check this only when assertions are "
                "on. The printer then reads past the data, or writes what the "
                "parser refuses.")
        .remedy(reportThePass);

static LogicalResult checkConstant(Operation *op, Checker &checker) {
  if (op->getNumOperands() != 0 || op->getNumResults() != 1 ||
      !isa_and_present<ShapedType>(op->getResult(0).getType()) ||
      !op->hasTrait<OpTrait::ConstantLike>())
    return success();

  // The folder of an op that is not verified is not safe to call.
  Attribute value = op->getAttr("value");
  if (!value)
    value = op->getAttr("values");
  if (!isa_and_present<DenseElementsAttr, SparseElementsAttr>(value))
    return success();

  ShapedType type = cast<ElementsAttr>(value).getShapedType();
  if (!type.hasStaticShape())
    return checker.reject() << "is a constant of the dynamic type " << type
                            << " after '" << checker.getPassName() << "'";
  DenseElementsAttr dense = dynCastDenseBits(value);
  if (dense && !dense.isSplat() && !isValidRawBuffer(type, dense.getRawData()))
    return checker.reject()
           << "holds " << dense.getRawData().size() << " bytes after '"
           << checker.getPassName() << "', which is not the size of " << type;
  return success();
}

constexpr Rule errorRule =
    Rule::postcondition("pass-error-ignored")
        .summary("A pass that prints an error about a Shard, TOSA or Tensor "
                 "op, and leaves that op behind, fails.")
        .source("Some passes drop the result of their conversion, so the tool "
                "exits 0 with IR that is only partly converted. Passes that "
                "test MLIR print errors on purpose, and are exempt.")
        .remedy("mend what the pass's own error names");

static LogicalResult checkStatus(Operation *root, Checker &checker) {
  std::optional<Location> error = checker.getPassError();
  if (!error ||
      llvm::is_contained(llvm::split(checker.getPassName(), '-'), "test"))
    return success();
  WalkResult search = root->walk([&](Operation *op) {
    bool isLeftBehind = op->getLoc() == *error &&
                        llvm::is_contained({"shard", "tensor", "tosa"},
                                           op->getName().getDialectNamespace());
    return isLeftBehind ? WalkResult::interrupt() : WalkResult::advance();
  });
  if (!search.wasInterrupted())
    return success();
  return (checker.reject() << "came out of '" << checker.getPassName()
                           << "', which printed an error but claims success")
      .note(*error, "the error is here");
}

void harden::populatePostconditions(RuleRegistry &rules) {
  rules.add(typeRule).onEveryOp([](Operation *op, Checker &checker) {
    return checkTypes(op, checker.getCache<SeenTypes>(), checker);
  });
  rules.add(constantRule).onEveryOp(checkConstant);
  rules.add(errorRule).onRoot(checkStatus);
}
