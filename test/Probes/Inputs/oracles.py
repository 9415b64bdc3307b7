"""Writes probes of programs that every MLIR gets right, with made-up records."""

import json

SUM = """
func.func @main() -> i32 {
  %a = arith.constant 2 : i32
  %b = arith.addi %a, %a : i32
  return %b : i32
}"""
DOUBLE = """
func.func @f(%a: tensor<2xf32>) -> tensor<2xf32> {
  %b = arith.addf %a, %a : tensor<2xf32>
  return %b : tensor<2xf32>
}"""
INVALID = "func.func @f(%a: i32) -> i64 { return %a : i32 }"
PAD = """
func.func @f(%a: tensor<2xi32>, %v: i32) -> tensor<3xi32> {
  %b = tensor.pad %a low[0] high[1] {
  ^bb0(%i: index):
    tensor.yield %v : i32
  } : tensor<2xi32> to tensor<3xi32>
  return %b : tensor<3xi32>
}"""


def probe(rule, **changes):
    plain = {"name": rule, "rule": rule, "kind": "veto", "sites": ["a.op"]}
    plain |= {"fault": "error", "flags": ["--canonicalize"], "input": SUM}
    print(json.dumps(plain | changes))


probe("bound", kind="option")
probe("folds-right", fault="silent", foldsTo="4 : i32")
probe("folds-wrong", fault="silent", foldsTo="5 : i32")
probe("hidden-values")
probe("hidden-values", fault="silent", sites=["b.op"])
probe("left", flags=["--cse"], lowered=["arith.addi"])
probe("lowered", kind="precondition", sites=["arith.addi in canonicalize"])
probe("no-oracle", fault="silent")
probe("no-pass", flags=["--no-such-pass"])
probe("no-site")
probe("no-site", sites=[], input="?")
probe("one-of-two")
probe("one-of-two", input="?")
probe("one-site")
probe("one-site", sites=["b.op"], input="?")
probe("pattern-gone", sites=["tensor.pad in NoSuchPattern"], input=PAD)
probe("pattern-tried", sites=["tensor.pad in FoldStaticPadding"], input=PAD)
probe("rejected", fault="fatal", input=INVALID)
for name, values in [
    ("runs-right", "[0x7FC00000, 4.0]"),
    ("runs-wrong", "[0x7FC00000, 5.0]"),
    ("runs-wrong-nan", "[1.0, 4.0]"),
]:
    given = ["dense<[0xFFC00000, 2.0]> : tensor<2xf32>"]
    returns = f"dense<{values}> : tensor<2xf32>"
    probe(name, fault="silent", input=DOUBLE, given=given, returns=returns)
probe("survives", fault="fatal")
probe("verifies")
