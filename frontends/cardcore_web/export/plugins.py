"""Gathers cardcore and the installed plugin packages, with the entry points that make them known."""

import re
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib.metadata import Distribution, EntryPoint, PackageNotFoundError, distribution, distributions
from importlib.util import find_spec
from pathlib import Path

from cardcore import CardcoreError
from cardcore_web.export import downloads
from cardcore_web.export.archives import Files
from cardcore_web.export.runtime import PROVIDED

_OURS = "cardcore"
_LOOSE = "cardcore_site"  # the package that is made for files which belong to none
_KINDS = ("rulesets", "journeys", "challenges", "modifiers", "rules", "themes", "chapter_themes", "translations")
_FOR_EVERY_GAME = {"themes", "chapter_themes", "translations"}
_COMPILED = (".so", ".pyd", ".dylib")
_NOT_FOR_THE_BROWSER = re.compile(
    r"cardcore_web/(static|export)/|cardcore/(cli|freezing)/|cardcore/testing.py"
    # The editor and `cardcore.simulate` need the rest of the workshop.
    r"|cardcore/workshop/(templates/|(challenge_check|check|run_check|gathering|goal_checks|journey_check"
    r"|modifier_check|rule_files|scaffold|schema|surprises|trace)\.py)"
    r"|cardcore_(pygame|text)/(?!__init__).*\.py$"  # only their words are used
)


@dataclass(frozen=True)
class Selection:
    """What a site is to hold."""

    games: Sequence[str] | None = None  # for the menu; None is all
    journeys: Sequence[str] | None = None
    packages: Collection[str] | None = None  # the plugin packages that they need; None is all
    ruleset_files: Mapping[str, bytes] = field(default_factory=dict)  # for games from no package, by path
    journey_files: Mapping[str, bytes] = field(default_factory=dict)
    modifier_files: Mapping[str, bytes] = field(default_factory=dict)
    rule_modules: Mapping[str, bytes] = field(default_factory=dict)  # the source of each `--rules` file
    rules: Mapping[str, str] = field(default_factory=dict)  # "module:Class" by the rule's name
    title: str = "cardcore"

    @property
    def menu(self) -> list[str] | None:
        return None if self.games is None else [*self.games, *(self.journeys or ())]


def our_files() -> Files:
    files = _files_of(_checked(distribution(_OURS), _OURS))
    return {path: content for path, content in files.items() if not _NOT_FOR_THE_BROWSER.match(path)}


def plugin_files(selection: Selection) -> Files:
    """Everything but cardcore's own code. The first user to claim a name keeps it, as on the desktop."""
    files = _loose_files(selection)
    points = list(_loose_points(selection))
    files |= _metadata(_LOOSE, "0", points)
    taken = {(point.group, point.name) for point in points}
    for package in _packages(selection):
        points = list(_points(package))
        if _name_of(package) != _OURS:
            points = [point for point in points if (point.group, point.name) not in taken]
            taken |= {(point.group, point.name) for point in points}
            files |= _portable_files(package)
        files |= _metadata(package.name, package.version, points)
    return files


def uses_numpy(files: Files) -> bool:
    sources = (content for path, content in files.items() if path.endswith(".py"))
    return any(re.search(rb"^\s*(import|from) numpy\b", source, re.MULTILINE) for source in sources)


def _loose_files(selection: Selection) -> Files:
    files = {f"{_LOOSE}/__init__.py": b""}
    files |= {f"{_LOOSE}/{path}": content for path, content in selection.ruleset_files.items()}
    files |= {f"{_LOOSE}/journeys/{path}": content for path, content in selection.journey_files.items()}
    files |= {f"{_LOOSE}/modifiers/{path}": content for path, content in selection.modifier_files.items()}
    return files | {f"{module}.py": source for module, source in selection.rule_modules.items()}


def _loose_points(selection: Selection) -> Iterator[EntryPoint]:
    kinds = {
        "rulesets": selection.ruleset_files,
        "journeys": selection.journey_files,
        "modifiers": selection.modifier_files,
    }
    for kind, paths in kinds.items():
        names = [path.removesuffix(".yaml") for path in paths if "/" not in path]
        yield from (EntryPoint(name, _LOOSE, f"cardcore.{kind}") for name in names)
    yield from (EntryPoint(name, target, "cardcore.rules") for name, target in selection.rules.items())


def _packages(selection: Selection) -> list[Distribution]:
    """The plugin packages, and then all that they require."""
    found: dict[str, Distribution] = {}
    for package in distributions():
        points = [point for point in _entry_points(package) if _kind(point) in _KINDS]
        if not points:
            continue
        _checked(package, f'the package with the plugin "{points[0].name}"')
        is_needed = selection.packages is None or package.name in (_OURS, *selection.packages)
        if is_needed or set(map(_kind, points)) <= _FOR_EVERY_GAME:
            found.setdefault(_name_of(package), package)
    packages = list(found.values())
    for package in packages:  # the list grows
        for required in _requirements(package):
            if _name_of(required) not in (*found, *map(_normal, PROVIDED)):
                found[_name_of(required)] = required
                packages.append(required)
    return packages


def _requirements(package: Distribution) -> Iterator[Distribution]:
    if _name_of(package) == _OURS:
        return
    for line in package.requires or ():
        name = re.split(r"[^\w.-]", line.strip())[0]
        if name and not re.search(r";.*\bextra\b", line):
            try:
                yield _checked(distribution(name), name)
            except PackageNotFoundError:
                continue  # it is for another system, or the plugin does without it here too


def _entry_points(package: Distribution) -> list[EntryPoint]:
    """There are none where their file is damaged. If they were for cardcore, it has named the package already."""
    try:
        return list(package.entry_points)
    except Exception:  # Which error a bad line raises depends on the release of Python.
        return []


def _checked(package: Distribution, called: str) -> Distribution:
    """The package, once it is sure to have a name and a version."""
    with _reading(package, called, "METADATA"):
        if not (package.name and package.version):
            raise ValueError("it gives no name or no version")
    return package


@contextmanager
def _reading(package: Distribution, called: str, file: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        place = package.locate_file("")
        raise CardcoreError(f"{place}: cannot read the {file} file of {called}; install it again") from error


def _points(package: Distribution) -> Iterator[EntryPoint]:
    """Games and journeys that are not on the menu keep theirs, since others extend them or borrow their levels."""
    return (point for point in _entry_points(package) if _kind(point) in _KINDS)


def _kind(point: EntryPoint) -> str | None:
    match = re.fullmatch(r"cardcore\.(\w+)", point.group)
    return match[1] if match else None


def _portable_files(package: Distribution) -> Files:
    files = _files_of(package)
    if not any(path.endswith(_COMPILED) for path in files):
        return files
    try:
        files = downloads.wheel(package.name, package.version)
    except CardcoreError as error:
        warning = f"warning: {package.name} goes without its compiled code, so a game that needs it will not start"
        print(warning, error, sep="\n", file=sys.stderr)
        return {path: content for path, content in files.items() if not path.endswith(_COMPILED)}
    return {path: content for path, content in files.items() if ".dist-info/" not in path}


def _files_of(package: Distribution) -> Files:
    """An editable install lists none of its modules, so they are looked up by its entry points and its name."""
    files: Files = {}
    with _reading(package, package.name, "RECORD"):
        is_recorded = package.read_text("RECORD") is not None  # or `files` is all of an author's project
        recorded = [listed for listed in package.files or () if listed.parts] if is_recorded else []
    for listed in recorded:
        path = Path(str(listed.locate()))
        is_installers = listed.parts[0].endswith(("..", ".dist-info", ".egg-info", ".pth")) or listed.is_absolute()
        if not is_installers and "__editable__" not in listed.name and _is_wanted(listed.parts) and path.is_file():
            files[listed.as_posix()] = path.read_bytes()
    modules = {re.split(r"\W", point.value)[0] for point in _entry_points(package) if _kind(point)}
    if not files:
        modules.add(_name_of(package))
    for module in modules - {path.partition("/")[0].removesuffix(".py") for path in files}:
        files |= _module_files(module)
    return files


def _module_files(module: str) -> Files:
    spec = find_spec(module) if module.isidentifier() else None
    if spec is None:
        return {}  # the browser reports the broken plugin, as the desktop does
    if spec.submodule_search_locations is None:
        return {Path(spec.origin).name: Path(spec.origin).read_bytes()} if spec.origin else {}
    files: Files = {}
    for folder in map(Path, spec.submodule_search_locations):
        for path in folder.rglob("*"):
            inner = path.relative_to(folder)
            if path.is_file() and _is_wanted(inner.parts):
                files[f"{module}/{inner.as_posix()}"] = path.read_bytes()
    return files


def _is_wanted(parts: tuple[str, ...]) -> bool:
    """Hidden files, such as .env and .git, are not for publishing."""
    is_hidden = any(part.startswith(".") or part == "__pycache__" for part in parts)
    return not is_hidden and not parts[-1].endswith((".po", ".pyi"))


def _metadata(name: str, version: str, points: Iterable[EntryPoint]) -> Files:
    groups: dict[str, str] = {}
    for point in points:
        groups[point.group] = groups.get(point.group, "") + f"{point.name} = {point.value}\n"
    folder = f"{_normal(name)}-{version}.dist-info"
    return {
        f"{folder}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode(),
        f"{folder}/entry_points.txt": "".join(f"[{group}]\n{lines}" for group, lines in groups.items()).encode(),
    }


def _name_of(package: Distribution) -> str:
    return _normal(package.name)


def _normal(name: str) -> str:
    return re.sub(r"[-_.]+", "_", name).lower()
