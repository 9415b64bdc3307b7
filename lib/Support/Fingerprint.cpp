//===- Fingerprint.cpp - Tell whether IR has changed ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Fingerprint.h"
#include "Compat/Properties.h"
#include "mlir/IR/Operation.h"
#include "llvm/Support/xxhash.h"

#include <array>
#include <cstring>

using namespace mlir;

namespace {
/// Types and attributes are unique, so their addresses stand for them.
class Hasher {
public:
  void addOp(Operation *op);
  uint64_t getHash() const {
    return llvm::xxh3_64bits(
        ArrayRef(reinterpret_cast<const uint8_t *>(words.data()),
                 numWords * sizeof(uint64_t)));
  }

private:
  void addBlock(Block &block);
  void add(const void *address) { add(reinterpret_cast<uintptr_t>(address)); }
  void add(uint64_t word) {
    if (numWords == words.size()) {
      words[0] = getHash();
      numWords = 1;
    }
    words[numWords++] = word;
  }

  std::array<uint64_t, 512> words;
  size_t numWords = 0;
};
} // namespace

void Hasher::addBlock(Block &block) {
  add(&block);
  add(block.getNumArguments());
  for (BlockArgument argument : block.getArguments()) {
    add(argument.getAsOpaquePointer());
    add(argument.getType().getAsOpaquePointer());
    add(argument.getLoc().getAsOpaquePointer());
  }
  for (Operation &op : block)
    addOp(&op);
}

void Hasher::addOp(Operation *op) {
  add(op);
  add(op->getName().getAsOpaquePointer());
  add(op->getLoc().getAsOpaquePointer());
  add(op->getRawDictionaryAttrs().getAsOpaquePointer());
  const char *properties = harden::getPropertyBytes(op);
  for (int at = 0; at < op->getPropertiesStorageSize(); at += 8) {
    uint64_t word = 0;
    std::memcpy(&word, properties + at, sizeof(word));
    add(word);
  }

  add(uint64_t(op->getNumOperands()) << 32 | op->getNumResults());
  for (OpOperand &operand : op->getOpOperands())
    add(operand.get().getAsOpaquePointer());
  for (unsigned index : llvm::seq(op->getNumResults()))
    add(op->getResult(index).getType().getAsOpaquePointer());
  for (BlockOperand &successor : op->getBlockOperands())
    add(successor.get());

  // A region's address marks both its ends.
  for (Region &region : op->getRegions()) {
    add(&region);
    for (Block &block : region)
      addBlock(block);
    add(&region);
  }
}

uint64_t harden::getFingerprint(Operation *root) {
  Hasher hasher;
  hasher.addOp(root);
  return hasher.getHash();
}
