"""A change of a machine, in words."""

from condor_doctor.logs.header import to_datetime
from condor_doctor.records.changes import MachineChange
from condor_doctor.secrets import mask_secrets

_LONGEST_VALUE = 120


def what_happened(change: MachineChange) -> str:
    """A sentence without its time and full stop, such as "The configuration of node2 was reloaded"."""
    host = change.host.name if change.host.known else "the machine"
    was, value = quoted(change.was), quoted(change.value)
    match change.kind:
        case "restart":
            return f"HTCondor was restarted on {host}"
        case "reconfiguration":
            return f"The configuration of {host} was reloaded"
        case "upgrade":
            return f"HTCondor on {host} went from version {was} to {value}"
        case "new-address":
            return f"The address of {host} changed from {was} to {value}"
        case "new-source" if was and value:
            return f"HTCondor on {host} began to read {value} in place of {was}"
        case "new-source":
            return f"HTCondor on {host} {f'began to read {value}' if value else f'stopped reading {was}'}"
        case "file":
            return f"The file {quoted(change.name)} on {host} was saved"
    if not value:
        return f"{change.name} = {was} was removed on {host}"
    return f"{change.name} on {host} was {f'changed from {was}' if was else 'set'} to {value}"


def quoted(value: str | None) -> str:
    text = mask_secrets(value or "")
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}…"


def at(time: int, beside: int = 0) -> str:
    """With its day, if that is not the day of the time `beside` it."""
    moment = to_datetime(time)
    other_day = beside and to_datetime(beside).date() != moment.date()
    return f"on {moment.day} {moment:%b} at {moment:%H:%M:%S}" if other_day else f"at {moment:%H:%M:%S}"
