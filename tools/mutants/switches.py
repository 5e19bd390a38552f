"""Writes all the mutants of a file into it at once, each behind a switch that is read at run time."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

import tree_sitter_rust
from mutant import Mutant
from tree_sitter import Language, Node, Parser

# MUTANT names the one that is switched on. MUTANT_TRACE names a file for the mutants that a test reaches.
RUNTIME = """
pub(crate) fn mutant(among: &[usize]) -> Option<usize> {
    use std::{collections::HashSet, env::var, fs::OpenOptions, io::Write, sync::{LazyLock, Mutex}};
    static CHOSEN: LazyLock<Option<usize>> = LazyLock::new(|| var("MUTANT").ok()?.parse().ok());
    static TRACE: LazyLock<Option<String>> = LazyLock::new(|| var("MUTANT_TRACE").ok());
    static REACHED: LazyLock<Mutex<HashSet<usize>>> = LazyLock::new(Mutex::default);
    if let Some(path) = &*TRACE && REACHED.lock().unwrap().insert(among[0]) {
        let lines: String = among.iter().map(|number| format!("{number}\\n")).collect();
        OpenOptions::new().append(true).open(path).unwrap().write_all(lines.as_bytes()).unwrap();
    }
    CHOSEN.filter(|chosen| among.contains(chosen))
}
"""

# Text to insert, and the mutant that is to blame if it does not compile.
Piece = tuple[bytes, Mutant | None]


@dataclass
class Site:
    """The text that goes around one expression, body or pattern."""

    start: int
    end: int
    mutants: list[Mutant]
    before: list[Piece]
    after: list[Piece]


@dataclass
class Rewritten:
    text: bytes = b""
    # Byte ranges of `text`: each mutant's own code, and each site as a whole.
    own: list[tuple[int, int, Mutant]] = field(default_factory=list)
    sites: list[tuple[int, int, list[Mutant]]] = field(default_factory=list)
    left_out: dict[Mutant, str] = field(default_factory=dict)


def rewrite(source: bytes, mutants: list[Mutant]) -> Rewritten:
    root = Parser(Language(tree_sitter_rust.language())).parse(source).root_node
    result = Rewritten()
    grouped: dict[tuple[Node, str], list[Mutant]] = defaultdict(list)
    for mutant in mutants:
        node = node_of(root, mutant)
        # The branches of a function that returns `impl Trait` cannot differ in type.
        if node is None or (mutant.genre == "FnValue" and b"impl " in return_type(node)):
            result.left_out[mutant] = "unswitched"
        elif node.type in ("let_chain", "let_condition"):
            # A `let` cannot be joined with `||`, and the code after a guard needs what the guard binds.
            result.left_out[mutant] = "unviable"
        else:
            grouped[node, mutant.genre].append(mutant)
    # A guard's site goes outside the site of an operator that has the same extent.
    ordered = sorted(grouped.items(), key=lambda item: ("Operator" in item[0][1], item[0][1]))
    sites = [site for (node, _), group in ordered for site in sites_of(source, node, group)]

    openings = [(site.start, 1, -site.end, rank, site) for rank, site in enumerate(sites)]
    closings = [(site.end, 0, -site.start, -rank, site) for rank, site in enumerate(sites)]
    copied, opened = 0, {}
    for at, opens, _, rank, site in sorted(openings + closings, key=lambda event: event[:4]):
        result.text += source[copied:at]
        copied = at
        if opens:
            opened[rank] = len(result.text)
        for text, owner in site.before if opens else site.after:
            if owner:
                result.own.append((len(result.text), len(result.text) + len(text), owner))
            result.text += text
        if not opens:
            result.sites.append((opened[-rank], len(result.text), site.mutants))
    result.text += source[copied:]
    return result


def node_of(root: Node, mutant: Mutant) -> Node | None:
    """The expression, function body or pattern that a mutant changes."""
    node = root.descendant_for_byte_range(mutant.start, mutant.end)
    if node is None or node.parent is None:
        return None
    match mutant.genre:
        case "BinaryOperator" | "UnaryOperator":
            return node.parent if node.parent.type.endswith(("_expression", "_expr", "let_chain")) else None
        case "MatchArmGuard":
            return node
        case "MatchArm":
            return enclosing(node, "match_arm").child_by_field_name("pattern")
        case "FnValue":
            return enclosing(node.parent, "function_item").child_by_field_name("body")
    return None


def return_type(body: Node) -> bytes:
    written = enclosing(body, "function_item").child_by_field_name("return_type")
    return (written and written.text) or b"()"


def enclosing(node: Node, kind: str) -> Node:
    while node.type != kind and node.parent:
        node = node.parent
    return node


def sites_of(source: bytes, node: Node, mutants: list[Mutant]) -> list[Site]:
    start, end = node.start_byte, node.end_byte
    switch = f"crate::mutant(&{[mutant.number for mutant in mutants]})".encode()

    def arms(code: Callable[[Mutant], bytes]) -> list[Piece]:
        return [(b"Some(%d) => {%s}" % (mutant.number, code(mutant)), mutant) for mutant in mutants]

    match mutants[0].genre:
        case "FnValue":
            # The compiler reports every `let` of the wrong type, but only a function's first such `return`.
            typed = b"let value: %s = " % return_type(node)
            returns = arms(lambda mutant: typed + mutant.replacement.encode() + b"; return value")
            return [
                Site(start + 1, end - 1, mutants, [(b"match %s {" % switch, None), *returns, (b"_ => {}}", None)], [])
            ]
        case "MatchArm":
            block = enclosing(node, "match_block")
            return [
                Site(start, end, mutants, [], [(b" if %s.is_none()" % switch, mutants[0])]),
                Site(block.start_byte + 1, block.end_byte - 1, mutants, [], [(b"_ => unreachable!(),", None)]),
            ]
    changed = arms(lambda mutant: source[start : mutant.start] + mutant.replacement.encode() + source[mutant.end : end])
    # The original comes first, so that a mutant of another type gets the compiler's blame.
    after = [(b"}", None), *changed, (b"_ => unreachable!()})", None)]
    return [Site(start, end, mutants, [(b"(match %s {None => {" % switch, None)], after)]
