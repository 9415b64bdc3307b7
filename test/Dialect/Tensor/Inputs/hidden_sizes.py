"""Print valid functions whose sizes may contradict each other at run time.

Each hides a size from the verifier, behind a cast or in a constant operand,
and uses it in a branch that need never be taken.
"""

import itertools
import sys

SIZES = [0, 1, 3, 2**62]
CONSTANTS = [-2**63, -1, 0, 1, 2, 2**63 - 1]
FILL = "{ ^bb0(%i: index): tensor.yield %v : f32 }"
DYNAMIC = "tensor<?xf32>"
# Only MLIR 22 takes an operand for a static size.
STATIC = "%c" if "--mlir-22" in sys.argv else "2"

# Each computes %r, of the given type, from %x of a dynamic size and from %c.
BODIES = [
    ("tensor<f32>",
     f"%r = tensor.collapse_shape %x [] : {DYNAMIC} into tensor<f32>"),
    ("tensor<f32>",
     f"%e = tensor.expand_shape %x [[0, 1]] output_shape [%c, %c] : {DYNAMIC}"
     " into tensor<?x?xf32>\n"
     "%f = tensor.collapse_shape %e [[0, 1]] : tensor<?x?xf32>"
     f" into {DYNAMIC}\n"
     f"%r = tensor.collapse_shape %f [] : {DYNAMIC} into tensor<f32>"),
    ("tensor<?x2xf32>",
     f"%e = tensor.expand_shape %x [[0, 1, 2]] output_shape [%c, 3, {STATIC}]"
     f" : {DYNAMIC} into tensor<?x3x2xf32>\n"
     "%r = tensor.collapse_shape %e [[0, 1], [2]] : tensor<?x3x2xf32>"
     " into tensor<?x2xf32>"),
    ("tensor<?x4xf32>",
     f"%f = tensor.collapse_shape %x [] : {DYNAMIC} into tensor<f32>\n"
     "%e = tensor.expand_shape %f [] output_shape [%c] : tensor<f32>"
     f" into {DYNAMIC}\n"
     f"%r = tensor.expand_shape %e [[0, 1]] output_shape [%c, 4] : {DYNAMIC}"
     " into tensor<?x4xf32>"),
    ("tensor<2xf32>",
     f"%e = tensor.empty(%c) : {DYNAMIC}\n"
     f"%r = tensor.concat dim(0) %x, %e : ({DYNAMIC}, {DYNAMIC})"
     " -> tensor<2xf32>"),
    ("tensor<2xf32>",
     f"%p = tensor.pad %x low[%c] high[1] {FILL} : {DYNAMIC} to {DYNAMIC}\n"
     f"%r = tensor.pad %p low[0] high[%c] {FILL} : {DYNAMIC}"
     " to tensor<2xf32>"),
    (DYNAMIC,
     f"%r = tensor.pad %x low[%c] high[%c] {FILL} : {DYNAMIC} to {DYNAMIC}"),
    ("tensor<2xf32>",
     "%s = tensor.from_elements %c : tensor<1xindex>\n"
     f"%f = tensor.reshape %x(%s) : ({DYNAMIC}, tensor<1xindex>)"
     f" -> {DYNAMIC}\n"
     f"%r = tensor.reshape %f(%s) : ({DYNAMIC}, tensor<1xindex>)"
     " -> tensor<2xf32>"),
    ("tensor<2xf32>",
     f"%e = tensor.extract_slice %x[%c] [%c] [%c] : {DYNAMIC} to {DYNAMIC}\n"
     f"%r = tensor.cast %e : {DYNAMIC} to tensor<2xf32>"),
    ("tensor<2xf32>",
     "%e = tensor.splat %v : tensor<2xf32>\n"
     f"%r = tensor.insert_slice %x into %e[%c] [%c] [1] : {DYNAMIC}"
     " into tensor<2xf32>"),
]

for number, ((result, body), size, constant) in enumerate(
    itertools.product(BODIES, SIZES, CONSTANTS)
):
    source = f"tensor<{size}xf32>"
    print(f"""
func.func @f{number}(%source: {source}, %other: {result}, %v: f32,
                     %taken: i1) -> {result} {{
  %result = scf.if %taken -> {result} {{
    %c = arith.constant {constant} : index
    %x = tensor.cast %source : {source} to {DYNAMIC}
    {body}
    scf.yield %r : {result}
  }} else {{
    scf.yield %other : {result}
  }}
  return %result : {result}
}}""")
