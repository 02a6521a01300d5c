"""Teaches Numba to read and write structs, and to work on words, as a C compiler would.

Numba's own records make an array object for each look at a nested array, which is slow both to
compile and to run. With NUMBA_BOUNDSCHECK=1, every index and every narrowing store is checked.
"""

# Numba's extension API has no annotations.
# mypy: allow-untyped-calls, allow-untyped-decorators

import ctypes
import operator
from collections.abc import Callable
from functools import cache, wraps
from typing import Any, cast

from llvmlite import ir
from numba.core import cgutils, config, types
from numba.core.imputils import RefType, iternext_impl, lower_builtin
from numba.core.imputils import lower_getattr_generic as lower_getattr
from numba.core.imputils import lower_setattr_generic as lower_setattr
from numba.core.pythonapi import NativeValue, unbox
from numba.core.types.common import SimpleIteratorType
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.core.typing.typeof import typeof_impl
from numba.extending import models, overload_method, register_model, type_callable

from tilekit.sim.jit.memory import add_scaled, copy_list, wipe
from tilekit.sim.jit.structs import List, Struct
from tilekit.sim.jit.words import count, each, signed, unsigned

Code = Any
"""One of Numba's or LLVM's objects, which have no annotations."""

OPTIONS = {"nopython": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
INT32, INT64 = ir.IntType(32), ir.IntType(64)
_SCALARS = {"d": types.float64, "?": types.boolean, "B": types.boolean}


def checks_bounds() -> bool:
    return bool(vars(config)["BOUNDSCHECK"])


class Scalar:
    """A number in memory. Its label tells LLVM that a store elsewhere leaves it alone."""

    def __init__(self, c_type: Any, label: str) -> None:
        self.label, self.size = label, ctypes.sizeof(c_type)
        self.is_signal = c_type is ctypes.c_uint8
        self.type = _SCALARS.get(c_type._type_, types.int64)

    def load(self, builder: Code, address: Code) -> Code:
        pointer = self._pointer(builder, address)
        if self.is_signal:
            value = builder.load_atomic(pointer, "monotonic", 1)
        else:
            value = self.labelled(builder.load(pointer))
        if self.type == types.boolean:
            return builder.trunc(value, ir.IntType(1))
        return builder.sext(value, INT64) if self.type == types.int64 else value

    def store(self, context: Code, builder: Code, address: Code, value: Code) -> None:
        stored = value
        if self.type == types.boolean:
            stored = builder.zext(value, ir.IntType(8))
        elif self.type == types.int64:
            stored = builder.trunc(value, ir.IntType(8 * self.size))
            if checks_bounds():
                with builder.if_then(builder.icmp_signed("!=", builder.sext(stored, INT64), value)):
                    context.call_conv.return_user_exc(builder, OverflowError, (self.label,))
        self.labelled(builder.store(stored, self._pointer(builder, address)))

    def _pointer(self, builder: Code, address: Code) -> Code:
        stored = ir.DoubleType() if self.type == types.float64 else ir.IntType(8 * self.size)
        return builder.bitcast(address, stored.as_pointer())

    def labelled(self, access: Code) -> Code:
        module = access.module
        kind = module.add_metadata([self.label, module.add_metadata(["tilekit"]), INT64(0)])
        access.set_metadata("tbaa", module.add_metadata([kind, kind, INT64(0)]))
        return access


class Block(types.Type):
    """A struct, list or array. Its value is its address, and storing it copies it."""

    def __init__(self, c_type: Any, label: str) -> None:
        super().__init__(label)
        self.size = ctypes.sizeof(c_type)

    @property
    def type(self) -> "Block":
        return self

    def load(self, builder: Code, address: Code) -> Code:
        return address

    def store(self, context: Code, builder: Code, address: Code, value: Code) -> None:
        cgutils.raw_memcpy(builder, address, value, INT64(1), self.size)


class StructType(Block):
    def __init__(self, c_type: Any, label: str) -> None:
        super().__init__(c_type, label)
        self.fields = {
            name: (getattr(c_type, name).offset, _layout(field, f"{label}.{name}"))
            for name, field in c_type._fields_
        }

    def field(self, builder: Code, address: Code, name: str) -> tuple[Code, "Block | Scalar"]:
        offset, layout = self.fields[name]
        return builder.gep(address, [INT64(offset)], inbounds=True), layout


class ArrayType(Block):
    def __init__(self, c_type: Any, label: str) -> None:
        super().__init__(c_type, label)
        self.item, self.room = _layout(c_type._type_, f"{label}[]"), c_type._length_

    def item_at(self, context: Code, builder: Code, address: Code, index: Code) -> Code:
        if checks_bounds():
            cgutils.do_boundscheck(context, builder, index, INT64(self.room))
        return builder.gep(address, [builder.mul(index, INT64(self.item.size))], inbounds=True)


class ListType(StructType, types.IterableType):
    @property
    def item(self) -> "Block | Scalar":
        return cast(ArrayType, self.fields["items"][1]).item

    @property
    def iterator_type(self) -> "Cursor":
        return Cursor(self)

    def length(self, builder: Code, address: Code) -> Code:
        place, layout = self.field(builder, address, "length")
        return layout.load(builder, place)

    def item_at(self, context: Code, builder: Code, address: Code, index: Code) -> Code:
        if checks_bounds():
            cgutils.do_boundscheck(context, builder, index, self.length(builder, address))
        items, layout = self.field(builder, address, "items")
        return cast(ArrayType, layout).item_at(context, builder, items, index)


class Cursor(SimpleIteratorType):
    def __init__(self, over: ListType) -> None:
        super().__init__(f"cursor({over})", over.item.type)
        self.over = over


@cache
def _layout(c_type: Any, label: str) -> Block | Scalar:
    if issubclass(c_type, ctypes.Array):
        return ArrayType(c_type, label)
    if issubclass(c_type, List):
        return ListType(c_type, label)
    if issubclass(c_type, Struct):
        return StructType(c_type, c_type.__name__)
    return Scalar(c_type, label)


for _kind in (StructType, ArrayType, ListType):
    register_model(_kind)(models.OpaqueModel)


@register_model(Cursor)
class _CursorModel(models.StructModel):
    def __init__(self, manager: Code, cursor: Cursor) -> None:
        members = [("list", cursor.over), ("index", types.EphemeralPointer(types.int64))]
        super().__init__(manager, cursor, members)


@typeof_impl.register(Struct)
def _type_of(value: Any, _: Code) -> Block | Scalar:
    return _layout(value.__class__, "")


@unbox(StructType)
def _address_of(_: StructType, value: Code, unboxing: Code) -> Code:
    buffer = unboxing.pyapi.alloca_buffer()
    unboxing.pyapi.get_buffer(value, buffer)
    first_field = unboxing.builder.bitcast(buffer, cgutils.voidptr_t.as_pointer())
    address = unboxing.builder.load(first_field)
    unboxing.pyapi.release_buffer(buffer)
    return NativeValue(address)


@infer_getattr
class _Fields(AttributeTemplate):
    key = StructType

    def generic_resolve(self, struct: StructType, name: str) -> Code:  # type: ignore[override]
        return struct.fields[name][1].type if name in struct.fields else None


@lower_getattr(StructType)
def _get_field(context: Code, builder: Code, struct: StructType, value: Code, name: str) -> Code:
    address, layout = struct.field(builder, value, name)
    return layout.load(builder, address)


@lower_setattr(StructType)
def _set_field(context: Code, builder: Code, call: Code, args: Code, name: str) -> None:
    address, layout = call.args[0].field(builder, args[0], name)
    value = context.cast(builder, args[1], call.args[1], layout.type)
    layout.store(context, builder, address, value)


@type_callable(operator.getitem)
def _type_get_item(_: Code) -> Code:
    return lambda items, index: items.item.type if _is_indexed(items, index) else None


@type_callable(operator.setitem)
def _type_set_item(_: Code) -> Code:
    return lambda items, index, item: types.none if _is_indexed(items, index) else None


def _is_indexed(items: Code, index: Code) -> bool:
    return isinstance(items, ArrayType | ListType) and types.unliteral(index) == types.int64


@lower_builtin(operator.getitem, ArrayType, types.Integer)
@lower_builtin(operator.getitem, ListType, types.Integer)
def _get_item(context: Code, builder: Code, call: Code, args: Code) -> Code:
    return call.args[0].item.load(builder, call.args[0].item_at(context, builder, *args))


@lower_builtin(operator.setitem, ArrayType, types.Integer, types.Any)
@lower_builtin(operator.setitem, ListType, types.Integer, types.Any)
def _set_item(context: Code, builder: Code, call: Code, args: Code) -> Code:
    items, _, given = call.args
    value = context.cast(builder, args[2], given, items.item.type)
    items.item.store(context, builder, items.item_at(context, builder, *args[:2]), value)
    return context.get_dummy_value()


@type_callable(len)
def _type_len(_: Code) -> Code:
    return lambda items: types.int64 if isinstance(items, ListType) else None


@lower_builtin(len, ListType)
def _len(context: Code, builder: Code, call: Code, args: Code) -> Code:
    return call.args[0].length(builder, args[0])


@lower_builtin("getiter", ListType)
def _begin(context: Code, builder: Code, call: Code, args: Code) -> Code:
    index = cgutils.alloca_once_value(builder, INT64(0))
    cursor = context.make_helper(builder, call.return_type)
    cursor.list, cursor.index = args[0], index
    return cursor._getvalue()


@lower_builtin("iternext", Cursor)
@iternext_impl(RefType.UNTRACKED)
def _next(context: Code, builder: Code, call: Code, args: Code, result: Code) -> None:
    items, cursor = call.args[0].over, context.make_helper(builder, call.args[0], args[0])
    index = builder.load(cursor.index)
    more = builder.icmp_signed("<", index, items.length(builder, cursor.list))
    result.set_valid(more)
    with builder.if_then(more):
        result.yield_(items.item.load(builder, items.item_at(context, builder, cursor.list, index)))
        builder.store(builder.add(index, INT64(1)), cursor.index)


def _compile_method(method: Callable[..., Any]) -> None:
    options: Code = {"jit_options": OPTIONS}
    overload_method(ListType, method.__name__, **options)(wraps(method)(lambda *_: method))


for _method in (List.append, List.grow, List.clear):
    _compile_method(_method)


@type_callable(copy_list)
def _type_copy_list(_: Code) -> Code:
    return lambda target, source: types.none if target.size == source.size else None


@lower_builtin(copy_list, ListType, ListType)
def _copy_list(context: Code, builder: Code, call: Code, args: Code) -> Code:
    source = call.args[1]
    items = builder.mul(source.length(builder, args[1]), INT64(source.item.size))
    used = builder.add(items, INT64(source.fields["items"][0]))
    cgutils.raw_memcpy(builder, args[0], args[1], used, 1)
    return context.get_dummy_value()


@type_callable(wipe)
def _type_wipe(_: Code) -> Code:
    return lambda block: types.none if isinstance(block, Block) else None


@lower_builtin(wipe, Block)
def _wipe(context: Code, builder: Code, call: Code, args: Code) -> Code:
    cgutils.memset(builder, args[0], INT64(call.args[0].size), 0)
    return context.get_dummy_value()


@type_callable(add_scaled)
def _type_add_scaled(_: Code) -> Code:
    return lambda total, added, factor: types.none if total.size == added.size else None


@lower_builtin(add_scaled, ArrayType, ArrayType, types.float64)
def _add_scaled(context: Code, builder: Code, call: Code, args: Code) -> Code:
    total, added = call.args[:2]
    vector, lanes = ir.VectorType(ir.DoubleType(), total.room), ir.VectorType(INT32, total.room)
    to, of = (builder.bitcast(address, vector.as_pointer()) for address in args[:2])
    first = builder.insert_element(vector(None), args[2], INT32(0))
    factors = builder.shuffle_vector(first, first, lanes(None))
    products = builder.fmul(added.item.labelled(builder.load(of, align=8)), factors)
    sums = builder.fadd(total.item.labelled(builder.load(to, align=8)), products)
    total.item.labelled(builder.store(sums, to, align=8))
    return context.get_dummy_value()


class _Members(SimpleIteratorType):
    def __init__(self) -> None:
        super().__init__("bits", types.int64)


@register_model(_Members)
class _MembersModel(models.StructModel):
    def __init__(self, manager: Code, members: _Members) -> None:
        super().__init__(manager, members, [("rest", types.EphemeralPointer(types.int64))])


def _on_a_word(function: Callable[[int], object], result: Code) -> Callable[[Code], Code]:
    """Give a function of one word its compiled form."""
    type_callable(function)(lambda _: lambda word: result(types.int64))
    return cast(Callable[[Code], Code], lower_builtin(function, types.int64))


@_on_a_word(signed, types.int64)
@_on_a_word(unsigned, types.uint64)
def _same_bits(context: Code, builder: Code, call: Code, args: Code) -> Code:
    return args[0]


@_on_a_word(count, types.int64)
def _count(context: Code, builder: Code, call: Code, args: Code) -> Code:
    return builder.ctpop(args[0])


@_on_a_word(each, _Members())
def _each(context: Code, builder: Code, call: Code, args: Code) -> Code:
    members = context.make_helper(builder, call.return_type)
    members.rest = cgutils.alloca_once_value(builder, args[0])
    return members._getvalue()


@lower_builtin("iternext", _Members)
@iternext_impl(RefType.UNTRACKED)
def _next_member(context: Code, builder: Code, call: Code, args: Code, result: Code) -> None:
    members = context.make_helper(builder, call.args[0], args[0])
    rest = builder.load(members.rest)
    result.set_valid(builder.icmp_unsigned("!=", rest, INT64(0)))
    result.yield_(builder.cttz(rest, ir.IntType(1)(0)))
    builder.store(builder.and_(rest, builder.sub(rest, INT64(1))), members.rest)
