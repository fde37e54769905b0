"""The project's incidents, written into mails of many shapes, give what their clean files give."""

import os
import random
from collections import Counter

import pytest

from condor_doctor import Investigation, Pasted
from tests.intake.disguises import is_log, zipped
from tests.intake.mails import mail
from tests.samples import example_files

SEEDS = int(os.environ.get("MAILS", "150"))
# The machines of each incident, and the least that a mail must say of them. The last has two submit machines.
INCIDENTS = {
    "restart-loop": ({"lab-pc3": "execute"}, ["host", "role", "nothing"]),
    "own-address": ({"hub": "submit", "studio2": "execute"}, ["host", "role", "nothing"]),
    "starter-dies": ({"desk18": "execute"}, ["host", "role", "nothing"]),
    "lost-connection": ({"office1": "submit", "render7": "execute"}, ["host", "role", "nothing"]),
    "vanishing-schedds": ({"manager": "central-manager", "submit-a": "submit", "submit-b": "submit"}, ["host"]),
}


def logs_of(incident):
    """With a digit in each machine's name, as a heading in an unknown language needs."""
    files = {path: data for path, data in sorted(example_files(incident).items()) if is_log(path)}
    roles = INCIDENTS[incident][0]
    return [
        (host if host[-1].isdigit() else f"{host}1", roles[host], name, data.decode())
        for path, data in files.items()
        for host, _, name in [path.partition("/")]
    ]


def seen(rules, given):
    with Investigation(rules) as investigation:
        investigation.add([given])
        pool = investigation.state.pool
        lanes = {host.name: Counter() for host in pool.hosts}
        for log in pool.logs:
            lanes[log.host.name].update(
                (log.kind.id, hit.event.id, None if log.times is None else log.header(hit.row).time or "follows")
                for row in range(len(log))
                for hit in log.hits_at(row)
            )
            lanes[log.host.name][log.kind.id, "stamped lines"] += log.index.stamped
        return [finding.cause for finding in investigation.diagnosis.findings], lanes


@pytest.fixture(scope="module")
def clean(rules):
    files = {name: {f"{host}/{file}": text for host, _, file, text in logs_of(name)} for name in INCIDENTS}
    return {name: seen(rules, Pasted(zipped(own), "logs.zip")) for name, own in files.items()}


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_mail_gives_the_findings_lanes_and_machines_of_the_clean_files(rules, clean, seed):
    rng, incident = random.Random(seed), list(INCIDENTS)[seed % len(INCIDENTS)]
    naming, logs = rng.choice(INCIDENTS[incident][1]), logs_of(incident)
    text = mail(rng.sample(logs, len(logs)), rng, naming)
    (causes, lanes), (clean_causes, clean_lanes) = seen(rules, Pasted(text)), clean[incident]
    assert sorted(map(sorted_items, lanes.values())) == sorted(map(sorted_items, clean_lanes.values())), text
    assert (causes[0], set(causes)) == (clean_causes[0], set(clean_causes)), text
    assert naming != "host" or set(lanes) == set(clean_lanes)


def sorted_items(lane):
    return sorted(map(str, lane.items()))
