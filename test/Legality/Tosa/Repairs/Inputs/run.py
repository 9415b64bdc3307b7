"""Runs the lowered functions on standard input, and prints what they return.

The test names the calls in its comments, with the arguments as nested lists:

  // CALL: sum [[1, 2], [3, inf]], 0.5

Each call prints one line: the name, and the sizes and elements of each result.
Stock mlir-opt takes the program to LLVM, so no rule can mend it on the way.
"""

import math
import pathlib
import re
import subprocess
import sys

TO_LLVM = (
    "--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries "
    "allow-return-allocs-from-loops function-boundary-type-conversion="
    "identity-layout-map},convert-linalg-to-loops,expand-strided-metadata,"
    "lower-affine,%sconvert-scf-to-cf,convert-math-to-llvm,convert-to-llvm,"
    "reconcile-unrealized-casts)"
)
# LLVM has no 8-bit floats. These passes break on f64, so no test has both.
SOFT_FLOAT = "convert-math-to-apfloat,convert-arith-to-apfloat,"
# The bits of +inf, -inf and NaN.
SPECIAL = {
    "f64": ("0x7FF0000000000000", "0xFFF0000000000000", "0x7FF8000000000000"),
    "f32": ("0x7F800000", "0xFF800000", "0x7FC00000"),
    "f16": ("0x7C00", "0xFC00", "0x7E00"),
    "bf16": ("0x7F80", "0xFF80", "0x7FC0"),
    "f8E5M2": ("0x7C", "0xFC", "0x7E"),
    "f8E4M3FN": (None, None, "0x7F"),
}


def split_type(tensor):
    *sizes, element = tensor[len("tensor<") : -1].split("x")
    return sizes, element


def spell(data, element):
    if isinstance(data, list):
        return f"[{', '.join(spell(item, element) for item in data)}]"
    if element not in SPECIAL:
        return str(bool(data)).lower() if element == "i1" else str(data)
    if math.isfinite(data):
        return f"{data:.17e}"
    return SPECIAL[element][2 if math.isnan(data) else data < 0]


def get_sizes(data):
    return [len(data), *get_sizes(data[0])] if isinstance(data, list) else []


def define_argument(name, data, tensor):
    element = split_type(tensor)[1]
    static = f"tensor<{'x'.join(map(str, [*get_sizes(data), element]))}>"
    yield f"{name}_data = arith.constant dense<{spell(data, element)}> : {static}"
    yield f"{name} = tensor.cast {name}_data : {static} to {tensor}"


def print_element(element):
    """Prints %x, which has the type `element`."""
    if element in ("f32", "f64"):
        yield f"func.call @print{element.upper()}(%x) : ({element}) -> ()"
    elif element in SPECIAL:
        yield f"%y = arith.extf %x : {element} to f32"
        yield "func.call @printF32(%y) : (f32) -> ()"
    else:
        bits = element.lstrip("u")
        extend = "extui" if element[0] == "u" or bits == "i1" else "extsi"
        yield f"%bits = builtin.unrealized_conversion_cast %x : {element} to {bits}"
        yield f"%wide = arith.{extend} %bits : {bits} to i256"
        yield "%y = arith.trunci %wide : i256 to i64"
        yield "func.call @printI64(%y) : (i64) -> ()"
    yield "func.call @printComma() : () -> ()"


def print_result(name, tensor):
    """Prints "( sizes, )elements, "."""
    sizes, element = split_type(tensor)
    buffer = tensor.replace("tensor", "memref")
    yield "call @printOpen() : () -> ()"
    for dim in range(len(sizes)):
        yield f"{name}_{dim} = arith.constant {dim} : index"
        yield f"{name}_size{dim} = tensor.dim {name}, {name}_{dim} : {tensor}"
        yield f"{name}_int{dim} = arith.index_cast {name}_size{dim} : index to i64"
        yield f"call @printI64({name}_int{dim}) : (i64) -> ()"
        yield "call @printComma() : () -> ()"
    yield "call @printClose() : () -> ()"
    dims = ", ".join(f"d{dim}" for dim in range(len(sizes)))
    loops = ", ".join(['"parallel"'] * len(sizes))
    yield f"{name}_data = bufferization.to_buffer {name} : {tensor} to {buffer}"
    yield f"linalg.generic {{indexing_maps = [affine_map<({dims}) -> ({dims})>],"
    yield f"iterator_types = [{loops}]}} ins({name}_data : {buffer}) {{"
    yield f"^bb0(%x: {element}):"
    yield from print_element(element)
    yield "linalg.yield }"


def define_call(number, name, arguments, module):
    signature = re.search(rf"func.func @{name}\((.*?)\) -> (.*){{", module)
    inputs, results = (re.findall(r"tensor<.*?>", part) for part in signature.groups())
    values = [f"%a{k}" for k in range(len(inputs))]
    outputs = [f"%r{k}" for k in range(len(results))]
    yield f"func.func @call{number}() {{"
    for value, data, tensor in zip(values, arguments, inputs, strict=True):
        yield from define_argument(value, data, tensor)
    yield f"{', '.join(outputs)} = call @{name}({', '.join(values)})"
    yield f": ({', '.join(inputs)}) -> ({', '.join(results)})"
    for output, tensor in zip(outputs, results):
        yield from print_result(output, tensor)
    yield "call @printNewline() : () -> ()\nreturn\n}"


def pipe(command, text):
    return subprocess.run(
        command, input=text, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def main(test, library_dir):
    calls = re.findall(r"// CALL: (\w+)(.*)", pathlib.Path(test).read_text())
    module = sys.stdin.read()
    lines = [
        f"func.func private @print{name}({type_})"
        for name, type_ in [("I64", "i64"), ("F32", "f32"), ("F64", "f64")]
        + [(name, "") for name in ("Open", "Close", "Comma", "Newline")]
    ]
    for number, (name, text) in enumerate(calls):
        arguments = eval(f"[{text}]", {"inf": math.inf, "nan": math.nan})
        lines += define_call(number, name, arguments, module)
    lines.append("func.func @main() {")
    lines += [f"call @call{number}() : () -> ()" for number in range(len(calls))]
    lines.append("return\n}")
    program = module.replace("module {", "module {\n" + "\n".join(lines), 1)

    llvm = pipe(["mlir-opt", TO_LLVM % (SOFT_FLOAT * ("f8E" in module))], program)
    libraries = ["libmlir_c_runner_utils.so", "libmlir_apfloat_wrappers.so"]
    output = pipe(
        ["mlir-runner", "--entry-point-result=void"]
        + [f"--shared-libs={library_dir}/{name}" for name in libraries],
        llvm,
    )
    for (name, _), line in zip(calls, output.splitlines(), strict=True):
        results = re.findall(r"\(([^)]*)\)([^(]*)", line.replace("-nan", "nan"))
        texts = [
            f"[{'x'.join(sizes.replace(',', '').split())}] {data.replace(',', '')}"
            for sizes, data in results
        ]
        print(f"{name}:", *(text.strip() for text in texts))


main(*sys.argv[1:])
