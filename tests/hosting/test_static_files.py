import pytest
from django.templatetags.static import static

from config import static_files


@pytest.fixture
def sheet(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]
    (tmp_path / "sheet.css").write_text("a {}")
    yield tmp_path / "sheet.css"
    static_files._version.cache_clear()


def test_a_file_is_kept_for_good_at_the_address_that_pages_give(client, sheet):
    assert "immutable" in client.get(static("sheet.css"))["Cache-Control"]


def test_after_an_upgrade_a_changed_file_has_a_new_address(client, sheet):
    old = static("sheet.css")
    sheet.write_text("b {}")
    static_files._version.cache_clear()
    assert static("sheet.css") != old
    assert client.get(old)["Cache-Control"] == "no-cache"


def test_with_no_version_a_browser_has_to_ask_again(client, sheet):
    response = client.get("/static/sheet.css")
    assert response["Cache-Control"] == "no-cache"
    assert client.get("/static/sheet.css", HTTP_IF_NONE_MATCH=response["ETag"]).status_code == 304
