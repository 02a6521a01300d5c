"""Working out a formula whose measures have been read."""

from tilekit.sim.jit.compiling import compiled
from tilekit.sim.kernel import rules as signs
from tilekit.sim.kernel.rules import Formula, Rules
from tilekit.sim.kernel.state import Desk


@compiled
def work_out(rules: Rules, desk: Desk, formula: Formula) -> int:
    values = desk.values
    for index in range(formula.first_step, formula.last_step):
        step = rules.steps[index]
        left, right = values[step.left], values[step.right]
        values[step.result] = _operate(step.operator, left, right, values[step.condition])
    return values[formula.result]


@compiled
def _operate(operator: int, left: int, right: int, condition: int) -> int:
    if operator == signs.ADD:
        return left + right
    if operator == signs.MULTIPLY:
        return left * right
    if operator == signs.SUBTRACT:
        return left - right
    if operator == signs.DIVIDE:
        return left // right if right else 0
    if operator == signs.CHOOSE:
        return left if condition else right
    if operator == signs.LEAST:
        return min(left, right)
    if operator == signs.GREATEST:
        return max(left, right)
    return int(_holds(operator, left, right))


@compiled
def _holds(operator: int, left: int, right: int) -> bool:
    if operator == signs.LESS:
        return left < right
    if operator == signs.AT_MOST:
        return left <= right
    if operator == signs.EQUAL:
        return left == right
    if operator == signs.UNEQUAL:
        return left != right
    if operator == signs.BOTH:
        return left != 0 and right != 0
    return left != 0 or right != 0
