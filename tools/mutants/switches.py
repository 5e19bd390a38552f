"""Writes all the mutants of a file into it at once, each behind a switch that is read at run time."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

import tree_sitter_rust
from mutant import Mutant
from tree_sitter import Language, Node, Parser

# MUTANT names the one that is switched on. MUTANT_TRACE names a file for the mutants that a test reaches.
RUNTIME = """
static MUTANT: std::sync::atomic::AtomicUsize = std::sync::atomic::AtomicUsize::new(usize::MAX);

#[inline]
pub(crate) fn mutant(among: &[usize]) -> Option<usize> {
    let known = MUTANT.load(std::sync::atomic::Ordering::Relaxed);
    let chosen = if known == usize::MAX { mutant_from_environment(among) } else { known };
    among.contains(&chosen).then_some(chosen)
}

#[cold]
fn mutant_from_environment(among: &[usize]) -> usize {
    use std::{env::var, fs::OpenOptions, io::Write, sync::{LazyLock, atomic::{AtomicBool, Ordering::Relaxed}}};
    const NONE: usize = usize::MAX - 1;
    static TRACE: LazyLock<Option<String>> = LazyLock::new(|| var("MUTANT_TRACE").ok());
    static REACHED: [AtomicBool; 1 << 16] = [const { AtomicBool::new(false) }; 1 << 16];
    let Some(path) = &*TRACE else {
        MUTANT.store(var("MUTANT").map_or(NONE, |number| number.parse().unwrap()), Relaxed);
        return MUTANT.load(Relaxed);
    };
    if !REACHED[among[0]].load(Relaxed) {
        REACHED[among[0]].store(true, Relaxed);
        let lines: String = among.iter().map(|number| format!("{number}\\n")).collect();
        OpenOptions::new().append(true).open(path).unwrap().write_all(lines.as_bytes()).unwrap();
    }
    NONE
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
        if node is None:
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
        case "StructField":
            return enclosing(node.parent, "struct_expression")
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
        case "FnValue" if item := re.match(rb"impl Iterator<Item = (.*?)>( \+ .*)?$", return_type(node)):
            # The branches of such a function cannot differ in type. A mutant yields one item at most, so it is chained on.
            items = arms(
                lambda mutant: b"let item: Option<%s> = %s.next(); Some(item)" % (item[1], mutant.replacement.encode())
            )
            before = [
                (b"let mutated = match %s {" % switch, None),
                *items,
                (b"_ => None}; mutated.is_none().then(move || {", None),
            ]
            after: list[Piece] = [(b"}).into_iter().flatten().chain(mutated.flatten())", None)]
            return [Site(start + 1, end - 1, mutants, before, after)]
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
