"""The ways in which admins send files. Each takes {path: bytes} and a random generator, and gives the same."""

import gzip
import html
import io
import json
import re
import struct
import tarfile
import textwrap
import zipfile
import zlib
from email.message import EmailMessage

import inflate64
import py7zr

_SETTINGS = re.compile(r"config|\.(sub|conf)$")
_STAMPED = re.compile(r"\d\d?/\d\d?(/\d\d)? \d\d:")
_OPENING = [
    "Hi all,",
    "",
    'At first I thought it was "No space left on device", as we had in spring, but the disks are fine. A colleague '
    "says it looks like ERROR: Failed to connect to local queue manager, which I have not seen anywhere.",
    "",
]
_CLOSING = ["", "Could it be \"Could not locate valid credential for user 'bob@LAB'\"?", "", "Thanks,", "Robin"]


def is_log(path):
    return not _SETTINGS.search(path)


def lines_of(data):
    return data.decode(errors="replace").replace("\r\n", "\n").removesuffix("\n").split("\n")


def text_of(lines):
    return "".join(f"{line}\n" for line in lines).encode()


def each_log(change):
    """Configuration stays as it is: its bytes are evidence."""
    return lambda files, rng: {path: change(data, rng) if is_log(path) else data for path, data in files.items()}


def each_line(change):
    return each_log(lambda data, rng: text_of(new for line in lines_of(data) for new in change(line)))


def prefixed(prefix):
    def change(files, rng):
        changed = dict(files)
        for path, data in files.items():
            host, _, name = path.rpartition("/")
            if is_log(path) and _STAMPED.match(lines_of(data)[0]):
                lines = enumerate(lines_of(data), 1)
                changed[path] = text_of(prefix(host or "node1", name, n, line) for n, line in lines)
        return changed

    return change


def wrap(line, width=72, **options):
    options = {"break_long_words": False, "break_on_hyphens": False, "expand_tabs": False} | options
    return textwrap.wrap(line, width, replace_whitespace=False, **options) or [""]


def _gathered(present):
    """All the logs in one text, each shown by `present(host, name, lines)`."""

    def change(files, rng):
        lines = []
        for path in sorted(filter(is_log, files), key=lambda path: ("/" not in path, path)):
            host, _, name = path.rpartition("/")
            shown = lines_of(files[path])
            lines += ["", *shown] if name == "pasted.txt" else present(host, name, shown, rng)
        return {path: data for path, data in files.items() if not is_log(path)} | {"note.txt": text_of(lines)}

    return change


def _headed(host, name, lines, rng):
    forms = [
        "from {name} on {host}:",
        "Here is the {name} from {host}:",
        "--- {name} ({host}) ---",
        "{name} on {host}:",
    ]
    heading = (rng.choice(forms) if host else "from {name}:").format(name=name, host=host)
    return ["", heading, *[""] * rng.randrange(2), *lines]


def _mail(files, rng):
    files = _gathered(_headed)(files, rng)
    return files | {"note.txt": text_of([*_OPENING, *lines_of(files["note.txt"]), *_CLOSING])}


def _thread(files, rng):
    files = _mail(files, rng)
    first = lines_of(files["note.txt"])
    reply = [
        "",
        "On Monday, Robin wrote:",
        *(f"> {line}".rstrip() for line in first),
        "",
        "Did you check for errno 28?",
    ]
    return files | {"note.txt": text_of(first + reply)}


def _path(host, name):
    return f"{host}/{name}" if host else name


def _masked(data, rng):
    return re.sub(rb"\b(?:10|192)\.\d+\.(\d+\.\d+)\b", rb"xxx.xxx.\1", data)


def _power_cut(data, rng):
    at = data.find(b"\n", rng.randrange(len(data) + 1)) + 1
    return data[:at] + bytes(5000) + data[at:]


PREFIXES = {
    "journalctl": prefixed(lambda host, name, n, line: f"Mar 04 09:00:00 {host} htcondor[812]: {line}"),
    "docker": prefixed(lambda host, name, n, line: f"2024-03-04T09:00:00.{n:09}Z {line}"),
    "kubernetes": prefixed(lambda host, name, n, line: f"2024-03-04T09:00:00.{n:09}Z stdout F {line}"),
    "compose": prefixed(lambda host, name, n, line: f"{host}  | {line}"),
    "docker json": prefixed(
        lambda host, name, n, line: json.dumps({"log": f"{line}\n", "stream": "stdout"}, separators=",:")
    ),
    "cat -n": prefixed(lambda host, name, n, line: f"{n:6}\t{line}"),
}
GATHERINGS = {
    "mail": _mail,
    "thread": _thread,
    "tail": _gathered(lambda host, name, lines, rng: [f"==> {_path(host, name)} <==", *lines, ""]),
    "grep": _gathered(
        lambda host, name, lines, rng: [f"{_path(host, name)}:{n}:{line}" for n, line in enumerate(lines, 1)]
    ),
    "shell": _gathered(lambda host, name, lines, rng: [f"[root@{host or 'localhost'} ~]# cat {name}", *lines]),
    "markdown": _gathered(lambda host, name, lines, rng: [f"**{_path(host, name)}**", "```text", *lines, "```", ""]),
}
WRAPPINGS = {
    "wrapped": each_line(wrap),
    "wrapped in words": each_line(lambda line: wrap(line, 76, break_long_words=True, break_on_hyphens=True)),
    "console": each_line(lambda line: [line[at : at + 80] for at in range(0, len(line) or 1, 80)]),
}
MANGLINGS = {
    "double spaced": each_line(lambda line: [line, ""]),
    "quoted": each_line(lambda line: [f"> > {line}"]),
    "no-break spaces": each_line(lambda line: [line.replace(" ", "\xa0")]),
    "entities": each_line(lambda line: [html.escape(line)]),
}
MASKINGS = {"masked": each_log(_masked)}
DAMAGES = {
    "power cut": each_log(_power_cut),
    "cut first line": each_log(lambda data, rng: b"ds left\n" + data),
}
ENCODINGS = {
    "crlf": each_log(lambda data, rng: text_of(lines_of(data)).replace(b"\n", b"\r\n")),
    "bom": each_log(lambda data, rng: b"\xef\xbb\xbf" + data),
    "utf-16": each_log(lambda data, rng: "\r\n".join([*lines_of(data), ""]).encode("utf-16")),
    "code page": each_log(lambda data, rng: data.decode(errors="replace").encode("cp1252", "replace")),
}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for path, data in files.items():
            archive.writestr(zipfile.ZipInfo(path, (2024, 3, 4, 12, 0, 0)), data, method)
    return buffer.getvalue()


def explorer_zip(files):
    """With Deflate64 and backslashes, neither of which `zipfile` writes."""
    body = listing = b""
    for path, data in files.items():
        deflater, name = inflate64.Deflater(), path.replace("/", "\\").encode()
        packed = deflater.deflate(data) + deflater.flush()
        fields = struct.pack("<5H3L2H", 21, 0, 9, 0, 0x5864, zlib.crc32(data), len(packed), len(data), len(name), 0)
        listing += b"PK\x01\x02\x15\x00" + fields + struct.pack("<3H2L", 0, 0, 0, 0, len(body)) + name
        body += b"PK\x03\x04" + fields + name + packed
    end = struct.pack("<4H2LH", 0, 0, len(files), len(files), len(listing), len(body), 0)
    return body + listing + b"PK\x05\x06" + end


def mac_zip(files):
    litter = {"__MACOSX/" + re.sub(r"([^/]+)$", r"._\1", path): b"\0\x05\x16\x07Mac OS X" for path in files}
    return zipped(files | litter | {".DS_Store": b"\0\0\0\x01Bud1"})


def tarred(files, compression=""):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{compression}") as archive:
        for path, data in files.items():
            info = tarfile.TarInfo(f"./{path}")
            info.size = len(data)
            archive.addfile(info, io.BytesIO(data))
    return buffer.getvalue()


def seven_zipped(files, **options):
    buffer = io.BytesIO()
    with py7zr.SevenZipFile(buffer, "w", **options) as archive:
        for path, data in files.items():
            archive.writestr(data, path)
    return buffer.getvalue()


def mailed(attachments, body="Hi,\n\nmy logs are attached.\n", **options):
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = "robin@example.org", "help@example.org", "The pool"
    message.set_content(body, **options)
    for name, data in attachments.items():
        message.add_attachment(data, "application", "octet-stream", filename=name)
    return message.as_bytes()


def _per_host(files):
    hosts = {path.partition("/")[0] for path in files if "/" in path}
    inner = {
        f"{host}.tar.gz": tarred(
            {p.partition("/")[2]: data for p, data in files.items() if p.startswith(f"{host}/")}, "gz"
        )
        for host in sorted(hosts)
    }
    return zipped(inner | {path: data for path, data in files.items() if "/" not in path})


def _gzipped(files):
    return zipped({p + ".gz" * is_log(p): gzip.compress(data) if is_log(p) else data for p, data in files.items()})


CONTAINERS = {
    "plain.zip": zipped,
    "explorer.zip": explorer_zip,
    "mac.zip": mac_zip,
    "logs.tar": tarred,
    "logs.tgz": lambda files: tarred(files, "gz"),
    "logs.tar.bz2": lambda files: tarred(files, "bz2"),
    "logs.tar.xz": lambda files: tarred(files, "xz"),
    "logs.7z": seven_zipped,
    "per-host.zip": _per_host,
    "gzipped.zip": _gzipped,
    "mail.eml": lambda files: mailed({"logs.zip": zipped(files)}),
}
DISGUISES = PREFIXES | GATHERINGS | WRAPPINGS | MANGLINGS | MASKINGS | DAMAGES | ENCODINGS


def combination(rng):
    """Names of disguises, in the order in which they befall a text."""
    names = [rng.choice(list(rng.choice([PREFIXES, GATHERINGS, GATHERINGS])))]
    names += rng.sample(["wrapped", "wrapped in words"], rng.randrange(2))
    names += [name for name in MANGLINGS if rng.random() < 0.4]
    return [*names, rng.choice(list(ENCODINGS))]


def disguised(files, names, rng):
    for name in names:
        files = DISGUISES[name](files, rng)
    return files
