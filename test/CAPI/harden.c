//===- harden.c - The C API, from plain C ---------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: harden-capi-test 2>&1 | FileCheck %s

#include "mlir-harden-c/Harden.h"
#include "mlir-c/BuiltinAttributes.h"
#include "mlir-c/BuiltinTypes.h"
#include "mlir-c/Dialect/Shard.h"

#include <stdio.h>

#define SCATTER(AXIS, ROOT)                                                    \
  "shard.grid @grid(shape = 2)\n"                                              \
  "%x = builtin.unrealized_conversion_cast to tensor<4xf32>\n"                 \
  "%0 = shard.scatter %x on @grid grid_axes = [0] " SCATTER_KEYWORD            \
  " = " #AXIS " root = [" #ROOT "] : (tensor<4xf32>) -> tensor<?xf32>\n"

static MlirStringRef text(const char *string) {
  return mlirStringRefCreateFromCString(string);
}

static void report(const char *what, bool succeeded) {
  fprintf(stderr, "%s: %s\n", what, succeeded ? "succeeded" : "failed");
}

static void reportParse(const char *what, MlirModule module) {
  report(what, !mlirModuleIsNull(module));
  if (!mlirModuleIsNull(module))
    mlirModuleDestroy(module);
}

static void breakTheAxis(MlirOperation module) {
  MlirOperation op = mlirBlockGetFirstOperation(
      mlirRegionGetFirstBlock(mlirOperationGetRegion(module, 0)));
  op = mlirOperationGetNextInBlock(mlirOperationGetNextInBlock(op));
  MlirType index = mlirIndexTypeGet(mlirOperationGetContext(op));
  mlirOperationSetInherentAttributeByName(
      op, text(SCATTER_KEYWORD), mlirIntegerAttrGet(index, 1000000000));
}

static void testVerification(MlirContext context) {
  // CHECK: loc("model":3:6): error: {{.*}} [shard-tensor-axis]
  // CHECK: hardened parse: failed
  reportParse("hardened parse",
              mlirHardenParseAndVerify(context, text(SCATTER(1000000000, 0)),
                                       text("model")));
  // CHECK: [shard-negative-entry]
  // CHECK: plain parse: failed
  reportParse("plain parse",
              mlirModuleCreateParse(context, text(SCATTER(0, -1))));

  MlirModule module = mlirModuleCreateParse(context, text(SCATTER(0, 0)));
  MlirOperation op = mlirModuleGetOperation(module);
  // CHECK: good IR: succeeded
  report("good IR", mlirLogicalResultIsSuccess(mlirHardenVerify(op)));
  breakTheAxis(op);
  // CHECK: [shard-tensor-axis]
  // CHECK: broken IR: failed
  report("broken IR", mlirLogicalResultIsSuccess(mlirHardenVerify(op)));
  mlirModuleDestroy(module);
}

static void *cloneNothing(void *data) { return data; }
static void doNothing(void *data) {}
static void runBreaker(MlirOperation op, MlirExternalPass pass, void *data) {
  breakTheAxis(op);
}

static void testPassManager(MlirContext context) {
  MlirTypeIDAllocator ids = mlirTypeIDAllocatorCreate();
  MlirExternalPassCallbacks callbacks = {doNothing, doNothing, NULL,
                                         cloneNothing, runBreaker};
  MlirPassManager pm = mlirPassManagerCreate(context);
  mlirHardenInstrument(pm, true);
  // CHECK: pipeline: succeeded
  report("pipeline", mlirLogicalResultIsSuccess(mlirOpPassManagerAddPipeline(
                         mlirPassManagerGetAsOpPassManager(pm),
                         text("harden-verify"), NULL, NULL)));
  mlirPassManagerAddOwnedPass(
      pm, mlirCreateExternalPass(mlirTypeIDAllocatorAllocateTypeID(ids),
                                 text("Breaker"), text("breaker"), text(""),
                                 text(""), 0, NULL, callbacks, NULL));

  MlirModule module = mlirModuleCreateParse(context, text(SCATTER(0, 0)));
  // CHECK: [shard-tensor-axis]
  // CHECK: run: failed
  report("run", mlirLogicalResultIsSuccess(mlirPassManagerRunOnOp(
                    pm, mlirModuleGetOperation(module))));
  mlirModuleDestroy(module);
  mlirPassManagerDestroy(pm);
  mlirTypeIDAllocatorDestroy(ids);
}

static void testSettings(MlirContext context) {
  // CHECK: 'none-*' matches no rule
  // CHECK: bad glob: failed
  report("bad glob", mlirLogicalResultIsSuccess(
                         mlirHardenEnableRules(context, text("none-*"), true)));
  // CHECK: no budget has the id 'none'
  // CHECK: bad budget: failed
  report("bad budget", mlirLogicalResultIsSuccess(
                           mlirHardenSetLimit(context, text("none"), 1)));

  // CHECK: repair level: succeeded
  report("repair level", mlirLogicalResultIsSuccess(mlirHardenSetRepairLevel(
                             context, MlirHardenRepairAll)));

  mlirHardenEnableRules(context, text("shard-negative-entry"), false);
  // CHECK-NEXT: rule off: succeeded
  reportParse("rule off", mlirModuleCreateParse(context, text(SCATTER(0, -1))));
}

int main(void) {
  mlirHardenRegisterPasses();
  MlirDialectRegistry registry = mlirDialectRegistryCreate();
  mlirDialectHandleInsertDialect(mlirGetDialectHandle__shard__(), registry);
  mlirHardenRegisterExtensions(registry);
  MlirContext context = mlirContextCreateWithRegistry(registry, true);

  testVerification(context);
  testPassManager(context);
  testSettings(context);

  mlirContextDestroy(context);
  mlirDialectRegistryDestroy(registry);
  return 0;
}
