//===- StructuredOps.cpp - Random ops of Linalg and SCF -------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Programs/Writer.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;
using llvm::interleaved;
using llvm::interleaved_array;

static StringRef pickArithmetic(Writer &w, const Tensor &like) {
  if (like.isFloat())
    return w.random.pick<StringRef>({"addf", "subf", "mulf", "maximumf"});
  return w.random.pick<StringRef>({"addi", "subi", "muli", "maxsi", "xori"});
}

/// Returns the type that has the dimensions `dims` of `input`.
static Tensor select(const Tensor &input, ArrayRef<int64_t> dims) {
  Tensor result{{}, input.element};
  for (int64_t dim : dims) {
    result.dynamicDims |= input.isDynamic(dim) << result.rank();
    result.shape.push_back(input.shape[dim]);
  }
  return result;
}

static std::string getMap(size_t rank, ArrayRef<int64_t> dims) {
  auto list = [](auto &&range) {
    return range.empty() ? "" : interleaved(range, ", d", "d").str();
  };
  return "affine_map<(" + list(llvm::seq(rank)) + ") -> (" + list(dims) + ")>";
}

/// Combines `input` with a permuted or broadcast operand, and perhaps reduces.
static Tensor writeGeneric(Writer &w, const Tensor &input) {
  size_t rank = input.rank();
  Shape otherDims = w.pickPermutation(rank), outDims = w.pickPermutation(rank);
  otherDims.truncate(rank - (rank != 0 && w.random.oneIn(2)));
  SmallVector<StringRef> iterators(rank, "\"parallel\"");
  bool reduces = rank != 0 && w.random.oneIn(4);
  if (reduces)
    iterators[outDims.pop_back_val()] = "\"reduction\"";
  Tensor other = w.get(select(input, otherDims).shape, input.element);
  Tensor init = select(input, outDims);
  bool readsInit = reduces || w.random.oneIn(4);
  init = readsInit ? w.get(init.shape, init.element) : w.getEmpty(init);

  Tensor result = init;
  result.name = w.op(
      "linalg.generic {{indexing_maps = [{0}, {1}, {2}], iterator_types = {3}} "
      "ins({4}, {5} : {4:t}, {5:t}) outs({6} : {6:t}) {{",
      getMap(rank, llvm::to_vector(llvm::seq<int64_t>(rank))),
      getMap(rank, otherDims), getMap(rank, outDims),
      interleaved_array(iterators), input, other, init);
  w.line("^bb0(%x: {0}, %y: {0}, %z: {0}):", input.element);
  std::string value =
      w.op("arith.{0} %x, %y : {1}", pickArithmetic(w, input), input.element);
  auto add = [&](StringRef term) {
    value = w.op("arith.add{0} {1}, {2} : {3}", input.isFloat() ? "f" : "i",
                 value, term, input.element);
  };
  if (rank != 0 && !input.isFloat() && w.random.oneIn(2))
    add(w.op("arith.index_cast {0} : index to {1}",
             w.op("linalg.index {0} : index", w.random.below(rank)),
             input.element));
  if (readsInit)
    add("%z");
  w.line("linalg.yield {0} : {1}\n} -> {2:t}", value, input.element, result);
  return result;
}

static Tensor writeElementwise(Writer &w, const Tensor &input) {
  Tensor other = w.cast(w.get(input.shape, input.element), input.dynamicDims);
  if (w.random.oneIn(2))
    return w.define(input, "arith.{1} {2}, {3} : {0:t}",
                    pickArithmetic(w, input), input, other);
  Tensor init = w.random.oneIn(2) ? w.getEmpty(input) : other;
  return w.define(
      input,
      "linalg.sub ins({1}, {2} : {0:t}, {0:t}) outs({3} : {0:t}) -> {0:t}",
      input, other, init);
}

static Tensor writeTranspose(Writer &w, const Tensor &input) {
  if (input.rank() < 2)
    return input;
  Shape order = w.pickPermutation(input.rank());
  Tensor init = w.getEmpty(select(input, order));
  return w.define(init,
                  "linalg.transpose ins({1} : {1:t}) outs({2} : {0:t}) "
                  "permutation = {3}",
                  input, init, interleaved_array(order));
}

static Tensor writeBroadcast(Writer &w, const Tensor &value) {
  Tensor input = w.cast(value, 0), init = input;
  size_t dim = w.random.below(input.rank() + 1);
  init.shape.insert(init.shape.begin() + dim, 1 + w.random.below(3));
  init = w.getEmpty(init);
  return w.define(init,
                  "linalg.broadcast ins({1} : {1:t}) outs({2} : {0:t}) "
                  "dimensions = [{3}]",
                  input, init, dim);
}

static Tensor writeMatmul(Writer &w, const Tensor &input) {
  if (input.rank() != 2)
    return input;
  int64_t columns = 1 + w.random.below(3);
  Tensor other = w.get({input.shape[1], columns}, input.element);
  Tensor init = w.get({input.shape[0], columns}, input.element);
  return w.define(init,
                  "linalg.matmul ins({1}, {2} : {1:t}, {2:t}) "
                  "outs({3} : {0:t}) -> {0:t}",
                  input, other, init);
}

Tensor triage::writeLinalgOp(Writer &w, const Tensor &input) {
  return w.random.pick({writeGeneric, writeGeneric, writeGeneric,
                        writeElementwise, writeTranspose, writeBroadcast,
                        writeMatmul})(w, input);
}

static Tensor rename(Writer &w, Tensor value) {
  value.name = w.makeName();
  return value;
}

static Tensor writeIf(Writer &w, const Tensor &input) {
  std::string bit = w.getIndexBelow(2);
  std::string condition = w.op("arith.cmpi eq, {0}, {1} : index", bit,
                               w.getIndex(w.random.below(3)));
  Tensor result = w.define(input, "scf.if {1} -> {0:t} {{", condition);
  w.line("scf.yield {0} : {0:t}\n} else {{", w.writeRegion(input));
  w.line("scf.yield {0} : {0:t}\n}", w.writeRegion(input));
  return result;
}

static Tensor writeSwitch(Writer &w, const Tensor &input) {
  Tensor result = w.define(input, "scf.index_switch {1} -> {0:t} case 1 {{",
                           w.getIndexBelow(3));
  w.line("scf.yield {0} : {0:t}\n} default {{", w.writeRegion(input));
  w.line("scf.yield {0} : {0:t}\n}", w.writeRegion(input));
  return result;
}

/// Writes a loop with two values, which may trade places in each iteration.
static Tensor writeFor(Writer &w, const Tensor &input) {
  Tensor other = w.cast(w.get(input.shape, input.element), input.dynamicDims);
  Tensor first = rename(w, input), second = rename(w, input);
  std::string start = w.getIndex(0), step = w.getIndex(1 + w.random.oneIn(4));
  std::string end = w.getIndex(w.random.below(4)), loop = w.makeName();
  w.line("{0}:2 = scf.for {1} = {2} to {3} step {4} iter_args({5} = {6}, "
         "{7} = {8}) -> ({5:t}, {5:t}) {{",
         loop, w.makeName(), start, end, step, first, input, second, other);
  first = w.writeRegion(first);
  if (w.random.oneIn(3))
    std::swap(first, second);
  w.line("scf.yield {0}, {1} : {0:t}, {1:t}\n}", first, second);
  first.name = loop + (w.random.oneIn(4) ? "#1" : "#0");
  return first;
}

static Tensor writeWhile(Writer &w, const Tensor &input) {
  Tensor carried = rename(w, input);
  std::string one = w.getIndex(1), count = w.getIndex(1 + w.random.below(3));
  std::string loop = w.makeName(), left = w.makeName();
  w.line("{0}:2 = scf.while ({1} = {2}, {3} = {4}) : ({1:t}, index) -> "
         "({1:t}, index) {{",
         loop, carried, input, left, count);
  w.line("scf.condition({0}) {1}, {2} : {1:t}, index\n"
         "} do {{\n^bb0({1}: {1:t}, {2}: index):",
         w.op("arith.cmpi sgt, {0}, {1} : index", left, one), carried, left);
  carried = w.writeRegion(carried);
  w.line("scf.yield {0}, {1} : {0:t}, index\n}", carried,
         w.op("arith.subi {0}, {1} : index", left, one));
  carried.name = loop + "#0";
  return carried;
}

/// Writes a parallel loop over the rows of `input`.
static Tensor writeForall(Writer &w, const Tensor &input) {
  if (input.rank() == 0)
    return input;
  Tensor init = w.random.oneIn(2) ? w.get(input.shape, input.element)
                                  : w.getEmpty({input.shape, input.element});
  init = w.cast(init, input.dynamicDims);
  Tensor shared = rename(w, input), row{input.shape, input.element};
  row.shape.front() = 1;
  SmallVector<std::string> offsets(input.rank(), "0");
  offsets.front() = w.makeName();
  std::string slice = llvm::formatv("{0} {1} {2}", interleaved_array(offsets),
                                    interleaved_array(row.shape),
                                    interleaved_array(Shape(row.rank(), 1)));
  Tensor result = w.define(
      input, "scf.forall ({1}) in ({2}) shared_outs({3} = {4}) -> {0:t} {{",
      offsets.front(), input.shape.front(), shared, init);
  row = w.writeRegion(w.define(
      row, "tensor.extract_slice {1}{2} : {1:t} to {0:t}", input, slice));
  w.line("scf.forall.in_parallel {{\ntensor.parallel_insert_slice {0} into "
         "{1}{2} : {0:t} into {1:t}\n}\n}",
         row, shared, slice);
  return result;
}

Tensor triage::writeControlFlow(Writer &w, const Tensor &input) {
  return w.random.pick({writeIf, writeSwitch, writeFor, writeFor, writeWhile,
                        writeForall, writeForall})(w, input);
}
