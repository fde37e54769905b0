"""A made-up computer for the checks to measure. Its folders and configuration are real; no packet leaves it."""

import socket
from types import SimpleNamespace

import psutil

from condor_doctor.computer import check, daemons, network
from condor_doctor.computer.daemons import Daemon
from condor_doctor.computer.site import Site

MASTER_LOG = """\
05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618?alias=desk4.example.org>
"""


class Computer:
    def __init__(self, folder, monkeypatch):
        self.folder, self.root, self.log = folder, folder / "condor_config", folder / "log"
        for name in ("log", "spool", "execute", "config.d", "sbin"):
            (folder / name).mkdir(parents=True)
        self.root.write_text(
            f"LOCAL_DIR = {folder}\nRELEASE_DIR = {folder}\nSBIN = {folder / 'sbin'}\n"
            f"LOCAL_CONFIG_DIR = {folder / 'config.d'}\nCONDOR_HOST = hub.example.org\nDAEMON_LIST = MASTER, SCHEDD\n"
        )
        (self.log / "MasterLog").write_text(MASTER_LOG)
        self.advertise("10.1.0.4")
        self.running = ["MASTER", "SHARED_PORT", "SCHEDD"]
        self.adapters = [
            network.Adapter("lo", "", True, ["127.0.0.1"]),
            network.Adapter("eth0", "", True, ["10.1.0.4"]),
        ]
        self.names = {"desk4.example.org": "10.1.0.4", "hub.example.org": "10.1.0.2"}
        self.listeners = {9618: "condor_shared_port"}  # None for a program that may not be seen
        self.looked_up, self.called, self.answer = [], [], None
        monkeypatch.setenv("CONDOR_CONFIG", str(self.root))
        monkeypatch.setattr(check, "PLATFORM", "Linux")
        monkeypatch.setattr(check, "keep_alive_seconds", lambda: 7200)
        monkeypatch.setattr(check.folders, "_access", lambda *_: ("condor", None))
        monkeypatch.setattr(check.folders.shutil, "disk_usage", lambda _: SimpleNamespace(free=self.free, total=2**36))
        self.free = 2**34
        monkeypatch.setattr(daemons, "running_daemons", self.daemons)
        monkeypatch.setattr(network, "list_adapters", lambda: self.adapters)
        monkeypatch.setattr(network, "_program", lambda port: self.listeners[port])
        monkeypatch.setattr(psutil, "net_connections", self._connections)
        monkeypatch.setattr(socket, "gethostname", lambda: "desk4.example.org")
        monkeypatch.setattr(socket, "getaddrinfo", self._look_up)
        monkeypatch.setattr(socket, "create_connection", self._call)

    @property
    def site(self):
        return Site.find()

    def advertise(self, address):
        (self.log / ".master_address").write_text(f"<{address}:9618?alias=desk4.example.org>\n")

    def configure(self, text, name="50-site.config"):
        (self.folder / "config.d" / name).write_text(text + "\n")

    def daemons(self):
        return [Daemon(name, 800 + n, "condor", 64, 4.0 * n, 12 << 20) for n, name in enumerate(self.running)]

    def _connections(self, kind):
        return [
            SimpleNamespace(status=psutil.CONN_LISTEN, laddr=SimpleNamespace(port=port), pid=port if name else None)
            for port, name in self.listeners.items()
        ]

    def _look_up(self, name, *_, **__):
        self.looked_up.append(name)
        if name not in self.names:
            raise socket.gaierror(-2, "Name or service not known")
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (self.names[name], 0))]

    def _call(self, address, timeout):
        self.called.append(address)
        if self.answer:
            raise self.answer
        return SimpleNamespace(close=lambda: None)
