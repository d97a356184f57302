"""Every slip worth trying on a piece of working, each as the formulas that it would change."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import combinations, islice
from typing import NamedTuple

from srmtutor.checker.slips import arithmetic, functions, givens
from srmtutor.checker.slips.change import Change, Piece, built, replaced, with_arg
from srmtutor.checker.working import Formulas, Working
from srmtutor.formula.evaluate import evaluate, is_if
from srmtutor.formula.parse import FormulaError, parse
from srmtutor.formula.tree import Node, inline, names_in, needs_brackets, walk
from srmtutor.formula.values import Value, is_numeric, shape_of

_KINDS = (
    arithmetic.miscounts,
    arithmetic.signs,
    arithmetic.quotients,
    arithmetic.omissions,
    arithmetic.additions,
    arithmetic.powers,
    arithmetic.constants,
    arithmetic.groupings,
    arithmetic.early_stops,
    functions.mix_ups,
    functions.lost_weights,
    functions.wrong_columns,
    functions.missed_items,
    givens.confusions,
    givens.wrong_divisors,
    givens.extra_counts,
    givens.extra_terms,
    givens.miscopies,
)
_MOST_PIECES = 80
_MOST_NAMES = 16
# Most people work a step by the formula that the solution gives first.
_ALSO_SHARE = 0.3
# Holds the place of a piece in the text of a formula. No name can be spelled so.
_GAP = "□"
_PLACES = {1: "one place", 2: "two places", 3: "three places"}


class Site(NamedTuple):
    """Where a piece stands: in which formula of which step, and down which operands."""

    step: str
    formula: Node
    path: tuple[int, ...] = ()
    share: float = 1.0


class Candidate(NamedTuple):
    """A change to the piece `old`, made at one or more sites.

    A slip that changes several pieces at once lists them in `pieces`, with their replacements.
    """

    weight: float
    old: Node
    change: Change
    sites: Sequence[Site]
    pieces: Mapping[Node, Node] | None = None
    is_in_a_step: bool = True

    def formulas(self) -> Formulas:
        """Build the changed formula of each step that the slip touches."""
        if self.pieces:
            return {site.step: replaced(site.formula, self.pieces) for site in self.sites}
        formulas: dict[str, Node] = {}
        for site in self.sites:
            formula = formulas.get(site.step, site.formula)
            formulas[site.step] = _put(formula, site.path, self.change.new)
        return formulas


def _put(node: Node, path: Sequence[int], new: Node) -> Node:
    if not path:
        return new
    return with_arg(node, path[0], _put(node.args[path[0]], path[1:], new))


def _one_factor_squared(square: Node, position: int) -> Node:
    product = square.args[0]
    return with_arg(product, position, with_arg(square, 0, product.args[position]))


class Candidates:
    """Lists the slips that could be made in some working."""

    def __init__(self, working: Working) -> None:
        self._working = working
        self._value_of = cache(self._compute)
        self._steps = {step.name: self._chosen(step.formula) for step in working.steps}
        self._numbers = {name: each for name, each in working.scope.items() if is_numeric(each)}

    def __iter__(self) -> Iterator[Candidate]:
        yield from self._wrong_answers()
        for node, sites in islice(self._sites().items(), _MOST_PIECES):
            yield from self._changes_to(node, sites)
        yield from self._throughout()
        for name, formula in islice(reversed(self._steps.items()), _MOST_NAMES):
            for change in (*self._lost_brackets(formula), *self._swaps(formula)):
                yield Candidate(change.weight, formula, change, [Site(name, formula)])

    def _compute(self, node: Node) -> Value:
        try:
            return evaluate(node, self._working.scope)
        except FormulaError:
            return None

    def _chosen(self, node: Node) -> Node:
        """Replace each `if` by the branch that applies, as the solution does."""
        if is_if(node) and not shape_of(condition := self._value_of(node.args[0])):
            return self._chosen(node.args[1 if condition else 2])
        return Node(node.op, node.text, tuple(map(self._chosen, node.args)))

    def _sites(self) -> dict[Node, list[Site]]:
        """Find where each numeric piece occurs, starting from the answer."""
        steps = self._working.steps[::-1]
        tops = [Site(step.name, self._steps[step.name]) for step in steps]
        for step in steps:
            tops += (Site(step.name, self._chosen(also), share=_ALSO_SHARE) for also in step.also)
        sites: dict[Node, list[Site]] = {}
        for top in tops:
            waiting = [(top.formula, top)]
            while waiting and len(sites) < 2 * _MOST_PIECES:
                node, site = waiting.pop()
                if node.op != "number" and is_numeric(self._value_of(node)):
                    sites.setdefault(node, []).append(site)
                for position, arg in enumerate(node.args):
                    waiting.append((arg, site._replace(path=(*site.path, position))))
        return sites

    def _known_before(self, step: str) -> dict[str, Value]:
        """List the numbers that are at hand when a step is worked."""
        names = list(self._working.scope)
        earlier = names[: names.index(step)][-3 * _MOST_NAMES :]
        return {name: self._numbers[name] for name in earlier if name in self._numbers}

    def _changes_to(self, node: Node, sites: Sequence[Site]) -> Iterator[Candidate]:
        """Yield each change to a piece: at each of its sites alone, and at all of them."""
        is_step = any(not site.path for site in sites)
        piece = Piece(node, self._value_of, self._known_before(sites[-1].step), is_step)
        usual = [site for site in sites if site.share == 1]
        alone = 1 if len(usual) < 2 else 0.4
        for kind in _KINDS:
            for change in kind(piece):
                if len(usual) > 1:
                    yield Candidate(change.weight, node, change, usual)
                for site in sites[:_MOST_NAMES]:
                    yield Candidate(change.weight * alone * site.share, node, change, [site])

    def _wrong_answers(self) -> Iterator[Candidate]:
        """Yield a right working of which the wrong thing is given as the answer."""
        answers = list(dict.fromkeys(part.name for part in self._working.parts))
        for name in answers:
            formula = self._steps[name]
            changes = [
                Change(Node("name", each), 6, "stop early, and give {new}")
                for each in self._known_before(name)
                if each in self._steps and each not in answers
            ]
            changes += self._givens_as_answers(name)
            for places, words in _PLACES.items():
                for sign, side in (("*", "right"), ("/", "left")):
                    moved = built(f"x{sign}{10**places}", x=formula)
                    say = f"put the decimal point {words} too far to the {side}"
                    changes.append(Change(moved, 4 / places, say))
            sites = [Site(name, formula)]
            for change in changes:
                yield Candidate(
                    change.weight, formula, change, sites, is_in_a_step=len(answers) > 1
                )
        for one, other in combinations(answers[:4], 2):
            first, second = self._steps[one], self._steps[other]
            if one not in names_in(second) and other not in names_in(first):
                words = "give the two values the other way round"
                yield self._everywhere({first: second, second: first}, Change(first, 4, words))

    def _givens_as_answers(self, answer: str) -> Iterator[Change]:
        """Yield a given that looks like the answer, handed back unchanged, as R² for R²adj."""
        key = self._working.scope[answer]
        for name, value in self._known_before(answer).items():
            is_given = name in self._working.problem.given
            are_numbers = isinstance(key, float) and isinstance(value, float)
            if is_given and are_numbers and abs(value - key) < abs(key) / 2:
                yield Change(Node("name", name), 8, "give {new} itself")

    def _throughout(self) -> Iterator[Candidate]:
        """Yield a habit that shows wherever it can: the same wrong function, or swapped givens."""
        nodes = dict.fromkeys(node for formula in self._steps.values() for node in walk(formula))
        for group in (("ln", "xlny"), ("exp",), ("sqrt",), ("mean",), ("t_table",), ("abs",)):
            calls = [node for node in nodes if node.op == "call" and node.text in group]
            if 1 < len(calls) <= _MOST_NAMES:
                yield from self._each_alike([self._mix_ups(call) for call in calls], calls)
        squares = [node for node in nodes if node.op == "^" and node.args[1].text == "2"]
        if len(squares) > 1:
            unsquared = {square: square.args[0] for square in squares}
            yield self._everywhere(unsquared, Change(squares[0], 3, "leave out the squares"))
        products = [square for square in squares if square.args[0].op == "*"]
        if len(products) > 1:
            for position, factor in enumerate(("first", "last")):
                trees = {each: _one_factor_squared(each, position) for each in products}
                words = f"square only the {factor} factor in products such as {{old}}"
                yield self._everywhere(trees, Change(products[0], 3, words))
        deviations = [node for node in nodes if node.op == "-" and self._is_deviation(node)]
        if len(deviations) > 1:
            uncentered = {node: node.args[0] for node in deviations}
            words = "use the values themselves, not their deviations such as {old}"
            yield self._everywhere(uncentered, Change(deviations[0], 2, words))
        read = [n for n in nodes if n.op == "name" and n.text in self._numbers.keys() - self._steps]
        for one, other in combinations(read[:_MOST_NAMES], 2):
            if weight := self._likeness(one.text, other.text):
                change = Change(other, weight / 2, "swap {it} and {new}", one)
                yield self._everywhere({one: other, other: one}, change)

    def _is_deviation(self, difference: Node) -> bool:
        """Whether it takes one number from every item of a vector."""
        items, center = map(self._value_of, difference.args)
        return bool(shape_of(items)) and isinstance(center, float)

    def _mix_ups(self, call: Node) -> list[Change]:
        return list(functions.mix_ups(Piece(call, self._value_of, {}, is_step=False)))

    def _each_alike(self, changes: list[list[Change]], calls: list[Node]) -> Iterator[Candidate]:
        """Yield each mix-up made in all of these calls, if its words are true of them all."""
        for alike in zip(*changes, strict=False):
            words = alike[0].words
            if "{" not in words and all(change.words == words for change in alike):
                trees = {call: change.new for call, change in zip(calls, alike, strict=True)}
                yield self._everywhere(trees, alike[0])

    def _everywhere(self, trees: Mapping[Node, Node], change: Change) -> Candidate:
        """Make the candidate that replaces these pieces in every step."""
        sites = [
            Site(name, formula)
            for name, formula in self._steps.items()
            if not trees.keys().isdisjoint(walk(formula))
        ]
        return Candidate(change.weight, next(iter(trees)), change, sites, trees)

    def _likeness(self, one: str, other: str) -> float:
        return givens.likeness(one, other, (self._numbers[one], self._numbers[other]))

    def _swaps(self, formula: Node) -> Iterator[Change]:
        """Yield two numbers that change places in this one formula."""
        names = sorted(names_in(formula) & self._numbers.keys())[: _MOST_NAMES // 2]
        for one, other in combinations(names, 2):
            if weight := self._likeness(one, other):
                first, second = Node("name", one), Node("name", other)
                swapped = replaced(formula, {first: second, second: first})
                yield Change(swapped, weight / 3)

    def _lost_brackets(self, formula: Node) -> Iterator[Change]:
        """Yield the formula as a calculator reads it when one pair of brackets is not typed."""
        worked_out = {step.name: step.formula for step in self._working.problem.steps}
        for parent in islice(walk(formula), _MOST_PIECES):
            for position, arg in enumerate(parent.args):
                inner = worked_out.get(arg.text, arg) if arg.op == "name" else arg
                is_arithmetic = inner.op in (*arithmetic.SUMS, *arithmetic.PRODUCTS)
                bracketed = with_arg(parent, position, inner)
                if is_arithmetic and needs_brackets(bracketed, position, stacked=False):
                    marked = with_arg(parent, position, Node("name", _GAP))
                    text = inline(replaced(formula, {parent: marked}))
                    with suppress(FormulaError):
                        new = parse(text.replace(_GAP, inline(inner)))
                        weight = 4 if inner is arg else 1.5
                        yield Change(new, weight, "leave out the brackets around {it}", inner)
