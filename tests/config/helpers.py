from condor_doctor.config import ConfigFile, read_collected

ROOT = """\
RELEASE_DIR = /usr
LOCAL_DIR = /var
LOCAL_CONFIG_FILE = /etc/condor/condor_config.local
LOCAL_CONFIG_DIR = /usr/share/condor/config.d, /etc/condor/config.d
"""


def dropped(files, **host):
    encoded = [ConfigFile(name, text if isinstance(text, bytes) else text.encode()) for name, text in files.items()]
    return read_collected(encoded, **host)


def whole(local, site="UPDATE_INTERVAL = 60\n", **host):
    """A host with nothing missing, whose condor_config.local is the text given."""
    return dropped({"condor_config": ROOT, "config.d/10-site": site, "condor_config.local": local}, **host)


def kinds(configuration):
    return [problem.kind for problem in configuration.problems]
