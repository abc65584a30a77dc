"""Fails if a file includes a layer above its own or a part of Qt that its layer must do without, if folders
include each other in a cycle, or if a folder holds too many files."""

import graphlib
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
LAYERS = ("core", "render", "widgets", "app", "tests")
# The linker would catch most of these, but only in a program that uses the file.
FORBIDDEN = {"core": r"rhi/|QVulkan|QWindow$|QGuiApplication$|QApplication$|QWidget$",
             "render": r"QApplication$|QWidget$"}
MOST_FILES = 40


class Include(NamedTuple):
    source: Path
    name: str
    target: Path | None  # None for other people's headers. Paths are relative to the root.


def includes(source: Path) -> Iterator[Include]:
    text = (ROOT / source).read_text("utf-8")
    for bracket, name in re.findall(r'^\s*#\s*include\s*([<"])([^>"]+)', text, re.MULTILINE):
        places = [ROOT / source.parent / name] * (bracket == '"') + [ROOT / name]
        yield Include(source, name, next((place.resolve().relative_to(ROOT) for place in places if place.is_file()), None))


def layer_faults(found: list[Include]) -> Iterator[str]:
    for source, name, target in found:
        layer = source.parts[0]
        if (target and target.parts[0] in LAYERS[LAYERS.index(layer) + 1:]) or (
                layer in FORBIDDEN and re.match(FORBIDDEN[layer], name)):
            yield f"{source} includes {name}"


def siblings(one: Path, other: Path) -> tuple[Path, Path]:
    """The two parts of their nearest common folder that hold these folders. A part is a subfolder with all that
    is in it, or the common folder's own files."""
    depth = next((i for i, (a, b) in enumerate(zip(one.parts, other.parts)) if a != b),
                 min(len(one.parts), len(other.parts)))
    return Path(*one.parts[:depth + 1]), Path(*other.parts[:depth + 1])


def cycle_faults(found: list[Include]) -> Iterator[str]:
    """For each folder, the includes that make its parts depend on each other in a cycle."""
    graphs: dict[Path, dict[Path, dict[Path, Include]]] = defaultdict(lambda: defaultdict(dict))
    for include in found:
        if include.target and include.target.parent != include.source.parent:
            user, used = siblings(include.source.parent, include.target.parent)
            graphs[min(user, used) if len(user.parts) != len(used.parts) else user.parent][user][used] = include
    for graph in graphs.values():
        try:
            graphlib.TopologicalSorter(graph).prepare()
        except graphlib.CycleError as error:
            cycle = error.args[1]
            links = (graph[user][used] for used, user in zip(cycle, cycle[1:]))
            yield "Folders in a cycle:" + "".join(f"\n  {link.source} includes {link.target}" for link in links)


def size_faults(files: list[Path]) -> Iterator[str]:
    for folder, count in Counter(path.parent for path in files).items():
        if count > MOST_FILES:
            yield f"{folder} holds {count} files, and the most is {MOST_FILES}"


def main() -> int:
    everything = [path.relative_to(ROOT) for folder in (*LAYERS, "docs", "presets", "resources")
                  for path in sorted((ROOT / folder).rglob("*")) if path.is_file()]
    files = [path for path in everything if path.suffix in (".h", ".cpp", ".glsl", ".comp", ".vert", ".frag")]
    found = [include for path in files for include in includes(path)]
    faults = [*layer_faults(found), *cycle_faults(found), *size_faults(everything)]
    print("\n".join(faults) or f"{len(files)} files include only what lies below them.")
    return 1 if faults or not files else 0


if __name__ == "__main__":
    sys.exit(main())
