"""Computing a tree in floats."""

import math

import numpy as np

from srmtutor.budget import spend
from srmtutor.formula.functions import Rng
from srmtutor.formula.operations import apply, literal, strict_arithmetic
from srmtutor.formula.parse import FormulaError
from srmtutor.formula.tree import Node
from srmtutor.formula.values import Scope, Value, shape_of

CONSTANTS = {"pi": np.float64(math.pi)}


def evaluate(node: Node, scope: Scope, rng: Rng = None) -> Value:
    """Compute a formula from the values in scope. Only with `rng` may it draw at random."""
    spend(2)
    if node.op == "name":
        return _evaluate(node, scope, rng)
    return _strictly(node, scope, rng)


def is_if(node: Node) -> bool:
    """Whether the node is a call of `if`."""
    return node.text == "if" and node.op == "call"


def _evaluate(node: Node, scope: Scope, rng: Rng) -> Value:
    if node.op == "name":
        return scope[node.text] if node.text in scope else _constant(node.text)
    if node.op == "number":
        return literal(node.text)
    if is_if(node):
        condition = _evaluate(node.args[0], scope, rng)
        if not shape_of(condition):
            return _evaluate(node.args[1 if condition else 2], scope, rng)
    return apply(node, [_evaluate(arg, scope, rng) for arg in node.args], rng)


_strictly = strict_arithmetic()(_evaluate)


def _constant(name: str) -> Value:
    if name not in CONSTANTS:
        raise FormulaError(f"'{name}' is not defined")
    return CONSTANTS[name]
