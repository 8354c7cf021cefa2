"""How inner loops are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

from kanjo_engine.text.kernel_cache import KernelCache

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile on first use and cache on disk. The GIL is released, so leases renew meanwhile."""
    dispatcher = numba.njit(nogil=True, error_model="numpy")(function)
    dispatcher._cache = KernelCache(function)
    return cast(Function, dispatcher)


def instruction(definition: Callable[..., Any]) -> Callable[..., Any]:
    """A function for kernels alone, defined by its signature and the LLVM code that it emits."""
    return cast(Callable[..., Any], intrinsic(definition))


def row_address(context: Any, builder: Any, array_type: Any, array: Any, row: Any) -> Any:
    """Emit the address at which a row of an array starts."""
    indexes = [row] + [row.type(0)] * (array_type.ndim - 1)
    view = context.make_array(array_type)(context, builder, array)
    return cgutils.get_item_pointer(context, builder, array_type, view, indexes)


@instruction
def prefetch(_typing: Any, array: Any, row: Any) -> Any:
    """`prefetch(array, row)` asks for a row early, so that many cache misses overlap."""

    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        address = builder.bitcast(row_address(context, builder, array, *arguments), cgutils.voidptr_t)
        shape = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t] + [cgutils.int32_t] * 3)
        function = cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
        to_read, keep_close, as_data = map(cgutils.int32_t, (0, 3, 1))
        builder.call(function, [address, to_read, keep_close, as_data])

    return types.void(array, types.intp), emit
