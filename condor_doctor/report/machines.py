"""The JSON of `condor-doctor machines`. docs/machines.md describes it; keys may be added, never changed."""

from condor_doctor.logs.header import to_datetime
from condor_doctor.report.document import FORMAT, Json
from condor_doctor.secrets import mask_secrets
from condor_doctor.views.machines import MachineView, PoolView


def machines_document(view: PoolView) -> Json:
    return {
        "format": FORMAT,
        "machines": [_machine(one) for one in view.machines],
        "calls": [
            {"from": mask_secrets(link.caller.name), "to": mask_secrets(link.callee.name), "state": link.state}
            for link in view.links
        ],
    }


def _machine(view: MachineView) -> Json:
    machine = view.machine
    return {
        "name": mask_secrets(machine.name),
        "roles": machine.roles,
        "state": machine.state,
        "jobs": {"completed": machine.completed, "failed": machine.failed},
        "version": machine.version,
        "platform": machine.platform,
        "addresses": machine.addresses,
        "daemons": machine.daemons,
        "has_files": bool(machine.host.logs),
        "last_heard": _time(machine.last_heard),
        "presence": [{"state": one.state, "from": _time(one.start), "to": _time(one.end)} for one in machine.stretches],
        "problems": [{"id": one.id, "cause": one.cause, "headline": one.headline} for one in view.problems],
    }


def _time(millis: int | None) -> str | None:
    return to_datetime(millis).isoformat(timespec="seconds") if millis else None
