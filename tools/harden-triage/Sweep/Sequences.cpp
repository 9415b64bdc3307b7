//===- Sequences.cpp - Random sequences of passes -------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sweep/Sequences.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

constexpr StringLiteral anywhere[] = {"canonicalize",
                                      "canonicalize",
                                      "canonicalize",
                                      "canonicalize{top-down=false}",
                                      "cse",
                                      "sccp",
                                      "inline",
                                      "remove-dead-values",
                                      "symbol-dce",
                                      "int-range-optimizations",
                                      "loop-invariant-code-motion"};

constexpr StringLiteral onTosa[] = {
    "func.func(tosa-infer-shapes)",
    "func.func(tosa-infer-shapes)",
    "func.func(tosa-layerwise-constant-fold)",
    "func.func(tosa-layerwise-constant-fold{aggressive-reduce-constant})",
    "func.func(tosa-make-broadcastable)",
    "func.func(tosa-optional-decompositions)",
    "func.func(tosa-reduce-transposes)",
    "func.func(tosa-convert-integer-type-to-signless)",
    "func.func(tosa-arith-const-to-tosa-const)"};

/// These change the values of a program on purpose, or reject most programs.
constexpr StringLiteral restrictingTosa[] = {
    "func.func(tosa-narrow-i64-to-i32{aggressive-rewrite})",
    "func.func(tosa-narrow-f64-to-f32{aggressive-rewrite})",
    "tosa-attach-target{profiles=pro_int,pro_fp "
    "extensions=int16,bf16,variable,controlflow,dynamic},tosa-validate"};

constexpr StringLiteral onTensors[] = {
    "linalg-fuse-elementwise-ops",
    "linalg-fuse-elementwise-ops",
    "linalg-fold-unit-extent-dims",
    "linalg-fold-unit-extent-dims{use-rank-reducing-slices}",
    "linalg-generalize-named-ops",
    "convert-elementwise-to-linalg",
    "convert-tensor-to-linalg",
    "fold-tensor-subset-ops",
    "eliminate-empty-tensors",
    "resolve-ranked-shaped-type-result-dims",
    "resolve-shaped-type-result-dims",
    "reify-result-shapes"};

/// What follows `transform.apply_patterns.tensor.`.
constexpr StringLiteral tensorPatterns[] = {
    "bubble_up_extract_slice",
    "decompose_concat",
    "drop_redundant_insert_slice_rank_expansion",
    "fold_tensor_empty",
    "fold_tensor_subset_ops",
    "fold_tensor_subset_ops_into_vector_transfers",
    "merge_consecutive_insert_extract_slice",
    "reassociative_reshape_folding",
    "rewrite_as_constant",
    "rewrite_as_constant aggressive"};

constexpr StringLiteral bufferizeOptions[] = {
    "",
    "",
    "",
    " function-boundary-type-conversion=identity-layout-map",
    " function-boundary-type-conversion=identity-layout-map",
    " unknown-type-conversion=identity-layout-map",
    " analysis-heuristic=top-down",
    " copy-before-write"};

constexpr StringLiteral onBuffers[] = {
    "fold-memref-alias-ops", "fold-memref-alias-ops", "expand-strided-metadata",
    "linalg-fold-unit-extent-dims", "linalg-generalize-named-ops"};

namespace {
class SequenceBuilder {
public:
  SequenceBuilder(Random &random, StringRef text, bool keepsValues)
      : random(random), text(text), keepsValues(keepsValues) {}

  Pipeline build() &&;

private:
  bool has(StringRef word) const { return text.contains(word); }
  /// Adds `pass`, and now and then one that may stand anywhere.
  void add(const Twine &pass);
  void addSome(ArrayRef<StringLiteral> choices, unsigned most);

  void addShardStage();
  void addTosaStage();
  void addTensorStage();
  void addBufferStage();
  void addLLVMStage();

  Random &random;
  StringRef text;
  bool keepsValues;
  SmallVector<std::string> passes;
  std::string script;
};
} // namespace

void SequenceBuilder::add(const Twine &pass) {
  passes.push_back(pass.str());
  if (random.oneIn(5))
    passes.push_back(random.pick(anywhere).str());
}

void SequenceBuilder::addSome(ArrayRef<StringLiteral> choices, unsigned most) {
  for (size_t count = random.below(most + 1); count != 0; --count)
    add(random.pick(choices));
}

void SequenceBuilder::addShardStage() {
  if (!has("\"shard."))
    return;
  if (has("\"shard.shard\"") && !random.oneIn(4)) {
    if (!random.oneIn(4))
      add("func.func(sharding-propagation{traversal=" +
          random.pick<StringRef>(
              {"backward-forward", "forward-backward", "forward", "backward"}) +
          "})");
    add("func.func(shard-partition)");
  }
  add("convert-shard-to-mpi");
}

void SequenceBuilder::addTosaStage() {
  if (!has("\"tosa."))
    return;
  addSome(onTosa, 3);
  if (random.oneIn(10) && !keepsValues)
    add(random.pick(restrictingTosa));
  if (has("\"tosa.variable"))
    add("tosa-to-mlprogram");
  add("func.func(tosa-to-scf)");
  add(random.oneIn(4)
          ? "func.func(tosa-to-linalg-named{prefer-conv2d-kernel-layout-hwcf})"
          : "func.func(tosa-to-linalg-named)");
  add("func.func(tosa-to-linalg)");
  SmallVector<StringRef> rest = {"tosa-to-tensor",
                                 "tosa-to-arith{include-apply-rescale}"};
  if (random.oneIn(4))
    rest.back() = "tosa-to-arith{include-apply-rescale use-32-bit}";
  if (random.oneIn(4))
    std::swap(rest.front(), rest.back());
  for (StringRef pass : rest)
    add(pass);
}

void SequenceBuilder::addTensorStage() {
  addSome(onTensors, 3);
  if (random.oneIn(4) && !has("\"transform.")) {
    script = "module attributes {transform.with_named_sequence} { "
             "transform.named_sequence @__transform_main(%root: "
             "!transform.any_op {transform.readonly}) { %functions = "
             "transform.structured.match ops{[\"func.func\"]} in %root : "
             "(!transform.any_op) -> !transform.any_op "
             "transform.apply_patterns to %functions { ";
    for (size_t count = 1 + random.below(3); count != 0; --count)
      script += ("transform.apply_patterns.tensor." +
                 random.pick(tensorPatterns) + " ")
                    .str();
    script += "} : !transform.any_op transform.yield } }\n";
    add("transform-interpreter");
  }
  addSome(onTensors, 2);
}

void SequenceBuilder::addBufferStage() {
  add("convert-elementwise-to-linalg");
  if (random.oneIn(3))
    add("empty-tensor-to-alloc-tensor");
  add("one-shot-bufferize{bufferize-function-boundaries "
      "allow-return-allocs-from-loops" +
      random.pick(bufferizeOptions) + "}");
  addSome(onBuffers, 2);
  if (random.oneIn(3))
    add("buffer-deallocation-pipeline");
  add("convert-bufferization-to-memref");
}

void SequenceBuilder::addLLVMStage() {
  add(random.oneIn(2) ? "scf-forall-to-for" : "scf-forall-to-parallel");
  add("convert-linalg-to-loops");
  if (random.oneIn(2))
    add("fold-memref-alias-ops");
  if (has("\"vector."))
    add("convert-vector-to-scf");
  for (StringRef pass : {"expand-strided-metadata", "lower-affine",
                         "convert-scf-to-cf", "convert-to-llvm"})
    add(pass);
}

Pipeline SequenceBuilder::build() && {
  addSome(anywhere, 2);
  addShardStage();
  addTosaStage();
  addTensorStage();
  if (!random.oneIn(5)) {
    addBufferStage();
    if (!random.oneIn(4))
      addLLVMStage();
  }
  if (passes.empty())
    add(random.pick(anywhere));
  return {llvm::join(passes, ","), /*triggers=*/"", std::move(script),
          /*isRandom=*/true};
}

Pipeline triage::pickSequence(Random &random, StringRef text,
                              bool keepsValues) {
  return SequenceBuilder(random, text, keepsValues).build();
}
