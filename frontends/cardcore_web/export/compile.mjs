// @ts-check
// Run by Node in a scratch folder that holds Pyodide: turns in.zip into out.zip, with the browser's own Python.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs").href);
// Columns for the carets of a traceback would make every download larger. Line numbers are kept.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", OPTIMIZE: process.argv[2] };
const pyodide = await loadPyodide({ env });
pyodide.FS.writeFile("in.zip", readFileSync("in.zip"));
pyodide.runPython(`
import ast, importlib.util, marshal, os, zipfile

HEADER = importlib.util.MAGIC_NUMBER + bytes(12)

def without_signature_types(tree):
    """They are a fifth of typed code's size. Only a decorator might read them."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and "register" not in " ".join(map(ast.unparse, node.decorator_list)):
            node.returns = None
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
    return tree

with zipfile.ZipFile("in.zip") as sources, zipfile.ZipFile("out.zip", "w") as out:
    for path in sources.namelist():
        tree = without_signature_types(ast.parse(sources.read(path), path))
        code = compile(tree, path, "exec", dont_inherit=True, optimize=int(os.environ["OPTIMIZE"]))
        out.writestr(path, HEADER + marshal.dumps(code))
`);
writeFileSync("out.zip", pyodide.FS.readFile("out.zip"));
