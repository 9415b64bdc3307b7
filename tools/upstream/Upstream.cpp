//===- Upstream.cpp - All that stock mlir-opt has -------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Upstream.h"
#include "mlir/IR/DialectRegistry.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Target/LLVMIR/Dialect/All.h"

#ifdef MLIR_HARDEN_HAVE_UPSTREAM_TESTS

#define PASSES(NAMESPACE, FUNCTION)                                            \
  namespace NAMESPACE {                                                        \
  void FUNCTION();                                                             \
  }
#define DIALECTS(NAMESPACE, FUNCTION)                                          \
  namespace NAMESPACE {                                                        \
  void FUNCTION(mlir::DialectRegistry &);                                      \
  }
#include "UpstreamTests.inc"
#undef PASSES
#undef DIALECTS

static void registerTests(mlir::DialectRegistry &registry) {
#define PASSES(NAMESPACE, FUNCTION) ::NAMESPACE::FUNCTION();
#define DIALECTS(NAMESPACE, FUNCTION) ::NAMESPACE::FUNCTION(registry);
#include "UpstreamTests.inc"
#undef PASSES
#undef DIALECTS
}

#else

static void registerTests(mlir::DialectRegistry &) {}

#endif

void mlir::harden::registerUpstream(DialectRegistry &registry) {
  registerAllPasses();
  registerAllDialects(registry);
  registerAllExtensions(registry);
  registerAllGPUToLLVMIRTranslations(registry);
  registerTests(registry);
}
