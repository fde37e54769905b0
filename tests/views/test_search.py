import random
import re

import pytest

from condor_doctor.logs.index import LogIndex, scan_block
from condor_doctor.views import search

WORDS = ["Error", "ERRNO", "errno = 28", "[job]", "{job}", "@", "`", "a", "aa", "12.0", "", "\t", "x" * 40]


@pytest.mark.parametrize(
    ("text", "regex"),
    [(text, False) for text in ("error", "ERRNO = 2", "[JOB]", "@", "A", "aa a", "y" * 900, "É")]
    + [
        (text, True)
        for text in (r"errno = \d+", "^a+ ", r"\d$", r"error\s+a", "^$", "x*", "^a?", "caf. ", r"\b12\.0\b")
    ],
)
@pytest.mark.parametrize("start", [0, 77])
def test_a_search_in_parts_finds_what_reading_each_line_does(tmp_path, monkeypatch, text, regex, start):
    chance = random.Random(8)
    lines = [" ".join(chance.choices(WORDS, k=chance.randrange(4))) for _ in range(600)]
    lines[::50] = ["café au lait"] * 12
    (path := tmp_path / "text").write_bytes(data := "".join(f"{line}\n" for line in lines).encode())
    monkeypatch.setattr(search, "_BLOCK", 200)
    monkeypatch.setattr(search, "_PART", 1500)
    monkeypatch.setattr(search, "_MOST_CANDIDATES", 4 if regex else 80)
    index = LogIndex(path).extended(scan_block(data, None)).since(start)
    fits = re.compile(text if regex else re.escape(text), re.IGNORECASE).search
    found = search.Search(text, regex=regex).rows(index)
    assert found.tolist() == [row for row, line in enumerate(lines[start:]) if fits(line)]
