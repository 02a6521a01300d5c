"""Sets of small numbers, as the bits of one word."""

# Numba's extension API has no annotations.
# mypy: allow-untyped-calls, allow-untyped-decorators

from collections.abc import Callable, Iterator

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.imputils import RefType, iternext_impl, lower_builtin
from numba.core.types.common import SimpleIteratorType
from numba.extending import models, register_model

from tilekit.sim.compiling import compiled
from tilekit.sim.kernel.lowering import INT64, Code, as_intrinsic
from tilekit.sim.kernel.sizes import WORD

_WORD_BITS = WORD.bit_length() - 1


class _Members(SimpleIteratorType):
    def __init__(self) -> None:
        super().__init__("bits", types.int64)


@register_model(_Members)
class _MembersModel(models.StructModel):
    def __init__(self, manager: Code, members: _Members) -> None:
        super().__init__(manager, members, [("rest", types.EphemeralPointer(types.int64))])


@as_intrinsic
def _each(_: Code, bits: Code) -> Code:
    def generate(context: Code, builder: Code, call: Code, args: Code) -> Code:
        members = context.make_helper(builder, call.return_type)
        members.rest = cgutils.alloca_once_value(builder, args[0])
        return members._getvalue()

    return _Members()(types.int64), generate


@lower_builtin("iternext", _Members)
@iternext_impl(RefType.UNTRACKED)
def _next(context: Code, builder: Code, call: Code, args: Code, result: Code) -> None:
    members = context.make_helper(builder, call.args[0], args[0])
    rest = builder.load(members.rest)
    result.set_valid(builder.icmp_unsigned("!=", rest, INT64(0)))
    result.yield_(builder.cttz(rest, ir.IntType(1)(0)))
    builder.store(builder.and_(rest, builder.sub(rest, INT64(1))), members.rest)


@as_intrinsic
def _count(_: Code, bits: Code) -> Code:
    return types.int64(types.int64), lambda context, builder, call, args: builder.ctpop(args[0])


each: Callable[[int], Iterator[int]] = _each
"""The members of a set, lowest first."""
count: Callable[[int], int] = _count


@compiled
def has(bits: int, member: int) -> bool:
    return bits >> member & 1 != 0


@compiled
def word_and_bit(member: int) -> tuple[int, int]:
    """Where a member lies in a set that takes several words."""
    return member >> _WORD_BITS, 1 << (member & WORD - 1)


@compiled
def nth(bits: int, index: int) -> int:
    """A set's member by its place among them, from 0. Halving the word spares a branch each."""
    member = 0
    for step in range(_WORD_BITS):
        half = WORD // 2 >> step
        below = count(bits >> member & (1 << half) - 1)
        beyond = index >= below
        member += half * beyond
        index -= below * beyond
    return member
