"""Turns what is dropped or pasted into inputs."""

from PySide6.QtCore import QMimeData

from condor_doctor.app.model import Input, Pasted


def inputs_from(data: QMimeData | None) -> list[Input]:
    """Files if there are any, else text. A web address is never fetched."""
    if data is None:
        return []
    if paths := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
        return list(paths)
    return [Pasted(data.text())] if data.text().strip() else []
