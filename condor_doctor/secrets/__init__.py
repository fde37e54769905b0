"""Masks secrets, and in reports the values of jobs' arguments and environment. docs/privacy.md has the list."""

from condor_doctor.secrets.jobs import PARTS, Part
from condor_doctor.secrets.masking import mask_secrets, mask_value, masked_blocks, rewritten
from condor_doctor.secrets.values import HIDDEN, MASK

__all__ = ["HIDDEN", "MASK", "PARTS", "Part", "mask_secrets", "mask_value", "masked_blocks", "rewritten"]
