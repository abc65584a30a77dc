"""Fails if the product writes a file by any other way than FileSet, which alone saves atomically."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LAYERS = ("core", "render", "widgets", "app")
# Each way to write a file, and the only source that may use it.
WAYS = {r"\bQSaveFile\b|\b(WriteOnly|ReadWrite)\b|QIODevice::Append": "core/io/disk/file_set.cpp",
        r"\bQImageWriter\b(?!::supported|>)": "core/io/pictures/picture_encoding.cpp",
        r"\bQTemporary(Dir|File)\b|\bo?fstream\b|\bfopen\b|(QFile|filesystem)::(copy|rename)": None,
        r"(?i)(image|picture|pixmap)\w*(\(\))?(\.|->)save\(": None}


def main() -> int:
    sources = [path for layer in LAYERS for path in sorted((ROOT / layer).rglob("*")) if path.suffix in (".h", ".cpp")]
    faults = []
    for source in sources:
        name = source.relative_to(ROOT).as_posix()
        code = re.sub(r"//.*", "", source.read_text("utf-8"))
        for pattern, owner in WAYS.items():
            if name != owner and (use := re.search(pattern, code)):
                faults.append(f"{name} uses {use.group()}. Write through core/io/disk/file_set.h.")
    print("\n".join(faults) or f"{len(sources)} sources write only through FileSet.")
    return 1 if faults or not sources else 0


if __name__ == "__main__":
    sys.exit(main())
