//===- RemoveCommunication.cpp - Local stand-ins for Shard ops ------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/ScatterDim.h"
#include "Transforms/Flatten.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Shard/IR/ShardDialect.h"
#include "mlir/Dialect/Shard/IR/ShardOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/CheckedArithmetic.h"

#include <cstdint>
#include <limits>
#include <optional>
#include <utility>

using namespace mlir;
using namespace mlir::shard;

/// Whether `convertNumber` takes and gives values of `type`.
static bool isArithNumber(Type type) {
  return type.isSignlessIntOrIndexOrFloat();
}

static Value convertNumber(OpBuilder &builder, Location loc, Value value,
                           Type type) {
  Type from = value.getType();
  if (from == type)
    return value;
  // No single op goes between an index and a float, or between two floats of
  // one width.
  if (from.isIndex() || type.isIndex())
    value = convertScalarToDtype(builder, loc, value, builder.getI64Type(),
                                 /*isUnsignedCast=*/false);
  else if (from.isFloat() && type.isFloat(from.getIntOrFloatBitWidth()))
    value = arith::ExtFOp::create(builder, loc, builder.getF64Type(), value);
  return convertScalarToDtype(builder, loc, value, type,
                              /*isUnsignedCast=*/false);
}

namespace {
/// The tensor axes that a collective multiplies and divides by the size of its
/// device group.
struct Resizing {
  std::optional<int64_t> grown, shrunk;
};

/// Rewrites Shard ops as the first device would run them if it were alone, and
/// every other device held the same data.
class Localizer {
public:
  explicit Localizer(MLIRContext *context) : builder(context) {}

  /// Replaces `op`, unless it is a grid or gives a sharding.
  void localize(Operation *op);

private:
  using Values = SmallVector<Value>;

  Value getIndex(Location loc, int64_t value) {
    return arith::ConstantIndexOp::create(builder, loc, value);
  }

  template <typename OpT>
  int64_t getGroupSize(OpT op, ArrayRef<GridAxis> axes);
  template <typename OpT>
  Values replaceCollective(OpT op, Resizing resizing = {});
  void keepOperandsAlive(Operation *op);
  Value resize(Location loc, Value input, ShapedType type, Resizing resizing,
               int64_t groupSize);
  Values getGridShape(GridShapeOp op);
  Values getShardShape(ShardShapeOp op);

  OpBuilder builder;
  SymbolTableCollection symbols;
  /// The keep-alive function of each symbol table and signature.
  DenseMap<std::pair<Operation *, Type>, func::FuncOp> sinks;
};
} // namespace

/// A dynamic axis of the grid counts as one device.
template <typename OpT>
int64_t Localizer::getGroupSize(OpT op, ArrayRef<GridAxis> axes) {
  ArrayRef<int64_t> shape = getGrid(op, op.getGridAttr(), symbols).getShape();
  int64_t size = 1;
  for (GridAxis axis : axes)
    if (axis >= 0 && static_cast<size_t>(axis) < shape.size() &&
        shape[axis] > 0)
      size = llvm::checkedMul(size, shape[axis])
                 .value_or(std::numeric_limits<int64_t>::max());
  return size;
}

/// Passes the operands of `op` to an empty function. A call may have any
/// effect, so it outlives dead code elimination, and any pipeline lowers it.
void Localizer::keepOperandsAlive(Operation *op) {
  Operation *scope = SymbolTable::getNearestSymbolTable(op);
  FunctionType type = builder.getFunctionType(op->getOperandTypes(), {});
  func::FuncOp &sink = sinks[{scope, type}];
  if (!sink) {
    sink = func::FuncOp::create(op->getLoc(), "harden_keep_alive", type);
    sink.setPrivate();
    sink.setNoInline(true);
    OpBuilder body = OpBuilder::atBlockEnd(sink.addEntryBlock());
    func::ReturnOp::create(body, op->getLoc());
    symbols.getSymbolTable(scope).insert(sink);
  }
  func::CallOp::create(builder, op->getLoc(), sink, op->getOperands());
}

/// Makes a value of `type` by repeating or cutting `input` along each axis.
Value Localizer::resize(Location loc, Value input, ShapedType type,
                        Resizing resizing, int64_t groupSize) {
  auto inputType = cast<ShapedType>(input.getType());
  if (inputType == type &&
      (type.hasStaticShape() || resizing.grown == resizing.shrunk))
    return input;

  bool isBuffer = isa<MemRefType>(inputType);
  Values inputSizes = getValueOrCreateConstantIndexOp(
      builder, loc,
      isBuffer ? memref::getMixedSizes(builder, loc, input)
               : tensor::getMixedSizes(builder, loc, input));
  Values dynamicSizes;
  for (int64_t axis : llvm::seq(type.getRank())) {
    if (!type.isDynamicDim(axis))
      continue;
    Value size = inputSizes[axis];
    if (resizing.grown == axis)
      size = builder.createOrFold<arith::MulIOp>(loc, size,
                                                 getIndex(loc, groupSize));
    if (resizing.shrunk == axis)
      size = builder.createOrFold<arith::DivUIOp>(loc, size,
                                                  getIndex(loc, groupSize));
    dynamicSizes.push_back(size);
  }

  Type from = inputType.getElementType();
  Type to = type.getElementType();
  auto tensorType = dyn_cast<RankedTensorType>(type);
  if (!tensorType)
    tensorType = RankedTensorType::get(type.getShape(), to);
  auto yieldElement = [&](OpBuilder &body, Location, ValueRange position) {
    Values indices;
    for (auto [index, size] : llvm::zip_equal(position, inputSizes))
      indices.push_back(arith::RemUIOp::create(body, loc, index, size));
    Value element =
        isBuffer ? memref::LoadOp::create(body, loc, input, indices).getResult()
                 : tensor::ExtractOp::create(body, loc, input, indices);
    tensor::YieldOp::create(body, loc, convertNumber(body, loc, element, to));
  };

  Value result;
  if ((from == to || (isArithNumber(from) && isArithNumber(to))) &&
      !llvm::is_contained(inputType.getShape(), 0))
    result = tensor::GenerateOp::create(builder, loc, tensorType, dynamicSizes,
                                        yieldElement);
  else
    result = tensor::EmptyOp::create(builder, loc, tensorType, dynamicSizes);
  if (isa<MemRefType>(type))
    return bufferization::ToBufferOp::create(builder, loc, type, result);
  return result;
}

template <typename OpT>
Localizer::Values Localizer::replaceCollective(OpT op, Resizing resizing) {
  keepOperandsAlive(op);
  return {resize(op.getLoc(), op.getInput(), cast<ShapedType>(op.getType()),
                 resizing, getGroupSize(op, op.getGridAxes()))};
}

Localizer::Values Localizer::getGridShape(GridShapeOp op) {
  Values sizes;
  for (unsigned i : llvm::seq(op.getNumResults())) {
    auto axis =
        op.getAxes().empty() ? static_cast<GridAxis>(i) : op.getAxes()[i];
    sizes.push_back(getIndex(op.getLoc(), getGroupSize(op, axis)));
  }
  return sizes;
}

/// Returns the shape of the first shard.
Localizer::Values Localizer::getShardShape(ShardShapeOp op) {
  Location loc = op.getLoc();
  auto asIndices = [&](ArrayRef<int64_t> fixed, ValueRange dynamic) {
    return llvm::map_to_vector(
        getMixedValues(fixed, dynamic, builder), [&](OpFoldResult size) {
          return getValueOrCreateCastToIndexLike(
              builder, loc, builder.getIndexType(),
              getValueOrCreateConstantIndexOp(builder, loc, size));
        });
  };
  Values sizes = asIndices(op.getDims(), op.getDimsDynamic());
  auto sharding = op.getSharding().getDefiningOp<ShardingOp>();
  if (!sharding)
    return sizes;

  Values halos =
      asIndices(sharding.getStaticHaloSizes(), sharding.getDynamicHaloSizes());
  Values offsets = asIndices(sharding.getStaticShardedDimsOffsets(),
                             sharding.getDynamicShardedDimsOffsets());
  // Each split axis takes two halo sizes, or one offset more than it has
  // shards.
  ArrayRef<Value> halosLeft = halos;
  ArrayRef<Value> offsetsLeft = offsets;
  for (auto [size, axes] :
       llvm::zip(sizes, sharding.getSplitAxes().getAxes())) {
    if (axes.empty())
      continue;
    int64_t shards = getGroupSize(sharding, axes.asArrayRef());
    if (offsetsLeft.size() > static_cast<uint64_t>(shards)) {
      size = builder.createOrFold<arith::SubIOp>(loc, offsetsLeft[1],
                                                 offsetsLeft[0]);
      offsetsLeft = offsetsLeft.drop_front(shards + 1);
      continue;
    }
    size =
        builder.createOrFold<arith::DivUIOp>(loc, size, getIndex(loc, shards));
    for (int side = 0; side < 2 && !halosLeft.empty(); ++side)
      size = builder.createOrFold<arith::AddIOp>(loc, size,
                                                 halosLeft.consume_front());
  }
  return sizes;
}

void Localizer::localize(Operation *op) {
  builder.setInsertionPoint(op);
  auto allResultsAre = [&](int64_t value) {
    return Values(op->getNumResults(), getIndex(op->getLoc(), value));
  };
  Values results =
      TypeSwitch<Operation *, Values>(op)
          .Case<AllReduceOp, BroadcastOp, RecvOp, ReduceOp, SendOp, ShiftOp>(
              [&](auto op) { return replaceCollective(op); })
          .Case<AllGatherOp, GatherOp>([&](auto op) {
            return replaceCollective(op, {op.getGatherAxisAttr().getInt(), {}});
          })
          .Case<ReduceScatterOp, ScatterOp>([&](auto op) {
            return replaceCollective(
                op, {{}, harden::getScatterDim(op).getSExtValue()});
          })
          .Case([&](AllSliceOp op) {
            return replaceCollective(op, {{}, op.getSliceAxisAttr().getInt()});
          })
          .Case([&](AllToAllOp op) {
            return replaceCollective(op, {op.getConcatAxisAttr().getInt(),
                                          op.getSplitAxisAttr().getInt()});
          })
          .Case([&](UpdateHaloOp op) {
            keepOperandsAlive(op);
            return Values{op.getDestination()};
          })
          .Case<ProcessLinearIndexOp, ProcessMultiIndexOp>(
              [&](auto) { return allResultsAre(0); })
          .Case([&](NeighborsLinearIndicesOp) { return allResultsAre(-1); })
          .Case([&](GridShapeOp op) { return getGridShape(op); })
          .Case([&](ShardShapeOp op) { return getShardShape(op); })
          .Case([&](ShardOp op) { return Values{op.getSrc()}; })
          .Default(Values());
  if (results.empty() || results.size() != op->getNumResults())
    return;
  op->replaceAllUsesWith(results);
  op->erase();
}

static void eraseUnusedGrids(Region &symbolTable) {
  std::optional<SymbolTable::UseRange> uses =
      SymbolTable::getSymbolUses(&symbolTable);
  if (!uses)
    return;
  DenseSet<StringAttr> used;
  for (const SymbolTable::SymbolUse &use : *uses)
    used.insert(use.getSymbolRef().getRootReference());
  for (GridOp grid : llvm::make_early_inc_range(symbolTable.getOps<GridOp>()))
    if (!used.contains(grid.getSymNameAttr()))
      grid.erase();
}

void harden::removeCommunication(ModuleOp module) {
  Localizer localizer(module.getContext());
  SmallVector<Operation *> shardOps;
  module.walk([&](Operation *op) {
    if (isa_and_present<ShardDialect>(op->getDialect()))
      shardOps.push_back(op);
  });
  for (Operation *op : shardOps)
    localizer.localize(op);

  // Nothing but the MPI conversion lowers what is left, so drop it once unused.
  module.walk([](Operation *op) {
    if (isa<ShardingOp, GetShardingOp>(op) && op->use_empty())
      op->erase();
  });
  module.walk([](Operation *op) {
    if (op->hasTrait<OpTrait::SymbolTable>())
      eraseUnusedGrids(op->getRegion(0));
  });
}
