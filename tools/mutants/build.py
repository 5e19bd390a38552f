"""Builds one copy of the crate with every mutant that compiles."""

import json
import subprocess
import sys
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mutant import Mutant
from switches import RUNTIME, Rewritten, rewrite


def build(root: Path, copy: Path, mutants: list[Mutant], leave_out: Callable[[Mutant, str], None]) -> list[str]:
    """Returns the test programs. `leave_out` is told of each mutant that is not in them, with the reason."""
    files = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    names = subprocess.run(files, cwd=root, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()
    sources = {name: (root / name).read_bytes() for name in names if (root / name).is_file()}
    features = "--features=" + ",".join(tomllib.loads(sources[".cargo/mutants.toml"].decode())["features"])
    while True:
        rewritten = {
            file: rewrite(sources[file], [mutant for mutant in mutants if mutant.file == file])
            for file in {mutant.file for mutant in mutants}
        }
        left_out = {mutant: why for file in rewritten.values() for mutant, why in file.left_out.items()}
        if not left_out:
            write(copy, sources | {name: file.text for name, file in rewritten.items()})
            print(f"building {len(mutants)} mutants", file=sys.stderr, flush=True)
            # The library alone shows most errors, and sooner. Some tests build it with no feature.
            for arguments in (["check", "--lib", features], ["check", "--lib"], ["test", "--no-run", features]):
                messages = cargo(arguments, copy)
                if not messages[-1]["success"]:
                    break
            else:
                return [each["executable"] for each in messages if each.get("executable") and each["profile"]["test"]]
            errors = [each["message"] for each in messages if each.get("message", {}).get("level") == "error"]
            left_out = blame(errors, rewritten)
            if not left_out:
                sys.exit("no mutant is to blame for:\n" + "".join(error["rendered"] for error in errors))
        for mutant, why in left_out.items():
            leave_out(mutant, why)
        mutants = [mutant for mutant in mutants if mutant not in left_out]


def write(copy: Path, sources: dict[str, bytes]) -> None:
    allowed = b"#![allow(warnings, arithmetic_overflow, unconditional_panic)]\n"
    for name, text in (sources | {"src/lib.rs": allowed + sources["src/lib.rs"] + RUNTIME.encode()}).items():
        path = copy / name
        path.parent.mkdir(parents=True, exist_ok=True)
        # An untouched file keeps its time, and is not compiled again.
        if not path.exists() or path.read_bytes() != text:
            path.write_bytes(text)


def cargo(arguments: list[str], copy: Path) -> list[dict[str, Any]]:
    command = ["cargo", *arguments, "--message-format=json"]
    settings = ["profile.dev.opt-level=2", "profile.dev.debug=false"]
    command += [f"--config={setting}" for setting in settings]
    done = subprocess.run(command, cwd=copy, check=False, capture_output=True, text=True)
    messages = [json.loads(line) for line in done.stdout.splitlines()]
    if done.returncode and not any(each["reason"] == "compiler-message" for each in messages):
        sys.exit(done.stderr)
    return messages


def blame(errors: list[dict[str, Any]], rewritten: dict[str, Rewritten]) -> dict[Mutant, str]:
    """An error in a mutant's own code makes it unviable. Any other is the fault of the nearest switch."""
    unviable: dict[Mutant, str] = {}
    unswitched: dict[Mutant, str] = {}
    for error in errors:
        for span in sorted(error["spans"], key=lambda span: not span["is_primary"]):
            while span["expansion"] and span["file_name"] not in rewritten:
                span = span["expansion"]["span"]
            file, start, end = rewritten.get(span["file_name"], Rewritten()), span["byte_start"], span["byte_end"]
            if own := [mutant for first, last, mutant in file.own if first <= start and end <= last]:
                unviable[own[0]] = "unviable"
                break
            if around := [(last - first, group) for first, last, group in file.sites if first <= start < last]:
                unswitched |= dict.fromkeys(min(around, key=lambda site: site[0])[1], "unswitched")
                break
    # An unviable mutant can cause errors around it, so the switches of its file are blamed last.
    files = {mutant.file for mutant in unviable}
    return unviable | {mutant: why for mutant, why in unswitched.items() if mutant.file not in files}
