"""The general rules are found by name, and some have pictures."""

import pkgutil
from pathlib import Path

import cardcore.rules

hiddenimports = [module.name for module in pkgutil.walk_packages(cardcore.rules.__path__, "cardcore.rules.")]
datas = [(str(Path(cardcore.rules.__file__).parent / "special" / "pictures"), "cardcore/rules/special/pictures")]
