//===- Writer.h - A program that is being written ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_PROGRAMS_WRITER_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_PROGRAMS_WRITER_H

#include "Common/Random.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InterleavedRange.h"

#include <string>

namespace mlir::harden::triage {

using Shape = SmallVector<int64_t, 4>;

/// A value of the program. It is formatted as its name, or with the style `t`
/// as its type.
struct Tensor {
  size_t rank() const { return shape.size(); }
  bool isFloat() const { return element.starts_with("f"); }
  bool isDynamic(size_t dim) const { return dynamicDims >> dim & 1; }
  std::string getType() const;

  /// The sizes at run time.
  Shape shape;
  StringRef element;
  /// A bit for each size that the type leaves open.
  unsigned dynamicDims = 0;
  std::string name = "";
};

class Writer {
public:
  Writer(Random &random, bool usesTosa) : random(random), usesTosa(usesTosa) {}

  std::string writeFunction() &&;

  template <typename... Args>
  void line(const char *format, Args &&...args) {
    body += llvm::formatv(format, std::forward<Args>(args)...).str() + "\n";
  }
  /// Writes an op with one result, and returns the name of that.
  template <typename... Args>
  std::string op(const char *format, Args &&...args) {
    std::string name = makeName();
    body += name + " = ";
    line(format, std::forward<Args>(args)...);
    return name;
  }
  /// Writes an op that gives `result`, which is `{0}` in the format.
  template <typename... Args>
  Tensor define(Tensor result, const char *format, Args &&...args) {
    result.name = op(format, result, std::forward<Args>(args)...);
    return result;
  }
  std::string makeName() { return "%v" + std::to_string(numNames++); }

  /// Returns an earlier value, an argument or a constant of this static type.
  Tensor get(const Shape &shape, StringRef element);
  /// Returns a tensor whose elements are not defined.
  Tensor getEmpty(const Tensor &like);
  Tensor cast(const Tensor &value, unsigned dynamicDims);
  std::string getScalar(StringRef element);
  /// Returns `value` as an index, which may be hidden from the folders.
  std::string getIndex(int64_t value);
  /// Returns an index in [0, bound) that depends on an argument.
  std::string getIndexBelow(int64_t bound);
  /// Returns a number to write in a constant of type `element`.
  std::string pickLiteral(StringRef element);
  /// Returns the text of a `dense` attribute of the type of `like`.
  std::string pickDense(const Tensor &like);
  /// Returns a shape with as many elements as `shape`.
  Shape pickReshaped(const Shape &shape);
  Shape pickPermutation(size_t rank);

  /// Writes a few ops in a region, and returns a value of the type of `start`.
  Tensor writeRegion(const Tensor &start);

  Random &random;

private:
  Tensor addArgument(const Shape &shape, StringRef element);
  /// Writes an op on `input`, and returns its result.
  Tensor writeOp(const Tensor &input);

  bool usesTosa;
  unsigned numNames = 0, depth = 0;
  std::string body;
  SmallVector<Tensor, 0> arguments, visible;
  llvm::StringSet<> used;
};

/// Each writes an op of its dialects on `input`, and returns the result. That
/// is `input` if the op that it has picked does not fit.
Tensor writeTosaOp(Writer &writer, const Tensor &input);
Tensor writeTensorOp(Writer &writer, const Tensor &input);
Tensor writeLinalgOp(Writer &writer, const Tensor &input);
Tensor writeControlFlow(Writer &writer, const Tensor &input);

} // namespace mlir::harden::triage

template <>
struct llvm::format_provider<mlir::harden::triage::Tensor> {
  static void format(const mlir::harden::triage::Tensor &tensor,
                     raw_ostream &os, StringRef style) {
    os << (style == "t" ? tensor.getType() : tensor.name);
  }
};

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_PROGRAMS_WRITER_H
