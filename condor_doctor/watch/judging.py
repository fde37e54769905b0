"""A diagnosis on a thread of its own, so that a watch can bring in more lines meanwhile."""

import time
from concurrent.futures import ThreadPoolExecutor, wait

from condor_doctor.diagnosis.analysis import Analysis
from condor_doctor.investigation.investigation import State


class Judging:
    def __init__(self, state: State) -> None:
        self.began = time.monotonic()
        self._state = state
        executor = ThreadPoolExecutor(1)
        self._analysis = executor.submit(Analysis, state.pool, state.history[-1])
        executor.shutdown(wait=False)

    def is_done(self, timeout: float | None = 0) -> bool:
        return bool(wait([self._analysis], timeout).done)

    def result_for(self, state: State) -> Analysis | None:
        """None if the user has answered, or changed what is open, since it began."""
        analysis = self._analysis.result()
        return analysis if state.analysis is self._state.analysis and state.history is self._state.history else None
