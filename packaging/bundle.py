"""Copies files out of a conda environment into a folder that stands alone, with the libraries that they load and
the licences of all of them."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    licence: str
    unpacked: Path  # In the installer's cache. Only there is the licence's text kept.


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def repoint(binary: bytes, environment: bytes) -> bytes:
    """The installer wrote the environment's path into some libraries. Point them at the system's own fonts,
    keyboard layouts and drivers instead. The strings get shorter, so they are padded where they stand."""
    def to_system(string: re.Match[bytes]) -> bytes:
        text = re.sub(re.escape(environment) + rb"(?=/(etc|var)\b)", b"", string[0]).replace(environment, b"/usr")
        return text.ljust(len(string[0]), b"\0")
    return re.sub(re.escape(environment) + rb"[^\0]*", to_system, binary)


class Bundle:
    def __init__(self, environment: Path) -> None:
        self.environment = environment
        resolved = environment.resolve()
        self.packages: dict[str, Package] = {}
        self.owners: dict[Path, Package] = {}
        for path in (environment / "conda-meta").glob("*.json"):
            record = json.loads(path.read_text(encoding="utf-8"))
            package = Package(record["name"], record["version"], record.get("license", ""),
                              Path(record.get("extracted_package_dir", "")))
            self.packages[package.name] = package
            self.owners.update({resolved / file: package for file in record["files"]})
        self.used: set[Package] = set()

    def copy(self, source: Path, target: Path) -> Path:
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
        self.used.add(self.owners[source.resolve()])
        return target

    def gather(self, binaries: Iterable[Path], needs: Callable[[Path], list[str]], folders: list[Path],
               into: Path) -> list[Path]:
        """Copies what the binaries load, directly or not, and returns it with them. What is in none of the
        environment's `folders` is the system's."""
        found = list(binaries)
        for binary in found:
            for name in needs(binary):
                source = next((folder / name for folder in folders if (folder / name).exists()), None)
                if source and not (into / name).exists():
                    found.append(self.copy(source, into / name))
        return found

    def licence_files(self, package: Package) -> Path:
        """A library that is split from a larger package may leave the text with a sibling of the same version."""
        siblings = [other for other in self.packages.values()
                    if (other.version, other.licence) == (package.version, package.licence)]
        for each in (package, *siblings):
            for folder in (each.unpacked / "info/licenses", each.unpacked / "share/licenses"):
                if each.unpacked.is_absolute() and folder.is_dir():
                    return folder
        sys.exit(f"package: the licence of {package.name} is not in the installer's cache ({package.unpacked}). "
                 f"If that was cleaned, delete {self.environment} and run again.")

    def write_licences(self, into: Path, compiled_in: Iterable[str]) -> None:
        rows = ["Coif comes with these works of others, as conda-forge builds them. Each has its licence in the",
                "folder of its name, and its sources are named by its recipe at github.com/conda-forge. Those under",
                "the LGPL are shared libraries, which you may replace.", ""]
        for package in sorted(self.used | {self.packages[name] for name in compiled_in}, key=lambda each: each.name):
            shutil.copytree(self.licence_files(package), into / package.name)
            rows.append(f"{package.name:28} {package.version:16} {package.licence}")
        # Qt's own lists of what it holds of others.
        for file in self.owners:
            if re.fullmatch(r"qt(base|imageformats|svg)-.*\.spdx", file.name):
                shutil.copy(file, into / "qt6-main")
        # Qt's and GCC's licences only amend the GPL, and come without it.
        shutil.copy(self.licence_files(self.packages["ccache"]) / "GPL-3.0.txt", into)
        (into / "README.txt").write_text(os.linesep.join(rows) + os.linesep, encoding="utf-8", newline="")
