//===- Main.cpp - A program that shows a difference -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compare/Main.h"
#include "Run/Arguments.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InterleavedRange.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::triage;
using llvm::interleaved;
using llvm::interleaved_array;

namespace {
/// The call that shows a difference.
struct Call {
  Call(const Miscompile &miscompile, const RunOptions &options)
      : signature(llvm::cantFail(Signature::get(miscompile.function.type))),
        arguments(
            ArgumentMaker{signature, miscompile.function.hints, options}.make(
                miscompile.difference.trial)) {}

  Signature signature;
  std::vector<Values> arguments;
};

/// Writes `@main` as text, in which the tool's own dialects need not be known.
class MainWriter {
public:
  std::string write(const Call &call, Attribute callee,
                    const Difference &difference, FunctionType type) &&;

private:
  template <typename... Args>
  std::string op(const char *format, Args &&...args) {
    std::string name = "%" + std::to_string(numValues++);
    os << name << " = " << llvm::formatv(format, std::forward<Args>(args)...)
       << '\n';
    return name;
  }
  std::string getIndex(int64_t value) {
    return op("arith.constant {0} : index", value);
  }
  std::string cast(StringRef value, Type from, Type to);
  std::string makeMemref(const Parameter &parameter, Values values);
  std::string makeArgument(const Parameter &parameter, const Values &values);
  void printScalar(std::string value, Type type);
  void print(std::string value, const Parameter &parameter,
             const Difference &difference);

  std::string globals, body;
  llvm::raw_string_ostream os{body};
  unsigned numValues = 0;
};
} // namespace

static StringRef getDialect(Type type) {
  return isa<TensorType>(type) ? "tensor" : "memref";
}

std::string MainWriter::cast(StringRef value, Type from, Type to) {
  return from == to
             ? value.str()
             : op("{0}.cast {1} : {2} to {3}", getDialect(to), value, from, to);
}

std::string MainWriter::makeMemref(const Parameter &parameter, Values values) {
  auto type = mlir::cast<BaseMemRefType>(parameter.type);
  Type element = type.getElementType();
  auto viewed =
      MemRefType::get(values.shape, element, MemRefLayoutAttrInterface(),
                      type.getMemorySpace());
  MemRefType stored = viewed;
  Values contents = values;
  if (values.offset != 0 ||
      values.strides != getRowMajorStrides(values.shape)) {
    contents = {{getExtent(values).second}};
    contents.scalars.resize(contents.shape[0] * parameter.parts);
    auto scalar = values.scalars.begin();
    forEachPlace(values, [&](int64_t place) {
      for (unsigned part = 0; part != parameter.parts; ++part, ++scalar)
        if (place >= 0)
          contents.scalars[place * parameter.parts + part] = *scalar;
    });
    stored = MemRefType::Builder(viewed).setShape(contents.shape);
    viewed = MemRefType::Builder(viewed).setLayout(StridedLayoutAttr::get(
        type.getContext(), values.offset, values.strides));
  }

  std::string name = "@main_argument_" + std::to_string(numValues), data;
  llvm::raw_string_ostream printed(data);
  toAttribute(parameter, contents,
              RankedTensorType::get(contents.shape, element))
      .print(printed, /*elideType=*/true);
  globals += llvm::formatv(
      "memref.global \"private\" {0} : {1} = {2} {{alignment = 64}\n", name,
      stored, data);
  std::string value = op("memref.get_global {0} : {1}", name, stored);
  if (stored != viewed)
    value = op("memref.reinterpret_cast {0} to offset: [{1}], sizes: {2}, "
               "strides: {3} : {4} to {5}",
               value, values.offset, interleaved_array(values.shape),
               interleaved_array(values.strides), stored, viewed);
  return cast(value, viewed, type);
}

std::string MainWriter::makeArgument(const Parameter &parameter,
                                     const Values &values) {
  if (isa<BaseMemRefType>(parameter.type))
    return makeMemref(parameter, values);
  if (auto vector = dyn_cast<VectorType>(parameter.type))
    return op("arith.constant {0}", toAttribute(parameter, values, vector));
  auto type =
      RankedTensorType::get(values.shape, getElementTypeOrSelf(parameter.type));
  DenseElementsAttr constant = toAttribute(parameter, values, type);
  if (parameter.type.isSignlessIntOrIndexOrFloat())
    return op("arith.constant {0}", constant.getSplatValue<Attribute>());
  // Arith has no constants of signed or unsigned integers.
  std::string tensor =
      parameter.scalar.isSignlessIntOrIndexOrFloat()
          ? op("arith.constant {0}", constant)
          : op("\"tosa.const\"() {{values = {0}} : () -> {1}", constant, type);
  return parameter.isBuffer() ? cast(tensor, type, parameter.type)
                              : op("tensor.extract {0}[] : {1}", tensor, type);
}

void MainWriter::printScalar(std::string value, Type type) {
  if (auto complex = dyn_cast<ComplexType>(type)) {
    for (StringRef part : {"re", "im"})
      printScalar(op("complex.{0} {1} : {2}", part, value, type),
                  complex.getElementType());
    return;
  }
  if (isa<FloatType>(type) && type.getIntOrFloatBitWidth() < 16) {
    Type bits =
        IntegerType::get(type.getContext(), type.getIntOrFloatBitWidth());
    value = op("arith.bitcast {0} : {1} to {2}", value, type, bits);
    type = bits;
  }
  os << "vector.print " << value << " : " << type << '\n';
}

void MainWriter::print(std::string value, const Parameter &parameter,
                       const Difference &difference) {
  if (!parameter.isBuffer())
    return printScalar(value, parameter.type);
  auto type = mlir::cast<ShapedType>(parameter.type);
  StringRef dialect = getDialect(type);
  if (!difference.index) {
    Type index = IndexType::get(type.getContext());
    printScalar(op("{0}.rank {1} : {2}", dialect, value, type), index);
    for (size_t dim = 0; dim != parameter.getShape().size(); ++dim)
      printScalar(
          op("{0}.dim {1}, {2} : {3}", dialect, value, getIndex(dim), type),
          index);
    return;
  }

  if (parameter.isUnranked()) {
    ShapedType ranked = type.clone(
        SmallVector<int64_t>(difference.index->size(), ShapedType::kDynamic));
    value = cast(value, std::exchange(type, ranked), ranked);
  }
  SmallVector<std::string> index;
  for (int64_t position : *difference.index)
    index.push_back(getIndex(position));
  printScalar(op("{0} {1}{2} : {3}",
                 isa<TensorType>(type) ? "tensor.extract" : "memref.load",
                 value, interleaved_array(index), type),
              type.getElementType());
}

std::string MainWriter::write(const Call &call, Attribute callee,
                              const Difference &difference,
                              FunctionType type) && {
  SmallVector<std::string> arguments;
  for (auto [parameter, values] :
       llvm::zip_equal(call.signature.arguments, call.arguments))
    arguments.push_back(makeArgument(parameter, values));
  if (type.getNumResults() != 0)
    os << "%results:" << type.getNumResults() << " = ";
  os << "func.call " << callee << '(' << interleaved(arguments)
     << ") : " << type << '\n';

  size_t position = difference.position;
  if (difference.place == "result")
    print("%results#" + std::to_string(position),
          call.signature.results[position], difference);
  else if (difference.place == "argument")
    print(arguments[position], call.signature.arguments[position], difference);
  else if (difference.place == "call")
    printScalar(getIndex(0), IndexType::get(type.getContext()));
  return globals + "func.func @main() {\n" + body + "func.return\n}\n";
}

std::vector<std::string> triage::describeArguments(const Miscompile &miscompile,
                                                   const RunOptions &options) {
  constexpr size_t maxShown = 64;
  Call call(miscompile, options);
  std::vector<std::string> lines;
  for (auto [parameter, values] :
       llvm::zip_equal(call.signature.arguments, call.arguments)) {
    SmallVector<std::string> scalars;
    for (uint64_t bits : ArrayRef(values.scalars).take_front(maxShown))
      scalars.push_back(printScalar(parameter, bits));
    if (values.scalars.size() > maxShown)
      scalars.emplace_back("...");
    llvm::raw_string_ostream os(lines.emplace_back());
    if (parameter.type.isIntOrIndexOrFloat())
      os << scalars.front() << " : " << parameter.type;
    else
      os << interleaved_array(scalars) << " : " << parameter.type;
    if (parameter.isUnranked() || values.shape != parameter.getShape())
      os << " of sizes " << interleaved_array(values.shape);
  }
  return lines;
}

Standalone triage::addMain(Comparer &comparer, const Pipeline &pipeline,
                           const Miscompile &miscompile) {
  MLIRContext &context = comparer.context;
  OwningOpRef<ModuleOp> module = parseGeneric(context, miscompile.program);
  FunctionOpInterface function = findFunction(*module, miscompile.function.id);
  FunctionType type = miscompile.function.type;
  std::string text = miscompile.program;
  if (function.getName() != "main" || type.getNumInputs() != 0 ||
      type.getNumResults() != 0) {
    Operation *parent = function->getParentOp();
    for (auto other : parent->getRegion(0).getOps<FunctionOpInterface>()) {
      if (other.getName() != "main")
        continue;
      auto name = StringAttr::get(&context, "original_main");
      (void)SymbolTable::replaceAllSymbolUses(other, name, parent);
      other.setName(name);
    }
    // An op that cannot be in the program marks the place for the text.
    constexpr StringLiteral marker = "harden.place_of_main";
    OpBuilder builder(&context);
    builder.setInsertionPointAfter(function);
    builder.create(function.getLoc(), builder.getStringAttr(marker), {});
    text = Source::print(*module).str();
    size_t start = text.rfind('\n', text.find(marker)) + 1;
    text.replace(
        start, text.find('\n', start) - start,
        MainWriter().write(Call(miscompile, comparer.setup.executor.options),
                           SymbolRefAttr::get(function.getNameAttr()),
                           miscompile.difference, type));
  }

  Standalone standalone{text};
  Outcome custom = comparer.setup.tool.run({}, text);
  if (custom.succeeded())
    standalone.text = StringRef(custom.output).rtrim().str() + "\n";
  Outcome generic = comparer.apply({}, standalone.text).front();
  std::vector<Compared> functions =
      comparer.compare(pipeline, generic.output, FunctionId{"main"}).front();
  if (!functions.empty() && functions.front().getDifference(0))
    standalone.difference = *functions.front().getDifference(0);
  return standalone;
}
