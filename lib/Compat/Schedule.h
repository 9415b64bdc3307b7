//===- Schedule.h - Ask where a pass can run --------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_COMPAT_SCHEDULE_H
#define MLIR_HARDEN_LIB_COMPAT_SCHEDULE_H

#include "mlir/Pass/Pass.h"

namespace mlir::harden {

/// Returns whether `pass` can run on an op of this name, which MLIR tells only
/// the pass manager.
inline bool canScheduleOn(const Pass &pass, RegisteredOperationName name) {
  struct Access : Pass {
    using Pass::canScheduleOn;
  };
  bool (Pass::*method)(RegisteredOperationName) const = &Access::canScheduleOn;
  return (pass.*method)(name);
}

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_COMPAT_SCHEDULE_H
