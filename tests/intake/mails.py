"""Writes logs into mails, in the many shapes that people and their mail programs give them."""

import re
import textwrap
from dataclasses import dataclass


@dataclass(frozen=True)
class Language:
    opening: list[str]
    between: list[str]
    closing: list[str]
    with_host: list[str]  # headings
    without: list[str]
    roles: dict[str, str]
    wrote: str


LANGUAGES = [
    Language(
        [
            "Hi all,",
            "Since the weekend nothing runs here any more, and the usual restart did not help. The disks have room, "
            'so "No space left on device" is not what we have.',
        ],
        ["That repeats for hours.", "The next part failed to tell me anything either, but here it is anyway."],
        ["Any hint is welcome.", "Thanks,\nRobin", "-- \nRobin Example\nInstitute of Optics, room 214\n+1 555 0100"],
        ["Here is the {name} from {host}:", "{name} on {host}", "And this is what {host} has in its {name}"],
        ["from {name}:", "The {name} shows the following", "In the {name} I see:"],
        {"submit": "the submit machine", "execute": "the execute node", "central-manager": "the central manager"},
        "On Mon, 4 Mar 2024 at 10:12, Robin Example <robin@example.org> wrote:",
    ),
    Language(
        [
            "Hallo zusammen,",
            "seit dem Wochenende laufen bei uns keine Jobs mehr, und ein Neustart hat nicht geholfen. Zuerst dachte "
            "ich an \u201eNo space left on device\u201c, aber die Platten sind leer.",
        ],
        ["Das wiederholt sich dann stundenlang.", "Der nächste Teil sagt mir leider auch nichts, aber bitte sehr."],
        ["Hat jemand eine Idee?", "Viele Grüße\nRobin"],
        ["Hier das {name} von {host}:", "{name}-Auszug ({host})", "Auf {host} steht im {name} Folgendes"],
        ["Auszug aus dem {name}:", "Im {name} steht dazu", "{name}-Auszug"],
        {"submit": "Submit-Rechner", "execute": "Rechenknoten", "central-manager": "Central Manager"},
        "Am 04.03.2024 um 10:12 schrieb Robin Example:",
    ),
    Language(
        [
            "Bonjour,",
            "Depuis ce week-end plus aucun job ne tourne chez nous, et le redémarrage n'a rien changé. J'ai d'abord "
            "pensé à \u00abNo space left on device\u00bb, mais les disques sont vides.",
        ],
        ["Et cela se répète pendant des heures.", "La suite ne me dit rien non plus, mais la voici quand même."],
        ["Merci d'avance pour votre aide.", "Cordialement,\nRobin"],
        ["Voici le {name} de {host} :", "{name} sur {host}", "Sur {host}, le fichier {name} contient ceci"],
        ["Extrait du {name} :", "Le {name} donne ceci"],
        {"submit": "machine de soumission", "execute": "nœud de calcul", "central-manager": "serveur"},
        "Le 04/03/2024 à 10:12, Robin Example a écrit :",
    ),
    Language(
        ["お世話になっております。", "週末からジョブが動かなくなりました。再起動しても直りません。"],
        ["これが何時間も繰り返されます。"],
        ["よろしくお願いいたします。"],
        ["{host}の{name}は以下の通りです。", "【{host} {name}】"],
        ["{name}の内容です。"],
        {"submit": "投入ノード", "execute": "実行ノード", "central-manager": "CM"},
        "2024年3月4日(月) 10:12 Robin Example <robin@example.org>:",
    ),
]
_BARE_WITH_HOST = [
    "== {host} / {name} ===",
    "{host}\u2014{name}",
    "[{host}] {name}",
    "{name} ({host})",
    "{host}: {name}",
]
_BARE = ["{name}", "*{name}*", "----- {name} -----", "{name}:\n=========="]
_STAMP = re.compile(r"\d\d?/\d\d?(/\d\d)? \d\d:\d\d:\d\d ")


def _wrapped(line, width):
    options = {"break_long_words": False, "break_on_hyphens": False, "expand_tabs": False, "replace_whitespace": False}
    return textwrap.wrap(line, width, **options) or [""]


def _at_one_width(lines, rng):
    width = rng.choice([40, 55, 64, 72, 76, 78, 90, 120, 140])
    return [part for line in lines for part in _wrapped(line, width)]


def _flowed(lines, rng):
    """Each break keeps its blank."""
    width = rng.choice([66, 72, 76])
    return [part for line in lines for part in " \n".join(_wrapped(line, width)).split("\n")]


def _unevenly(lines, rng):
    """As where the text was wrapped in a font whose letters differ in width, or once more on the way."""
    return [again for line in lines for part in _wrapped(line, rng.randint(45, 95)) for again in _wrapped(part, 80)]


def _first_part_short(lines, rng):
    """As where the wrapping counted some markup that is gone now."""
    parted = []
    for line in lines:
        first, *_ = _wrapped(line, 39) if _STAMP.match(line) else [line]
        parted += [first, *(_wrapped(rest, 80) if (rest := line[len(first) :].lstrip()) else [])]
    return parted


def _reflowed(lines, rng):
    """The lines of a log are run together as one paragraph."""
    text = "\n".join(lines)
    text = re.sub(rf"(?m)^({_STAMP.pattern}.*\n)+", lambda run: " ".join(run[0].splitlines()) + "\n", text + "\n")
    return [part for line in text.splitlines() for part in _wrapped(line, 72)]


WRAPPINGS = [lambda lines, rng: lines, _at_one_width, _at_one_width, _flowed, _unevenly, _first_part_short, _reflowed]


def _quoted(lines, language, rng):
    mark = rng.choice(["> ", ">", ">> ", "> > ", "| "])
    return [language.between[0], "", language.wrote, *(f"{mark}{line}".rstrip() for line in lines)]


def _quoted_and_wrapped_again(lines, language, rng):
    return [language.wrote, *(f"> {part}".rstrip() for line in lines for part in _wrapped(line, 68))]


def _answered(lines, language, rng):
    return [*lines, "", language.wrote, *(f"> {line}".rstrip() for line in lines)]


def _double_spaced(lines, language, rng):
    return [spaced for line in lines for spaced in (line, "")]


FRAMES = [lambda lines, *_: lines] * 2 + [_quoted, _quoted_and_wrapped_again, _answered, _double_spaced]


def mail(logs, rng, naming):
    """`logs` holds (host, role, file name, text). By `naming`, headings give the host, its role, or nothing."""
    language = rng.choice(LANGUAGES)
    paragraphs = list(language.opening)
    for host, role, name, text in logs:
        where = {"host": host, "role": language.roles[role], "nothing": None}[naming]
        forms = language.with_host + _BARE_WITH_HOST if where else language.without + _BARE
        heading = rng.choice(forms).format(name=name, host=where)
        paragraphs += rng.sample(language.between, rng.randrange(2))
        paragraphs.append(
            heading + rng.choice(["\n", "\n\n"]) + text.rstrip("\n") + rng.choice(["", "", "\n" + "=" * 18])
        )
    lines = "\n\n".join(paragraphs + language.closing).split("\n")
    return "\n".join(rng.choice(FRAMES)(rng.choice(WRAPPINGS)(lines, rng), language, rng)) + "\n"
