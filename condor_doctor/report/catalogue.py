"""Lists of the rules, for the terminal and for the manual."""

from condor_doctor.ruleset.model import RuleSet

_CHECKED = {"real-logs": "", "source": " (source only)", "unchecked": " (not checked)"}
_INTRODUCTION = """\
# Known causes

<!-- Made by `condor-doctor rules list --markdown`. Edit the rules, not this page. -->

Of {total} causes, {real} were checked on real logs that show the fault. Those marked *source only* follow HTCondor's
source and manual, but no real incident has confirmed them. The links lead to HTCondor's manual.
"""


def rule_rows(rules: RuleSet, section: str) -> list[tuple[str, str]]:
    if section == "symptoms":
        return [(symptom.id, symptom.text) for symptom in rules.symptoms.values()]
    if section == "questions":
        return [(q.id, f"{q.ask} [{', '.join(choice.id for choice in q.choices)}]") for q in rules.questions.values()]
    titled = rules.events if section == "events" else rules.causes
    return sorted((name, rule.title) for name, rule in titled.items())


def causes_page(rules: RuleSet) -> str:
    causes = sorted(rules.causes.values(), key=lambda cause: cause.id)
    real = sum(cause.checked == "real-logs" for cause in causes)
    lines = [_INTRODUCTION.format(total=len(causes), real=real)]
    lines += [f"- `{cause.id}`: [{cause.title}]({cause.manual}){_CHECKED[cause.checked]}" for cause in causes]
    return "\n".join(lines) + "\n"
