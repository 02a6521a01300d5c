"""Calls from one compiled function to another, which become LLVM's code and no more."""

# Numba's extension API has no annotations.
# mypy: allow-untyped-calls, allow-untyped-decorators

from collections.abc import Callable
from functools import cache
from typing import Any

from numba.core import compiler, types
from numba.core.codegen import JITCodeLibrary
from numba.core.imputils import lower_builtin
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global

from tilekit.sim.jit.lowering import OPTIONS


def make_callable(
    name: Callable[..., Any], function: Callable[..., Any], attribute: str | None = None
) -> None:
    """Let compiled code call `name`, and get `function` with one of LLVM's attributes."""

    class Call(AbstractTemplate):
        key = staticmethod(name)

        def generic(self, args: Any, keywords: Any) -> Any:
            return None if keywords else _translated(function, args, attribute).signature

    infer_global(name, types.Function(Call))

    @lower_builtin(name, types.VarArg(types.Any))
    def call(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        callee = _translated(function, signature.args, attribute)
        context.add_linking_libs([callee.library])
        return context.call_internal(builder, callee.fndesc, signature, args)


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
