"""Tells what a person wrote from what a program printed."""

import re

_LOOKED_AT = 600
_PRINTED = re.compile(
    r"(?:ERROR|WARNING|Error|Warning|Extra Info|Reason|Exception|Submitting|Traceback)\b ?[:\"(]|(?:ERROR|WARNING)\b"
    r"|[A-Za-z_:]{3,40}:-?\d{1,6}:|[\w.+]{1,80} {0,40}=|[A-Z_]{4,40}:|\w{1,60}(?:::\w|\(\))|-- \w|\$Condor|\*\* "
    r"|\[\d{1,3}\] |\.\.\.$|#|</?c>|<a n=|[{}]$|Stack dump|Caught signal|use \w{1,20} ?:|queue\b ?\d{0,9}$"
)
_MAIL = re.compile(
    r"(?i:from|to|cc|sent|date|subject|reply-to|in-reply-to|references|message-id|von|an|betreff|gesendet): "
    r"|On .{6,200} wrote:$|-{2,20} ?(?:Original|Forwarded) [Mm]essage"
    r"|(?:Hi|Hello|Hey|Dear|Thanks|Thank you|Many thanks|Cheers|Regards|Best|Kind regards|Greetings|Sincerely)\b"
)
_TALK = re.compile(
    r"(?:^|(?<=[ (]))(?:I(?= [a-z])(?! am (?:the|a|not|now)\b)|I'(?:m|ve|d|ll)|[Ww]e(?:'\w\w?)?(?= [a-z])"
    r"|[Mm]y|[Oo]ur(?! (?:address|parent|pid|own|child))|(?i:"
    r"(?:did|do|have|could|can|would|are) you|any ?(?:one|body|ideas?|hints?|help)|some(?:one|body)|colleagues?"
    r"|googl\w{1,3}|it was not|it wasn't"
    r"|forum|mailing list|wiki|faq|last (?:week|month|year|night)|yesterday|(?:weeks?|months?|years?) ago|at first"
    r"|(?:sounds|smells|looks) like|usually means|red herring|by the way|btw|fyi|here(?: is|'s| are)"
    r"|that (?:was|is not|isn't)|(?:this|that|the) (?:error|message|problem) (?:is|was|that)|no sign of|ruled out"
    r"|users? (?:says?|reports?|complains?)|nothing (?:like|about|in)"
    r"))(?=[ ,.?!:]|$)"
)
_QUOTED = re.compile(r"\"[^\"]{0,300}\"|(?<!\w)'[^']{0,300}'|`[^`]{0,300}`")
_SENTENCE = re.compile(r"(?:[-*] |P\.?S\.?:? )?[\"'`(]?[A-Za-z][a-z']{0,20}[,:]? [\"'`(]?\w")


def is_printed(text: str) -> bool:
    """Whether the line begins as only a program's output does."""
    return _PRINTED.match(text) is not None


def is_prose(text: str) -> bool:
    """Only what shows a sign of conversation counts, since many of HTCondor's messages are sentences too."""
    text = text[:_LOOKED_AT].rstrip()
    if _MAIL.match(text):
        return True
    if not _SENTENCE.match(text) or is_printed(text):
        return False
    own_words = _QUOTED.sub("x", text)
    return _TALK.search(own_words) is not None or (own_words.endswith("?") and own_words.count(" ") > 2)
