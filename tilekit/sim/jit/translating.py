"""Calls from one compiled function to another, which become LLVM's code and no more."""

# Numba's extension API has no annotations.
# mypy: allow-untyped-calls, allow-untyped-decorators

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from numba.core import cgutils, compiler, types
from numba.core.codegen import JITCodeLibrary
from numba.core.imputils import lower_builtin
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global

from tilekit.sim.jit.lowering import OPTIONS


def make_callable(
    name: Callable[..., Any], function: Callable[..., Any], attribute: str | None = None
) -> None:
    """Let compiled code call `name`, and get `function` with one of LLVM's attributes."""
    _declare(name, lambda args: _translated(function, args, attribute).signature)

    @lower_builtin(name, types.VarArg(types.Any))
    def call(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        callee = _translated(function, signature.args, attribute)
        context.add_linking_libs([callee.library])
        return context.call_internal(builder, callee.fndesc, signature, args)


def make_switch(name: Callable[..., Any], functions: Sequence[Callable[..., Any]]) -> None:
    """Let compiled code call `name`, and get a jump table. The functions give ints, or nothing."""

    def signature_for(args: Any) -> Any:
        gives = _translated(functions[0], args[1:], "alwaysinline").signature.return_type
        return (gives if gives == types.none else types.int64)(*args)

    _declare(name, signature_for)

    @lower_builtin(name, types.VarArg(types.Any))
    def call(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        result = cgutils.alloca_once_value(
            builder, context.get_constant_null(signature.return_type)
        )
        after, never = builder.append_basic_block(), builder.append_basic_block()
        table = builder.switch(args[0], never)
        for place, function in enumerate(functions):
            table.add_case(place, block := builder.append_basic_block())
            builder.position_at_end(block)
            callee = _translated(function, signature.args[1:], "alwaysinline")
            context.add_linking_libs([callee.library])
            value = context.call_internal(builder, callee.fndesc, callee.signature, args[1:])
            gives = callee.signature.return_type
            builder.store(context.cast(builder, value, gives, signature.return_type), result)
            builder.branch(after)
        builder.position_at_end(never)
        builder.unreachable()
        builder.position_at_end(after)
        return builder.load(result)


def _declare(name: Callable[..., Any], signature_for: Callable[[Any], Any]) -> None:
    class Call(AbstractTemplate):
        key = staticmethod(name)

        def generic(self, args: Any, keywords: Any) -> Any:
            return None if keywords else signature_for(args)

    infer_global(name, types.Function(Call))


@cache
def _translated(function: Callable[..., Any], args: Any, attribute: str | None) -> Any:
    flags: Any = compiler.Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.error_model, flags.nrt = OPTIONS["error_model"], False
    typing, target = cpu_target.typing_context, cpu_target.target_context
    library = _Unoptimised(target.codegen(), function.__qualname__)
    library.attribute = attribute
    return compiler.compile_extra(typing, target, function, args, None, flags, {}, library)


class _Unoptimised(JITCodeLibrary):
    """Code that waits for an entry to take it in.

    Numba would optimise each function together with all that it calls, and make machine code of
    it, over and over on the way up. That took four times as long as all the rest.
    """

    attribute: str | None = None

    def add_ir_module(self, ir_module: Any) -> None:
        # Once the code is parsed, the llvmlite of Intel Macs can't give a function an attribute.
        for function in ir_module.functions:
            if self.attribute and function.blocks and not function.linkage:
                function.attributes.add(self.attribute)
        super().add_ir_module(ir_module)

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True
