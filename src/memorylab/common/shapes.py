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

_LISTS = (list, tuple)
_PLAIN: dict[object, tuple[type, ...]] = {float: (int, float), **{one: (one,) for one in (str, int, bool, NoneType)}}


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
    if types := _PLAIN.get(shape):
        return lambda value: type(value) in types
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
        return lambda value: isinstance(value, _LISTS) and len(value) == len(checks) and all(map(call, checks, value))
    if origin in (list, tuple, Sequence):
        return lambda value: isinstance(value, _LISTS) and all(map(checks[0], value))
    if origin in (dict, Mapping):
        return lambda value: (
            isinstance(value, Mapping) and all(map(checks[0], value)) and all(map(checks[1], value.values()))
        )
    raise TypeError(f"JSON cannot hold {shape!r}.")


def _check_for_fields(shape: Any) -> Check:
    # Not until the first value comes, since a `TypedDict` may hold others of its own kind.
    @cache
    def fields() -> list[tuple[str, tuple[type, ...], Check, bool]]:
        return [(name, _PLAIN.get(part, ()), _check_for(part), required) for name, part, required in fields_of(shape)]

    def has_fields(value: object) -> bool:
        if type(value) is not dict and not isinstance(value, Mapping):
            return False
        for name, plain, check, required in fields():
            if name not in value:
                if required:
                    return False
            # Most fields are plain, and a look at the type is quicker than a call.
            elif type(value[name]) not in plain and not check(value[name]):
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
