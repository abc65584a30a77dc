"""translations.py LUPDATE SOURCE...: fails unless every catalogue translates every text of the layers and of
the further sources, with the same placeholders."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
LAYERS = ("core", "render", "widgets", "app")
PLURAL_FORMS = {"en": 2, "de": 2, "ja": 1}


class Key(NamedTuple):
    context: str
    source: str
    comment: str


def messages(catalogue: ElementTree.Element) -> dict[Key, ElementTree.Element]:
    return {Key(context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")): message
            for context in catalogue.iter("context") for message in context.iter("message")}


def extract(lupdate: str, further: Sequence[str]) -> tuple[dict[Key, ElementTree.Element], str]:
    """The sources' texts, and lupdate's complaints: a text that it files under the wrong class is never found."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "texts.ts")
        result = subprocess.run([lupdate, "-silent", "-extensions", "cpp,h,glsl", "-I", ROOT, *LAYERS, *further, "-ts", path],
                                cwd=ROOT, check=True, capture_output=True, text=True)
        complaints = [line for line in result.stderr.splitlines() if re.search(r"\.(cpp|h):\d+", line)]
        return messages(ElementTree.parse(path).getroot()), "\n".join(complaints)


def forms(message: ElementTree.Element) -> list[str]:
    """Empty if it is not translated."""
    translation = message.find("translation")
    if translation is None or translation.get("type"):
        return []
    return [form.text or "" for form in translation.findall("numerusform") or [translation]]


def marks(text: str) -> list[str]:
    """What a translation must keep: placeholders, markup, file patterns, options and a menu's key."""
    kept = re.findall(r"%L?(?:\d+|n)|</?[a-z]+\b[^<>]*>|\*\.\w+|(?<![\w-])--[a-z][a-z-]*", text, re.ASCII)
    return sorted({*kept, *(["&"] if re.search(r"(?<!&)&\w(?![a-z]+;)", text) else [])})


def fault(language: str, source: str, is_plural: bool, texts: Sequence[str]) -> str | None:
    if not texts or not all(text.strip() for text in texts):
        return "is not translated"
    if is_plural and len(texts) != PLURAL_FORMS.get(language, len(texts)):
        return f"needs {PLURAL_FORMS[language]} plural forms"
    for text in texts:
        if marks(text) != marks(source):
            return f"has {marks(text)} for {marks(source)}"
        if language != "en" and text == source and len(re.findall(r"\b[a-z]{3,}\b", source)) > 3:
            return "is still English"
    return None


def faults(path: Path, texts: dict[Key, ElementTree.Element]) -> Iterator[str]:
    catalogue = ElementTree.parse(path).getroot()
    language = catalogue.get("language", "")
    translated = messages(catalogue)
    for key, message in texts.items():
        is_plural = message.get("numerus") == "yes"
        if language == "en" and not is_plural:
            continue
        found = fault(language, key.source, is_plural, forms(translated[key])) if key in translated else "is missing"
        if found:
            yield f"{path.name}: {key.context}: {key.source!r} {found}"
    for key in translated.keys() - texts.keys():
        yield f"{path.name}: {key.context}: {key.source!r} is no longer in the sources"


def main() -> int:
    texts, complaints = extract(sys.argv[1], sys.argv[2:])
    found = [line for path in sorted(ROOT.glob("translations/coif_*.ts")) for line in faults(path, texts)]
    if complaints or found:
        print(complaints, *map(ascii, found), sep="\n")
        print("Build the target update_translations, then fill in translations/coif_*.ts with Qt Linguist.")
        return 1
    print(f"{len(texts)} texts are translated.")
    return 0 if texts else 1


if __name__ == "__main__":
    sys.exit(main())
