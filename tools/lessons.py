"""Labelled pairs of a premise and a claim, from labelled answers."""

import math
import random
import re
from collections import defaultdict
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from signals import Claim, Measured

# How many further faithful claims go with a fault and its twin.
OTHERS = 0.45


@dataclass
class Example:
    source: str
    premise: str
    hypothesis: str
    is_bad: bool
    # The characters of the hypothesis that are at fault, where that is known.
    faulty: list[tuple[int, int]] = field(default_factory=list)
    fault: str | None = None


def hypothesis(claim: Claim) -> str:
    return str(claim["pair"]["hypothesis"])


def asked(measured: Measured) -> list[Claim]:
    return [claim for claim in measured.claims if "pair" in claim]


def overlap(claim: Claim, span: tuple[int, int]) -> int:
    return int(min(claim["span"][1], span[1]) - max(claim["span"][0], span[0]))


def faulty_claims(measured: Measured, faithful: set[str]) -> list[Claim]:
    """`faithful` has the claims of the good answers to the same question."""
    changed = [claim for claim in asked(measured) if hypothesis(claim) not in faithful]
    if not measured.row.spans:
        # A rewrite of one sentence has a claim on each side.
        return changed[:1] if len(changed) == 1 + ("original" in measured.row.inputs) else []
    most = [(max(changed, key=lambda claim: overlap(claim, span)), span) for span in measured.row.spans if changed]
    # A dropped word has an empty span, which may lie just outside its claim.
    return list({id(claim): claim for claim, span in most if overlap(claim, span) >= -1}.values())


def faulty_characters(measured: Measured, claim: Claim) -> list[tuple[int, int]]:
    answer, text, (first, last) = measured.row.inputs["answer"].encode(), hypothesis(claim), claim["span"]
    found = []
    for start, end in measured.row.spans:
        words = re.sub(r"\*\*|`", "", answer[max(start, first) : min(end, last)].decode(errors="ignore")).strip()
        expected = len(claim["lead"]) + start - first
        places = [match.span() for match in re.finditer(re.escape(words), text)] if words else []
        found += sorted(places, key=lambda place: abs(place[0] - expected))[:1]
    return found


def lessons(rows: list[Measured], chance: random.Random) -> list[list[Example]]:
    """Each faulty claim with its faithful twin, and some with another faithful claim. The rows are of one set."""
    good: dict[tuple[str, str], dict[str, Claim]] = defaultdict(dict)
    for m in rows:
        if not m.row.is_bad:
            good[m.row.group, m.row.inputs.get("query", "")] |= {hypothesis(claim): claim for claim in asked(m)}
    # The claims that the words doubt come first, since they are the likely false alarms.
    spare = [claim for claims in good.values() for claim in claims.values()]
    spare.sort(key=lambda claim: claim["fitted_doubt"] - 1.5 * math.log(chance.expovariate(1)))
    used: set[int] = set()
    result = []
    for m in chance.sample(rows, len(rows)):
        twins = good[m.row.group, m.row.inputs.get("query", "")]
        for claim in faulty_claims(m, set(twins))[:2] if m.row.is_bad else []:
            text = hypothesis(claim)
            words = text.split()
            likeness = {other: SequenceMatcher(None, words, other.split()).ratio() for other in twins}
            alike = [twins[other] for other in sorted(twins, key=likeness.__getitem__) if likeness[other] > 0.5]
            others = [twin for twin in alike[-1:] if id(twin) not in used]
            used.update(map(id, others))
            wanted = 1 + (chance.random() < OTHERS)
            while spare and len(others) < wanted:
                if id(other := spare.pop()) not in used:
                    others.append(other)
                    used.add(id(other))
            bad = Example(m.row.source, claim["pair"]["premise"], text, True, faulty_characters(m, claim), m.row.fault)
            result.append([bad, *(Example(m.row.source, c["pair"]["premise"], hypothesis(c), False) for c in others)])
    return result
