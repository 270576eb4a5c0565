"""The wordings that the compiler knows, one module a family.

Importing a family registers its productions. The order of the imports makes no difference.
"""

from importlib import import_module
from pkgutil import iter_modules

for _family in iter_modules(__path__):
    import_module(f"{__name__}.{_family.name}")
