"""Package attributes that are imported on first use (PEP 562), which shortens start-up."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any


def create_lazy_exports(
    namespace: dict[str, Any], module_by_name: Mapping[str, str]
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """Return `__getattr__` and `__dir__` for the package whose `globals()` is `namespace`.

    `module_by_name` has the submodule that defines each name, or "" if it names a submodule.
    """
    package = namespace["__name__"]

    def get_attribute(name: str) -> object:
        if name not in module_by_name:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        module = import_module(f"{package}.{module_by_name[name] or name}")
        namespace[name] = getattr(module, name) if module_by_name[name] else module
        return namespace[name]

    return get_attribute, lambda: sorted({*namespace, *module_by_name})
