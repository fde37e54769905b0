"""One line, with its event and fields."""

from typing import TYPE_CHECKING, Any

from condor_doctor.ruleset.events import Event

if TYPE_CHECKING:
    from condor_doctor.pool.host import Host
    from condor_doctor.pool.log import Log


class Hit:
    """An event on a line, or a fact, which may have no line."""

    __slots__ = ("_fields", "event", "host", "log", "position", "row", "time")

    def __init__(
        self,
        log: "Log | None",
        row: int = 0,
        event: Event | None = None,
        position: int | None = None,
        *,
        fields: dict[str, Any] | None = None,
        host: "Host | None" = None,
    ) -> None:
        self.log, self.row, self.event, self.position, self._fields = log, row, event, position, fields
        self.host: Host | None = host or getattr(log, "host", None)
        self.time: int | None = None if log is None or log.times is None else log.times.item(row)

    def __repr__(self) -> str:
        return f"<Hit {self.event.id if self.event else self.fields} {self.log}:{self.row + 1}>"

    @property
    def fields(self) -> dict[str, Any]:
        if self._fields is None:
            if self.log is None or self.position is None:
                return {}
            known = self.log.indexed.fields
            if self.position not in known:
                wording = int(self.log.index.event_wordings[self.position])
                known[self.position] = self.log.matcher.fields(wording, self.log.header(self.row).message)
            self._fields = known[self.position]
        return self._fields

    @property
    def place(self) -> tuple[int, int] | None:
        """The source id and row."""
        return None if self.log is None else (self.log.source.id, self.row)
