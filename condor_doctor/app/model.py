"""The records that use cases take and give. Front ends get them here, and only read them."""

from condor_doctor.config import Origin, Setting
from condor_doctor.diagnosis.findings import (
    Change,
    Citation,
    Diagnosis,
    Finding,
    Instruction,
    Remark,
    Remedy,
    StoryStep,
)
from condor_doctor.diagnosis.interview import DONT_KNOW, Attempt, Focus, Interview, Stage
from condor_doctor.intake.source import Pasted
from condor_doctor.investigation.investigation import Input, Investigation, State
from condor_doctor.pool.corrections import Corrections, Order
from condor_doctor.pool.model import Host
from condor_doctor.pool.pool import Pool
from condor_doctor.ruleset.base import Platform
from condor_doctor.ruleset.model import RuleSet, Term
from condor_doctor.wizard.questions import Prompt
from condor_doctor.wizard.verifying import VERDICT_TITLES, Verdict
from condor_doctor.wizard.wizard import Wizard

__all__ = [
    "DONT_KNOW", "VERDICT_TITLES", "Attempt", "Change", "Citation", "Corrections", "Diagnosis", "Finding", "Focus",
    "Host", "Input", "Instruction", "Interview", "Investigation", "Order", "Origin", "Pasted", "Platform", "Pool",
    "Prompt", "Remark", "Remedy", "RuleSet", "Setting", "Stage", "State", "StoryStep", "Term", "Verdict", "Wizard",
]  # fmt: skip
