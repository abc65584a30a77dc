"""Fails if a file includes a layer above its own, or a part of Qt that its layer must do without."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LAYERS = ("core", "render", "widgets", "app", "tests")
# The linker would catch most of these, but only in a program that uses the file.
FORBIDDEN = {"core": r"rhi/|QVulkan|QWindow$|QGuiApplication$|QApplication$|QWidget$",
             "render": r"QApplication$|QWidget$"}


def faults(layer: str, path: Path) -> Iterator[str]:
    for bracket, name in re.findall(r'^\s*#\s*include\s*([<"])([^>"]+)', path.read_text("utf-8"), re.MULTILINE):
        beside = (path.parent / name).resolve()
        folder = beside.relative_to(ROOT).parts[0] if bracket == '"' and beside.exists() else name.split("/")[0]
        if folder in LAYERS[LAYERS.index(layer) + 1:] or (layer in FORBIDDEN and re.match(FORBIDDEN[layer], name)):
            yield f"{path.relative_to(ROOT)} includes {name}"


def main() -> int:
    files = [(layer, path) for layer in LAYERS[:-1] for path in sorted((ROOT / layer).rglob("*"))
             if path.suffix in (".h", ".cpp", ".glsl", ".comp", ".vert", ".frag")]
    found = [fault for layer, path in files for fault in faults(layer, path)]
    print("\n".join(found) or f"{len(files)} files include only what lies below them.")
    return 1 if found or not files else 0


if __name__ == "__main__":
    sys.exit(main())
