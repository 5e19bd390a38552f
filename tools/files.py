"""Where the fitted files are, and how they are written."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FITTED = ROOT / "src/metrics/support/fitted"


def replace(path: Path, content: bytes) -> None:
    draft = path.with_suffix(".new")
    draft.write_bytes(content)
    draft.replace(path)
