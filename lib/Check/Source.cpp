//===- Source.cpp - Parse a chunk, and find places in it ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Check/Source.h"
#include "Driver/Report.h"
#include "Input/InputLimits.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/AsmParser/AsmParserState.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::check;

/// A longer line mostly holds the elements of a constant.
constexpr size_t maxShownLine = 400;

Source::Source(StringRef path, TextChunk chunk, MLIRContext &context)
    : path(path), chunk(chunk), context(context),
      isText(!isBytecode(llvm::MemoryBufferRef(chunk.text, path))),
      sources(std::make_shared<llvm::SourceMgr>()) {
  sources->AddNewSourceBuffer(
      llvm::MemoryBuffer::getMemBuffer(chunk.text, path), SMLoc());
}

OwningOpRef<Operation *> Source::parseAndRelocate(const ParserConfig &config) {
  Block block;
  AsmParserState state;
  if (failed(checkTextLimits(*sources, &context)) ||
      failed(parseAsmSourceFile(*sources, &block, config, &state)))
    return nullptr;
  for (const AsmParserState::OperationDefinition &def : state.getOpDefs()) {
    auto [line, column] = sources->getLineAndColumn(def.loc.Start);
    LocationAttr place = FileLineColLoc::get(&context, path, line, column);
    if (def.op->getLoc() != place)
      origins[place] = def.op->getLoc();
    def.op->setLoc(place);
  }

  if (llvm::hasSingleElement(block) && isa<ModuleOp>(block.front())) {
    Operation *only = &block.front();
    only->remove();
    return only;
  }
  ModuleOp implicit =
      ModuleOp::create(FileLineColLoc::get(&context, path, 0, 0));
  implicit.getBody()->getOperations().splice(implicit.getBody()->end(),
                                             block.getOperations());
  return implicit.getOperation();
}

Operation *Source::parse() {
  ParserConfig config(&context, /*verifyAfterParse=*/false,
                      &unclaimedResources);
  // It slows the parser down to record where each op is.
  if (isText && (chunk.text.contains("loc(") || chunk.text.contains("loc (")))
    module = parseAndRelocate(config);
  else
    module = parseWithinLimits(sources, config, /*insertImplicitModule=*/true);
  return module.get();
}

FileLineColLoc Source::findInText(Location loc) const {
  FileLineColLoc found;
  if (isText)
    loc->walk([&](Location part) {
      auto place = dyn_cast<FileLineColLoc>(part);
      if (!place || place.getFilename() != path || place.getLine() == 0)
        return WalkResult::advance();
      found = place;
      return WalkResult::interrupt();
    });
  return found;
}

Position Source::getPosition(Location loc) const {
  if (FileLineColLoc place = findInText(loc))
    return {chunk.firstLine - 1 + place.getLine(), place.getColumn()};
  return {isText ? chunk.firstLine : 0, 0};
}

StringRef Source::getSymbolAround(Location loc) {
  if (module && ops.empty())
    module.get()->walk([&](Operation *op) {
      ops.try_emplace(LocationAttr(op->getLoc()), op);
    });
  for (Operation *op = ops.lookup(LocationAttr(loc)); op;
       op = op->getParentOp())
    if (auto name =
            op->getAttrOfType<StringAttr>(SymbolTable::getSymbolAttrName()))
      return name.getValue();
  return {};
}

void Source::locate(Location loc, Result &result) {
  result.position = getPosition(loc);
  LocationAttr origin = loc;
  if (FileLineColLoc place = findInText(loc)) {
    loc = place;
    origin = origins.lookup(place);
    SMLoc start = sources->FindLocForLineAndColumn(sources->getMainFileID(),
                                                   place.getLine(), 1);
    if (start.isValid()) {
      StringRef line =
          chunk.text
              .substr(start.getPointer() - chunk.text.data(), maxShownLine)
              .split('\n')
              .first;
      if (line.size() < maxShownLine)
        result.sourceLine = line.rtrim().str();
    }
  }
  auto file = dyn_cast_if_present<FileLineColLoc>(origin);
  if (origin && !isa<UnknownLoc>(origin) && !(file && file.getLine() == 0)) {
    llvm::raw_string_ostream os(result.origin);
    if (file)
      os << getLocationText(file);
    else
      os << origin;
  }
  result.symbol = getSymbolAround(loc).str();
}
