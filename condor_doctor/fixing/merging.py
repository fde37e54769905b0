"""Takes an edit out of a file that has been changed since."""

from difflib import SequenceMatcher

from condor_doctor.config.syntax import Document, parse


def reverted(before: bytes, after: bytes, now: bytes) -> bytes | None:
    """`now` less the step from `before` to `after`. None if a later change touches the same lines."""
    old, ours, theirs = parse(before), parse(after), parse(now)
    moved = {
        block.a + offset: block.b + offset
        for block in _matcher(ours, theirs).get_matching_blocks()
        for offset in range(block.size)
    }
    lines = list(theirs.lines)
    for tag, start, stop, old_start, old_stop in reversed(_matcher(ours, old).get_opcodes()):
        if tag == "equal":
            continue
        if (at := _position(moved, start, stop)) is None:
            return None
        restored = old.lines[old_start:old_stop]
        lines[at : at + stop - start] = (
            restored if theirs.newline == ours.newline else [_bare(line) + theirs.newline for line in restored]
        )
    lines = [line if line.endswith("\n") else line + theirs.newline for line in lines[:-1]] + lines[-1:]
    recoded = before and (old.encoding, old.bom) != (ours.encoding, ours.bom) == (theirs.encoding, theirs.bom)
    merged = (old if recoded else theirs).encode(lines)
    is_kept = theirs.encode() == now and _statements(theirs) - _statements(ours) <= _statements(parse(merged))
    return merged if is_kept else None


def _position(moved: dict[int, int], start: int, stop: int) -> int | None:
    """Where our lines from `start` to before `stop` are now, if they are still together."""
    if start == stop:
        return moved[start - 1] + 1 if start - 1 in moved else moved.get(start, None if start else 0)
    at = moved.get(start)
    return at if at is not None and all(moved.get(row) == at + row - start for row in range(start, stop)) else None


def _bare(line: str) -> str:
    return line.rstrip("\r\n")


def _matcher(one: Document, other: Document) -> SequenceMatcher[str]:
    return SequenceMatcher(None, list(map(_bare, one.lines)), list(map(_bare, other.lines)), autojunk=False)


def _statements(document: Document) -> set[tuple[str, str]]:
    return {(statement.name, statement.value) for statement in document.statements}
