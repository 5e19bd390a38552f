"""Runs the tests that reach a mutant until one fails."""

import math
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from mutant import Mutant

# Many mutants make a loop endless, and some of those loops allocate.
LIMITED = ["sh", "-c", 'ulimit -d 4000000; exec "$@"', "sh"]


@dataclass
class Test:
    name: str
    command: list[str]
    seconds: float = 0.0
    reaches: set[int] = field(default_factory=set)
    # By file and by function: the mutants that it has caught there, and its share in those that it reaches.
    record: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))

    def passes(self, copy: Path, variables: dict[str, str], timeout: float) -> bool:
        variables = os.environ | variables | {"CARGO_MANIFEST_DIR": str(copy), "INSTA_UPDATE": "no"}
        quiet = subprocess.DEVNULL
        command = LIMITED + self.command
        # A mutant of the code that clears old temporary folders may clear any of them.
        with (
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary,
            subprocess.Popen(
                command,
                cwd=copy,
                env=variables | {"TMPDIR": temporary},
                stdin=quiet,
                stdout=quiet,
                stderr=quiet,
                start_new_session=True,
            ) as process,
        ):
            # `wait` with a timeout polls, which would add a third to the time of a short test.
            timer = threading.Timer(timeout, os.killpg, (process.pid, signal.SIGKILL))
            timer.start()
            code = process.wait()
            timer.cancel()
        return code == 0


def listed(copy: Path, programs: list[str], skipped: list[str]) -> list[Test]:
    """Each test function is one test, and so is each file of cases."""
    tests: dict[str, Test] = {}
    for program in programs:
        command = [program, "--list", "--format", "terse"]
        listing = subprocess.run(command, cwd=copy, check=True, stdout=subprocess.PIPE, text=True).stdout
        for name in (line.removesuffix(": test") for line in listing.splitlines()):
            file = name.partition("::")[0]
            name, flags = (file, []) if "/" in file else (name, ["--exact", "--include-ignored"])
            if not any(part in name for part in skipped):
                tests[name] = Test(name, [program, "--test-threads=1", *flags, name])
    return list(tests.values())


def trace(copy: Path, test: Test) -> None:
    """Notes how long a test takes and which mutants it reaches."""
    with tempfile.NamedTemporaryFile("r") as reached:
        if not test.passes(copy, {"MUTANT_TRACE": reached.name}, 900):
            print(f"{test.name} fails with no mutant, and is left out", file=sys.stderr, flush=True)
            return
        test.reaches = {int(line) for line in reached}
    # Tracing is slow, and the first run of a test that calls cargo has more to build.
    started = time.monotonic()
    test.passes(copy, {}, 900)
    test.seconds = time.monotonic() - started


def share_out(mutants: list[Mutant], tests: list[Test]) -> None:
    """A test that reaches code which few others do is likely to be about the code around it too."""
    for mutant in mutants:
        reaching = [test for test in tests if mutant.number in test.reaches]
        for test in reaching:
            test.record[mutant.file] += 1 / len(reaching)


def outcome(copy: Path, mutant: Mutant, tests: list[Test], patience: float) -> str:
    """Tries the likeliest tests first. A mutant that outlasts `patience` seconds of them counts as missed."""
    function = f"{mutant.file} {mutant.function}"

    def promise(test: Test) -> float:
        return (test.record[mutant.file] + 3 * test.record[function]) / math.sqrt(test.seconds)

    for test in sorted((test for test in tests if mutant.number in test.reaches), key=promise, reverse=True):
        if patience <= 0:
            break
        patience -= test.seconds
        if not test.passes(copy, {"MUTANT": str(mutant.number)}, 2 + 5 * test.seconds):
            test.record[mutant.file] += 1
            test.record[function] += 1
            return f"caught by {test.name}"
    return "missed"
