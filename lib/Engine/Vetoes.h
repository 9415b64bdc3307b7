//===- Vetoes.h - Ask whether a rewrite is faulty ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_ENGINE_VETOES_H
#define MLIR_HARDEN_LIB_ENGINE_VETOES_H

#include "Core/CheckTable.h"
#include "mlir-harden/Core/VetoChecker.h"

#include <optional>

namespace mlir {
class Pattern;
} // namespace mlir

namespace mlir::harden {
class Engine;

/// Asks the vetoes about one rewrite of one op, at the moment when it is due.
class VetoRun final : public VetoChecker {
public:
  /// `operands` are the constants that a fold is given, and `results` what it
  /// has made of them.
  VetoRun(Engine &engine, Operation *op, ArrayRef<Attribute> operands,
          ArrayRef<OpFoldResult> results = {})
      : engine(engine), op(op), operands(operands), results(results) {}

  /// Returns whether one of `checks` has the rewrite skipped, and reports that.
  bool vetoes(ArrayRef<const Binding *> checks, bool isReported = true);

  Finding &reject() override { return reject(op); }
  Finding &reject(Operation *at) override;
  Finding &reject(const Rule &rule, Operation *at) override;
  uint64_t getLimit() const override;
  Operation *getRoot() const override;
  StringRef getPassName() const override;
  StringRef getPassOption(StringRef name) override;
  std::optional<Location> getPassError() const override { return {}; }
  Operation *lookupSymbol(Operation *from, StringAttr name) override;
  ArrayRef<OpFoldResult> getFoldResults() const override { return results; }

private:
  Attribute getConstantAttr(Value value) override;
  std::shared_ptr<void> &getCacheSlot(TypeID id) override;

  Engine &engine;
  Operation *op;
  ArrayRef<Attribute> operands;
  ArrayRef<OpFoldResult> results;

  const Binding *current = nullptr;
  std::unique_ptr<Finding> finding;
  /// The caches where no pass can keep them.
  std::optional<DenseMap<TypeID, std::shared_ptr<void>>> caches;
};

/// Returns whether the attempt of `pattern` on `op` is to be skipped.
bool isPatternVetoed(Engine &engine, Operation *op, const Pattern &pattern);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_ENGINE_VETOES_H
