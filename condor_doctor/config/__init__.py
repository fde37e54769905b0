"""Reads HTCondor's configuration as HTCondor does. See docs/configuration.md."""

from condor_doctor.config.collected import read_collected
from condor_doctor.config.configuration import Configuration
from condor_doctor.config.knowledge import Knob, knob
from condor_doctor.config.local import read_local
from condor_doctor.config.model import Assignment, ConfigFile, Origin, Problem, Setting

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
