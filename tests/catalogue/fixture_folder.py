TANKS = "units/04-german-tanks.yaml"
INFANTRY = "units/01-german-infantry.yaml"
SELECTORS = "selectors/1-german.yaml"
PALAIS = "scenarios/grand-palais.yaml"


class FixtureFolder:
    def __init__(self, path):
        self.path = path

    def change(self, name, old, new):
        text = (self.path / name).read_text(encoding="utf-8")
        assert old in text
        self.write(name, text.replace(old, new, 1))

    def write(self, name, text):
        (self.path / name).write_text(text, encoding="utf-8")

    def remove(self, name):
        (self.path / name).unlink()
