"""Makes this platform's archive from a build against the conda environment, and prints its path. Only the Linux
one has been run."""

import argparse
import json
import platform
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True
from bundle import Bundle, output_of, repoint

HERE = Path(__file__).resolve().parent
HEADER_LIBRARIES = ("glm", "nanoflann", "nlohmann_json")
PLUGINS = ("iconengines/*", "imageformats/*")


def add_plugins(bundle: Bundle, prefix: Path, patterns: tuple[str, ...], root: Path) -> list[Path]:
    """At the depth that they have in the environment, from where they find their libraries."""
    plugins = []
    for pattern in (*PLUGINS, *patterns):
        sources = sorted((prefix / "lib/qt6/plugins").glob(pattern))
        if not sources:
            sys.exit(f"package: Qt has no plugin {pattern}.")
        plugins += [bundle.copy(source, root / source.relative_to(prefix)) for source in sources]
    return plugins


def add_usd(bundle: Bundle, libraries: Path, into: Path) -> None:
    """OpenUSD finds its file formats and schemas in `usd` beside its libraries."""
    bundle.copy(libraries / "usd/plugInfo.json", into / "usd/plugInfo.json")
    for plugin in (libraries / "usd").iterdir():
        if any(into.glob(f"*usd_{plugin.name}.*")):
            shutil.copytree(plugin, into / "usd" / plugin.name, ignore=shutil.ignore_patterns("codegenTemplates"))


def usd_module(root: Path) -> Path:
    modules = list(root.glob("lib/coif/coif_usd.*"))
    if not modules:
        sys.exit("package: this build has no USD module.")
    return modules[0]


def write_qt_conf(folder: Path, prefix: str) -> None:
    (folder / "qt.conf").write_text(f"[Paths]\nPrefix = {prefix}\nPlugins = lib/qt6/plugins\n")


def linux(bundle: Bundle, root: Path) -> Path:
    prefix, libraries = bundle.environment, root / "lib"
    tools = f"{prefix}/bin/{platform.machine()}-conda-linux-gnu-"
    binaries = [root / "bin/coif", usd_module(root)]
    for binary in binaries:
        # An ordinary installation also searches the environment.
        binary.write_bytes(re.sub(rb"(\$ORIGIN[^:\0]*):[^\0]*", lambda path: path[1].ljust(len(path[0]), b"\0"),
                                  binary.read_bytes()))
    binaries += add_plugins(bundle, prefix, (
        "platforms/libqxcb.so", "platforms/libqvkkhrdisplay.so", "platforminputcontexts/*",
        "platformthemes/libqxdgdesktopportal.so"), root)
    # Nothing links these two: Qt opens the loader, and the loader opens lavapipe.
    binaries += [bundle.copy(prefix / "lib" / name, libraries / name)
                 for name in ("libvulkan.so.1", "libvulkan_lvp.so")]
    driver = json.loads(next(prefix.glob("share/vulkan/icd.d/lvp_icd*.json")).read_text())
    driver["ICD"]["library_path"] = "../../lib/libvulkan_lvp.so"
    (root / "share/coif/lavapipe.json").write_text(json.dumps(driver, indent=2))

    def needs(binary: Path) -> list[str]:
        return re.findall(r"NEEDED.*\[(.+)\]", output_of(tools + "readelf", "--dynamic", binary))

    for binary in bundle.gather(binaries, needs, [prefix / "lib"], libraries):
        subprocess.run([tools + "strip", "--strip-unneeded", binary], check=True)
        binary.write_bytes(repoint(binary.read_bytes(), bytes(prefix)))
    add_usd(bundle, prefix / "lib", libraries)
    write_qt_conf(root / "bin", "..")
    shutil.copy(HERE / "linux/add-to-menu", root)
    bundle.write_licences(root / "licences", HEADER_LIBRARIES)

    def anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo:
        entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
        return entry

    archive = Path(f"{root}.tar.gz")
    with tarfile.open(archive, "w:gz", compresslevel=6) as file:
        file.add(root, root.name, filter=anonymous)
    return archive


def macos(bundle: Bundle, root: Path) -> Path:
    prefix, disk = bundle.environment, root.with_name("disk")
    contents = disk / "Coif.app/Contents"
    contents.parent.mkdir(parents=True)
    root.rename(contents)
    (contents / "bin").rename(contents / "MacOS")
    (contents / "share").rename(contents / "Resources")
    shutil.copy(HERE / "macos/coif.icns", contents / "Resources")
    version = root.name.split("-")[1]
    (contents / "Info.plist").write_text((HERE / "macos/Info.plist").read_text().replace("@VERSION@", version))

    ours = [contents / "MacOS/coif", usd_module(contents)]
    for binary in ours:
        subprocess.run(["install_name_tool", "-delete_rpath", prefix / "lib", binary], check=True)
    plugins = add_plugins(bundle, prefix, ("platforms/libqcocoa.dylib",), contents)

    def needs(binary: Path) -> list[str]:
        linked = re.findall(r"^\s+@rpath/(\S+)", output_of("otool", "-L", binary), re.MULTILINE)
        return [name for name in linked if name != binary.name]

    binaries = bundle.gather(ours + plugins, needs, [prefix / "lib"], contents / "lib")
    add_usd(bundle, prefix / "lib", contents / "lib")
    write_qt_conf(contents / "Resources", ".")
    bundle.write_licences(contents / "Resources/licences", HEADER_LIBRARIES)
    # Outside the standard folders, codesign takes libraries for resources and seals them without being asked.
    (contents / "lib").rename(contents / "Resources/lib")
    (contents / "lib").symlink_to("Resources/lib")
    # Apple silicon runs no unsigned code. This signature names nobody, so Gatekeeper still asks.
    for path in (*binaries[1:], contents.parent):
        subprocess.run(["codesign", "--force", "--sign", "-", path], check=True)

    (disk / "Applications").symlink_to("/Applications")
    image = Path(f"{root}.dmg")
    output_of("hdiutil", "create", "-ov", "-volname", "Coif", "-srcfolder", disk, "-format", "UDZO", image)
    return image


def windows(bundle: Bundle, root: Path) -> Path:
    prefix, libraries = bundle.environment / "Library", root / "bin"
    binaries = [libraries / "coif.exe", usd_module(root)]
    binaries += add_plugins(bundle, prefix, ("platforms/qwindows.dll",), root)

    def needs(binary: Path) -> list[str]:
        linked = re.findall(r"^\s+(\S+\.dll)$", output_of("dumpbin", "/dependents", binary), re.M | re.I)
        return [name for name in linked if not name.lower().startswith(("api-ms-", "ucrtbase"))]

    bundle.gather(binaries, needs, [prefix / "bin", prefix / "lib", bundle.environment], libraries)
    add_usd(bundle, next(prefix.glob("*/usd/plugInfo.json")).parents[1], libraries)
    write_qt_conf(libraries, "..")
    bundle.write_licences(root / "licences", HEADER_LIBRARIES)
    return Path(shutil.make_archive(str(root), "zip", root.parent, root.name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--environment", type=Path, required=True)
    parser.add_argument("--build", type=Path, required=True, help="the archive goes here too")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    cache = dict(re.findall(r"^(\w+):\w+=(.*)$", (build / "CMakeCache.txt").read_text("utf-8"), re.MULTILINE))
    make = {"Linux": linux, "Darwin": macos, "Windows": windows}[platform.system()]
    name = f"coif-{cache['CMAKE_PROJECT_VERSION']}-{make.__name__}-{platform.machine().lower()}"

    with tempfile.TemporaryDirectory(dir=build) as scratch:
        root = Path(scratch, name)
        output_of(cache["CMAKE_COMMAND"], "--install", build, "--component", "Runtime", "--prefix", root)
        archive = make(Bundle(arguments.environment), root)
        print(archive.replace(build / archive.name))


if __name__ == "__main__":
    main()
