"""A mutant as `cargo mutants --list --json` describes it."""

import json
import re
import subprocess
from collections import Counter
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Mutant:
    number: int
    file: str
    line: int
    function: str
    genre: str
    # The bytes of the file that it replaces.
    start: int
    end: int
    replacement: str
    # It has no line number, so that it outlasts edits elsewhere in the file.
    key: str


def listed(root: Path) -> list[Mutant]:
    listing = subprocess.run(["cargo", "mutants", "--list", "--json"], cwd=root, check=True, stdout=subprocess.PIPE)
    lines: dict[str, list[str]] = {}
    seen: Counter[str] = Counter()
    mutants = []
    for number, entry in enumerate(json.loads(listing.stdout)):
        file, span = entry["file"], entry["span"]
        if file not in lines:
            lines[file] = [line + "\n" for line in (root / file).read_text(encoding="utf-8").split("\n")]
        start, end = (offset(lines[file], span[side]["line"], span[side]["column"]) for side in ("start", "end"))
        line = span["start"]["line"]
        change = re.sub(r"^\S+:\d+:\d+: ", "", entry["name"])
        key = " ".join(f"{file}: {change}".split())
        seen[key] += 1
        key += f" #{seen[key]}" if seen[key] > 1 else ""
        function = (entry["function"] or {}).get("function_name", "")
        mutants.append(Mutant(number, file, line, function, entry["genre"], start, end, entry["replacement"], key))
    return mutants


def offset(lines: list[str], line: int, column: int) -> int:
    return len(("".join(lines[: line - 1]) + lines[line - 1][: column - 1]).encode())
