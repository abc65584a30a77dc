"""Compiles the program's sources, syntax only, as near as Linux can come to the other platforms' compilers.

macOS: every source, with Clang 15 and libc++ 16, which have the C++20 of Xcode 15, the last for macOS 13.
Windows: the sources that have branches for a platform or a compiler, against MinGW's Windows headers.
Windows on Arm: the same, for the sources that have branches for a processor.
None is the real compiler, and nothing is linked. The tests, the USD module and metal.mm are left out."""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TARGETS = re.compile(r"/coif(_core|_render|_widgets|_app)?\.dir/")
GENERATED = re.compile(r"cmake_pch|/qrc_|mocs_compilation")
BRANCHES = re.compile(r"^#\s*(el)?if|\bsimd::", re.MULTILINE)
PROCESSOR_BRANCHES = re.compile(r"\bQ_PROCESSOR_")


@dataclass(frozen=True)
class Batch:
    """A source, or a file that includes several, and the macros and folders that the build gives it."""
    path: Path
    flags: tuple[str, ...]

    def sources(self) -> list[Path]:
        names = re.findall(r'^#include "(.+\.cpp)"', self.path.read_text(), re.MULTILINE)
        return [ROOT / name for name in names] or [self.path]


def batches_of(build: Path) -> list[Batch]:
    database = build / "compile_commands.json"
    if not database.exists():
        sys.exit(f"portability: there is no {database}; run ./run test first.")
    batches = []
    for entry in json.loads(database.read_text()):
        if TARGETS.search(entry["output"]) and not GENERATED.search(entry["file"]):
            words = shlex.split(entry["command"].replace(" -isystem ", " -isystem"))
            flags = tuple(word for word in words if word.startswith(("-D", "-I", "-isystem")))
            batches.append(Batch(Path(entry["file"]), flags))
    return batches


def compiles(platform: str, command: list[str | Path]) -> bool:
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if result.returncode != 0:
        print(f"As on {platform}:\n{result.stderr}", flush=True)
    return result.returncode == 0


def check(platform: str, prelude: str, compiler: list[str | Path], header_flags: tuple[str, ...],
          batches: list[Batch], scratch: Path) -> bool:
    header = scratch / f"{platform}.pch"
    if not compiles(platform, [*compiler, *header_flags, "-fpch-instantiate-templates", "-o", header,
                               "-x", "c++-header", ROOT / ".ci/platforms" / prelude]):
        return False
    commands = [[*compiler, *batch.flags, "-include-pch", header, "-fsyntax-only", batch.path] for batch in batches]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        passed = list(pool.map(partial(compiles, platform), commands))
    print(f"As on {platform}: {passed.count(True)} of {len(passed)} compile.", flush=True)
    return all(passed)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dependencies", type=Path, required=True)
    parser.add_argument("--toolchain", type=Path, required=True)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("words", nargs="*", help="only the batches with one of these in a source's path")
    arguments = parser.parse_args()
    toolchain: Path = arguments.toolchain
    batches = batches_of(arguments.build)
    # The top layer's flags reach every library, so one precompiled header serves all the layers.
    header_flags = next(batch.flags for batch in batches if batch.path == ROOT / "app/main.cpp")
    if arguments.words:
        batches = [batch for batch in batches
                   if any(word in str(source) for source in batch.sources() for word in arguments.words)]
    if not batches:
        sys.exit("portability: no source has that in its path.")
    branching = [Batch(source, batch.flags) for batch in batches for source in batch.sources()
                 if BRANCHES.search(source.read_text())]
    by_processor = [batch for batch in branching if PROCESSOR_BRANCHES.search(batch.path.read_text())]

    clang: list[str | Path] = [toolchain / "bin/clang-15", "--driver-mode=g++", "-std=c++20", "-fPIC", "-w",
                               "-nostdlibinc", "-isystem", toolchain / "include/c++/v1",
                               "-isystem", arguments.dependencies / "include"]
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        # Empty, since locale.h and windows.h have what the first two would, and we use nothing of the others.
        (scratch / "QtGui").mkdir()
        for name in ("xlocale.h", "QtGui/qwindowdefs_win.h", "pthread_time.h", "pthread_signal.h", "pthread_unistd.h"):
            (scratch / name).touch()
        clang += ["-idirafter", scratch]
        macos = [*clang, "-idirafter", arguments.dependencies / "x86_64-conda-linux-gnu/sysroot/usr/include"]
        windows = [*clang, "-DUNICODE", "-idirafter", toolchain / "x86_64-w64-mingw32/sysroot/usr/include"]
        passed = [
            check("Windows", "windows.h", [*windows, "--target=x86_64-w64-mingw32"], header_flags, branching, scratch),
            check("Windows on Arm", "windows.h", [*windows, "--target=aarch64-w64-mingw32"], header_flags,
                  by_processor, scratch),
            check("macOS", "macos.h", macos, header_flags, batches, scratch)]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
