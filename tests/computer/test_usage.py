import numpy as np

from condor_doctor.computer import usage
from condor_doctor.computer.daemons import Daemon


def daemon(name, cpu=0.0, megabytes=10):
    return Daemon(name, 1, "condor", None, cpu, megabytes << 20)


def test_processes_of_one_kind_add_up_and_an_absence_is_a_gap():
    store = usage.Usage()
    store.add(0, [daemon("SHADOW", 2), daemon("SHADOW", 3), daemon("PROCD"), daemon("SHARED_PORT")])
    store.add(2000, [])
    assert store.at(100, 500) == {"SHADOW": (5, 20), "others": (0, 20)} and store.at(5000, 500) == {}
    assert np.isnan(store.curves(0, 2000, 100).values[1]).all()


def test_the_store_is_bounded_and_thinning_keeps_a_spike(monkeypatch):
    monkeypatch.setattr(usage, "KEPT", 240)
    store = usage.Usage()
    for tick in range(1000):
        store.add(tick, [daemon("SCHEDD", 99 * (tick == 901)), daemon(f"EXTRA{tick}")])
    times, values = store.curves(0, 1000, 10)
    assert len(store.names) == usage.MOST_DAEMONS + 1 and len(times) <= 20 and times[0] >= 760
    assert values[:, 0, 0].max() == 99
    store.add(900, [daemon("SCHEDD")])  # the clock is put back
    assert store.curves(0, 1000, 1000).times[-2:].tolist() == [899, 900]
