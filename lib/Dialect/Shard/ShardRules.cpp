//===- ShardRules.cpp - The Shard rule pack -------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Shard/ShardRules.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir-harden/RulePacks.h"

using namespace mlir;
using namespace mlir::harden;

static void populateShardRules(RuleRegistry &rules) {
  rules.allowSkippingUnchangedIR();
  populateShardStructure(rules);
  populateShardCollectiveRules(rules);
  populateShardMixedListRules(rules);
  populateShardDeviceRules(rules);
  populateShardSplitAxesRules(rules);
  populateShardHaloRules(rules);
  populateShardOffsetRules(rules);
  populateShardShapeRules(rules);
  populateShardAnnotationRules(rules);
}

void harden::registerShardRules(DialectRegistry &registry) {
  registerRules(registry, populateShardRules);
}
