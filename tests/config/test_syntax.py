import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from condor_doctor.config.syntax import parse


def spans(text, **options):
    return [(s.kind, s.name, s.value, s.first, s.last) for s in parse(text.encode(), **options).statements]


def test_statements_know_their_physical_lines():
    text = "# note\nA = 1 \\\n  2\n\nB @=end\n x\n # dropped\n y\n@end\nuse ROLE : Submit\n[ignored]\nC=3"
    assert spans(text) == [
        ("assign", "A", "1 2", 2, 3),
        ("assign", "B", "x\ny", 5, 9),
        ("use", "use", "Submit", 10, 10),
        ("assign", "C", "3", 12, 12),
    ]


def test_a_comment_that_ends_in_a_backslash_took_the_next_line_in_old_versions():
    text = "# off \\\nA = 1\n"
    assert spans(text) == [("assign", "A", "1", 2, 2)]
    assert spans(text, old_comments=True) == []
    assert spans("#opt:oldcomment\n" + text) == []


def test_a_commented_line_is_left_out_of_a_continuation():
    assert spans("A = a, \\\n# b, \\\n c\n") == [("assign", "A", "a, c", 1, 3)]


def test_a_keyword_can_be_a_name():
    assert spans("INCLUDE = /usr/include\nifx = 1\n") == [
        ("assign", "INCLUDE", "/usr/include", 1, 1),
        ("assign", "ifx", "1", 2, 2),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_one_statement_can_be_replaced_and_the_rest_keeps_its_bytes(encoding):
    document = parse("# café\r\nA = 1 \\\r\n 2\r\nB = 3".encode(encoding))
    first = document.statements[0]
    lines = list(document.lines)
    lines[first.first - 1 : first.last] = ["A = 9" + document.newline]
    assert document.encode(lines) == "# café\r\nA = 9\r\nB = 3".encode(encoding)


@settings(derandomize=True, deadline=None)
@given(st.binary().filter(lambda data: not parse(data).encoding.startswith("utf-16")))
def test_any_bytes_come_back_unchanged(data):
    assert parse(data).encode() == data
