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


def test_a_range_is_the_files_own_bytes_and_only_the_whole_is_compressed(client, sheet):
    sheet.write_text("a {}\n" * 500)
    part = client.get("/static/sheet.css", HTTP_RANGE="bytes=5-1004", HTTP_ACCEPT_ENCODING="gzip")
    assert (part.status_code, part["Content-Range"]) == (206, "bytes 5-1004/2500")
    assert part.getvalue() == sheet.read_bytes()[5:1005]
    whole = client.get("/static/sheet.css", HTTP_ACCEPT_ENCODING="gzip")
    assert whole["Content-Encoding"] == "gzip"
