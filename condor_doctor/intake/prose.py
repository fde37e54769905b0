"""Tells what a person wrote from what a program printed."""

import re
from collections.abc import Callable

from condor_doctor.ruleset.events import Event

EventOf = Callable[[str], Event | None]  # what the rules take a line for

_LOOKED_AT = 600
_PRINTED = re.compile(
    r"(?:ERROR|WARNING|Error|Warning|Extra Info|Reason|Exception|Submitting|Traceback)\b ?[:\"(]|(?:ERROR|WARNING)\b"
    r"|[A-Za-z_:]{3,40}:-?\d{1,6}:|[\w.+]{1,80} {0,40}=|[A-Z_]{4,40}:|\w{1,60}(?:::\w|\(\))|-- \w|\$Condor|\*\* "
    r"|\[\d{1,3}\] |\.\.\.$|#|</?c>|<a n=|[{}]$|use \w{1,20} ?:|queue\b ?\d{0,9}$"
)
_MAIL = re.compile(
    r"(?i:re|fwd?|from|to|cc|sent|date|subject|reply-to|in-reply-to|references|message-id|von|an|betreff|gesendet): "
    r"|(?:De|A|À|Para|Objet|Asunto|Oggetto|Datum|Envoyé|Enviado|Sent by) ?:\s|(?:From|To|Date|Subject):\t"
    r"|(?i:(?:aw: )?\[[\w-]{0,30}(?:users|admins?|devel|list|support)\] )"
    r"|On .{6,200} wrote:$|-{2,20} ?(?:Original|Forwarded) [Mm]essage"
    r"|(?:Hi|Hello|Hey|Dear|Thanks|Thank you|Many thanks|Cheers|Regards|Best|Kind regards|Greetings|Sincerely)\b"
)
_DOUBT = (
    r"at first|(?:I|we) (?:thought|suspected|wondered|used to)|(?:could|might|may) (?:it|this|that) be|maybe it"
    r"|(?:did|do|have|can) you|some(?:one|body)|colleagues?|googl\w{1,3}|forum|mailing list|wiki|last (?:month|year)"
    r"|(?:weeks?|months?|years?) ago|(?:sounds|smells|looks) like|usually means|red herring|no sign of|ruled out"
    r"|nothing (?:like|about|in)|(?:it|that|this) (?:was|is)(?: not|n't) (?:x|the|an?)"
    r"|(?:I|we)(?:'\w\w?| \w{2,4})?(?:n't| not| never| no longer) (?:seen?|seeing|get|getting|find)"
)
_CHAT = (
    r"(?:could|would|are) you|any ?(?:one|body|ideas?|hints?|help)|last (?:week|night)|yesterday|by the way|btw|fyi"
    r"|here(?: is|'s| are)|(?:this|that|the) (?:error|message|problem) (?:is|was|that)|users? (?:says?|reports?)"
)
_DOUBTFUL = re.compile(rf"(?i)(?<![^ (])(?:{_DOUBT}|(?:could|might|may|cannot|can't)(?: also)? be)(?![^ ,.?!:])")
_LINKING = re.compile(
    r"(?i)\b(?:so|also|which|would|usually|often|sometimes|though|however|just|really|probably|maybe|seems?"
    r"|anyway|actually|fine|gives?|shows?|happens?|they|them|earlier|previously)\b"
)
_TALK = re.compile(rf"(?i)(?<![^ (])(?:{_DOUBT}|{_CHAT})(?![^ ,.?!:])")
_PERSONAL = re.compile(
    r"(?<![^ (])(?:I(?: (?!am (?:the|a|not|now) )[a-z]|'[mvdl])|[Ww]e(?:'\w\w?)? [a-z]"
    r"|(?:[Mm]y|[Oo]ur) (?!IP|address|hostname|parent|pid|own|child))| \w{1,30} \w{1,30}\?$"
)
# HTCondor too says "we" and "my", and asks questions.
_REPORT = re.compile(
    r"Failed |Unable |Cannot |Can't |Could not |Couldn't |Got [A-Z]{2}|Therefore|According to [\w:]{0,2}[\\/]|About to "
)
_QUOTED = re.compile(r"\"[^\"]{0,300}\"|(?<!\w)'[^']{0,300}'|`[^`]{0,300}`")
_COLUMNS = re.compile(r"\S {2,40}(?=\S)")
_WORD = re.compile(r"[(\"'¿¡]?[^\W\d_]+(?:['-][^\W\d_]+)*[)\"',;.:?!]{0,3}")
_SENTENCE = re.compile(r"(?:[-*] |P\.?S\.?:? )?[\"'`(]?[A-Za-z][a-z']{0,20}[,:]? [\"'`(]?\w")


def is_printed(text: str) -> bool:
    """Whether the line begins as only a program's output does."""
    return _PRINTED.match(text) is not None


def is_report(text: str) -> bool:
    """Whether the line begins as a program's complaint does."""
    return _REPORT.match(text) is not None


def has_columns(text: str) -> bool:
    return len(_COLUMNS.findall(text)) > 1


def is_sentence(text: str) -> bool:
    """Whether the line has the shape of a whole sentence, in any language."""
    words = text[:_LOOKED_AT].split()
    if len(words) < 4 or not words[0].lstrip("¿¡").istitle() or is_printed(text) or is_report(text):
        return False
    return text.rstrip().endswith((".", ":", "?", "!")) and _plain_share(words) > 0.8


def is_wordy(text: str) -> bool:
    words = text[:_LOOKED_AT].split()
    return "\u3002" in text or (len(words) > 1 and _plain_share(words) > 0.8)


def is_output(paragraph: list[str], event_of: EventOf) -> bool:
    """Whether lines that nothing introduces show any sign of a program. If not, they are prose in any language."""
    for text in (text[:_LOOKED_AT].rstrip() for text in paragraph if not _MAIL.match(text)):
        own_words = text[1:-1] if _QUOTED.fullmatch(text) else _QUOTED.sub('"x"', text)
        event = event_of(own_words)
        if is_printed(text) or is_report(text) or (event and not event.fallback):
            return True
        if has_columns(text) and _plain_share(text.split()) < 0.7:
            return True
        if event and len(paragraph) < 3 and not paragraph[-1].rstrip().endswith((".", ":", "?", "!")):
            return True
    return False


def _plain_share(words: list[str]) -> float:
    return sum(_WORD.fullmatch(word) is not None for word in words) / max(len(words), 1)


def is_prose(text: str) -> bool:
    """Only what shows a sign of conversation counts, since many of HTCondor's messages are sentences too."""
    text = text[:_LOOKED_AT].rstrip()
    if _MAIL.match(text):
        return True
    if not _SENTENCE.match(text) or is_printed(text) or _REPORT.match(text):
        return False
    own_words = _QUOTED.sub("x", text)
    if _TALK.search(own_words) or text.startswith("i "):
        return True
    return not text[0].islower() and _PERSONAL.search(own_words) is not None


def is_narrative(text: str) -> bool:
    """A weaker sign, for a text that is known to have prose in it."""
    text = text[:_LOOKED_AT].rstrip()
    if not (text[:1].isupper() and _SENTENCE.match(text)) or is_printed(text) or _REPORT.match(text):
        return False
    return (
        text.count(" ") > 5 and text.endswith((".", "!", ":")) and _LINKING.search(_QUOTED.sub("x", text)) is not None
    )


def is_doubtful(text: str) -> bool:
    """Whether prose brings a message up as a guess, as hearsay, as past or as absent, rather than reporting it."""
    return _DOUBTFUL.search(_QUOTED.sub("x", text[:_LOOKED_AT])) is not None
