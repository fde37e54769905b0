"""Ads for tests and the benchmark. The slots are those of a real HTCondor 25 pool, with other names and sizes."""

import random
from pathlib import Path

from condor_doctor.classad.forms import read_ad

_REAL = [read_ad(text, "long") for text in Path(__file__).with_name("real.ads").read_text().strip().split("\n\n")]
JOB, PARTITIONABLE, DYNAMIC = ({ad.names[key]: text for key, text in ad.texts.items()} for ad in _REAL)
NOW = int(PARTITIONABLE["MyCurrentTime"])
ADDED = JOB["Requirements"]  # what condor_submit adds


def written(*ads):
    return "".join("".join(f"{name} = {text}\n" for name, text in ad.items() if text is not None) + "\n" for ad in ads)


def job(cluster=7, process=0, requirements=None, **more):
    own = {"ClusterId": cluster, "ProcId": process, "JobStatus": 1, "RequestMemory": 256, "ServerTime": NOW}
    own |= {
        "QDate": NOW - 30,
        "EnteredCurrentStatus": NOW - 30,
        "GlobalJobId": f'"ap.example.org#{cluster}.{process}#1"',
    }
    own |= {"LastRejMatchReason": None, "Requirements": f"({requirements}) && {ADDED}" if requirements else ADDED}
    return JOB | own | more


def slot(name, cpus=4, memory=8192, used=0, **more):
    """A partitionable one. `used` is the number of cores at work."""
    own = {"Name": f'"slot1@{name}.example.org"', "Machine": f'"{name}.example.org"', "Cpus": cpus - used}
    own |= {"Memory": memory - used * 256, "TotalSlotCpus": cpus, "TotalCpus": cpus}
    return PARTITIONABLE | own | {"TotalSlotMemory": memory, "TotalMemory": memory} | more


def child(name, number=1, **more):
    return DYNAMIC | {"Name": f'"slot1_{number}@{name}.example.org"', "Machine": f'"{name}.example.org"'} | more


POLICIES = [
    "true",
    "true",
    'TARGET.Owner == "alice" || TARGET.Project =?= "urgent"',
    "KeyboardIdle > 15 * 60 && (LoadAvg - CondorLoadAvg) <= 0.3",
    "RequestMemory <= Memory / 2",
    'stringListIMember(Owner, "Alice, carol") && (TARGET.MaxRuntime ?: 0) < 3600',
]
CONDITIONS = [
    'TARGET.Rack == "R1"',
    'Rack =!= "r2"',
    "TARGET.HasMatlab",
    "HasMatlb =?= true",
    "!TARGET.HasMatlab",
    r'regexp("^wn\d*[13]\.", TARGET.Machine)',
    'member(TARGET.Rack, {"r1", "r3"})',
    "TARGET.TotalMemory / TARGET.TotalCpus >= 2048",
    "TARGET.Memory >= 2 * RequestMemory || TARGET.Cpus > 4",
    'stringListMember("https", TARGET.HasFileTransferPluginMethods)',
    "ifThenElse(isUndefined(TARGET.Speed), false, TARGET.Speed > 1.5)",
    'versionGE(split(TARGET.CondorVersion)[1], "25.9")',
    "countMatches(MY.RequireGPUs, TARGET.AvailableGPUs) >= 1",
    "TARGET.Rack > 3",
    "TARGET.Speed",
    'substr(toUpper(TARGET.Name), 0, 6) == "slot1@"',
]


def many_slots(rng: random.Random, count):
    """About half are dynamic."""
    slots = []
    while len(slots) < count:
        name, cpus = f"wn{len(slots)}", rng.choice([2, 4, 8, 32])
        more = {"Rack": f'"r{rng.randint(1, 3)}"', "Start": rng.choice(POLICIES), "KeyboardIdle": rng.randrange(4000)}
        more |= {"HasMatlab": rng.choice(["true", "false", None]), "Speed": rng.choice([0, 1, 2.5, None])}
        more |= {"LoadAvg": round(rng.random() * 0.5, 2), "Disk": rng.randrange(10**5, 10**8)}
        if rng.random() < 0.2:
            more |= {"GPUs": 1, "AvailableGPUs": "{ GPUs_a }", "GPUs_a": f"[ Capability = {rng.choice([6.1, 8.0])} ]"}
        used = rng.randint(0, 2)
        slots.append(slot(name, cpus, cpus * rng.choice([1024, 2048, 4096]), used, **more))
        slots += [child(name, number + 1, **more) for number in range(used)]
    return slots[:count]


def some_job(rng: random.Random, cluster):
    parts = [f"({rng.choice(CONDITIONS)})" for _ in range(rng.randrange(4))]
    more = {"RequestMemory": rng.choice([128, 256, 3000, 20000, 10**6]), "RequestCpus": rng.choice([1, 1, 4, 16])}
    more |= {"RequestDisk": rng.choice([1024, 10**7, "DiskUsage * 2"]), "RequireGPUs": "Capability >= 7"}
    more |= {"Owner": rng.choice(['"alice"', '"bob"']), "Project": rng.choice(['"urgent"', None])}
    return job(cluster, 0, rng.choice([" && ", " || "]).join(parts), **more)
