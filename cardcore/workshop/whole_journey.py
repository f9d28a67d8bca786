"""Writes a journey as files that need no others."""

import base64
import copy

from cardcore.journeys.files import JourneyFile
from cardcore.journeys.loading import build_journey
from cardcore.workshop.show import one_line


def whole_journey(file: JourneyFile) -> dict[str, bytes]:
    """NAME.yaml, and a folder beside it with each level's ruleset and each picture."""
    journey, tree = build_journey(file), copy.deepcopy(file.document.tree)
    files: dict[str, bytes] = {}

    def add(name: str, content: bytes) -> str:
        files[path := f"{file.name}-files/{name}"] = content
        return path

    def add_picture(name: str, picture: str) -> str:
        if picture.startswith("data:"):
            return add(f"{name}.png", base64.b64decode(picture.partition(",")[2]))
        return add(f"{name}.svg", picture.encode())

    for entry in file.entries(file.read_keys()):
        entry.ruleset()  # a mistake is told here, where it has a place in the author's files
        _, chapter, _, level = entry.key
        definition = one_line(entry.definition().tree).encode()
        tree["chapters"][chapter]["levels"][level]["ruleset"] = add(f"{entry.number}.yaml", definition)
    if journey.map:
        tree["map"] = add_picture("map", journey.map)
    for number, back in enumerate(journey.backs, 1):
        tree["backs"][back.name]["picture"] = add_picture(f"back-{number}", back.picture)
    return {f"{file.name}.yaml": one_line(tree).encode(), **files}
