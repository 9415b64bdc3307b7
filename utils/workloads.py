"""What the benchmark runs: pipelines, and valid modules of any size."""

import pathlib
from typing import Callable, Iterable, Iterator


def on_functions(passes: str) -> list[str]:
    return [f"--pass-pipeline=builtin.module(func.func({passes}))"]


LOWER_TOSA = (
    "tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,"
    "tosa-to-arith{include-apply-rescale},tosa-to-tensor"
)

PIPELINES: dict[str, list[str]] = {
    "verify": [],
    "canonicalize": ["--canonicalize"],
    "sccp": ["--sccp"],
    "inline": ["--inline"],
    "infer": on_functions("tosa-infer-shapes"),
    "lower": on_functions(LOWER_TOSA),
    "to-llvm": [
        f"--pass-pipeline=builtin.module(func.func({LOWER_TOSA}),canonicalize,"
        "linalg-fuse-elementwise-ops,"
        "one-shot-bufferize{bufferize-function-boundaries},"
        "buffer-deallocation-pipeline,convert-bufferization-to-memref,"
        "convert-linalg-to-loops,expand-strided-metadata,lower-affine,"
        "convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts)"
    ],
    # Each is 100 passes. Stock verifies after every one of the first.
    "idle": on_functions(",".join(100 * ["loop-invariant-code-motion"])),
    "light": on_functions(
        ",".join(25 * ["canonicalize,cse,strip-debuginfo,topological-sort"])
    ),
    "bufferize": ["--one-shot-bufferize"],
    "partition": on_functions("shard-partition"),
    "propagate": on_functions("sharding-propagation,shard-partition"),
}

# A step takes the name of a value and a prefix for its own names. It returns
# its ops, the last of which defines the prefix itself.
Step = Callable[[str, str], list[str]]

OPS_PER_FUNCTION = 200

IMAGE = "tensor<1x8x8x4xf32>"
MATRIX = "tensor<8x8xf32>"
BATCH = "tensor<?x8xf32>"
WORDS = "tensor<4xi32>"


def tosa_const(name: str, value: str, of: str) -> str:
    return f'{name} = "tosa.const"() <{{values = dense<{value}> : {of}}}> : () -> {of}'


def tosa_shape(name: str, sizes: list[int]) -> str:
    values = f"dense<{sizes}> : tensor<{len(sizes)}xindex>"
    return (
        f"{name} = tosa.const_shape {{values = {values}}}"
        f" : () -> !tosa.shape<{len(sizes)}>"
    )


def tosa_step(x: str, v: str) -> list[str]:
    """A layer of a convolutional network."""
    weight, bias, zero = "tensor<4x3x3x4xf32>", "tensor<4xf32>", "tensor<1xf32>"
    flat, sums = "tensor<1x64x4xf32>", "tensor<1x8x8x1xf32>"
    return [
        tosa_const(f"{v}w", "0.5", weight),
        tosa_const(f"{v}b", "[1.0, 2.0, 3.0, 4.0]", bias),
        tosa_const(f"{v}z", "0.0", zero),
        tosa_const(f"{v}s", "0", "tensor<1xi8>"),
        tosa_shape(f"{v}f", [1, 64, 4]),
        tosa_shape(f"{v}g", [1, 8, 8, 4]),
        f"{v}a = tosa.conv2d {x}, {v}w, {v}b, {v}z, {v}z {{acc_type = f32,"
        " dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>,"
        f" stride = array<i64: 1, 1>}} : ({IMAGE}, {weight}, {bias}, {zero}, {zero})"
        f" -> {IMAGE}",
        f"{v}c = tosa.clamp {v}a {{min_val = 0.0 : f32, max_val = 6.0 : f32}}"
        f" : ({IMAGE}) -> {IMAGE}",
        f"{v}r = tosa.reshape {v}c, {v}f : ({IMAGE}, !tosa.shape<3>) -> {flat}",
        f"{v}e = tosa.exp {v}r : ({flat}) -> {flat}",
        f"{v}q = tosa.reshape {v}e, {v}g : ({flat}, !tosa.shape<4>) -> {IMAGE}",
        f"{v}t = tosa.transpose {v}q {{perms = array<i32: 0, 2, 1, 3>}}"
        f" : ({IMAGE}) -> {IMAGE}",
        f"{v}u = tosa.reduce_sum {v}t {{axis = 3 : i32}} : ({IMAGE}) -> {sums}",
        f"{v}m = tosa.mul {v}t, {v}u, {v}s : ({IMAGE}, {sums}, tensor<1xi8>)"
        f" -> {IMAGE}",
        f"{v} = tosa.add {v}m, {x} : ({IMAGE}, {IMAGE}) -> {IMAGE}",
    ]


def tensor_step(x: str, v: str) -> list[str]:
    """Takes a tile out of a matrix, pads and reshapes it, and puts it back."""
    tile, padded, flat = "tensor<4x4xf32>", "tensor<4x6xf32>", "tensor<24xf32>"
    other = "tensor<6x4xf32>"
    return [
        f"{v}i = arith.constant 1 : index",
        f"{v}e = tensor.extract {x}[{v}i, {v}i] : {MATRIX}",
        f"{v}t = tensor.extract_slice {x}[{v}i, 2] [4, 4] [1, 1] : {MATRIX} to {tile}",
        f"{v}p = tensor.pad {v}t low[0, 1] high[0, 1] {{",
        f"^bb0({v}j: index, {v}k: index): tensor.yield {v}e : f32 }}"
        f" : {tile} to {padded}",
        f"{v}c = tensor.collapse_shape {v}p [[0, 1]] : {padded} into {flat}",
        f"{v}n = tensor.insert {v}e into {v}c[{v}i] : {flat}",
        f"{v}x = tensor.expand_shape {v}n [[0, 1]] output_shape [6, 4]"
        f" : {flat} into {other}",
        f"{v} = tensor.insert_slice {v}x into {x}[0, 0] [6, 4] [1, 1]"
        f" : {other} into {MATRIX}",
    ]


def shard_step(x: str, v: str) -> list[str]:
    """An annotated elementwise op, and a resharding from rows to columns."""
    return [
        f"{v}r = shard.sharding @grid split_axes = [[0]] : !shard.sharding",
        f"{v}c = shard.sharding @grid split_axes = [[], [0]] : !shard.sharding",
        f"{v}a = shard.shard {x} to {v}r : {MATRIX}",
        f"{v}u = shard.shard {v}a to {v}c annotate_for_users : {MATRIX}",
        f"{v}n = tosa.abs {v}u : ({MATRIX}) -> {MATRIX}",
        f"{v}b = shard.shard {v}n to {v}c : {MATRIX}",
        f"{v}v = shard.shard {v}b to {v}r annotate_for_users : {MATRIX}",
        f"{v} = tosa.exp {v}v : ({MATRIX}) -> {MATRIX}",
    ]


def shard_end(x: str, v: str) -> list[str]:
    return [
        f"{v}r = shard.sharding @grid split_axes = [[0]] : !shard.sharding",
        f"{v}a = shard.shard {x} to {v}r : {MATRIX}",
        f"{v} = shard.shard {v}a to {v}r annotate_for_users : {MATRIX}",
    ]


def sparse_step(x: str, v: str) -> list[str]:
    """One annotation, from which propagation has to work out the others."""
    return [
        f"{v}r = shard.sharding @grid split_axes = [[0]] : !shard.sharding",
        f"{v}a = tosa.abs {x} : ({MATRIX}) -> {MATRIX}",
        f"{v}s = shard.shard {v}a to {v}r : {MATRIX}",
        f"{v}e = tosa.exp {v}s : ({MATRIX}) -> {MATRIX}",
        f"{v}z = tensor.empty() : {MATRIX}",
        f"{v}m = linalg.add ins({v}e, {v}s : {MATRIX}, {MATRIX})"
        f" outs({v}z : {MATRIX}) -> {MATRIX}",
        f"{v} = tosa.sub {v}m, {v}e : ({MATRIX}, {MATRIX}) -> {MATRIX}",
    ]


def collective_step(x: str, v: str) -> list[str]:
    """A partitioned program: it gathers, scatters and reduces."""
    whole = "tensor<16x8xf32>"
    on_grid = "on @grid grid_axes = [0]"
    return [
        f"{v}g = shard.all_gather {x} {on_grid} gather_axis = 0"
        f" : {MATRIX} -> {whole}",
        f"{v}s = shard.scatter {v}g {on_grid} scatter_axis = 0 root = [1]"
        f" : ({whole}) -> {MATRIX}",
        f"{v}t = shard.all_to_all {v}s {on_grid} split_axis = 0 concat_axis = 0"
        f" : {MATRIX} -> {MATRIX}",
        f"{v} = shard.all_reduce {v}t {on_grid} : {MATRIX} -> {MATRIX}",
    ]


def dynamic_step(x: str, v: str) -> list[str]:
    """A layer with a dynamic batch size, whose types differ from op to op."""
    row, sums, shift = "tensor<1x8xf32>", "tensor<?x1xf32>", "tensor<1xi8>"
    return [
        tosa_const(f"{v}b", "0.25", row),
        tosa_const(f"{v}s", "0", shift),
        f"{v}a = tosa.add {x}, {v}b : ({BATCH}, {row}) -> {BATCH}",
        f"{v}t = tosa.tanh {v}a : ({BATCH}) -> {BATCH}",
        f"{v}u = tosa.reduce_sum {v}t {{axis = 1 : i32}} : ({BATCH}) -> {sums}",
        f"{v}m = tosa.mul {v}t, {v}u, {v}s : ({BATCH}, {sums}, {shift}) -> {BATCH}",
        f"{v} = tosa.sub {v}m, {x} : ({BATCH}, {BATCH}) -> {BATCH}",
    ]


def product_step(x: str, v: str, factor: str) -> list[str]:
    """Uses the square of a constant of type `factor`."""
    shift = "tensor<1xi8>"
    return [
        tosa_const(f"{v}a", "100", factor),
        tosa_const(f"{v}s", "0", shift),
        f"{v}m = tosa.mul {v}a, {v}a, {v}s : ({factor}, {factor}, {shift}) -> {WORDS}",
        f"{v}x = tosa.bitwise_xor {x}, {v}m : ({WORDS}, {WORDS}) -> {WORDS}",
        f"{v}y = tosa.abs {v}x : ({WORDS}) -> {WORDS}",
        f"{v} = tosa.add {v}y, {x} : ({WORDS}, {WORDS}) -> {WORDS}",
    ]


def foldable_step(x: str, v: str) -> list[str]:
    return product_step(x, v, WORDS)


def suspect_step(x: str, v: str) -> list[str]:
    """A widening multiplication of constants, whose fold is vetoed."""
    return product_step(x, v, "tensor<4xi8>")


# The type that a function takes and returns, its step, and its last step.
FAMILIES: dict[str, tuple[str, Step, Step]] = {
    "tosa": (IMAGE, tosa_step, tosa_step),
    "dynamic": (BATCH, dynamic_step, dynamic_step),
    "tensor": (MATRIX, tensor_step, tensor_step),
    "shard": (MATRIX, shard_step, shard_end),
    "sparse": (MATRIX, sparse_step, sparse_step),
    "collectives": (MATRIX, collective_step, collective_step),
    "one-veto": (WORDS, foldable_step, suspect_step),
    "suspect": (WORDS, suspect_step, suspect_step),
}


def generate(
    family: str, num_ops: int, ops_per_function: int = OPS_PER_FUNCTION
) -> Iterator[str]:
    """Yields the lines of a module of about `num_ops` ops."""
    type_, step, last_step = FAMILIES[family]
    if "@grid" in "".join(step("", "")):
        yield "shard.grid @grid(shape = 2)"
    num_steps = max(1, ops_per_function // len(step("", "")))
    for function in range(max(1, num_ops // ops_per_function)):
        yield f"func.func @f{function}(%v0: {type_}) -> {type_} {{"
        for index in range(1, num_steps + 1):
            chosen = last_step if index == num_steps else step
            yield from chosen(f"%v{index - 1}", f"%v{index}")
        yield f"return %v{num_steps} : {type_}"
        yield "}"


def write(path: pathlib.Path, lines: Iterable[str]) -> None:
    with path.open("w") as file:
        file.writelines(f"{line}\n" for line in lines)
