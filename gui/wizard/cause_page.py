"""Step 2: what happened here, what to do about it, and only then why such a thing happens."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from condor_doctor.app.model import Diagnosis, Finding, Remark, StoryStep, Wizard
from condor_doctor.views.explain import numbers_in
from condor_doctor.views.findings import distinct, facts, in_a_row, is_explained, readings, status
from condor_doctor.views.words import clock_time, damage_notes, day, one_line, verdict

from ..boxes import note
from ..theme import theme
from ..widgets import OneLine, Part, breakable, button, chip, column, label, restyle, row, tooltip
from .page import Page, action_rows, confidence_chip

_KINDS = {
    "against": "speaks against it",
    "consequence": "consequence",
    "recovery": "recovery",
    "change": "what changed",
}
_TONES = {"now": "bad", "over": "good", "set aside": "plain"}
_TOLD_WHOLE = 3  # steps; a longer story first shows only its evidence
_MOST_NOTES = 3


class CausePage(Page):
    def build(self) -> None:
        diagnosis = self.wizard.diagnosis
        finding = self.situation.finding
        if self.context.selection.job or self.context.selection.machines:
            self.add(*self.added("subject"))
        if finding:
            self._finding(finding)
            self._wanted()
            self._leads(finding)
        else:
            self._no_finding()
            self._leads(None)
            self._wanted()
        ruled_out = diagnosis.ruled_out
        self.add(2)
        self.fold("Ruled out", len(ruled_out), lambda: [self.entry(r.title, r.why, r.citation) for r in ruled_out])
        others = [remark for remark in diagnosis.unexplained if finding or remark is not diagnosis.failure]
        self.fold("Errors that nothing explains", len(others), lambda: self._remarks(others))
        self.fold("Looks alarming, but is harmless", len(diagnosis.harmless), lambda: self._remarks(diagnosis.harmless))
        self.add(*(note("warn", self.prose(text)) for text in diagnosis.notes))
        asking = self.wizard.question is not None
        if finding:
            self.buttons.append(self.stage_button("Show the fix", "fix", "" if asking else "primary"))
        if asking:
            self.buttons.append(self.stage_button("Narrow it down", "question", "primary"))
        elif not finding:
            text = "Try another symptom" if self.wizard.interview.symptom else "Describe the problem"
            self.buttons.append(self.stage_button(text, "symptom", "primary"))

    def _candidate(self, finding: Finding) -> QWidget:
        choose = partial(self.context.selection.choose_finding, finding.id)
        beside = confidence_chip(finding) if finding.ongoing else chip("Over")
        return self.choice(one_line(finding.headline), choose, *([beside] if finding.first_seen else []))

    def _leads(self, shown: Finding | None) -> None:
        """What else to look at. With a symptom, that includes problems that are over."""
        diagnosis = self.wizard.diagnosis
        fitting = (
            [] if shown else [one for one in distinct(diagnosis.findings) if one.explains_symptom and not one.set_aside]
        )
        if leads := [one for one in (*fitting, *diagnosis.leads) if not shown or one.id != shown.id]:
            self.section("What could explain your symptom" if self.wizard.interview.symptom else "Also worth checking")
            self.add(column(*map(self._candidate, leads), gap=4))

    # Without a finding

    def _no_finding(self) -> None:
        diagnosis = self.wizard.diagnosis
        interview = self.wizard.interview
        pool = self.context.state.analysis.pool
        self.add(*(note("warn", self.prose(text)) for text in damage_notes(pool)[:_MOST_NOTES]))
        self.add(label(self._verdict(), "title", wrap=True))
        if failure := diagnosis.failure:
            self._failure(failure)
            return
        if interview.symptom and not self.wizard.question:
            text = (
                "There is nothing more to ask. Open a cause below to see how to check it, add the files if you can get "
                "them, or take them to the htcondor-users mailing list."
            )
        elif not pool.logs:
            text = "Add the files below if you can get them, or answer a few questions instead."
        elif interview.symptom:
            text = "The files do not prove any cause. A few questions can narrow it down."
        elif diagnosis.unexplained:
            text = "That does not prove that the pool is healthy. See the errors below."
        else:
            text = "If something is still wrong, describe it, and you will be told what to check."
        self.add(self.prose(text))

    def _verdict(self) -> str:
        diagnosis = self.wizard.diagnosis
        interview = self.wizard.interview
        pool = self.context.state.analysis.pool
        if diagnosis.failure or not pool.logs:
            return verdict(diagnosis, pool)
        if interview.symptom and not is_explained(self.wizard):
            return "The cause of your symptom is not known yet"
        if diagnosis.findings:
            return "No other known problem"
        if interview.focus.job:
            return f"No known problem with {'job' if '.' in interview.focus.job else 'cluster'} {interview.focus.job}"
        if interview.focus.since or interview.focus.until:
            return "No known problem in this period"
        return verdict(diagnosis, pool)

    def _failure(self, failure: Remark) -> None:
        made = self.cited_row(failure.title, failure.citation)
        times = f", {failure.repeats:,} times" if failure.repeats > 1 else ""
        where = OneLine(f"{failure.citation.file}, line {failure.citation.line}{times}", "small")
        column(where, self.quote(failure.citation, 400, "text"), gap=2, margins=(6, 4, 4, 4), on=made)
        numbers = numbers_in(failure.citation, self.context.state.analysis.pool)
        self.add(made, *map(self.prose, [failure.says, *numbers]))

    # With one

    def _finding(self, finding: Finding) -> None:
        self._heading(finding)
        if finding.explains_symptom is False:
            self.add(note("warn", self.prose("The files point to this, but it does not explain your symptom.")))
        self._story(finding)
        self.add(*self.context.additions.sections("finding", self.situation))
        self.section("What to do" if finding.ongoing else "What to do if it comes back")
        if finding.tell_apart and finding.confidence == "possible":
            self.add(self.prose(finding.tell_apart, lead="First make sure"))
        self._fixes(finding)
        self.section("Why this happens")
        self.add(self.prose(finding.explanation))
        if finding.tell_apart and finding.confidence == "likely":
            self.add(self.prose(finding.tell_apart, lead="How to be sure"))
        if finding.manual:
            open_manual = partial(QDesktopServices.openUrl, QUrl(finding.manual))
            link = button("Read about it in HTCondor's manual", open_manual, "link")
            link.setToolTip(finding.manual)
            self.add(link)
        if others := readings(finding, self.wizard.diagnosis.findings):
            self.section("The same lines may also mean")
            self.add(column(*map(self._candidate, others), gap=4))

    def _fixes(self, finding: Finding) -> None:
        """A feature that does just what a fix is called takes over that fix's card."""
        actions = {action.text: action for action in self.context.additions.actions("finding", self.situation)}
        cards = []
        for fix in finding.fixes:
            act = actions.pop(fix.title).run if fix.title in actions else self.mover(lambda wizard: wizard.go_to("fix"))
            cards.append(self.choice(fix.title, act, *([chip("Did not help")] if fix.failed else [])))
        self.add(column(*cards, gap=4), *action_rows(list(actions.values())))

    def _heading(self, finding: Finding) -> None:
        self._title = label(wrap=True)
        self._title.setFont(theme().font(1.5, bold=True))
        self._title.setToolTip(tooltip(finding.title))
        self._facts = label(look="small", wrap=True)
        self._status = chip("")
        marks = row(self._status, confidence_chip(finding), None)
        self.add(column(self._title, self._facts, 2, marks, gap=1))
        self._describe(finding)
        if finding in self.wizard.diagnosis.findings:
            turn = self.mover(partial(Wizard.set_aside, finding=finding.id, aside=not finding.set_aside))
            aside = button("Bring back" if finding.set_aside else "Set aside", turn, "link")
            aside.setToolTip("A problem that is set aside is listed last, and is not announced.")
            marks.addWidget(aside)
        else:
            self._status.hide()

    def _describe(self, finding: Finding) -> None:
        self._title.setText(breakable(one_line(finding.headline)))
        self._facts.setText(in_a_row(facts(finding, year=self.context.state.pool.year_known)))
        self._facts.setVisible(bool(self._facts.text()))
        self._status.setText(status(finding).capitalize())
        self._status.setToolTip("It still goes on where the logs end." if finding.current else "")
        restyle(self._status, "chip", _TONES[status(finding)])

    def keep_up(self, diagnosis: Diagnosis) -> None:
        if (shown := self.situation.finding) and (finding := diagnosis.named(shown.id)):
            self._describe(finding)

    def _story(self, finding: Finding) -> None:
        steps = list(enumerate(finding.story, 1))
        telling = [(number, step) for number, step in steps if step.kind != "consequence"]
        is_long = len(steps) > _TOLD_WHOLE and 0 < len(telling) < len(steps)
        whole = not is_long or "story" in self.context.unfolded
        heading: list[Part] = [label("WHAT HAPPENED", "section"), None]
        if is_long:
            heading.append(
                button(
                    "Show only the evidence" if whole else f"Show all {len(steps)} steps", self._switch_story, "link"
                )
            )
        dated = len({day(step.time, year=True) for step in finding.story if step.time}) > 1
        rows = [self._step(number, step, dated=dated) for number, step in (steps if whole else telling)]
        self.add(column(row(*heading), *rows, gap=0))

    def _switch_story(self) -> None:
        self.context.unfolded ^= {"story"}
        self.context.rebuild()

    def _step(self, number: int, step: StoryStep, *, dated: bool) -> QWidget:
        made = self.cited_row(f"Step {number}: {step.says}", step.citation)
        badge = label(str(number), "number")
        badge.setFixedSize(18, 18)
        badge.setAlignment(Qt.AlignmentFlag.AlignCenter)
        time = step.time and (f"{day(step.time, year=False)} " if dated else "") + clock_time(step.time)
        about = [time, step.host, step.daemon, _KINDS.get(step.kind), step.repeats > 1 and "repeated"]
        where = " · ".join(str(fact) for fact in about if fact)
        texts: list[Part] = [OneLine(where, "small")] if where else []
        texts += [self.prose(step.says), *([self.quote(step.citation)] if step.citation else [])]
        row(column(badge, None), column(*texts, gap=1), gap=8, margins=(4, 4, 4, 4), on=made).setStretch(1, 1)
        return made

    def _remarks(self, remarks: Iterable[Remark]) -> list[Part]:
        return [
            self.entry(r.title + (f" ({r.repeats:,} times)" if r.repeats > 1 else ""), r.says, r.citation)
            for r in remarks
        ]

    def _wanted(self) -> None:
        wanted = self.wizard.diagnosis.wanted
        has_logs = bool(self.context.state.pool.logs)
        if wanted:
            self.section("Files that would help" if has_logs else "Files to get")
        for place in dict.fromkeys(item.place for item in wanted):
            here = [item for item in wanted if item.place == place]
            files = [self.prose(f"from {item.machine}", lead=_as_heading(item.file)) for item in here]
            self.add(column(*files, self.prose(f"Where: {place}", colour="muted"), gap=3))
        if wanted or not has_logs:
            self.add(self.drop_zone("Drop files here, or paste text with Ctrl+V."))


def _as_heading(file: str) -> str:
    """A file's own name keeps its spelling."""
    return file[0].upper() + file[1:] if file.startswith("the ") else file
