"""Makes many games, in families with variants, as files for the data folder or as an installed package."""

from tables import ROOT

FAMILIES = 30


def write_games(folder, count):
    """Every third is a variant. The others are whole files, like our own. Gives their names."""
    folder.mkdir(parents=True, exist_ok=True)
    classics = ROOT / "rulesets" / "cardcore_classics"
    texts = [(classics / f"{name}.yaml").read_text("utf-8") for name in ("klondike", "freecell", "golf", "pyramid")]
    labels = ("title:", "family:", "menu_order:")
    bodies = ["".join(line for line in text.splitlines(True) if not line.startswith(labels)) for text in texts]
    for number in range(count):
        text, family = f"title: {{en: Patience {number}, ru: Пасьянс {number}}}\n", number // 3 % FAMILIES
        if number % 3 == 2:
            text += f"extends: patience-{number - 1}\n"
        else:
            text += f"family: {{en: Family {family}, ru: Семейство {family}}}\n{bodies[number % len(bodies)]}"
        (folder / f"patience-{number}.yaml").write_text(text, "utf-8")
    return [f"patience-{number}" for number in range(count)]


def install_games(site, count):
    """As pip would, in a folder that is to go on PYTHONPATH."""
    names = write_games(site / "many_patiences", count)
    (site / "many_patiences" / "__init__.py").write_text("")
    info = site / "many_patiences-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: many-patiences\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[cardcore.rulesets]\n" + "".join(f"{n} = many_patiences\n" for n in names))
