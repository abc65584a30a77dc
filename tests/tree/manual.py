"""Fails on a link of the manual that leads nowhere, on a page that is missing from its folder's index, and on a
picture that no page shows."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
INDEX = "README.md"


def prose(page: Path) -> str:
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page: Path) -> Iterator[tuple[str, Path, str]]:
    """Each link within the repository: as it is written, the file that it leads to, and its anchor."""
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"\s]+)', prose(page)):
        name, _, anchor = link.partition("#")
        yield link, (page.parent / name).resolve() if name else page, anchor


def index_of(page: Path) -> Path:
    """The page that must link to this one: its folder's index, or for an index, that of the folder above."""
    return (page.parent.parent if page.name == INDEX else page.parent) / INDEX


def faults(pages: list[Path], pictures: list[Path]) -> Iterator[str]:
    linked = {(page, target) for page in pages for _, target, _ in links(page)}
    for page in pages:
        for link, target, anchor in links(page):
            if not target.exists() or (anchor and anchor not in anchors(target)):
                yield f"{page.relative_to(ROOT)}: {link} leads nowhere"
        if page != ROOT / INDEX and (index_of(page), page) not in linked:
            yield f"{page.relative_to(ROOT)} is not linked from {index_of(page).relative_to(ROOT)}"
    shown = {target for _, target in linked}
    yield from (f"{picture.relative_to(ROOT)} is not linked" for picture in pictures if picture not in shown)


def main() -> int:
    files = [ROOT / INDEX, ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/[!.]*.*"))]
    found = list(faults([path for path in files if path.suffix == ".md"],
                        [path for path in files if path.suffix != ".md"]))
    print("\n".join(found) or f"{len(files)} pages and pictures are linked.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
