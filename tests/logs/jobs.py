"""Logs of two machines that share moments."""

from datetime import datetime, timedelta


def job_ends(jobs, *, ahead=0, first=1, node="node", start=datetime(2024, 5, 20, 10)):
    """A ShadowLog and a StartLog that tell of the same jobs. The node's clock is `ahead` by so many seconds."""
    shadow = startd = ""
    for number in range(jobs):
        when, job = start + timedelta(seconds=97 * number), f"{first + number}.0"
        shadow += f"{when:%m/%d/%y %H:%M:%S} ({job}) (9): Request to run on <192.0.2.7:9618> was ACCEPTED\n"
        startd += f"{when + timedelta(seconds=ahead):%m/%d/%y %H:%M:%S} slot1: Remote job ID is {job}\n"
    return {"submit/ShadowLog": shadow, f"{node}/StartLog": startd}
