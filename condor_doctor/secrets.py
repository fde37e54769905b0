"""Masks the secrets that logs hold at the default debug level."""

import re

MASK = "[secret]"
_SECRETS = re.compile(
    "|".join(
        [
            r"(#\d{9,10}#\d{1,10}#(?:\[[^\]\n]{0,600}\])?)[0-9a-fA-F]{8,}",  # the key in a claim id
            r"(>#\d{9,10}#)\d{1,10}\b(?!#)",  # up to 6.8.4 the whole claim id was the secret
            r"()\beyJ[\w-]{8,4000}\.[\w-]{8,8000}\.[\w-]*",  # a token
            r"(KEYPRINTF: \[\d+\] )\w+",
            r"(SessionKey:)\S+",
            r"((?i:TransferKey|_condor_priv\w{0,80}) ?= ?\"?)[^\s\"]+",
            r"(://[^/\s:@]{1,200}:)[^/\s@]{1,200}(?=@)",
        ]
    )
)


def mask_secrets(text: str) -> str:
    return _SECRETS.sub(lambda found: found[found.lastindex or 0] + MASK, text)
