"""Reads a form as Stripe does, and checks it against the types in Stripe's own package."""

import re
import sys
import typing
from types import SimpleNamespace
from urllib.parse import parse_qsl

from stripe import RequestOptions
from typing_extensions import get_type_hints, is_typeddict


class Invalid(Exception):
    pass


def read(form, params):
    """The form as nested dictionaries, lists and values. `params` is a TypedDict of `stripe`."""
    tree = {}
    for name, value in parse_qsl(form, keep_blank_values=True, strict_parsing=bool(form)):
        *path, last = re.findall(r"[^\[\]]+", name)
        branch = tree
        for part in path:
            branch = branch.setdefault(part, {})
        branch[last] = value
    return _fit(tree, params, "")


def _fields(params):
    """The options of the package's own client are no parameters."""
    names = params.__annotations__.keys() - RequestOptions.__annotations__.keys()
    own = SimpleNamespace(__annotations__={name: params.__annotations__[name] for name in names})
    return get_type_hints(own, vars(sys.modules[params.__module__]))


def _fit(value, kind, place):
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if arguments and origin not in (list, dict, typing.Literal):
        # Stripe adds `str` to every list of values, for those that it may add later.
        listed = [one for one in arguments if typing.get_origin(one) is typing.Literal]
        is_open = any(typing.get_args(one) != ("",) for one in listed)
        faults = []
        for choice in listed if is_open else arguments:
            try:
                return _fit(value, choice, place)
            except Invalid as fault:
                faults.append(fault)
        raise faults[-1]
    if isinstance(value, dict):
        if is_typeddict(kind):
            fields = _fields(kind)
            if wrong := (value.keys() - fields.keys()) | (kind.__required_keys__ - value.keys()):
                raise Invalid(f"{place} has unknown or lacks needed parameters: {wrong}")
            return {name: _fit(value[name], fields[name], f"{place}[{name}]") for name in value}
        if origin is list:
            return [_fit(value[str(n)], arguments[0], f"{place}[{n}]") for n in range(len(value))]
        if origin is dict:
            return {name: _fit(value[name], arguments[1], place) for name in value}
    elif value in arguments or (kind is str and value):
        return value
    elif kind is int and value.isdigit():
        return int(value)
    elif kind is bool and value in ("true", "false"):
        return value == "true"
    raise Invalid(f"{place} cannot be {value!r}")
