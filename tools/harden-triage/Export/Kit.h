//===- Kit.h - What is prepared for upstream --------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_EXPORT_KIT_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_EXPORT_KIT_H

#include "Audit/Audit.h"

#include <map>

namespace mlir::harden::triage {

class DialectSources;
struct CompareSetup;
struct Fix;

/// Files for a person to review and send.
struct Kit {
  /// What the kit is, such as "a patch".
  std::string summary;
  /// The text of each file, by its name.
  std::map<std::string, std::string> files;
  /// The part of the README that is particular to this kind of kit.
  std::string guide;
};

/// Says why upstream would not take a check.
Kit makeReasonKit(const Fix &fix);

/// Makes the patch that adds `fix` and the rejected examples of `rule` to
/// `sources`, or says why there is none.
llvm::Expected<Kit> makePatchKit(const RuleInfo &rule, const Fix &fix,
                                 const DialectSources &sources);

/// Makes a bug report from what stock has done with the examples of one rule,
/// or says why there is none. `running` is for finding the wrong values.
llvm::Expected<Kit> makeReportKit(ArrayRef<Observation> observations,
                                  const ToolPair &tools,
                                  const CompareSetup &running);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_EXPORT_KIT_H
