//===- Source.cpp - IR in the generic form --------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Common/Source.h"
#include "Common/Functions.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;

/// Returns the line of the resource section that holds `blob`.
static std::string printResource(StringRef key, const AsmResourceBlob &blob) {
  llvm::support::ulittle32_t alignment(blob.getDataAlignment());
  std::string line = "\"";
  llvm::raw_string_ostream os(line);
  llvm::printEscapedString(key, os);
  os << "\": \"0x"
     << llvm::toHex(StringRef(reinterpret_cast<const char *>(&alignment),
                              sizeof(alignment)))
     << llvm::toHex(StringRef(blob.getData().data(), blob.getData().size()))
     << '"';
  return line;
}

Source Source::print(ModuleOp module) {
  // With a local scope there are no aliases, which two modules could not share.
  Source source;
  llvm::raw_string_ostream os(source.module);
  module->print(os, OpPrintingFlags().printGenericOpForm().useLocalScope());
  os << '\n';

  if (StringRef(source.module).contains("dense_resource"))
    for (Operation *op : getOps(module))
      op->getAttrDictionary().walk([&](DenseResourceElementsAttr attr) {
        DenseResourceElementsHandle handle = attr.getRawHandle();
        if (const AsmResourceBlob *blob = handle.getBlob())
          source.resources.insert(printResource(handle.getKey(), *blob));
      });
  return source;
}

Source Source::withScript(StringRef script) const {
  Source result = *this;
  if (!StringRef(module).contains("transform.named_sequence"))
    result.module.insert(module.find('\n') + 1, script);
  return result;
}

std::string Source::str() const {
  if (resources.empty())
    return module;
  return module + "{-# dialect_resources: {builtin: {\n  " +
         llvm::join(resources, ",\n  ") + "\n}} #-}\n";
}

OwningOpRef<ModuleOp> triage::parseGeneric(MLIRContext &context,
                                           StringRef text) {
  return parseSourceString<ModuleOp>(
      text, ParserConfig(&context, /*verifyAfterParse=*/false));
}
