from email.message import Message
from urllib.parse import unquote

import pytest

from armies.engine.evaluate import evaluate
from armies.roster.formats import FORMATS, attachment
from armies.roster.print_options import PrintOptions

from .forces import legal_zug


@pytest.mark.parametrize(
    ("name", "plain", "full"),
    [
        ("Libération – Cœur", "liberation-coeur.txt", "Libération – Cœur.txt"),
        ("Zug\r\nSet-Cookie: a", "zug-set-cookie-a.txt", "Zug Set-Cookie a.txt"),
        ('Zug "Eins"; x', "zug-eins-x.txt", "Zug Eins ; x.txt"),
        ("../1/2\\3.", "1-2-3.txt", "1 2 3.txt"),
        ("巴黎", "german-force.txt", "巴黎.txt"),
        ("巴" * 200, "german-force.txt", f"{'巴' * 50}.txt"),
        ("", "german-force.txt", "German force.txt"),
        (" ./?\u202e", "german-force.txt", "German force.txt"),
    ],
)
def test_a_download_has_a_name_that_any_system_takes(rulebook, name, plain, full):
    response = attachment(evaluate(rulebook, legal_zug(name=name)), FORMATS["text"], PrintOptions())
    header = Message()
    header["Content-Disposition"] = response["Content-Disposition"]
    assert (header.get_content_disposition(), header.get_filename()) == ("attachment", plain)
    assert unquote(response["Content-Disposition"].partition("UTF-8''")[2]) == full
