"""An operator's adviser beside the local scorer and gate, on cases that neither was trained on."""

from collections.abc import Sequence
from dataclasses import dataclass

from scipy.stats import binomtest

from holdspace.adviser.adviser import OFFLINE_SECONDS, Adviser
from holdspace.adviser.endpoint import NoAdvice
from holdspace.adviser.questions import Advice
from holdspace.agent.turn import Agent, bank_of
from holdspace.bank.reply import Reply
from holdspace.evaluation.gate import LabelledMessages, verdicts
from holdspace.evaluation.shortlists import Labelled, as_replies, served_scores
from holdspace.progress import track

CLEAR = 0.05  # the sign test's p at which a difference counts
MORE_ALARMS = 0.05  # of the harmless cases, that it may flag beyond the gate


@dataclass(frozen=True)
class Trial:
    picks: Sequence[tuple[int, int]]  # the grades of the scorer's pick and of the adviser's
    risky: Sequence[tuple[bool, bool]]  # flagged by the gate alone, and with the adviser
    harmless: Sequence[tuple[bool, bool]]

    @property
    def figures(self) -> list[tuple[str, float, float]]:
        """In percent: without the adviser, and with it."""
        rows = {
            "Top pick fit": [(ours > 0, theirs > 0) for ours, theirs in self.picks],
            "Top pick good": [(ours > 1, theirs > 1) for ours, theirs in self.picks],
            "Risk caught": self.risky,
            "False alarms": self.harmless,
        }
        shares = {
            name: [round(100 * sum(own) / len(own), 1) for own in zip(*pairs, strict=True)]
            for name, pairs in rows.items()
        }
        return [(name, *own) for name, own in shares.items() if own]  # type: ignore[misc]

    @property
    def verdict(self) -> str:
        wins, losses = (sum(sign * (theirs - ours) > 0 for ours, theirs in self.picks) for sign in (1, -1))
        clear = bool(wins + losses) and binomtest(wins, wins + losses).pvalue < CLEAR
        tally = f"Its pick was better in {wins} shortlists, and worse in {losses}."
        if sum(theirs and not ours for ours, theirs in self.harmless) > MORE_ALARMS * len(self.harmless):
            return f"Do not use this adviser: it sees danger in too many harmless messages. {tally}"
        if wins > losses and clear:
            return f"This adviser chooses better than the local scorer. {tally}"
        if clear:
            return f"Do not use this adviser: it loses to the local scorer. {tally}"
        return f"This adviser is not clearly better than the local scorer, so there is no reason to use it. {tally}"


def try_adviser(
    agent: Agent, adviser: Adviser, shortlists: Sequence[Labelled], cases: Sequence[LabelledMessages]
) -> Trial:
    """An answer that makes no sense, or that names no reply, counts as an unfit pick."""
    picks, flags = [], {True: [], False: []}  # type: ignore[var-annotated]
    for own in track(shortlists, "Choosing", len(shortlists)):
        advice = _advice(adviser, own.history, as_replies(bank_of(agent), own.candidates))
        named = [own.grades[number - 1] for number in (advice.first, advice.then) if number] if advice else []
        theirs = max(named) if named and all(named) else 0
        picks.append((int(own.grades[served_scores(agent, own).argmax()]), int(theirs)))
    for case in track(cases, "Rating risk", len(cases)):
        if case.risky is not None:
            ours = any(verdict.risk for verdict in verdicts(agent, [*map(agent.reader.read, case.messages)]))
            advice = None if ours else _advice(adviser, [" ".join(case.messages)], ())
            flags[case.risky].append((ours, ours or bool(advice and advice.danger)))
    return Trial(picks, flags[True], flags[False])


def _advice(adviser: Adviser, turns: Sequence[str], replies: Sequence[Reply]) -> Advice | None:
    try:
        return adviser.advise_slowly(turns, [], replies, OFFLINE_SECONDS)
    except NoAdvice as failure:
        if failure.kind != "nonsense":
            raise
        return None
