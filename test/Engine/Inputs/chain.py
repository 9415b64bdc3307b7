"""Prints a function with a chain of ops: chain.py <kind> <length>."""

import sys

WORDS = "tensor<4xi32>"
BYTES = "tensor<4xi8>"
SHIFT = "tensor<1xi8>"
FOUR = "dense<4> : tensor<1xindex>"
SHAPE = "!tosa.shape<1>"


def const(value, of):
    return f'"tosa.const"() <{{values = dense<{value}> : {of}}}> : () -> {of}'


# The lines that define %0, the op that makes a link of {0}, and the lines that
# make %r of the last link.
CHAINS = {
    # All of it is folded before the product is.
    "constant": (
        [f"%z = {const(0, SHIFT)}", f"%0 = {const(100, BYTES)}"],
        f"tosa.reverse {{0}} {{{{axis = 0 : i32}}}} : ({BYTES}) -> {BYTES}",
        [f"%r = tosa.mul {{0}}, {{0}}, %z : ({BYTES}, {BYTES}, {SHIFT}) -> {WORDS}"],
    ),
    "dead": (
        [f"%0 = tosa.clz %x : ({WORDS}) -> {WORDS}"],
        f"tosa.clz {{0}} : ({WORDS}) -> {WORDS}",
        [f"%r = tosa.clz %x : ({WORDS}) -> {WORDS}"],
    ),
    "shape": (
        [f"%0 = tosa.const_shape {{values = {FOUR}}} : () -> {SHAPE}"],
        f"tosa.max_shape {{0}}, %0 : ({SHAPE}, {SHAPE}) -> {SHAPE}",
        [f"%r = tosa.reshape %x, {{0}} : ({WORDS}, {SHAPE}) -> {WORDS}"],
    ),
    "dynamic": (
        [f"%0 = tensor.cast %x : {WORDS} to tensor<?xi32>"],
        "tosa.add {0}, %0 : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi32>",
        [f"%r = tensor.cast {{0}} : tensor<?xi32> to {WORDS}"],
    ),
    "cast": (
        [f"%0 = tensor.cast %x : {WORDS} to tensor<?xi32>"],
        "tensor.cast {0} : tensor<?xi32> to tensor<?xi32>",
        [f"%r = tensor.cast {{0}} : tensor<?xi32> to {WORDS}"],
    ),
    "annotation": (
        [
            "%s = shard.sharding @grid split_axes = [[0]] : !shard.sharding",
            f"%0 = shard.shard %x to %s : {WORDS}",
        ],
        f"shard.shard {{0}} to %s annotate_for_users : {WORDS}",
        [f"%r = shard.shard {{0}} to %s annotate_for_users : {WORDS}"],
    ),
}

first, link, last = CHAINS[sys.argv[1]]
length = int(sys.argv[2])
print("shard.grid @grid(shape = 2)")
print(f"func.func @f(%x: {WORDS}) -> {WORDS} {{", *first, sep="\n")
for index in range(length):
    print(f"%{index + 1} =", link.format(f"%{index}"))
for line in last:
    print(line.format(f"%{length}"))
print(f"return %r : {WORDS}\n}}")
