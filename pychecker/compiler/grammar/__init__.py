"""The wordings that the compiler knows, one module a family.

Importing a family registers its productions. The order of the imports makes no difference.
"""

from importlib import import_module
from pkgutil import walk_packages

for _family in walk_packages(__path__, f"{__name__}."):
    import_module(_family.name)
