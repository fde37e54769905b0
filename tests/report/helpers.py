import base64
import json
import zipfile

KEY = "5be1047fa9c2d8e3706b41f5a2c9d03e8f7a6b14"
CLAIM = f"<10.1.2.4:9618>#1709546400#18#{KEY}"


def members(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def everything_in(path):
    """Names and text, with the configuration that the manifest holds in base64."""
    found = members(path)
    manifest = json.loads(found["investigation.json"])
    packed = [base64.b64decode(source.pop("original") or "") for source in manifest["sources"]]
    found["investigation.json"] = json.dumps(manifest, ensure_ascii=False)
    return "\n".join([*found, *found.values(), *(data.replace(b"\0", b"").decode("latin-1") for data in packed)])
