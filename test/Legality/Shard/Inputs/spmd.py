"""Interprets a small function, in generic form, on every device of a grid at once."""
import itertools
import math
import re
from dataclasses import dataclass, field

DYNAMIC = -(2**63)
BINARY = {
    "addi": lambda a, b: a + b,
    "add": lambda a, b: a + b,
    "subi": lambda a, b: a - b,
    "sub": lambda a, b: a - b,
    "muli": lambda a, b: a * b,
    "mul": lambda a, b: a * b,
    "andi": lambda a, b: a & b,
    "ori": lambda a, b: a | b,
    "xori": lambda a, b: a ^ b,
    "maxsi": max,
    "minsi": min,
    "maxui": lambda a, b: max(a, b, key=lambda x: x % 2**32),
}
COMBINERS = {
    "sum": "addi",
    "product": "muli",
    "max": "maxsi",
    "min": "minsi",
    "bitwise_or": "ori",
    "bitwise_xor": "xori",
    "bitwise_and": "andi",
}


class Undefined(Exception):
    """The program has no defined result."""


def require(condition, what):
    if not condition:
        raise Undefined(what)


def apply(name, a, b):
    return (BINARY[name](a, b) + 2**31) % 2**32 - 2**31


def points(shape):
    return itertools.product(*map(range, shape))


@dataclass
class Tensor:
    shape: tuple
    data: dict

    @staticmethod
    def build(shape, element):
        return Tensor(tuple(shape), {p: element(p) for p in points(shape)})

    def at(self, point):
        """An element, with dimensions of size 1 broadcast."""
        return self.data[tuple(0 if n == 1 else i for i, n in zip(point, self.shape))]


@dataclass
class Op:
    name: str
    results: list
    operands: list
    text: str
    blocks: list = field(default_factory=list)  # each is (argument names, ops)

    def ints(self, attribute):
        found = re.search(
            rf"\b{attribute} = (?:array<i\d+:? ?([^>]*)>|(-?\d+))", self.text
        )
        return (
            [int(x) for x in re.findall(r"-?\d+", found[1] or found[2] or "")]
            if found
            else []
        )

    def split_axes(self):
        lists = re.search(r"axisarray\[(.*?\])\]", self.text)[1]
        return [
            [int(x) for x in re.findall(r"\d+", axes)]
            for axes in re.findall(r"\[(.*?)\]", lists)
        ]

    def result_shape(self):
        return re.findall(r"(\?|\d+)x", self.text.rsplit("->", 1)[1])


def parse(text):
    """The ops of a module that is printed in generic form, with no aliases."""
    stack = [Op("", [], [], "", [([], [])])]
    for line in map(str.strip, text.splitlines()):
        if line.startswith("^"):
            stack[-1].blocks[-1][0].extend(re.findall(r"%\w+", line))
        elif line == "}, {":
            stack[-1].blocks.append(([], []))
        elif line.startswith("})"):
            stack.pop().text += line
        elif found := re.match(
            r'(?:(%\w+)(?::(\d+))? = )?"([\w.]+)"\((.*?)\)(.*)', line
        ):
            name, count = found[1], found[2]
            results = [f"{name}#{i}" for i in range(int(count))] if count else [name]
            op = Op(found[3], results, re.findall(r"%[\w#]+", found[4]), found[5])
            stack[-1].blocks[-1][1].append(op)
            if line.endswith("({"):
                op.blocks.append(([], []))
                stack.append(op)
    return stack[0].blocks[0][1][0].blocks[0][1]


class Machine:
    """A value is a list with one entry for each device."""

    def __init__(self, grid):
        self.grid, self.devices = grid, list(points(grid))

    def position(self, device, axes):
        return sum(
            device[a] * math.prod(self.grid[b] for b in axes[i + 1 :])
            for i, a in enumerate(axes)
        )

    def group(self, device, axes):
        members = [
            d
            for d in self.devices
            if all(d[a] == device[a] for a in range(len(d)) if a not in axes)
        ]
        return [
            self.devices.index(d)
            for d in sorted(members, key=lambda d: self.position(d, axes))
        ]

    def share(self, size, axes, device):
        """Each axis in turn gives what does not divide evenly to its last devices."""
        start = 0
        for axis in axes:
            sizes = [(size + i) // self.grid[axis] for i in range(self.grid[axis])]
            start, size = start + sum(sizes[: device[axis]]), sizes[device[axis]]
        return range(start, start + size)

    def spans(self, shape, sharding, device):
        """For each dimension, the range of the whole tensor that the device holds."""
        halos, offsets = sharding.ints("static_halo_sizes"), sharding.ints(
            "static_sharded_dims_offsets"
        )
        for size, axes in itertools.zip_longest(
            shape, sharding.split_axes()[: len(shape)]
        ):
            count, index = math.prod(self.grid[a] for a in axes or []), self.position(
                device, axes or []
            )
            if not axes:
                yield range(size)
            elif offsets:
                yield range(offsets[index], offsets[index + 1])
                offsets = offsets[count + 1 :]
            else:
                (low, high), halos = halos[:2] or (0, 0), halos[2:]
                share = self.share(size, axes, device)
                yield range(share.start - low, share.stop + high)

    def shard(self, tensor, sharding, device, outside):
        spans = list(self.spans(tensor.shape, sharding, device))
        return Tensor.build(
            [len(span) for span in spans],
            lambda p: tensor.data.get(tuple(s[i] for s, i in zip(spans, p)), outside),
        )

    def run(self, block, arguments, outer=()):
        values = {**dict(outer), **dict(zip(block[0], arguments))}
        for op in block[1][:-1]:
            inputs = [values[name] for name in op.operands]
            if op.name == "scf.if":
                then, other = (self.run(b, [], values)[0] for b in op.blocks)
                outputs = [[t if c else e] for c, t, e in zip(inputs[0], then, other)]
            else:
                outputs = [
                    self.step(op, inputs, index, values)
                    for index in range(len(self.devices))
                ]
            values.update(zip(op.results, map(list, zip(*outputs))))
            for result in outputs[0][:1]:
                if isinstance(result, Tensor) and len(op.results) == 1:
                    require(
                        all(
                            d in ("?", str(n))
                            for d, n in zip(op.result_shape(), result.shape)
                        ),
                        "wrong type",
                    )
        return [values[name] for name in block[1][-1].operands]

    def step(self, op, inputs, index, values):
        if op.name.startswith("shard."):
            return self.collective(op, inputs, index)
        mine = [value[index] for value in inputs]
        if op.name.startswith("linalg."):
            return structured(
                op, mine, {name: value[index] for name, value in values.items()}
            )
        return [local(op, mine)]

    def collective(self, op, inputs, index):
        kind, device, axes = op.name[6:], self.devices[index], op.ints("grid_axes")
        if kind in ("sharding", "shard"):
            return [op if kind == "sharding" else inputs[0][index]]
        if kind in ("process_multi_index", "grid_shape"):
            source = self.grid if kind == "grid_shape" else device
            return [source[a] for a in op.ints("axes") or range(len(device))]
        if kind == "shard_shape":
            mine = iter(value[index] for value in inputs)
            shape = [next(mine) if d == DYNAMIC else d for d in op.ints("dims")]
            return [len(span) for span in self.spans(shape, next(mine), device)]
        if kind == "update_halo":
            return [self.update_halo(op, inputs[0], device)]
        parts, rank = [inputs[0][i] for i in self.group(device, axes)], self.position(
            device, axes
        )
        if kind == "all_slice":
            return [piece(parts[rank], op.ints("slice_axis")[0], rank, len(parts))]
        if kind == "all_gather":
            return [concatenate(parts, op.ints("gather_axis")[0])]
        if kind == "all_to_all":
            pieces = [
                piece(part, op.ints("split_axis")[0], rank, len(parts))
                for part in parts
            ]
            return [concatenate(pieces, op.ints("concat_axis")[0])]
        combiner, result = (
            COMBINERS.get(re.search(r"partial (\w+)", op.text)[1]),
            parts[0],
        )
        for part in parts[1:]:
            require(combiner and part.shape == result.shape, "no combiner")
            result = Tensor.build(
                part.shape, lambda p: apply(combiner, result.data[p], part.data[p])
            )
        return [result]

    def update_halo(self, op, shards, device):
        halos, shape = op.ints("static_halo_sizes"), shards[0].shape

        def element(point):
            owner, point, sizes = device, list(point), iter(halos)
            for dim, axes in enumerate(op.split_axes()):
                if axes:
                    low, high = next(sizes), next(sizes)
                    step, inside = divmod(point[dim] - low, shape[dim] - low - high)
                    group, place = (
                        self.group(owner, axes),
                        self.position(owner, axes) + step,
                    )
                    if not 0 <= place < len(group):
                        return 7
                    owner, point[dim] = self.devices[group[place]], low + inside
            return shards[self.devices.index(owner)].data[tuple(point)]

        return Tensor.build(shape, element)


def shift(point, offsets):
    return tuple(i + offset for i, offset in zip(point, offsets))


def replace(point, dim, value):
    return (*point[:dim], value, *point[dim + 1 :])


def piece(tensor, dim, index, count):
    size, rest = divmod(tensor.shape[dim], count)
    require(rest == 0, "uneven slice")
    return Tensor.build(
        replace(tensor.shape, dim, size),
        lambda p: tensor.data[replace(p, dim, p[dim] + index * size)],
    )


def concatenate(parts, dim):
    rows = [(part, i) for part in parts for i in range(part.shape[dim])]
    return Tensor.build(
        replace(parts[0].shape, dim, len(rows)),
        lambda p: rows[p[dim]][0].data[replace(p, dim, rows[p[dim]][1])],
    )


def local(op, inputs):
    """The result of an op that neither communicates nor has a region."""
    kind = op.name.split(".")[1]
    if kind in ("constant", "const", "empty", "splat"):
        sizes = iter(inputs[kind == "splat" :])
        found = re.search(r"values? = (?:dense<)?(-?\d+)", op.text)
        value = int(found[1]) if found else inputs[0] if kind == "splat" else 3
        if "tensor<" not in op.text.rsplit("->", 1)[1]:
            return value
        return Tensor.build(
            [next(sizes) if d == "?" else int(d) for d in op.result_shape()],
            lambda p: value,
        )
    if kind in ("cast", "index_cast"):
        return inputs[0]
    if kind == "dim":
        return inputs[0].shape[inputs[1]]
    if kind == "cmpi":
        return inputs[0] == inputs[1]
    if op.name == "affine.apply":
        dims, symbols, expression = re.search(
            r"affine_map<\((.*?)\)(?:\[(.*?)\])? -> \((.*)\)>", op.text
        ).groups()
        known = dict(zip(re.findall(r"\w+", f"{dims} {symbols or ''}"), inputs))
        return eval(expression, {}, known)  # sums and products, which Python shares
    if kind in ("extract_slice", "insert_slice"):
        offsets = op.ints("static_offsets")
        if kind == "extract_slice":
            return Tensor.build(
                op.ints("static_sizes"), lambda p: inputs[0].data[shift(p, offsets)]
            )
        moved = {shift(p, offsets): x for p, x in inputs[0].data.items()}
        return Tensor(inputs[1].shape, {**inputs[1].data, **moved})
    if kind in ("abs", "negate"):
        return Tensor.build(
            inputs[0].shape,
            lambda p: abs(inputs[0].data[p]) if kind == "abs" else -inputs[0].data[p],
        )
    if kind == "reverse":
        shape = inputs[0].shape
        return Tensor.build(
            shape, lambda p: inputs[0].data[replace(p, 0, shape[0] - 1 - p[0])]
        )
    a, b = inputs[:2]
    if kind == "matmul":
        require(a.shape[0] == b.shape[0] and a.shape[2] == b.shape[1], "shapes differ")
        return Tensor.build(
            (*a.shape[:2], b.shape[2]),
            lambda p: apply(
                "add",
                0,
                sum(
                    a.data[p[0], p[1], k] * b.data[p[0], k, p[2]]
                    for k in range(a.shape[2])
                ),
            ),
        )
    if not isinstance(a, Tensor):
        return apply(kind, a, b)
    require(
        all(m == n or 1 in (m, n) for m, n in zip(a.shape, b.shape)), "shapes differ"
    )
    return Tensor.build(
        [n if m == 1 else m for m, n in zip(a.shape, b.shape)],
        lambda p: apply(kind, a.at(p), b.at(p)),
    )


def structured(op, inputs, outer):
    if op.name == "linalg.fill":
        return [Tensor.build(inputs[1].shape, lambda p: inputs[0])]
    maps = [
        [int(d) for d in re.findall(r"d(\d)", m)]
        for m in re.findall(r"affine_map<.*?-> \((.*?)\)>", op.text)
    ]
    sizes = {}
    for dims, operand in zip(maps, inputs):
        for loop, size in zip(dims, operand.shape if dims else ()):
            require(sizes.setdefault(loop, size) == size, "shapes differ")
    count = len(op.results)
    operands = inputs[:-count] + [
        Tensor(t.shape, dict(t.data)) for t in inputs[-count:]
    ]
    names, body = op.blocks[0]
    for point in points([sizes[loop] for loop in sorted(sizes)]):
        places = [tuple(point[loop] for loop in dims) for dims in maps]
        values = {
            **outer,
            **{
                n: t.data[p] if isinstance(t, Tensor) else t
                for n, t, p in zip(names, operands, places)
            },
        }
        for inner in body[:-1]:
            values[inner.results[0]] = (
                point[inner.ints("dim")[0]]
                if inner.name == "linalg.index"
                else local(inner, [values[name] for name in inner.operands])
            )
        for tensor, place, name in zip(
            operands[-count:], places[-count:], body[-1].operands
        ):
            tensor.data[place] = values[name]
    return operands[-count:]
