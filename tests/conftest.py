import pytest

from armies.catalogue import current_rulebook
from armies.models import Edition
from scenarios.loading import load_catalogue
from tests.plugin import uses_database


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """pytest-django makes a test database only if some test asks for one."""
    for item in items:
        if "rulebook" in item.fixturenames and not item.get_closest_marker("django_db"):
            item.add_marker(pytest.mark.django_db)
        if item.path.parent.name == "fuzz":
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        load_catalogue()


@pytest.fixture(scope="session")
def rulebook(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        load_catalogue()
        return current_rulebook()


@pytest.fixture(autouse=True)
def _catalogue_after_a_flush(request):
    """A transactional test ends by emptying every table, the catalogue's too."""
    if uses_database(request.node):
        request.getfixturevalue("db")
        if not Edition.objects.exists():
            load_catalogue()
