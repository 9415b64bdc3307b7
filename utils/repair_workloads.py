"""Pairs of programs: one that is repaired, and the nearest that stock lowers."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Operand:
    """Has `value` in every element, or else random ones."""

    type: str
    value: int | None = None
    is_constant: bool = False


@dataclass(frozen=True)
class Program:
    op: str
    operands: list[Operand | list[int]]  # A list is a tosa.const_shape.
    result: str
    attributes: str = ""
    decompose: bool = False
    text: str = ""  # A whole op of another dialect, on %v0 and so on.


def constant(element: str, value: int) -> Operand:
    return Operand(f"1x{element}", value, is_constant=True)


def runtime(element: str, value: int) -> Operand:
    return Operand(f"1x{element}", value)


def arrays(**values: list[int]) -> str:
    return ", ".join(
        f"{name} = array<i64: {', '.join(map(str, numbers))}>"
        for name, numbers in values.items()
    )


MATRIX = "128x256x"
IMAGE = "1x32x32x16x"
IGNORE = ", nan_mode = IGNORE"
POOL = arrays(kernel=[2, 2], pad=[0] * 4, stride=[2, 2])
WINDOW = arrays(dilation=[1, 1], pad=[1] * 4, stride=[1, 1]) + ", acc_type = i32"


def unary(op: str, source: str, result: str, attributes: str = "") -> Program:
    return Program(op, [Operand(MATRIX + source)], MATRIX + result, attributes)


def clamp(element: str, high: int) -> Program:
    bounds = f"min_val = 10 : {element}, max_val = {high} : {element}"
    return unary("clamp", element, element, bounds)


def reduce(element: str, mode: str = "") -> Program:
    data = Operand(MATRIX + element)
    return Program("reduce_max", [data], f"128x1x{element}", "axis = 1 : i32" + mode)


def argmax(element: str, mode: str = "") -> Program:
    data = Operand(MATRIX + element)
    return Program("argmax", [data], "128xi32", "axis = 1 : i32" + mode)


def max_pool(mode: str = "") -> Program:
    data = Operand(IMAGE + "f32")
    return Program("max_pool2d", [data], "1x16x16x16xf32", POOL + mode)


def avg_pool(zero_point: Operand) -> Program:
    return Program(
        "avg_pool2d",
        [Operand(IMAGE + "i8"), zero_point, zero_point],
        "1x16x16x16xi8",
        POOL + ", acc_type = i32",
    )


def resize(offset: int) -> Program:
    return Program(
        "resize",
        [Operand(IMAGE + "i8"), [4, 2, 4, 2], [offset] * 2, [offset + 2] * 2],
        "1x64x64x16xi32",
        "mode = BILINEAR",
    )


def mul(shape: str, element: str, shift: Operand) -> Program:
    data = Operand(shape + element)
    return Program("mul", [data, data, shift], shape + "i32")


def negate(output_zp: Operand) -> Program:
    operands: list[Operand | list[int]] = [Operand(MATRIX + "i8"), runtime("i8", 3)]
    return Program("negate", [*operands, output_zp], MATRIX + "i8")


def rescale(shift: Operand, mode: str) -> Program:
    data, multiplier = Operand(MATRIX + "i32"), runtime("i32", 2**30)
    return Program(
        "rescale",
        [data, multiplier, shift, constant("i32", 0), constant("i8", 3)],
        MATRIX + "i8",
        "input_unsigned = false, output_unsigned = false, per_channel = false, "
        f"rounding_mode = {mode}, scale32 = true",
    )


def convolve(op: str, weight: str, zero_point: Operand) -> Program:
    data = [Operand(IMAGE + "i8"), Operand(weight + "i8"), Operand("16xi32")]
    return Program(op, [*data, zero_point, zero_point], IMAGE + "i32", WINDOW)


def matmul(rows: int, zero_point: Operand) -> Program:
    factors = [Operand(f"1x{rows}x128xi8"), Operand("1x128x128xi8")]
    return Program("matmul", [*factors, zero_point, zero_point], f"1x{rows}x128xi32")


def transposed(decompose: bool) -> Program:
    data = [Operand(IMAGE + "f32"), Operand("16x4x4x16xf32"), Operand("16xf32")]
    return Program(
        "transpose_conv2d",
        [*data, constant("f32", 0), constant("f32", 0)],
        "1x66x66x16xf32",
        arrays(out_pad=[0] * 4, stride=[2, 2]) + ", acc_type = f32",
        decompose,
    )


def uneven(types: str, zero_point: Operand, more: str = "") -> Program:
    """Decomposes a kernel that is not a multiple of its stride. `types` are those
    of the input, the weight and the result."""
    input_, weight, result = types.split()
    data = [IMAGE + input_, "16x3x3x16x" + weight, "16x" + result]
    return Program(
        "transpose_conv2d",
        [*map(Operand, data), zero_point, constant(weight, 0)],
        "1x65x65x16x" + result,
        arrays(out_pad=[0] * 4, stride=[2, 2]) + f", acc_type = {result}{more}",
        decompose=True,
    )


def pointwise(decompose: bool) -> Program:
    data = ["1x30x30x16xi8", "1x1x16x1xi8", "16xi32"]
    return Program(
        "depthwise_conv2d",
        [*map(Operand, data), KNOWN, KNOWN],
        IMAGE + "i32",
        WINDOW,
        decompose,
    )


def tensor_op(text: str, result: str, *operands: Operand) -> Program:
    types = [f"tensor<{operand.type}>" for operand in operands]
    text = text.format(*types, result=f"tensor<{result}>")
    return Program("", list(operands), result, text=f"tensor.{text}")


def tensor_pad(rows: int, low: int) -> Program:
    text = (
        f"pad %v0 low[{low}, 1] high[1, 1] {{{{ ^bb0(%i: index, %j: index):\n"
        "%zero = arith.constant 0.0 : f32\ntensor.yield %zero : f32 }} "
        ": {0} to {result}"
    )
    return tensor_op(text, f"{rows + low + 1}x258xf32", Operand(f"{rows}x256xf32"))


ROWS = Operand(MATRIX + "f32")
BATCH = Operand(f"1x{MATRIX}f32")
BITCAST = "bitcast %v0 : {0} to {result}"
GATHER = "gather %v0[%v1] gather_dims([0]) : ({0}, {1}) -> {result}"
SCATTER = (
    "scatter %v0 into %v1[%v2] scatter_dims([0]) unique : ({0}, {1}, {2}) -> {result}"
)
KNOWN, UNKNOWN = constant("i8", 3), runtime("i8", 3)

# By title: the program that is repaired, and the one for stock.
WORKLOADS = {
    "`reduce_max`; the same": (reduce("f32"), reduce("f32")),
    "`reduce_max`, `IGNORE`; the same": (reduce("f32", IGNORE), reduce("f32", IGNORE)),
    "`argmax`; the same": (argmax("f32"), argmax("f32")),
    "`argmax`, `IGNORE`; `PROPAGATE`": (argmax("f32", IGNORE), argmax("f32")),
    "`max_pool2d`; the same": (max_pool(), max_pool()),
    "`max_pool2d`, `IGNORE`; the same": (max_pool(IGNORE), max_pool(IGNORE)),
    "integer `resize`, offset -1; offset 1": (resize(-1), resize(1)),
    "`cast` from `ui8`; from `i8`": (
        unary("cast", "ui8", "i32"),
        unary("cast", "i8", "i32"),
    ),
    "`cast` to `ui8`; to `i8`": (
        unary("cast", "f32", "ui8"),
        unary("cast", "f32", "i8"),
    ),
    "`clamp` of `ui8`; of `i8`": (clamp("ui8", 200), clamp("i8", 100)),
    "`mul` of `ui8`; of `i8`": (
        mul(MATRIX, "ui8", constant("i8", 0)),
        mul(MATRIX, "i8", constant("i8", 0)),
    ),
    "`reduce_max` of `ui8`; of `i8`": (reduce("ui8"), reduce("i8")),
    "`argmax` of `ui8`; of `i8`": (argmax("ui8"), argmax("i8")),
    "`mul`, run-time shift, an inner size of 1; none": (
        mul("128x1x256x", "i32", UNKNOWN),
        mul(MATRIX, "i32", UNKNOWN),
    ),
    "`negate`, one run-time zero point; two": (negate(KNOWN), negate(UNKNOWN)),
    "`rescale`, run-time multiplier; also shift": (
        rescale(constant("i8", 33), "SINGLE_ROUND"),
        rescale(runtime("i8", 33), "SINGLE_ROUND"),
    ),
    "the same with `DOUBLE_ROUND`": (
        rescale(constant("i8", 33), "DOUBLE_ROUND"),
        rescale(runtime("i8", 33), "DOUBLE_ROUND"),
    ),
    "`conv2d`, run-time zero points; constants": (
        convolve("conv2d", "16x3x3x16x", UNKNOWN),
        convolve("conv2d", "16x3x3x16x", KNOWN),
    ),
    "`depthwise_conv2d`, likewise": (
        convolve("depthwise_conv2d", "3x3x16x1x", UNKNOWN),
        convolve("depthwise_conv2d", "3x3x16x1x", KNOWN),
    ),
    "`matmul`, likewise": (matmul(64, UNKNOWN), matmul(64, KNOWN)),
    "`matmul` of one row, likewise": (matmul(1, UNKNOWN), matmul(1, KNOWN)),
    "`avg_pool2d`, likewise": (avg_pool(UNKNOWN), avg_pool(KNOWN)),
    "`transpose_conv2d`; decomposed": (transposed(False), transposed(True)),
    "decomposed `transpose_conv2d`, `local_bound`; without": (
        uneven("f32 f32 f32", constant("f32", 0), ", local_bound = true"),
        uneven("f32 f32 f32", constant("f32", 0)),
    ),
    "the same of `i8`, a run-time zero point; a constant": (
        uneven("i8 i8 i32", UNKNOWN),
        uneven("i8 i8 i32", KNOWN),
    ),
    "decomposed padded 1x1 `depthwise_conv2d`; not decomposed": (
        pointwise(True),
        pointwise(False),
    ),
    "`tensor.bitcast`; `cast` of as many bits": (
        tensor_op(BITCAST, MATRIX + "f32", Operand(MATRIX + "i32")),
        unary("cast", "i32", "f32"),
    ),
    "`tensor.gather` of rows; `gather`": (
        tensor_op(GATHER, MATRIX + "f32", ROWS, Operand("128x1xi32")),
        Program("gather", [BATCH, Operand("1x128xi32")], BATCH.type),
    ),
    "`tensor.scatter` of rows; `scatter`": (
        tensor_op(SCATTER, MATRIX + "f32", ROWS, ROWS, Operand("128x1xi32")),
        Program("scatter", [BATCH, Operand("1x128xi32"), BATCH], BATCH.type),
    ),
    "`tensor.pad` by -1; by 0": (tensor_pad(128, -1), tensor_pad(127, 0)),
}
