//===- CheckedOps.cpp - Spare the checks on unchanged IR ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Engine/CheckedOps.h"
#include "Core/HardenDialect.h"
#include "Support/Fingerprint.h"
#include "mlir/IR/DialectResourceBlobManager.h"

using namespace mlir;
using namespace mlir::harden;

std::optional<uint64_t> CheckedOps::getState(Operation *root) const {
  // Checks read the data of resources, which can change in place.
  bool hasResources = false;
  DenseResourceElementsHandle::getManagerInterface(root->getContext())
      .getBlobManager()
      .getBlobMap([&](const auto &blobs) { hasResources = !blobs.empty(); });
  if (hasResources || dialect.hasCustomVerifier() ||
      !dialect.getRules().maySkipUnchangedIR())
    return std::nullopt;
  return getFingerprint(root);
}

bool CheckedOps::contains(Operation *root, uint64_t state) const {
  std::scoped_lock lock(mutex);
  auto it = states.find(root);
  return it != states.end() && it->second == state;
}

void CheckedOps::insert(Operation *root, uint64_t state) {
  std::scoped_lock lock(mutex);
  states[root] = state;
}

void CheckedOps::clear() {
  std::scoped_lock lock(mutex);
  states.clear();
}
