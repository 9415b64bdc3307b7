//===- Source.h - Parse a chunk, and find places in it ----------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_CHECK_SOURCE_H
#define MLIR_HARDEN_LIB_CHECK_SOURCE_H

#include "Check/Result.h"
#include "Support/Chunks.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/OwningOpRef.h"

#include <memory>

namespace mlir::harden::check {

/// A chunk and its IR. The location of each op is its place in the text, even
/// where the text gives it another, such as `loc("layer3/not")`.
class Source {
public:
  Source(StringRef path, TextChunk chunk, MLIRContext &context);

  /// Parses the chunk into a module, which is not verified and lives as long as
  /// this. Returns null after an error.
  Operation *parse();

  /// Returns where `loc` is in the file, or else where the chunk starts.
  Position getPosition(Location loc) const;

  /// Fills in the fields of `result` that say where `loc` is.
  void locate(Location loc, Result &result);

private:
  OwningOpRef<Operation *> parseAndRelocate(const ParserConfig &config);
  FileLineColLoc findInText(Location loc) const;
  StringRef getSymbolAround(Location loc);

  StringRef path;
  TextChunk chunk;
  MLIRContext &context;
  bool isText;
  std::shared_ptr<llvm::SourceMgr> sources;
  FallbackAsmResourceMap unclaimedResources;
  OwningOpRef<Operation *> module;
  /// The locations that the text gives, by those that have replaced them.
  DenseMap<Attribute, LocationAttr> origins;
  /// The first op at each location. It is filled in when it is first needed.
  DenseMap<Attribute, Operation *> ops;
};

} // namespace mlir::harden::check

#endif // MLIR_HARDEN_LIB_CHECK_SOURCE_H
