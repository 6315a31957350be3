from pathlib import Path

MADE_UP_PACK = Path(__file__).parent / "made_up_pack"

PARIS = "packs/paris"
TANKS = f"{PARIS}/units/04-german-tanks.yaml"
INFANTRY = f"{PARIS}/units/01-german-infantry.yaml"
SELECTORS = f"{PARIS}/selectors/1-german.yaml"
PALAIS = f"{PARIS}/scenarios/grand-palais.yaml"
SIDES = f"{PARIS}/sides.yaml"
WEAPONS = "core/weapons.yaml"


class FixtureFolder:
    def __init__(self, path):
        self.path = path

    def change(self, name, old, new):
        text = (self.path / name).read_text(encoding="utf-8")
        assert old in text
        self.write(name, text.replace(old, new, 1))

    def write(self, name, text):
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).write_text(text, encoding="utf-8")

    def remove(self, name):
        (self.path / name).unlink()
