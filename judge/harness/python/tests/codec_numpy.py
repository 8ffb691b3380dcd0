"""The encoding of numpy's values, for `codec`. numpy is imported only to rebuild one."""

import sys
from typing import Any

_KINDS = "biufcU"  # numbers and text


def is_plain(value: Any) -> bool:
    numpy = sys.modules.get("numpy")
    is_numpy = numpy and issubclass(type(value), (numpy.ndarray, numpy.generic))
    return bool(is_numpy and value.dtype.kind in _KINDS)


def is_array(value: object) -> bool:
    return issubclass(type(value), getattr(sys.modules.get("numpy"), "ndarray", ()))


def parts(value: Any) -> tuple[object, ...]:
    items = value.astype(float) if value.dtype == sys.modules["numpy"].longdouble else value
    return value.dtype.str, value.shape if is_array(value) else None, tuple(items.ravel().tolist())


def rebuild(dtype: str, shape: tuple[int, ...] | None, items: tuple[object, ...]) -> Any:
    array = __import__("numpy").array(items, dtype)
    if array.dtype.kind not in _KINDS:
        raise ValueError("not an array of numbers or text")
    return array[0] if shape is None else array.reshape(shape)
