//===- Jit.cpp - From the LLVM dialect to machine code --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Run/Jit.h"
#include "Common/Functions.h"
#include "Common/Source.h"
#include "Run/Instrument.h"
#include "Run/Runtime.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "mlir/Transforms/DialectConversion.h"
#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace mlir;
using namespace mlir::harden::triage;
namespace orc = llvm::orc;

Jit::Jit(std::unique_ptr<orc::LLJIT> jit) : jit(std::move(jit)) {
  context.allowUnregisteredDialects();
  registerBuiltinDialectTranslation(context);
  registerLLVMDialectTranslation(context);
  context.getDiagEngine().registerHandler(
      [this](Diagnostic &diagnostic) { lastError = diagnostic.str(); });
  this->jit->getExecutionSession().setErrorReporter(llvm::consumeError);
}

Jit::~Jit() = default;

llvm::Expected<std::unique_ptr<Jit>> Jit::create() {
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  llvm::InitializeNativeTargetAsmParser();
  auto machine = orc::JITTargetMachineBuilder::detectHost();
  if (!machine)
    return machine.takeError();
  // An optimizer would cost more than the runs, and would add its own faults.
  machine->setCodeGenOptLevel(llvm::CodeGenOptLevel::None);
  auto jit = orc::LLJITBuilder()
                 .setJITTargetMachineBuilder(std::move(*machine))
                 .setPlatformSetUp(orc::setUpInactivePlatform)
                 .create();
  if (!jit)
    return jit.takeError();
  return std::unique_ptr<Jit>(new Jit(std::move(*jit)));
}

/// Removes the casts of two values that have hidden operands from the folders.
static void revealOperands(ModuleOp module) {
  SmallVector<UnrealizedConversionCastOp> casts;
  module.walk([&](UnrealizedConversionCastOp cast) {
    if (cast.getNumOperands() != 2 || cast.getNumResults() != 1 ||
        cast.getOperand(0).getType() != cast.getType(0))
      return casts.push_back(cast);
    cast.getResult(0).replaceAllUsesWith(cast.getOperand(0));
    cast.erase();
  });
  reconcileUnrealizedCasts(casts);
}

/// Erases the dead constants and casts that conversions leave, and fails if
/// any other op is not of the LLVM dialect.
static llvm::Error checkLowered(ModuleOp module) {
  Operation *left = nullptr;
  SmallVector<Operation *> ops = getOps(module);
  for (Operation *op : llvm::reverse(ops)) {
    bool isCast = isa<UnrealizedConversionCastOp>(op);
    StringRef name = op->getName().getStringRef();
    if (name.starts_with("llvm."))
      continue;
    if (op->use_empty() && (isCast || name.contains("const")))
      op->erase();
    else if (!left || !isCast)
      left = op;
  }
  if (!left)
    return llvm::Error::success();
  return llvm::createStringError("'" + left->getName().getStringRef() +
                                 "' is not lowered");
}

namespace {
/// Writes the function that moves values between words and a call.
struct EntryWriter {
  llvm::Value *getNextWord(llvm::Type *type, Widths &widths);
  llvm::Value *load(llvm::Type *type);
  void store(llvm::Value *value);
  void resetGlobals(llvm::Module &module);
  llvm::Function *write(llvm::Function &function);

  llvm::IRBuilder<> builder;
  Compiled compiled = {};
  llvm::Value *words = nullptr;
  unsigned numWords = 0;
};
} // namespace

/// Returns the number of members of `type`, or nothing if it is a scalar.
static std::optional<unsigned> countMembers(llvm::Type *type) {
  if (auto *vector = dyn_cast<llvm::FixedVectorType>(type))
    return vector->getNumElements();
  if (type->isAggregateType())
    return type->isArrayTy() ? type->getArrayNumElements()
                             : type->getStructNumElements();
  return std::nullopt;
}

llvm::Value *EntryWriter::getNextWord(llvm::Type *type, Widths &widths) {
  widths.push_back(type->getScalarSizeInBits());
  return builder.CreateConstGEP1_32(builder.getInt64Ty(), words, numWords++);
}

llvm::Value *EntryWriter::load(llvm::Type *type) {
  std::optional<unsigned> count = countMembers(type);
  if (!count)
    return builder.CreateLoad(type, getNextWord(type, compiled.arguments));
  llvm::Value *value = llvm::PoisonValue::get(type);
  for (unsigned i = 0; i != *count; ++i) {
    llvm::Value *member =
        load(llvm::GetElementPtrInst::getTypeAtIndex(type, uint64_t(i)));
    value = type->isVectorTy() ? builder.CreateInsertElement(value, member, i)
                               : builder.CreateInsertValue(value, member, i);
  }
  return value;
}

void EntryWriter::store(llvm::Value *value) {
  llvm::Type *type = value->getType();
  std::optional<unsigned> count = countMembers(type);
  if (!count)
    builder.CreateStore(value, getNextWord(type, compiled.results));
  for (unsigned i = 0; i != count.value_or(0); ++i)
    store(type->isVectorTy() ? builder.CreateExtractElement(value, i)
                             : builder.CreateExtractValue(value, i));
}

/// A global with no initial value is reset to the filler.
void EntryWriter::resetGlobals(llvm::Module &module) {
  for (llvm::GlobalVariable *global :
       llvm::to_vector(llvm::make_pointer_range(module.globals()))) {
    if (global->isConstant() || !global->hasInitializer())
      continue;
    llvm::Type *type = global->getValueType();
    uint64_t size = module.getDataLayout().getTypeAllocSize(type);
    if (isa<llvm::UndefValue>(global->getInitializer())) {
      builder.CreateMemSet(
          global,
          builder.CreateLoad(builder.getInt8Ty(),
                             getAddress(module.getContext(), runtime::poison)),
          size, {});
      continue;
    }
    auto *initial = new llvm::GlobalVariable(module, type, /*isConstant=*/true,
                                             llvm::GlobalValue::PrivateLinkage,
                                             global->getInitializer());
    builder.CreateMemCpy(global, {}, initial, {}, size);
  }
}

llvm::Function *EntryWriter::write(llvm::Function &function) {
  auto *entry = llvm::Function::Create(
      llvm::FunctionType::get(builder.getVoidTy(), builder.getPtrTy(), false),
      llvm::GlobalValue::ExternalLinkage, "", function.getParent());
  builder.SetInsertPoint(
      llvm::BasicBlock::Create(builder.getContext(), "", entry));
  words = entry->getArg(0);
  resetGlobals(*function.getParent());
  SmallVector<llvm::Value *> arguments;
  for (llvm::Type *type : function.getFunctionType()->params())
    arguments.push_back(load(type));
  llvm::CallInst *call = builder.CreateCall(&function, arguments);
  call->setCallingConv(function.getCallingConv());
  if (!call->getType()->isVoidTy())
    store(call);
  builder.CreateRetVoid();
  return entry;
}

/// Folds descriptors and the checks of static sizes away. They are most of the
/// code, and slow to compile.
static void simplify(llvm::Function &function) {
  for (llvm::BasicBlock &block : function) {
    llvm::SimplifyInstructionsInBlock(&block);
    llvm::ConstantFoldTerminator(&block);
  }
  llvm::removeUnreachableBlocks(function);
  for (llvm::BasicBlock &block : llvm::make_early_inc_range(function))
    llvm::MergeBlockIntoPredecessor(&block);
}

llvm::Expected<Compiled> Jit::compile(StringRef text, StringRef name,
                                      bool hasNoise) {
  OwningOpRef<ModuleOp> source = parseGeneric(context, text);
  if (!source)
    return llvm::createStringError(lastError);
  revealOperands(*source);
  if (llvm::Error error = checkLowered(*source))
    return error;
  auto llvmContext = std::make_unique<llvm::LLVMContext>();
  std::unique_ptr<llvm::Module> module =
      translateModuleToLLVMIR(*source, *llvmContext);
  if (!module)
    return llvm::createStringError(lastError);
  module->setTargetTriple(jit->getTargetTriple());
  module->setDataLayout(jit->getDataLayout());
  llvm::Function *function = module->getFunction(name);
  if (!function || function->isDeclaration())
    return llvm::createStringError("the lowering removes it");
  if (hasNoise && !addNoise(*module))
    return Compiled{};
  instrument(*module);

  EntryWriter writer{llvm::IRBuilder<>(*llvmContext)};
  llvm::Function *entry = writer.write(*function);
  // No name of the program may stand in for one of the C library.
  for (llvm::GlobalObject &global : module->global_objects()) {
    if (!global.isDeclaration() && &global != entry) {
      global.setName("");
      global.setLinkage(llvm::GlobalValue::PrivateLinkage);
    }
  }
  std::string entryName = "harden.entry." + std::to_string(numCompiled++);
  entry->setName(entryName);
  for (llvm::Function &defined : *module)
    if (!defined.isDeclaration())
      simplify(defined);
  for (llvm::GlobalVariable &global :
       llvm::make_early_inc_range(module->globals())) {
    global.removeDeadConstantUsers();
    if (global.use_empty())
      global.eraseFromParent();
  }

  if (llvm::Error error =
          jit->addIRModule({std::move(module), std::move(llvmContext)}))
    return error;
  llvm::Expected<orc::ExecutorAddr> address = jit->lookup(entryName);
  if (!address) {
    llvm::consumeError(address.takeError());
    return llvm::createStringError("it uses a symbol that nothing defines");
  }
  writer.compiled.entry = address->toPtr<void(uint64_t *)>();
  return writer.compiled;
}
