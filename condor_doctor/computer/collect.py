"""Zips this computer's logs, configuration, check results and the pool's reply, one folder a host.

Secrets stay behind.
"""

import io
import re
import time
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from condor_doctor.common.errors import InputError
from condor_doctor.common.files import open_shared, replacing
from condor_doctor.common.progress import Progress
from condor_doctor.common.text import DEFAULT, decode_editable
from condor_doctor.computer import asking
from condor_doctor.computer.check import check_computer
from condor_doctor.computer.fetching import TIME_LIMIT, Fetcher, Refused
from condor_doctor.computer.jobfiles import job_files
from condor_doctor.computer.report import FILE_NAME, reason
from condor_doctor.computer.site import Site
from condor_doctor.config.syntax import list_items
from condor_doctor.intake.nature import kind_by_name
from condor_doctor.intake.source import SETTINGS, Skipped
from condor_doctor.pool.addresses import short_name
from condor_doctor.ruleset.files import Files
from condor_doctor.ruleset.wording import linear_regex
from condor_doctor.secrets import masked_blocks, rewritten

LONGEST = 64 << 20  # bytes of one log; of a longer one, the end
_BLOCK = 1 << 20
_ABSENT = b"# This optional file does not exist on the machine. Condor Doctor wrote this line in its place.\n"


@dataclass
class Collection:
    files: list[str] = field(default_factory=list)  # the names in the zip
    left_out: list[Skipped] = field(default_factory=list)  # files of this computer
    hosts: dict[str, str | None] = field(default_factory=dict)  # each named host, with what went wrong there
    failed: list[str] = field(default_factory=list)  # a sentence for each tool that failed when the pool was asked

    def remarks(self) -> list[str]:
        hosts = [f"{host}: {trouble or 'Fetched.'}" for host, trouble in self.hosts.items()]
        failed = [f"{sentence} The zip says so, which is evidence too." for sentence in self.failed]
        return hosts + failed + [f"Left out {item.file}: {item.reason}." for item in self.left_out]


def suggested_name(host: str) -> str:
    return f"condor-{short_name(host)}-{time.strftime('%Y%m%d-%H%M%S')}.zip"


def collect(
    site: Site,
    target: Path,
    files: Files,
    progress: Progress,
    hosts: Sequence[str] = (),
    time_limit: float | None = None,
    *,
    ask_pool: bool = False,
) -> Collection:
    """`hosts` are asked for their logs too. `time_limit` is for each host and tool. If this raises, no zip is left."""
    if site.configuration is None:
        raise InputError(site.missing)
    if not target.parent.is_dir() or target.is_dir():
        raise InputError(f"{target}: " + ("it is a folder" if target.is_dir() else "its folder does not exist"))
    hosts = list(dict.fromkeys(hosts))
    fetcher = Fetcher(site, files, hosts) if hosts else None
    found = Collection()
    here = short_name(site.name)
    part = 1 / (1 + len(hosts))
    with replacing(target) as stream, zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:

        def store(name: str, data: bytes, tick: Callable[[], None], modified: float | None = None) -> None:
            while name in found.files:
                name += ".2"
            info = zipfile.ZipInfo(name, max(time.localtime(modified)[:6], (1980, 1, 1, 0, 0, 0)))
            info.compress_type = zipfile.ZIP_DEFLATED
            info.external_attr = 0o644 << 16
            with archive.open(info, "w") as member:
                for block in _masked(data):
                    tick()
                    member.write(block)
            found.files.append(name)

        report = check_computer(site, lambda share, doing: progress(share * part * 0.2, doing))
        store(f"{here}/{FILE_NAME}", report.text().encode(), lambda: None)
        paths = list(_local_files(site, files, found.left_out))
        for done, (name, path) in enumerate(paths):
            tick = partial(progress, part * (0.2 + 0.7 * done / len(paths)), f"Copying {path.name}")
            try:
                data, status = _end_of(path), path.stat()
            except OSError as error:
                found.left_out.append(Skipped(str(path), f"cannot be read: {reason(error)}"))
                continue
            if status.st_size > LONGEST:
                found.left_out.append(Skipped(str(path), f"all but its last {LONGEST >> 20} MB"))
            store(f"{here}/{name}", data, tick, status.st_mtime)
        for path in _absent_local_files(site):
            store(f"{here}/{_config_name(path, site, files)}", _ABSENT, lambda: None)
        if ask_pool:
            reply = asking.ask_pool(site, lambda _, doing: progress(part * 0.9, doing), time_limit or asking.TIME_LIMIT)
            found.failed = [fact.sentence for fact in reply.failed]
            tick = partial(progress, part * 0.95, "Copying the files of troubled jobs")
            for name, data in reply.files(here).items():
                store(f"{here}/{name}", data, tick)
            if asking.has_queue(site):
                for item in job_files(reply, files, _secret_test(site, files), tick):
                    if isinstance(item, Skipped):
                        found.left_out.append(item)
                    else:
                        store(f"{here}/{item.name}", item.data, tick, item.modified)
        for done, host in enumerate(hosts, 1):
            found.hosts[host], tick = None, partial(progress, part * done, f"Fetching the logs of {host}")
            try:
                if fetcher:
                    for name, data in fetcher.logs(host, time_limit or TIME_LIMIT, tick):
                        if (name := f"{short_name(host)}/log/{name}") not in found.files:
                            store(name, data, tick)
            except Refused as why:
                found.hosts[host] = str(why)
        progress(1, "Done")
    return found


def _masked(data: bytes) -> Iterable[bytes]:
    """Small and UTF-16 files keep their encoding, which can be the fault. Large logs go the fast way."""
    if len(data) < _BLOCK or decode_editable(data[:4]).encoding != DEFAULT:
        return [rewritten(data)]
    return masked_blocks(io.BytesIO(data), len(data))


def _end_of(path: Path) -> bytes:
    with open_shared(path) as stream:
        if (surplus := stream.seek(0, 2) - LONGEST) > 0:
            stream.seek(surplus)
            return stream.read().partition(b"\n")[2]
        stream.seek(0)
        return stream.read()


def _local_files(site: Site, files: Files, left_out: list[Skipped]) -> Iterator[tuple[str, Path]]:
    """Each file, with its name in the host's folder."""
    assert site.configuration
    settings = [setting.name for setting in site.configuration.settings()]
    is_secret = _secret_test(site, files)
    candidates = [(_config_name(path, site, files), path) for path in map(Path, site.configuration.files)]
    logs = [Path(value) for name in settings if name.upper().endswith("_LOG") and (value := site.optional(name))]
    try:
        logs += sorted(site.log_folder.iterdir()) if site.log_folder else []
    except OSError as error:
        left_out.append(Skipped(str(site.log_folder), f"cannot be listed: {reason(error)}"))
    for path in dict.fromkeys(logs):
        kind = kind_by_name(path.name, files)
        is_log = (kind and kind.id not in SETTINGS) or re.search(r"Log(\.\w+)*$", path.name)
        if is_log and not re.search(files.not_logs, path.as_posix(), re.IGNORECASE):
            if path.is_symlink():
                left_out.append(Skipped(str(path), "a link, which is not followed"))
            else:
                candidates.append((f"log/{path.name}", path))
    for name, path in candidates:
        if is_secret(path):
            left_out.append(Skipped(str(path), "may hold a key or password"))
        elif _is_file(path):
            yield name, path


def _secret_test(site: Site, files: Files) -> Callable[[Path], bool]:
    """Tells the files that may hold a key or password: by their names, or since a setting says so."""
    settings = [setting.name for setting in site.configuration.settings()] if site.configuration else []
    named = [*files.secret_by_default, *filter(linear_regex(files.secret_settings).fullmatch, settings)]
    secrets = [Path(value).resolve() for name in named if (value := site.optional(name))]

    def is_secret(path: Path) -> bool:
        real = path.resolve()
        forbidden = any(re.search(files.never_read, each.as_posix(), re.IGNORECASE) for each in (path, real))
        return forbidden or any(real.is_relative_to(secret) for secret in secrets)

    return is_secret


def _absent_local_files(site: Site) -> list[Path]:
    """Optional files that are not there. Elsewhere they would seem forgotten, and put every default in doubt."""
    optional = site.optional("REQUIRE_LOCAL_CONFIG_FILE").lower() == "false"
    if not (optional and site.configuration and site.configuration.complete):
        return []
    return [path for path in map(Path, list_items(site.optional("LOCAL_CONFIG_FILE"))) if not path.exists()]


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return True  # reading it will say what is wrong


def _config_name(path: Path, site: Site, files: Files) -> str:
    """As much of its path as cannot be taken for a host's name, so that the files still find each other."""
    drop_ins = [Path(folder) for folder in list_items(site.optional("LOCAL_CONFIG_DIR"))]
    folders: list[str] = []
    for name in reversed(path.resolve().parent.parts[1:] if ".." in path.parts else path.parent.parts[1:]):
        if not re.match(files.plain_folders, name, re.IGNORECASE):
            break
        folders.insert(0, name)
    return "/".join([*(folders or (["config.d"] if path.parent in drop_ins else [])), path.name])
