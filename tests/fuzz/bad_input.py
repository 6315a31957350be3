"""Input that no form would send, and ways to slip it into input that is otherwise good."""

import copy
import os
import re

from hypothesis import settings, strategies as st

from tests.strategies import json_values, seeded

NUL, SURROGATE, HUGE = "a\0b", "a\ud800b", "9" * 5000
TEXTS = (
    NUL, SURROGATE, HUGE, "", " ", "\n", "\r\n", "\t", "\x1b[2J", "\x85", "\u2028", "\u202e",
    "\ufeff", "\uffff", "İ", "ß", "ﬃ", "é" * 201, "😀", "0", "-1", "1.5", "1,000", "1e400",
    "1e-400", "nan", "inf", "²", "٣", "½", "1_0", str(2**31), str(2**63), "9" * 30, "9" * 400,
    "%", "%s", "{0}", "\\", "'", '"', "<b>", "&#0;", "&#xd800;", "\\u0000", "\\ud800", "=1+1",
    "../", ":", ",", ";", "(", "[", "x", "#", "null",
)  # fmt: skip
NUMBERS = (0, -1, 1.5, 1001, 2**31, 2**63, 10**400, 1e308, float("inf"), float("nan"))

texts = (
    st.sampled_from([NUL, SURROGATE, HUGE])
    | st.sampled_from(TEXTS)
    | st.text(st.characters(), max_size=6)
)
values = texts | st.sampled_from(NUMBERS) | json_values


def fuzzing(examples):
    """The suite repeats the same few examples. FUZZ=50 tries 50 times as many, at random."""
    times = int(os.environ.get("FUZZ") or 0)
    return settings(seeded, max_examples=examples * (times or 1), derandomize=not times)


def encoded(text):
    """A lone surrogate goes as the three bytes that a careless program would write."""
    return str(text).encode(errors="surrogatepass")


@st.composite
def tampered(draw, data):
    """JSON values, with a few of them replaced, removed, repeated or given another key."""
    data = copy.deepcopy(data)
    # Mostly one, since any fault hides what the others would have done.
    for _ in range(draw(st.sampled_from([1, 1, 1, 2, 3]))):
        if not (places := list(places_in(data))):
            break
        holder, key = draw(st.sampled_from(places))
        match draw(st.sampled_from(["reword", "reword", "replace", "remove", "move"])):
            case "replace":
                holder[key] = draw(values)
            case "reword":
                holder[key] = draw(texts)
            case "remove":
                del holder[key]
            case _ if isinstance(holder, dict):
                holder[draw(texts)] = holder.pop(key)
            case _:
                holder.append(copy.deepcopy(holder[key]))
    return data


def places_in(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places_in(data[key])


@st.composite
def mistyped(draw, text):
    """Text, with a few of its words, numbers and marks replaced or added to."""
    pieces = re.findall(r"\d+|[^\W\d]+|.", text, re.DOTALL)
    numbers = [at for at, piece in enumerate(pieces) if piece.isdecimal()]
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.sampled_from(numbers) | st.integers(0, len(pieces) - 1))
        new = draw(texts | st.sampled_from(pieces))
        pieces[at] = draw(st.sampled_from([new, new + pieces[at], pieces[at] + new]))
    return "".join(pieces)


@st.composite
def damaged(draw, raw):
    """Bytes, with a stretch overwritten, cut out or cut off."""
    start = draw(st.integers(0, len(raw)))
    end = start + draw(st.sampled_from([0, 1, 4, 40, len(raw)]))
    return raw[:start] + draw(st.binary(max_size=4)) + raw[end:]
