//===- Revision.h - Which commit of LLVM we are built with ------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_COMPAT_REVISION_H
#define MLIR_HARDEN_LIB_COMPAT_REVISION_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/VCSRevision.h"

namespace mlir::harden {

constexpr llvm::StringLiteral mlirVersion = LLVM_VERSION_STRING;

/// LLVM can be configured not to record its commit, and then this is empty.
#ifdef LLVM_REVISION
constexpr llvm::StringLiteral mlirRevision = LLVM_REVISION;
#else
constexpr llvm::StringLiteral mlirRevision = "";
#endif

/// Returns whether other commits of LLVM have the same version as ours.
inline bool isBetweenReleases() { return mlirVersion.contains("git"); }

/// Returns the version and, between releases, the commit.
inline std::string getMLIRName() {
  if (!isBetweenReleases() || mlirRevision.empty())
    return mlirVersion.str();
  return mlirVersion.str() + " " + mlirRevision.str();
}

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_COMPAT_REVISION_H
