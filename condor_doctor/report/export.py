"""Writes a package in the form that a file's ending asks for."""

import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from itertools import islice
from pathlib import Path
from typing import IO

import jinja2

from condor_doctor.common.errors import InputError
from condor_doctor.common.files import replacing
from condor_doctor.common.progress import Progress
from condor_doctor.report.content import PAGE, POST, content_of
from condor_doctor.report.package import REPORTS, Package
from condor_doctor.report.picture import timeline_picture
from condor_doctor.report.pool_picture import pool_svg
from condor_doctor.report.post import markdown, plain_text
from condor_doctor.report.table import event_table
from condor_doctor.views.words import printable


def report_text(package: Package, ending: str, note: str = "") -> str:
    """`ending` is .txt, .md or .html. `note` is the sender's own description."""
    if ending != ".html":
        return (markdown if ending == ".md" else plain_text)(content_of(package, note, POST))
    source = (files("condor_doctor.report") / "page.html.jinja").read_text("utf-8")
    page = jinja2.Environment(autoescape=True, trim_blocks=True, undefined=jinja2.StrictUndefined).from_string(source)
    content = content_of(package, note, PAGE)
    return page.render(content=content, picture=timeline_picture(package.state), pool=pool_svg(package.state))


def preview_text(package: Package, ending: str, note: str) -> str:
    """A post as it is; of the other forms, what is in them."""
    if ending in (".txt", ".md"):
        return report_text(package, ending, note)
    if ending == ".csv":
        return b"".join(islice(event_table(package.state.pool, lambda _: None), 2)).decode("utf-8-sig")
    text = plain_text(content_of(package, note, PAGE))
    if ending == ".html":
        return text
    with zipfile.ZipFile(package.archive) as archive:
        listed = "".join(f"  {printable(name)}\n" for name in [*REPORTS, *archive.namelist()])
    return f"The zip, of about {package.archive.stat().st_size / 1e6 + 0.05:.1f} MB, holds:\n{listed}\n{text}"


@contextmanager
def creating(path: Path) -> Iterator[IO[bytes]]:
    try:
        with replacing(path) as stream:
            yield stream
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}") from None


def export(package: Package, path: Path, note: str, progress: Progress) -> None:
    """If `progress` raises, the file stays as it was."""
    ending = path.suffix.lower()
    with creating(path) as stream:
        if ending == ".csv":
            stream.writelines(event_table(package.state.pool, lambda share: progress(share, "Writing the events")))
        elif ending == ".zip":
            progress(0, "Writing the zip")
            with package.archive.open("rb") as packed:
                shutil.copyfileobj(packed, stream)
            stream.flush()
            with (
                open(stream.fileno(), "r+b", closefd=False) as both_ways,
                zipfile.ZipFile(both_ways, "a", zipfile.ZIP_DEFLATED) as archive,
            ):
                for name in REPORTS:
                    archive.writestr(name, report_text(package, Path(name).suffix, note).encode(errors="replace"))
        else:
            stream.write(report_text(package, ending, note).encode(errors="replace"))
        progress(1, "Done")
