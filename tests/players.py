"""A player with a browser, as far as Django's test client can be one."""

from django.test import Client

from armies.catalogue import current_rulebook
from armies.engine.collection import Collection
from armies.engine.document import read_stored_force
from armies.models import SavedForce
from armies.services import collections, forces, owners
from armies.web.visitors import COOKIE


class Player(Client):
    def __init__(self, **options):
        super().__init__(**options)
        self.owner, self.key = owners.create_owner()
        self.cookies[COOKIE] = self.key

    def save(self, document):
        return forces.create(self.owner, read_stored_force(document))

    def own(self, **collection):
        with collections.locked(self.owner) as saved:
            collections.save(saved, Collection(**collection))

    def open(self, saved):
        return Tab(self, saved)


class Tab:
    """Keeps the state between clicks that static/js/builder.js keeps."""

    def __init__(self, player, saved):
        self.player, self.id, self.url = player, saved.pk, saved.get_absolute_url()
        self.state = {"revision": saved.revision, "edition": current_rulebook().edition}

    def click(self, do=None, **fields):
        posted = {**self.state, **({"do": do} if do else {}), **fields}
        response = self.player.post(f"{self.url}click/", posted)
        if response.status_code in (200, 409, 422):
            screen = response.context["screen"]
            self.state |= {"revision": screen.saved.revision, "shown": screen.page.panel_name}
            self.state["collection"] = screen.collection_key
            self.state["game"] = screen.game_key
        return response

    @property
    def saved(self):
        return SavedForce.objects.get(pk=self.id)

    @property
    def force(self):
        return self.saved.force


class Tool(Client):
    """A program that holds a key, and speaks JSON."""

    def __init__(self, key):
        super().__init__(headers={"Authorization": f"Bearer {key}"})
        self.key = key

    def post(self, path, data="", **options):
        return super().post(path, data, "application/json", **options)

    def put(self, path, data="", **options):
        return super().put(path, data, "application/json", **options)
