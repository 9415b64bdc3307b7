"""Random small functions with sharding annotations that are mostly consistent."""
import itertools
import math

GRIDS = [(2,), (2,), (3,), (2, 2), (2, 2), (2, 3), (1, 2), (2, 1, 2)]
COMBINERS = [
    "addi",
    "addi",
    "addi",
    "muli",
    "maxsi",
    "minsi",
    "ori",
    "xori",
    "andi",
    "maxui",
    "subi",
]


class Program:
    """`annotated` is the chance that a value gets its annotation.

    A dynamic size is `spare` more than a multiple of the number of devices.
    """

    def __init__(self, rng, annotated, grids=GRIDS, spare=0):
        self.rng, self.annotated = rng, annotated
        self.grid = rng.choice(grids)
        self.dynamic_grid, self.dynamic = self.chance(0.06), self.chance(0.15)
        self.lines, self.arguments, self.names = [], [], itertools.count()
        self.detail = rng.choices(["", "halo", "offsets"], [8, 1, 1])[0]
        self.sizes = [
            rng.choices(
                [math.prod(self.grid), 2 * math.prod(self.grid), 5, 1], [20, 3, 1, 1]
            )[0]
            for _ in range(4)
        ]
        if (
            self.dynamic or self.dynamic_grid
        ):  # nothing can tell ahead of time whether these divide
            self.sizes = [math.prod(self.grid)] * 4
            self.sizes[0] += spare if self.dynamic else 0
        self.halos = [[rng.randint(0, 1), 1] for _ in range(4)]
        self.cuts = rng.choice([0, 0, 1])
        self.splits = self.random_splits()
        self.values = []  # (name, loops); the loops index self.sizes and self.splits
        for _ in range(rng.randint(1, 3)):
            rng.choice(
                [
                    self.unary,
                    self.binary,
                    self.generic,
                    self.generic,
                    self.generic,
                    self.reshard,
                    self.reshard,
                    self.creator,
                    self.matmul,
                    self.opaque,
                ]
            )()
        returned = [v for v in self.values[:-1] if self.chance(0.3)] + self.values[-1:]
        names = ", ".join(self.use(*value) for value in returned)
        types = ", ".join(self.type(loops) for _, loops in returned)
        shape = "x".join("?" if self.dynamic_grid else str(n) for n in self.grid)
        signature = ", ".join(f"{name}: {type}" for name, type, _ in self.arguments)
        body = "\n".join(
            f"  {line}" for line in [*self.lines, f"return {names} : {types}"]
        )
        self.text = (
            f"shard.grid @g(shape = {shape})\n"
            f"func.func @f({signature}) -> ({types}) {{\n{body}\n}}\n"
        )

    def chance(self, p):
        return self.rng.random() < p

    def random_splits(self):
        splits = [[] for _ in range(6)]
        for axis in self.rng.sample(range(len(self.grid)), len(self.grid)):
            self.rng.choice(splits[:4] + splits[:2] + splits[5:]).append(axis)
        return splits[:4]

    def emit(self, text):
        name = f"%v{next(self.names)}"
        self.lines.append(f"{name} = {text}")
        return name

    def shape(self, loops):
        return [1 if loop is None else self.sizes[loop] for loop in loops]

    def type(self, loops, element="i32"):
        dims = [
            "?" if self.dynamic and loop == 0 else n
            for loop, n in zip(loops, self.shape(loops))
        ]
        return f"tensor<{''.join(f'{d}x' for d in dims)}{element}>"

    def annotate(self, name, loops, suffix="", element="i32"):
        if not self.chance(self.annotated):
            return name
        splits = self.random_splits() if self.chance(0.03) else self.splits
        axes = [[] if loop is None else splits[loop] for loop in loops]
        split, detail = [loop for loop, a in zip(loops, axes) if a], ""
        while axes and not axes[-1] and self.chance(0.7):
            axes.pop()
        if split and self.detail == "halo":
            detail = f" halo_sizes = {[h for loop in split for h in self.halos[loop]]}"
        elif (
            split
            and self.detail == "offsets"
            and not self.dynamic_grid
            and 1 not in self.grid
        ):
            counts = [
                (math.prod(self.grid[a] for a in splits[loop]), self.sizes[loop])
                for loop in split
            ]
            offsets = [
                i * size // n - (self.cuts if i == n - 1 and size >= n else 0)
                for n, size in counts
                for i in range(n + 1)
            ]
            detail = f" sharded_dims_offsets = {offsets}"
        sharding = self.emit(
            f"shard.sharding @g split_axes = {axes or [[]]}{detail} : !shard.sharding"
        )
        return self.emit(
            f"shard.shard {name} to {sharding}{suffix} : {self.type(loops, element)}"
        )

    def use(self, name, loops):
        return self.annotate(name, loops, " annotate_for_users")

    def define(self, text, loops):
        self.values.append((self.annotate(self.emit(text), loops), loops))

    def argument(self, type, sample):
        self.arguments.append((f"%a{len(self.arguments)}", type, sample))
        return self.arguments[-1][0]

    def operand(self, loops):
        known = [name for name, other in self.values if other == loops]
        if known and self.chance(0.8):
            return self.use(known[-1], loops)
        argument = self.argument(self.type(loops), self.shape(loops))
        self.values.append(
            (argument if self.chance(0.03) else self.annotate(argument, loops), loops)
        )
        return self.use(*self.values[-1])

    def loops(self, least=1):
        if (
            self.values
            and len(self.values[-1][1]) >= least
            and None not in self.values[-1][1]
            and self.chance(0.7)
        ):
            return self.values[-1][1]
        return self.rng.sample(range(3), self.rng.choice([least, 1, 2, 2, 2, 3]))

    def scalar(self):
        return (
            self.argument("i32", 4)
            if self.chance(0.3)
            else self.emit("arith.constant 2 : i32")
        )

    def parameter(self, element):
        name = self.emit(
            f'"tosa.const"() <{{values = dense<0> : tensor<1x{element}>}}> '
            f": () -> tensor<1x{element}>"
        )
        return self.annotate(name, [None], element=element)

    def unary(self):
        loops = self.loops(0)
        x, type = self.operand(loops), self.type(loops)
        if self.chance(0.7):
            return self.define(f"tosa.abs {x} : ({type}) -> {type}", loops)
        zero = self.parameter("i32")
        self.define(
            f"tosa.negate {x}, {zero}, {zero} "
            f": ({type}, tensor<1xi32>, tensor<1xi32>) -> {type}",
            loops,
        )

    def binary(self):
        loops = self.loops(0)
        other = [None if self.chance(0.2) else loop for loop in loops]
        operands, types = [self.operand(loops), self.operand(other)], [
            self.type(loops),
            self.type(other),
        ]
        name = self.rng.choice(["add", "sub", "mul"])
        if name == "mul":
            operands, types = [*operands, self.parameter("i8")], [
                *types,
                "tensor<1xi8>",
            ]
        self.define(
            f"tosa.{name} {', '.join(operands)} : ({', '.join(types)}) -> {types[0]}",
            loops,
        )

    def matmul(self):
        lhs, rhs, out, zero = [0, 1, 3], [0, 3, 2], [0, 1, 2], self.parameter("i32")
        self.define(
            f"tosa.matmul {self.operand(lhs)}, {self.operand(rhs)}, {zero}, {zero} "
            f": ({self.type(lhs)}, "
            f"{self.type(rhs)}, tensor<1xi32>, tensor<1xi32>) -> {self.type(out)}",
            out,
        )

    def opaque(self):
        loops = self.loops()
        x, type = self.operand(loops), self.type(loops)
        self.define(
            self.rng.choice(
                [
                    f"arith.addi {x}, {x} : {type}",
                    f"tosa.reverse {x} {{axis = 0 : i32}} : ({type}) -> {type}",
                ]
            ),
            loops,
        )

    def reshard(self):
        loops = self.loops()
        x = self.operand(loops)
        if self.chance(0.75):
            self.splits = self.random_splits()
        else:
            self.detail, self.halos = (
                self.rng.choice(["", "halo", "halo"]),
                self.halos[::-1],
            )
        self.values.append((self.use(x, loops), loops))

    def creator(self):
        loops = self.loops(0)
        type, sizes = self.type(loops), ""
        if "?" in type:
            sizes = self.emit(f"arith.constant {self.sizes[0]} : index")
        kind = self.rng.choice(
            ["empty", "splat"] if sizes else ["empty", "splat", "constant", "const"]
        )
        self.define(
            f"tensor.empty({sizes}) : {type}"
            if kind == "empty"
            else f"tensor.splat {self.scalar()}{sizes and f'[{sizes}]'} : {type}"
            if kind == "splat"
            else f"arith.constant dense<1> : {type}"
            if kind == "constant"
            else f'"tosa.const"() <{{values = dense<1> : {type}}}> : () -> {type}',
            loops,
        )

    def generic(self):
        loops = self.loops()
        other, out = (
            self.rng.sample(loops, self.rng.randint(0, len(loops))) for _ in range(2)
        )
        dims = ", ".join(f"d{i}" for i in range(len(loops)))
        maps = ", ".join(
            f"affine_map<({dims}) -> ({', '.join(f'd{loops.index(n)}' for n in used)})>"
            for used in (loops, other, out)
        )
        kinds = ", ".join(
            '"parallel"' if loop in out else '"reduction"' for loop in loops
        )
        scalar = not other and self.chance(0.6)
        x, y, init = (
            self.operand(loops),
            self.scalar() if scalar else self.operand(other),
            self.operand(out),
        )
        term = self.rng.choices(["", "index", "capture"], [10, 1, 1])[0]
        factor = (
            f"%i = linalg.index {self.rng.randrange(len(loops))} : index "
            "%j = arith.index_cast %i : index to i32 %k = arith.addi %y, %j : i32"
            if term == "index"
            else f"%k = arith.addi %y, {self.scalar() if term else '%x'} : i32"
        )
        self.define(
            f"linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}} "
            f"ins({x}, {y} : {self.type(loops)}, "
            f"{'i32' if scalar else self.type(other)}) "
            f"outs({init} : {self.type(out)}) {{ "
            f"^bb0(%x: i32, %y: i32, %o: i32): {factor} %p = arith.muli %x, %k : i32 "
            f"%r = arith.{self.rng.choice(COMBINERS)} %o, %p : i32 "
            f"linalg.yield %r : i32 }} -> {self.type(out)}",
            out,
        )
