"""Runs each collective on real ranks, and compares it with its definition."""
import functools
import itertools
import math
import operator
import random
import struct

import ranks
from spmd import Machine, Tensor, concatenate, replace

COMBINERS = {
    "sum": operator.add,
    "average": operator.add,
    "product": operator.mul,
    "max": max,
    "min": min,
    "bitwise_and": operator.and_,
    "bitwise_or": operator.or_,
    "bitwise_xor": operator.xor,
}
rng = random.Random(0)


def spell(shape, element, kind="tensor"):
    return f"{kind}<{''.join(f'{size}x' for size in shape)}{element}>"


def draw(element):
    if element == "i1":
        return rng.random() < 0.5
    if element in ("bf16", "ui8"):
        return rng.randrange(250)
    return rng.randint(-99, 99)


class Case:
    """`shape` holds static sizes, and for a dynamic one its size on each device."""

    def __init__(self, grid, shape, element="i32", kind="tensor"):
        self.machine, self.element, self.kind = Machine(grid), element, kind
        self.shape = ["?" if isinstance(size, list) else size for size in shape]
        self.inputs = [
            Tensor.build(
                [size[i] if isinstance(size, list) else size for size in shape],
                lambda _: draw(element),
            )
            for i in range(len(self.machine.devices))
        ]

    def finish(self, op, result, wanted):
        type = spell(self.shape, self.element, self.kind)
        self.wanted = wanted
        self.text = (
            f"shard.grid @g(shape = {'x'.join(map(str, self.machine.grid))})\n"
            f"func.func @f(%x: {type}) -> {result or type} {{\n"
            f"  {op} : {type}{result and ' -> '}{result}\n"
            f"  return %y : {result or type}\n}}"
        )
        return self

    def collective(self, name, axes, attributes, compute, changed=(), element=None):
        """`compute` takes the inputs of a group, and a function that gives a share."""
        wanted = []
        for device in self.machine.devices:
            parts = [self.inputs[i] for i in self.machine.group(device, axes)]
            wanted.append(compute(parts, functools.partial(self.share, device, axes)))
        shape = [
            size
            if dim not in changed
            else wanted[0].shape[dim]
            if size != "?" and len({t.shape for t in wanted}) == 1
            else "?"
            for dim, size in enumerate(self.shape)
        ]
        return self.finish(
            f"%y = shard.{name} %x on @g grid_axes = {axes} {attributes}",
            spell(shape, element or self.element, self.kind),
            wanted,
        )

    def share(self, device, axes, tensor, dim):
        span = self.machine.share(tensor.shape[dim], axes, device)
        return Tensor.build(
            replace(tensor.shape, dim, len(span)),
            lambda p: tensor.data[replace(p, dim, span[p[dim]])],
        )

    def all_slice(self, axes, dim):
        inputs = iter(self.inputs)
        return self.collective(
            "all_slice",
            axes,
            f"slice_axis = {dim}",
            lambda _, share: share(next(inputs), dim),
            [dim],
        )

    def all_gather(self, axes, dim):
        return self.collective(
            "all_gather",
            axes,
            f"gather_axis = {dim}",
            lambda parts, _: concatenate(parts, dim),
            [dim],
        )

    def all_to_all(self, axes, split, dim):
        return self.collective(
            "all_to_all",
            axes,
            f"split_axis = {split} concat_axis = {dim}",
            lambda parts, share: concatenate([share(p, split) for p in parts], dim),
            [split, dim],
        )

    def reduce(self, axes, kind="sum", element=None, dim=None):
        def at(parts, point):
            total = functools.reduce(COMBINERS[kind], (p.data[point] for p in parts))
            if kind == "average":
                total /= len(parts)
            return total if "f" in (element or self.element) else math.trunc(total)

        def compute(parts, share):
            whole = Tensor.build(parts[0].shape, functools.partial(at, parts))
            return whole if dim is None else share(whole, dim)

        name, axis = "all_reduce", ""
        if dim is not None:
            name, axis = "reduce_scatter", f" scatter_axis = {dim}"
        attributes = f"reduction = {kind}{axis}"
        return self.collective(name, axes, attributes, compute, [dim], element)

    def update_halo(self, split, halos, dynamic=False):
        def at(device, point):
            owner, point, sizes = device, list(point), iter(halos)
            for dim, axes in enumerate(split):
                if axes:
                    low, high = next(sizes), next(sizes)
                    data = self.inputs[0].shape[dim] - low - high
                    step, inside = divmod(point[dim] - low, data)
                    group = self.machine.group(owner, axes)
                    place = self.machine.position(owner, axes) + step
                    if not 0 <= place < len(group):
                        return None
                    owner, point[dim] = self.machine.devices[group[place]], low + inside
            return self.inputs[self.machine.devices.index(owner)].data[tuple(point)]

        sizes = ", ".join(map(str, ["%h" if dynamic else halos[0], *halos[1:]]))
        return self.finish(
            f"%h = arith.constant {halos[0]} : i64 %y = shard.update_halo %x on @g "
            f"split_axes = {split} halo_sizes = [{sizes}]",
            "",
            [
                Tensor.build(self.inputs[0].shape, functools.partial(at, device))
                for device in self.machine.devices
            ],
        )

    def with_inputs(self, values):
        for tensor in self.inputs:
            tensor.data = {point: rng.choice(values) for point in tensor.data}
        return self


def resharding():
    yield Case([4], [2, 8]).all_slice([0], 1)
    yield Case([2, 2], [4, 3]).all_slice([1, 0], 0)
    yield Case([2, 2], [[7] * 4, [2] * 4]).all_slice([0, 1], 0)
    for dim in range(3):
        yield Case([4], [2, 1, 3], "f32").all_gather([0], dim)
    for axes in ([], [0], [1], [1, 0]):
        yield Case([2, 2], [2, 2]).all_gather(axes, 1)
    for element in ("i1", "f16", "bf16", "index", "ui8"):
        yield Case([2, 1, 2], [2, 3], element).all_gather([2, 1], 1)
    yield Case([4], [[2] * 4, [1, 0, 3, 2]]).all_gather([0], 1)
    yield Case([4], [0, 2]).all_gather([0], 1)
    for split, dim in itertools.product(range(2), repeat=2):
        yield Case([4], [4, 8]).all_to_all([0], split, dim)
    yield Case([2, 2], [3, 2], "f16").all_to_all([0], 0, 1)
    yield Case([4], [[1, 1, 2, 2], [5] * 4]).all_to_all([0], 1, 0)
    yield Case([4], [[5, 3, 9, 4]]).all_to_all([0], 0, 0)
    # A sum with zeros would lose the sign of a zero, and an extremum a NaN.
    special = [-0.0, math.nan, -math.nan, -math.inf, 5e-324]
    yield Case([4], [2, 4], "f64").with_inputs(special).all_gather([0], 1)
    yield Case([4], [4, 4], "f64").with_inputs(special).all_to_all([0], 0, 1)
    # MPI buffers a short message, but not these.
    yield Case([4], [2, 20000], "i64").all_to_all([0], 1, 0)


def reductions():
    for grid in ([2, 2], [2, 1, 2], [1, 2, 1, 2]):
        real = [axis for axis, size in enumerate(grid) if size > 1]
        for axes in ([], real[:1], real[1:], real[::-1]):
            yield Case(grid, [3, 1]).reduce(axes)
    for kind in COMBINERS:
        yield Case([4], [2, 4]).reduce([0], kind, dim=1)
    yield Case([2, 2], [4, 2], "f32").reduce([1], "max", "f64", dim=0)
    yield Case([4], [[6] * 4, 2]).reduce([0], dim=0)
    yield Case([4], [[5] * 4, 2], "f32").reduce([0])
    yield Case([2, 2], [2, [3, 3, 1, 1]], "f32", "memref").reduce([1], "min")
    yield Case([4], [], "f32").reduce([0], "average")
    yield Case([4], [3], "ui8").reduce([0], "average", "ui32")
    yield Case([4], [3], "ui8").reduce([0], "sum", "f32")
    yield Case([4], [[9] * 4], "ui8").reduce([0], "max")
    yield Case([4], [5], "f16").reduce([0])
    yield Case([4], [5], "i8").reduce([0], "sum", "index")
    yield Case([2, 2], [9], "i1").reduce([0], "bitwise_or")


def halos():
    yield Case([4], [4]).update_halo([[0]], [1, 1])
    yield Case([4], [4, 3], "f32").update_halo([[0]], [1, 1])
    yield Case([4], [2, 5, 3], "i8", "memref").update_halo([[], [0]], [2, 1])
    yield Case([2, 2], [4, 5]).update_halo([[0], [1]], [1, 1, 1, 2])
    yield Case([2, 2], [4, 5], "f16").update_halo([[1], [0]], [1, 1, 0, 2])
    yield Case([2, 2], [4, 2]).update_halo([[1, 0]], [1, 1])
    yield Case([2, 2], [[4] * 4, 5]).update_halo([[0], [1]], [1, 1, 2, 1])
    yield Case([4], [5, 2], "i1", "memref").update_halo([[0]], [2, 1], dynamic=True)
    yield Case([4], [7, 2]).update_halo([[0]], [3, 3])
    yield Case([4], [[3] * 4, 10000], "i64").update_halo([[0]], [1, 1])


def is_same(wanted, found):
    return wanted.shape == found.shape and all(
        x is None or struct.pack("d", x) == struct.pack("d", found.data[point])
        for point, x in wanted.data.items()
    )


def main():
    cases = [*resharding(), *reductions(), *halos()]
    lowered = ranks.transform([case.text for case in cases], "--convert-shard-to-mpi")
    calls = []
    for case, (module, errors) in zip(cases, lowered):
        assert not errors, (case.text, errors)
        calls.append(ranks.Call(module, [[tensor] for tensor in case.inputs]))
    wrong = [
        case.text
        for case, results in zip(cases, ranks.run(calls))
        if not all(is_same(want, got) for want, [got] in zip(case.wanted, results))
    ]
    print(*wrong, f"{len(cases) - len(wrong)} right, {len(wrong)} wrong", sep="\n")


if __name__ == "__main__":
    main()
