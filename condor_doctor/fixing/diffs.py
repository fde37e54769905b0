"""The diff of an edit as it is shown, with secrets masked."""

from collections.abc import Callable, Iterable

from condor_doctor.config.syntax import parse
from condor_doctor.fixing.plan import FileEdit
from condor_doctor.secrets import mask_secrets


def masked_diff(edits: Iterable[FileEdit], shown_as: Callable[[str], str] = str) -> list[str]:
    """Each file is masked as a whole, since a line that continues a password has no name that tells."""
    lines = []
    for edit in edits:
        masked: dict[str, str] = {}
        for data in (edit.before, edit.after):
            plain = [line.rstrip("\r\n") for line in parse(data or b"").lines]
            pairs = zip(plain, mask_secrets("\n".join(plain)).split("\n"), strict=False)
            masked |= {old: new for old, new in pairs if old != new}
        lines += [line[:1] + masked.get(line[1:], line[1:]) for line in edit.diff(shown_as(edit.name))]
    return lines
