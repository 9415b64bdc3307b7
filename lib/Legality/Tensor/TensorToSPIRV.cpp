//===- TensorToSPIRV.cpp - Rules of convert-tensor-to-spirv ---------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The pass lowers an extract from a constant tensor, and the constant with it.
//
//===----------------------------------------------------------------------===//

#include "Compat/Assertions.h"
#include "Compat/DenseElements.h"
#include "Legality/DenseStorage.h"
#include "Legality/Requirements.h"
#include "Legality/Tensor/TensorLegality.h"
#include "Support/CheckedSize.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SPIRV/IR/TargetAndABI.h"
#include "mlir/IR/DialectResourceBlobManager.h"

using namespace mlir;
using namespace mlir::harden;

/// Returns whether the target around `op` has numbers of the type `element`.
static bool isNative(Type element, Operation *op) {
  using spirv::Capability;
  if (element.isIndex() || element.isInteger(32) || element.isF32())
    return true;
  spirv::TargetEnvAttr attribute = spirv::lookupTargetEnv(op);
  if (!attribute)
    return false;
  spirv::TargetEnv target(attribute);
  return (element.isInteger(8) && target.allows(Capability::Int8)) ||
         (element.isInteger(16) && target.allows(Capability::Int16)) ||
         (element.isInteger(64) && target.allows(Capability::Int64)) ||
         (element.isF16() && target.allows(Capability::Float16)) ||
         (element.isF64() && target.allows(Capability::Float64));
}

/// Returns whether the pass stores numbers of the type `element` in 32 bits.
static bool isWidened(Type element, Operation *op, Checker &checker) {
  return (element.isInteger(8) || element.isInteger(16) || element.isF16() ||
          element.isBF16()) &&
         checker.getPassOption("emulate-lt-32-bit-scalar-types") != "false" &&
         !isNative(element, op);
}

static LogicalResult checkStorage(arith::ConstantOp op, Checker &checker) {
  auto type = dyn_cast<RankedTensorType>(op.getType());
  if (!type || isa<DenseElementsAttr>(op.getValue()))
    return success();
  if (!type.hasStaticShape())
    return success();
  uint64_t count = getWrappedProduct(type.getShape());
  Type element = type.getElementType();
  if (count == 0 || count > UINT32_MAX ||
      !(isNative(element, op) || isWidened(element, op, checker)))
    return success();

  // Only the pattern for several elements knows resources.
  auto resource = dyn_cast<DenseResourceElementsAttr>(op.getValue());
  if (!resource || count == 1)
    return offerDenseStorage(checker.reject(), op)
           << "value of type " << type << " is not dense";
  AsmResourceBlob *blob = resource.getRawHandle().getBlob();
  if (blob && isValidRawBuffer(type, blob->getData()))
    return success();
  return checker.reject() << "resource '" << resource.getRawHandle().getKey()
                          << "' does not hold the elements of " << type;
}

constexpr Rule unsignedRule =
    Rule::precondition("lower-spirv-unsigned-constant")
        .summary("An unsigned constant tensor that is widened to 32 bits has "
                 "no element with its top bit set.")
        .source("`convert-tensor-to-spirv` sign-extends the elements, so a "
                "`ui8` of 200 becomes 4294967240.")
        .remedy("use 32-bit elements, or give the target the capability Int8 "
                "or Int16");

static LogicalResult checkUnsigned(arith::ConstantOp op, Checker &checker) {
  auto elements = dyn_cast<DenseIntElementsAttr>(op.getValue());
  if (!elements || !isa<RankedTensorType>(op.getType()) ||
      elements.getElementType().isSignlessInteger() ||
      !isWidened(elements.getElementType(), op, checker))
    return success();
  for (const APInt &element : elements) {
    if (element.isNegative() && elements.getElementType().isUnsignedInteger())
      return checker.reject()
             << "element " << element.getZExtValue() << " of type "
             << elements.getElementType() << " would be sign-extended";
    if (elements.isSplat())
      break;
  }
  if (hasAssertions())
    return checker.reject() << "elements of type " << elements.getElementType()
                            << " would be read as signless";
  return success();
}

void harden::populateTensorToSPIRVRules(RuleRegistry &rules) {
  constexpr StringRef pass = "convert-tensor-to-spirv";
  rules.add(constantStorageRule)
      .before(pass)
      .on<arith::ConstantOp>(checkStorage);
  rules.add(unsignedRule).before(pass).on<arith::ConstantOp>(checkUnsigned);
}
