"""Check JSON from outside against a declared type, so that the code behind the check can trust its annotations."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from operator import call
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NotRequired,
    Required,
    TypeAlias,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

Json: TypeAlias = "Mapping[str, Json] | Sequence[Json] | str | int | float | bool | None"
Check: TypeAlias = Callable[[object], bool]


def fits(value: object, shape: object) -> bool:
    """Say whether a value has this type. A `TypedDict` may come with further keys, and a whole number is a float.

    >>> fits({"a": [1, 2.5]}, dict[str, list[float]]), fits(True, int), fits("b", Literal["a"] | None)
    (True, False, False)
    """
    return _check_for(shape)(value)


@cache
def _check_for(shape: object) -> Check:
    """A type is taken apart only once, since a year's log asks about the same one tens of thousands of times."""
    origin, parts = get_origin(shape), get_args(shape)
    if shape is object:
        return lambda value: True
    if shape is float:
        return lambda value: type(value) in (int, float)
    if shape in (str, int, bool, NoneType):
        return lambda value: type(value) is shape
    if origin is Literal:
        # With its type, since True == 1.
        allowed = [(type(part), part) for part in parts]
        return lambda value: (type(value), value) in allowed
    if is_typeddict(shape):
        return _check_for_fields(shape)
    checks = [_check_for(part) for part in parts if part is not Ellipsis]
    if origin in (Union, UnionType):
        return lambda value: any(check(value) for check in checks)
    if origin is tuple and parts[-1] is not Ellipsis:
        return lambda value: (
            isinstance(value, list | tuple) and len(value) == len(checks) and all(map(call, checks, value))
        )
    if origin in (list, tuple, Sequence):
        return lambda value: isinstance(value, list | tuple) and all(map(checks[0], value))
    if origin in (dict, Mapping):
        return lambda value: (
            isinstance(value, Mapping) and all(map(checks[0], value)) and all(map(checks[1], value.values()))
        )
    raise TypeError(f"JSON cannot hold {shape!r}.")


def _check_for_fields(shape: Any) -> Check:
    # Not until the first value comes, since a `TypedDict` may hold others of its own kind.
    @cache
    def fields() -> list[tuple[str, Check, bool]]:
        return [(name, _check_for(part), required) for name, part, required in fields_of(shape)]

    def has_fields(value: object) -> bool:
        if not isinstance(value, Mapping):
            return False
        for name, check, required in fields():  # noqa: SIM110  (`all` is slower, and every intent tries several.)
            if not (check(value[name]) if name in value else not required):
                return False
        return True

    return has_fields


@cache
def fields_of(shape: type) -> list[tuple[str, object, bool]]:
    """Return the name and type of each key of a `TypedDict`, and whether it is required."""
    required = vars(shape)["__required_keys__"]
    return [
        (name, get_args(hint)[0], get_origin(hint) is Required)
        if get_origin(hint) in (Required, NotRequired)
        else (name, hint, name in required)
        for name, hint in get_type_hints(shape, include_extras=True).items()
    ]
