"""Card names as they are typed."""

from __future__ import annotations

import re
from functools import cache

from pychecker.cards.catalog import Catalog
from pychecker.cards.support import support_of
from pychecker.scenario import limits
from pychecker.search.options import Options
from pychecker.web.messages import Reply, Request
from pychecker.web.rendering import part

_MOST_NAMES = 8
_COUNT = re.compile(r"(\d+x? +)?(.*)", re.DOTALL)
_catalog = cache(Catalog)


def complete(request: Request, _: Options) -> Reply:
    """A count before the name is kept. With nothing typed, this only loads the names."""
    count, typed = _COUNT.findall(request["card"][: limits.NAME_LENGTH])[0]
    names = _catalog().complete(typed, _MOST_NAMES)
    cards = {count + name: support_of(_catalog().require(name).card) for name in names if typed}
    return {"parts": {"names": part("names", cards=cards)}}
