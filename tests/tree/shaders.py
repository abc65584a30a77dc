"""shaders.py QSB BAKED_FOLDER: fails if a shader's HLSL or MSL is missing, or past a limit of D3D12, Metal or QRhi.
shaders.py QSB BAKED_FOLDER GLSLANG: fails if its HLSL does not compile."""

import json
import math
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[2] / "render"

# How many of each there may be: D3D12's resource binding tier 1 at feature level 11.1, and any Mac's Metal.
HLSL_REGISTERS = {"b": 14, "t": 128, "s": 16, "u": 64}
MSL_SLOTS = {"buffer": 31, "texture": 128, "sampler": 16, "attribute": 31, "color": 8}
GROUP_THREADS = 1024
GROUP_BYTES = 32768
UNIFORM_BYTES = 16384  # All that QRhi promises.


class Shader:
    def __init__(self, qsb: str, baked: Path) -> None:
        dump = subprocess.run([qsb, "--dump", baked], check=True, capture_output=True, text=True).stdout
        self.stage = Path(baked.stem).suffix[1:]
        self.reflection = json.JSONDecoder().raw_decode(dump.partition("Reflection info: ")[2])[0]
        parts = re.split(r"^Shader \d+: (\S+) .*$", dump, flags=re.MULTILINE)
        code = {kind: text.partition("Contents:\n")[2].partition("\n*****")[0]
                for kind, text in zip(parts[1::2], parts[2::2])}
        self.hlsl, self.msl = code.get("HLSL", ""), code.get("MSL", "")

    def group_bytes(self) -> int:
        arrays = re.findall(r"^groupshared (\w+) \w+((?:\[\d+\])*);", self.hlsl, re.MULTILINE)
        assert len(arrays) == self.hlsl.count("groupshared"), "a shared variable whose size is not understood"
        words = {f"{kind}{size}": count for kind in ("float", "int", "uint", "bool")
                 for size, count in (("", 1), ("2", 2), ("3", 4), ("4", 4))}
        return sum(4 * words[kind] * math.prod(map(int, re.findall(r"\d+", sizes))) for kind, sizes in arrays)

    def amounts(self) -> Iterator[tuple[str, int, int]]:
        """What it uses, how much, and the limit."""
        def count(pattern: str, code: str) -> int:
            return max(map(int, re.findall(pattern, code)), default=-1) + 1

        for kind, limit in HLSL_REGISTERS.items():
            yield f"HLSL {kind} registers", count(rf"register\({kind}(\d+)", self.hlsl), limit
        for kind, limit in MSL_SLOTS.items():
            yield f"Metal {kind}s", count(rf"\[\[{kind}\((\d+)\)", self.msl), limit
        for block in self.reflection.get("uniformBlocks", []):
            yield "bytes of uniforms", block["size"], UNIFORM_BYTES
        if self.stage == "comp":
            yield "threads a group", math.prod(self.reflection["computeLocalSize"]), GROUP_THREADS
            yield "bytes a group", self.group_bytes(), GROUP_BYTES
        else:
            # QRhi promises storage only to compute shaders.
            stored = self.reflection.get("storageBlocks", []) + self.reflection.get("storageImages", [])
            yield "storage bindings in a draw", len(stored), 0
            # On Metal it numbers vertex buffers after the highest binding; a draw has at most one an input.
            bound = self.reflection.get("uniformBlocks", []) + self.reflection.get("combinedImageSamplers", [])
            inputs = len(self.reflection.get("inputs", [])) if self.stage == "vert" else 0
            yield "Metal vertex slots", max((each["binding"] for each in bound), default=-1) + 1 + inputs, 31

    def limit_faults(self) -> Iterator[str]:
        if "main0(" not in self.msl or "main(" not in self.hlsl:
            yield "lacks HLSL or MSL"
        yield from (f"uses {used} {what}, of {limit}" for what, used, limit in self.amounts() if used > limit)
        # SPIRV-Cross writes these where the API lacks a built-in, and QRhi's D3D12 does not fill them.
        yield from (f"needs {name}" for name in set(re.findall(r"cbuffer (SPIRV_Cross_\w+)", self.hlsl)))
        if re.search(r"\bis(nan|inf)\(", self.msl):
            yield "tests for NaN or infinity, which Metal's fast maths optimises away"

    def compile_faults(self, glslang: str) -> Iterator[str]:
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "shader.hlsl")
            source.write_text(self.hlsl)
            result = subprocess.run([glslang, "-D", "-V", "-Od", "-e", "main", "-S", self.stage, source,
                                     "-o", Path(folder, "shader.spv")], capture_output=True, text=True)
        if result.returncode != 0:
            yield result.stdout + result.stderr


def main(qsb: str, baked: str, glslang: str = "") -> int:
    names = sorted(path.relative_to(SOURCES) for path in SOURCES.rglob("*") if path.suffix in (".comp", ".vert", ".frag"))
    shaders = {name: Shader(qsb, Path(baked, f"{name}.qsb")) for name in names}
    found = [f"{name}: {fault}" for name, shader in shaders.items()
             for fault in (shader.compile_faults(glslang) if glslang else shader.limit_faults())]
    print("\n".join(found) or f"{len(shaders)} shaders pass.")
    amounts = sorted(amount for shader in shaders.values() for amount in shader.amounts())
    for what, (used, limit) in {what: (used, limit) for what, used, limit in amounts}.items():
        print(f"At most {used} {what}, of {limit}")
    return 1 if found or not shaders else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
