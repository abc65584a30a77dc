"""Runs clang-format and clang-tidy. What passed clang-tidy is not checked again until it, a project header that
it includes, its flags, the configuration or an installed package changes."""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from enum import Enum
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
FOLDERS = ("app", "core", "render", "tests", "widgets")
# The flags of the build's own precompiled header, and one that only GCC knows.
UNWANTED = re.compile(r"-include|-O.|-[fW]\S*pch.*|.*/cmake_pch.hxx|-Wno-subobject-linkage")


class Result(Enum):
    PASSED = "passed"
    CACHED = "cached"
    FAILED = "failed"


def run(command: Sequence[str | Path], name: str | None = None) -> subprocess.CompletedProcess[str]:
    """Under the `name` of the build's compiler, clang finds that compiler's standard library, as clang-tidy does."""
    return subprocess.run([name or command[0], *command[1:]], executable=command[0], cwd=BUILD,
                          capture_output=True, text=True, errors="replace")


def included_by(path: Path) -> Iterator[Path]:
    """The project's files that it includes directly."""
    for name in re.findall(r'^\s*#\s*include\s*"([^"]+)"', path.read_text("utf-8"), re.MULTILINE):
        yield from [place.resolve() for place in (path.parent / name, ROOT / name) if place.is_file()][:1]


def inputs_of(source: Path) -> list[Path]:
    """The source and all the project's files that it includes, however deeply."""
    found = [source]
    for path in found:
        found.extend(dict.fromkeys(header for header in included_by(path) if header not in found))
    return found


def compile_flags() -> dict[Path, list[str]]:
    """For each source and each batch, the build's compiler and the flags that clang-tidy can use."""
    database = BUILD / "compile_commands.json"
    if not database.exists():
        sys.exit("lint: there is no build/compile_commands.json; run ./run test first.")
    flags = {}
    for entry in json.loads(database.read_text()):
        words = shlex.split(entry["command"])
        flags[Path(entry["file"]).resolve()] = [word for word in words[:words.index("-o")] if not UNWANTED.fullmatch(word)]
    return flags


def in_batches(sources: Sequence[Path], compiled: Sequence[Path]) -> list[Path]:
    """The build's batches in place of the sources in them, since much of clang-tidy's time is a cost for each run."""
    batches = [path for path in compiled if path.parent.name == "Unity"]
    batched = {source for batch in batches for source in included_by(batch)}
    return batches + [source for source in sources if source not in batched]


class Tidy:
    def __init__(self, environment: Path, cache: Path, scratch: Path) -> None:
        self.flags = compile_flags()
        (scratch / "compile_commands.json").write_text(json.dumps(
            [{"directory": str(BUILD), "file": str(source), "arguments": [*flags, "-c", str(source)]}
             for source, flags in self.flags.items()]))
        self.command = [environment / "bin/clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}",
                        f"--extra-arg=-isystem{environment}/include"]
        self.environment = environment
        self.scratch = scratch
        self.precompiling = threading.Lock()
        self.cache = cache
        cache.mkdir(parents=True, exist_ok=True)
        # The packages' names hold the versions of clang-tidy and of every system header.
        packages = sorted(path.name for path in (environment / "conda-meta").glob("*.json"))
        self.settings = "\0".join([*map(str, self.command), *packages, (ROOT / ".clang-tidy").read_text()]).encode()

    def precompiled(self, source: Path) -> list[str]:
        """The arguments that spare clang-tidy the common headers, which halves its time; none if they fail."""
        compiler, *flags = self.flags[source]
        if "-DQT_GUI_LIB" not in flags:  # The common headers need it.
            return []
        kind = "".join(sorted(flag[1:] for flag in flags if re.fullmatch(r"-DQT_\w+_LIB", flag)))
        header = self.scratch / f"{kind}.pch"
        with self.precompiling:
            if not header.exists():
                made = run([min((self.environment / "bin").glob("clang-[0-9]*")), *flags,
                            f"-isystem{self.environment}/include", "-fpch-instantiate-templates",
                            "-x", "c++-header", ROOT / "cmake/precompiled.h", "-o", header], name=compiler)
                if made.returncode != 0:
                    print(f"Without a precompiled header, this will be slow:\n{made.stderr}", flush=True)
        return ["--extra-arg=-include-pch", f"--extra-arg={header}"] if header.exists() else []

    def key(self, source: Path) -> str:
        """A hash of all that the result depends on."""
        digest = hashlib.sha256()
        for part in (self.settings, "\0".join(self.flags[source]).encode(), *map(Path.read_bytes, inputs_of(source))):
            digest.update(hashlib.sha256(part.replace(bytes(ROOT), b"<root>")).digest())
        return digest.hexdigest()

    def check(self, source: Path) -> Result:
        if source not in self.flags:
            print(f"{source}: no target builds this file", flush=True)
            return Result.FAILED
        key = self.key(source)
        if (self.cache / key).exists():
            return Result.CACHED
        result = run([*self.command, "-p", self.scratch, *self.precompiled(source), source])
        if result.returncode != 0:
            print(result.stdout + result.stderr, flush=True)
            return Result.FAILED
        if key == self.key(source):  # It may have been edited meanwhile.
            (self.cache / key).touch()
        return Result.PASSED


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--environment", type=Path, required=True)
    parser.add_argument("--cache", type=Path, required=True)
    parser.add_argument("files", type=Path, nargs="*", help="clang-tidy sees a header through its sources")
    arguments = parser.parse_args()
    files = [path.resolve() for path in arguments.files] or sorted(
        path for folder in FOLDERS for path in (ROOT / folder).rglob("*") if path.suffix in (".cpp", ".h"))

    formatting = run([arguments.environment / "bin/clang-format", "--dry-run", "--Werror", *files])
    print(formatting.stderr, end="", flush=True)

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(cores) as pool:
        tidy = Tidy(arguments.environment, arguments.cache, Path(scratch))
        sources = [path for path in files if path.suffix == ".cpp"]
        results = list(pool.map(tidy.check, sources if arguments.files else in_batches(sources, list(tidy.flags))))

    print(f"clang-format: {'failed' if formatting.returncode else 'passed'}. clang-tidy: "
          + ", ".join(f"{results.count(kind)} {kind.value}" for kind in Result) + ".")
    return 1 if formatting.returncode or Result.FAILED in results else 0


if __name__ == "__main__":
    sys.exit(main())
