"""Reads HTCondor's configuration as HTCondor does. See docs/configuration.md."""

from .collected import read_collected
from .configuration import Configuration
from .knowledge import Knob, knob
from .local import read_local
from .model import Assignment, ConfigFile, Origin, Problem, Setting

__all__ = [
    "Assignment",
    "ConfigFile",
    "Configuration",
    "Knob",
    "Origin",
    "Problem",
    "Setting",
    "knob",
    "read_collected",
    "read_local",
]
