//===- Passes.td - The engine's passes ---------------------*- tablegen -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_ENGINE_PASSES_TD
#define MLIR_HARDEN_ENGINE_PASSES_TD

include "mlir/Pass/PassBase.td"
include "mlir/Rewrite/PassUtil.td"

def HardenVerifyPass : Pass<"harden-verify"> {
  let summary = "Run hardened verification";
  let description = [{
    Checks the structure of each op and then runs the guards, stock
    verification and the invariants. The IR need not have been verified before,
    and is not changed.
  }];
}

def HardenLegalityPass : Pass<"harden-legality"> {
  let summary = "Check that the IR is legal for other passes";
  let description = [{
    Runs the passes in `for` on a copy of the IR, with their repairs, and fails
    if they do. Each op that one of them refuses or fails to legalize is an
    error, with the reason. The IR itself does not change.

    ```
    harden-legality{for=tosa-to-linalg-named,tosa-to-linalg}
    ```
  }];
  let options = [
    ListOption<"passNames", "for", "std::string",
               "The passes or pipelines to check for, each with its options">,
  ];
}

def HardenExportPass : Pass<"harden-export"> {
  let summary = "Rewrite the valid ops that stock's verifier cannot take";
  let description = [{
    Some valid ops verify only with this library. This pass gives them a form
    that a tool without it can read. `harden-opt` does so before it prints.
  }];
}

def HardenPreparePass : Pass<"harden-prepare"> {
  let summary = "Repair the ops that other passes cannot take";
  let description = [{
    Does what an instrumented pass manager does ahead of each of the passes in
    `for`, without running them: it repairs the ops that the pass would get
    wrong, and fails on those that it cannot repair.

    ```
    harden-prepare{for=tosa-to-linalg-named,tosa-to-linalg}
    ```
  }];
  let options = [
    ListOption<"passNames", "for", "std::string",
               "The passes or pipelines to prepare for, each with its options">,
  ];
}

def HardenCanonicalizePass : Pass<"harden-canonicalize"> {
  let summary = "Canonicalize, and skip the faulty folds and patterns";
  let description = [{
    Hooks the ops of the context, and runs `canonicalize` with the same options.
    It is for a program that registers single rule packs and cannot instrument
    its pass manager. Anywhere else, `canonicalize` itself does the same.
  }];
  let options = [
    Option<"topDown", "top-down", "bool", /*default=*/"true",
           "Visit the ops from first to last at the start">,
    Option<"regionSimplify", "region-simplify",
           "::mlir::GreedySimplifyRegionLevel",
           /*default=*/"::mlir::GreedySimplifyRegionLevel::Normal",
           "How far to simplify control flow",
           [{::llvm::cl::values(
             clEnumValN(::mlir::GreedySimplifyRegionLevel::Disabled,
                        "disabled", "Not at all"),
             clEnumValN(::mlir::GreedySimplifyRegionLevel::Normal,
                        "normal", "Remove dead blocks and arguments"),
             clEnumValN(::mlir::GreedySimplifyRegionLevel::Aggressive,
                        "aggressive", "Also merge identical blocks"))}]>,
    Option<"maxIterations", "max-iterations", "int64_t", /*default=*/"10",
           "The most sweeps over the IR, or -1 for no limit">,
    Option<"maxNumRewrites", "max-num-rewrites", "int64_t", /*default=*/"-1",
           "The most pattern rewrites in one sweep, or -1 for no limit">,
    Option<"testConvergence", "test-convergence", "bool", /*default=*/"false",
           "Fail if the IR still changes in the last sweep">,
  ] # RewritePassUtils.options;
}

#endif // MLIR_HARDEN_ENGINE_PASSES_TD
