from condor_doctor.diagnosis.findings import Change
from condor_doctor.fixing.applying import apply
from condor_doctor.fixing.plan import make_plan
from condor_doctor.fixing.sites import site_at
from tests.samples import banner, stamped

LOCAL = "condor_config.local"
STOCK = "RELEASE_DIR = /usr\nLOCAL_CONFIG_DIR = /nowhere/config.d\nLOCAL_CONFIG_FILE = /nowhere/condor_config.local\n"


def planned(root, **values):
    return make_plan(site_at(root), [Change("set", name, value) for name, value in values.items()])


def edit(root, **values):
    return apply(planned(root, **values), "An edit").entry


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def denial(user="condor@example.org", peer="192.0.2.31", level="ADVERTISE_STARTD", at="10:01:00"):
    return stamped(
        f"PERMISSION DENIED to {user} from host {peer} for command 0 (UPDATE_STARTD_AD), access level {level}: "
        f"reason: {level} authorization policy contains no matching ALLOW entry for this request; identifiers used "
        f"for this host: {peer},node2.example.org, hostname size = 1, original ip address = {peer}",
        at=at,
    )


def refusing_hub(*denials, config="ALLOW_DAEMON = 192.0.2.0/28\n"):
    return {"hub/CollectorLog": banner("collector") + "".join(denials or [denial()]), f"hub/{LOCAL}": config}
