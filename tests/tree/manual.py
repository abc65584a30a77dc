"""Fails on a link of the manual that leads nowhere, and on a page or a picture that nothing leads to."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def prose(page: Path) -> str:
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def main() -> int:
    found, reached = [], set()
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))):
        for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"\s]+)', prose(page)):
            name, _, anchor = link.partition("#")
            target = (page.parent / name).resolve() if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                found.append(f"{page.name}: {link} leads nowhere")
            if target.suffix != ".md" or page.name == "README.md":
                reached.add(target)
    found += [f"{path.relative_to(ROOT)} is not linked" + (" from the README" if path.suffix == ".md" else "")
              for path in sorted(ROOT.glob("docs/**/[!.]*.*")) if path not in reached]
    print("\n".join(found) or f"{len(reached)} pages and pictures are linked.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
