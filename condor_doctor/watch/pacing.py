"""When to diagnose again. A diagnosis costs more the longer the logs are, so it waits unless there is news."""

from condor_doctor.pool.pool import Pool

# How many times as long as the last diagnosis took to wait for the next.
_MORE_OF_THE_SAME = 3
_ROUTINE = 12


class Pacing:
    def __init__(self) -> None:
        self.next = 0.0  # on the monotonic clock
        self._ended = self._took = 0.0
        self._events: set[str] = set()
        self._problems: dict[str, int] = {}
        self._flowing: set[str] = set()  # the problems that grew between the last two diagnoses
        self._edited: set[int] = set()

    def grown(self, pool: Pool) -> None:
        more = self._more(_problems(pool))
        news = more - self._flowing or pool.events.keys() - self._events or _edited(pool) != self._edited
        self.next = self._ended + self._took * (0 if news else _MORE_OF_THE_SAME if more else _ROUTINE)

    def diagnosed(self, pool: Pool, began: float, ended: float) -> None:
        problems = _problems(pool)
        self._ended, self._took, self._flowing = ended, ended - began, self._more(problems)
        self._events, self._problems, self._edited = set(pool.events), problems, _edited(pool)

    def _more(self, problems: dict[str, int]) -> set[str]:
        return {event for event, count in problems.items() if count != self._problems.get(event)}


def _problems(pool: Pool) -> dict[str, int]:
    events = (pool.rules.events[name] for name in pool.events)
    return {event.id: pool.count(event.id) for event in events if event.severity != "info" and not event.harmless}


def _edited(pool: Pool) -> set[int]:
    return {log.source.id for log in pool.logs if log.source.nature != "log"}
