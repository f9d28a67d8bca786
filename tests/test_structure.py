"""How the modules may know one another."""

import ast
import graphlib

import grimp

from tables import ROOT

PACKAGES = ["cardcore", *(path.parent.name for path in ROOT.glob("*/cardcore_*/__init__.py"))]


def test_no_module_imports_itself_in_a_circle():
    """Imports inside functions and those for types count too."""
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) == len(imports) > 100


def test_the_flow_the_records_and_saving_use_no_private_member_of_another_module():
    for path in (
        path for folder in ("flow", "records", "saves", "cli") for path in ROOT.glob(f"cardcore/{folder}/**/*.py")
    ):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Attribute) and node.attr[0] == "_" and node.attr[1] != "_":
                is_named_tuples = node.attr in ("_replace", "_asdict", "_fields")
                assert is_named_tuples or ast.unparse(node.value) in ("self", "super()"), f"{path}:{node.lineno}"
