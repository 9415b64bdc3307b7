"""Writes the snippets of the fixes as C++ that harden-fix-test can call.

Each snippet gets a function of its own, with the variables in scope that it has
in upstream's verifier. The linked mlir-tblgen turns TableGen into C++.
"""

import argparse
import pathlib
import re
import subprocess

# In the C++ below, `self` is the op, and BODY stands for the snippet.
WITH_OP = "[[maybe_unused]] auto op = self; "
WITH_GRID = """SymbolTableCollection symbols;
  [[maybe_unused]] FailureOr<GridOp> grid =
    shard::getGrid(self, getGridAttr(), symbols);
  BODY"""
WITH_DEVICE = """Location loc = self.getLoc();
  StringRef deviceName = self.get{0}AttrName();
  std::optional<ArrayRef<int64_t>> entries = self.get{0}();
  [[maybe_unused]] ValueRange deviceDynamic = self.get{0}Dynamic();
  if (entries) {{ ArrayRef<int64_t> device = *entries; BODY }}"""
WITH_TYPES = """auto op = self; Type bType = self.getType();
  StringRef aName = "input", bName = "output";
  for (Type aType : self->getOperands(){0}.getTypes()) {{ BODY }}"""
CONVOLUTIONS = {
    "Conv2DOp Conv3DOp DepthwiseConv2DOp TransposeConv2DOp": WITH_OP + "BODY"
}

# The variables of an op's own verifier that snippets use.
VARIABLES = {
    "tensor ConcatOp": "int64_t dim = getDim();",
    "tosa ClampOp": "Type inputETy = getElementTypeOrSelf(getInput());",
    "tosa WhileOp": """[[maybe_unused]] Type condOutType =
      getCondGraph().front().back().getOperand(0).getType();""",
}

# The functions that several ops share: which ops, and with what variables.
FUNCTIONS = {
    "LinalgDialect::verifyOperationAttribute": {
        "LinalgOp": """Operation *op = self;
          for (NamedAttribute attr : op->getDiscardableAttrs()) { BODY }"""
    },
    "verifyConvOp": CONVOLUTIONS,
    "verifyConvOpModes": CONVOLUTIONS,
    "verifyInGroupDevice": {
        "BroadcastOp GatherOp ReduceOp ScatterOp": WITH_DEVICE.format("Root"),
        "RecvOp": WITH_DEVICE.format("Source"),
        "SendOp": WITH_DEVICE.format("Destination"),
    },
    "verifySameElementTypes": {
        "ConcatOp ReverseOp": WITH_TYPES.format(""),
        "SelectOp": WITH_TYPES.format(".drop_front()"),
        "SliceOp": WITH_TYPES.format(".take_front()"),
    },
    "verifyStructuredOpInterface": {"LinalgOp": "Operation *op = self; BODY"},
    "verifyTensorReshapeOp": {
        op: f"{WITH_OP}[[maybe_unused]] auto expandedType = self.{getter}(); BODY"
        for op, getter in [
            ("CollapseShapeOp", "getSrcType"),
            ("ExpandShapeOp", "getResultType"),
        ]
    },
}

# The places in TableGen that are no list of traits: the op, the snippet as a
# predicate, and what the predicate is asked of.
ELEMENTS = "for (Type type : getElementTypes<{0}>(self)) BODY"
CONSTRAINTS = {
    "Tosa_Int AnyTypeOf": ("TosaOp", "{}.predicate", ELEMENTS.format("IntegerType")),
    "Tosa_QuantizedType isa": ("TosaOp", "{}", ELEMENTS.format("quant::QuantizedType")),
    "Tosa_VariableOp AnyAttr": (
        "VariableOp",
        "{}.predicate",
        "if (Attribute type = getInitialValueAttr()) BODY",
    ),
    "Tosa_VariableOp IndexElementsAttr": (
        "VariableOp",
        "{}.predicate",
        "Attribute type = getVarShapeAttr(); BODY",
    ),
}
TYPE_ERROR = "must be tosa-conformant tensor of number values"


def run_tablegen(predicate):
    """Returns the predicate as a C++ expression, in which `$_self` is `type`."""
    source = f"""include "mlir/Dialect/Tosa/IR/TosaOpBase.td"
      include "mlir/Dialect/Tosa/IR/TosaTypesBase.td"
      def : TypeConstraint<{predicate}> {{ let cppFunctionName = "holds"; }}"""
    command = [args.tblgen, "--gen-type-constraint-defs"]
    command += [f"-I{directory}" for directory in args.includes]
    function = subprocess.check_output(command, input=source, text=True)
    return re.search(r"holds\(.*?return (.*?);\s*}\s*$", function, re.S | re.M)[1]


def require(predicate, message):
    return f'if (!({run_tablegen(predicate)})) return emitOpError("{message}");'


def wrap_tablegen(target, landmark, code):
    """Returns an op, and C++ that verifies it as the snippet would."""
    code = code.strip().rstrip(",")
    if place := CONSTRAINTS.get(f"{target} {landmark}"):
        op, predicate, scope = place
        is_type = op == "TosaOp"
        code = code.replace("...", "AnyType" if is_type else "AnyAttr")
        message = TYPE_ERROR if is_type else re.findall(r'"([^"]*)"', code)[-1]
        return op, scope.replace("BODY", require(predicate.format(code), message))
    traits = re.finditer(
        r'PredOpTrait<"([^"]*)".*?(?=,\s*PredOpTrait|\Z)', code, re.S
    )
    return target.split("_")[1], "\n".join(
        require(trait[0] + ".predicate", "failed to verify that " + trait[1])
        for trait in traits
    )


def wrap(dialect, target, landmark, code):
    """Yields each op that reaches the snippet, whether the snippet is in a member
    function of it, and the body of that function."""
    op, _, function = target.partition("::")
    if target in FUNCTIONS:
        for ops, scope in FUNCTIONS[target].items():
            for op in ops.split():
                yield op, False, scope.replace("BODY", code)
    elif function == "verifySymbolUses":
        yield op, True, WITH_GRID.replace("BODY", code)
    elif function == "verify":
        yield op, True, VARIABLES.get(f"{dialect} {op}", "") + "\n" + code
    else:
        op, body = wrap_tablegen(target, landmark, code)
        yield op, True, body


def wrap_fix(path):
    """Returns the fix as a namespace with a function `verify`."""
    dialect = path.stem.split("-")[0]
    text = path.read_text()
    if args.scatter_keyword == "scatter_axis":
        text = text.replace("scatter_dim", "scatter_axis")
        text = text.replace("getScatterDim", "getScatterAxis")

    helpers, sites = [], []
    for section in text.split("\n@@ ")[1:]:
        header, _, code = section.partition("\n")
        targets, position, landmark, *_ = header.split() + [""]
        if position == "above":
            helpers.append(code)
        elif position != "has":
            for target in targets.split(","):
                sites += wrap(dialect, target, landmark, code)

    lines = [f"namespace {get_namespace(path)} {{", f"using namespace {dialect};"]
    lines += helpers
    for number, (op, is_member, body) in enumerate(sites):
        lines += [
            f"struct Site{number} {f': {op} ' if is_member else ''}{{",
            f"LogicalResult check({op} self) {{",
            body.replace("*this", "self"),
            "return success(); } };",
        ]
    lines.append("static LogicalResult verify(Operation *op) {")
    for number, (op, is_member, _) in enumerate(sites):
        site = f"Site{number}{{{'self' if is_member else ''}}}"
        lines.append(
            f"if (auto self = dyn_cast<{op}>(op); self && failed({site}.check(self)))"
            " return failure();"
        )
    return "\n".join(lines + ["return success(); } }\n"])


def get_namespace(path):
    return path.stem.replace("-", "_")


cli = argparse.ArgumentParser(description=__doc__)
cli.add_argument("--tblgen", required=True)
cli.add_argument("-I", dest="includes", action="append", required=True)
cli.add_argument("--scatter-keyword", required=True)
cli.add_argument("-o", dest="output", type=pathlib.Path, required=True)
cli.add_argument("fixes", type=pathlib.Path, nargs="+")
args = cli.parse_args()

entries = [f'{{"{fix.stem}", {get_namespace(fix)}::verify}},' for fix in args.fixes]
args.output.write_text(
    "\n".join(map(wrap_fix, args.fixes))
    + "\nconstexpr std::pair<StringRef, Verifier> verifiers[] = {\n"
    + "\n".join(entries)
    + "};\n"
)
