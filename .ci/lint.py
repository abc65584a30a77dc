"""Runs clang-format and clang-tidy. A source that passed clang-tidy is not checked again until it, a
project header that it includes, its flags, the configuration or an installed package changes."""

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
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from enum import Enum
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
FOLDERS = ("app", "core", "render", "tests", "widgets")


class Result(Enum):
    PASSED = "passed"
    CACHED = "cached"
    FAILED = "failed"


def run(command: Sequence[str | Path], folder: str | Path = ROOT,
        name: str | None = None) -> subprocess.CompletedProcess[str]:
    """Under the `name` of the build's compiler, clang finds that compiler's standard library, as clang-tidy does."""
    return subprocess.run([name or command[0], *command[1:]], executable=command[0], cwd=folder,
                          capture_output=True, text=True, errors="replace")


class Tidy:
    def __init__(self, environment: Path, cache: Path, scratch: Path) -> None:
        database = BUILD / "compile_commands.json"
        if not database.exists():
            sys.exit("lint: there is no build/compile_commands.json; run ./run test first.")
        self.entries = {Path(entry["file"]).resolve(): entry for entry in json.loads(database.read_text())}
        self.command = [environment / "bin/clang-tidy", "-p", BUILD, "--quiet",
                        f"--extra-arg=-isystem{environment}/include"]
        self.environment = environment
        self.scratch = scratch
        self.precompiling = threading.Lock()
        self.cache = cache
        cache.mkdir(parents=True, exist_ok=True)
        # The packages' names hold the versions of clang-tidy and of every system header.
        packages = sorted(path.name for path in (environment / "conda-meta").glob("*.json"))
        self.settings = "\0".join([*map(str, self.command), *packages]).encode()

    def flags(self, source: Path) -> list[str]:
        flags = shlex.split(self.entries[source]["command"])
        output = flags.index("-o")
        return flags[:output] + flags[output + 2:]

    def precompiled(self, source: Path) -> list[str]:
        """The arguments that spare clang-tidy the common headers, which halves its time; none if they fail."""
        flags = self.flags(source)[1:-2]
        kind = "".join(flag[1:] for flag in flags if re.fullmatch(r"-DQT_\w+_LIB|-O.", flag))
        header = self.scratch / f"{kind}.pch"
        with self.precompiling:
            if not header.exists():
                run([min((self.environment / "bin").glob("clang-[0-9]*")), *flags,
                     f"-isystem{self.environment}/include",
                     "-fpch-instantiate-templates", "-x", "c++-header", ROOT / ".ci/common_headers.h", "-o", header],
                    self.entries[source]["directory"], name=self.flags(source)[0])
        return ["--extra-arg=-include-pch", f"--extra-arg={header}"] if header.exists() else []

    def key(self, source: Path) -> str | None:
        """A hash of all that the result depends on, or None if the source does not preprocess."""
        entry = self.entries[source]
        flags = self.flags(source)
        rule = run([*flags, "-MM", "-MT", "source"], entry["directory"])
        if rule.returncode != 0:
            return None
        names = re.findall(r"(?:\\.|[^\s\\])+", rule.stdout.replace("\\\n", " "))[1:]
        inputs = [Path(entry["directory"], re.sub(r"[\\$]([ #$])", r"\1", name)) for name in names]
        inputs += [folder / ".clang-tidy" for folder in source.parents
                   if folder.is_relative_to(ROOT) and (folder / ".clang-tidy").exists()]
        digest = hashlib.sha256()
        for part in (self.settings, "\0".join(flags).encode(), *(path.read_bytes() for path in inputs)):
            digest.update(hashlib.sha256(part.replace(bytes(ROOT), b"<root>")).digest())
        return digest.hexdigest()

    def check(self, source: Path) -> Result:
        if source not in self.entries:
            print(f"{source}: no target builds this file", flush=True)
            return Result.FAILED
        key = self.key(source)
        if key and (self.cache / key).exists():
            return Result.CACHED
        result = run([*self.command, *self.precompiled(source), source])
        if result.returncode != 0:
            print(result.stdout + result.stderr, flush=True)
            return Result.FAILED
        if key and key == self.key(source):  # It may have been edited meanwhile.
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
        results = list(pool.map(tidy.check, [path for path in files if path.suffix == ".cpp"]))

    print(f"clang-format: {'failed' if formatting.returncode else 'passed'}. clang-tidy: "
          + ", ".join(f"{results.count(kind)} {kind.value}" for kind in Result) + ".")
    return 1 if formatting.returncode or Result.FAILED in results else 0


if __name__ == "__main__":
    sys.exit(main())
