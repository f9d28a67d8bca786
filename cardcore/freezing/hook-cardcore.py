"""The general rules are found by name."""

import pkgutil

import cardcore.rules

hiddenimports = [module.name for module in pkgutil.iter_modules(cardcore.rules.__path__, "cardcore.rules.")]
