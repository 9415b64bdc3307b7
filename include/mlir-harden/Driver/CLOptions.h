//===- CLOptions.h - The --harden-* flags -----------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_DRIVER_CLOPTIONS_H
#define MLIR_HARDEN_DRIVER_CLOPTIONS_H

#include "mlir-harden/Core/Settings.h"

namespace mlir::harden {

/// Registers the `--harden-*` flags, and applies the flags in the environment
/// variable `HARDEN_OPTIONS`. Call it after registering other flags and before
/// parsing the command line, which then has the last word. Like the parser of
/// the command line, it exits on a bad flag. Further calls do nothing.
void registerCLOptions();

/// Returns the settings that the flags give, or prints why there are none. The
/// report names `input` as the file in which each finding was made.
FailureOr<Settings> createSettingsFromCLOptions(StringRef input = {});

} // namespace mlir::harden

#endif // MLIR_HARDEN_DRIVER_CLOPTIONS_H
