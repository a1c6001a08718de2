"""What keeps a guide or a signpost from being approved or sent."""

from collections import Counter
from collections.abc import Callable, Iterator

from holdspace.bank.never_say import broken_rules
from holdspace.bank.script import END, NOTED, OF_THE_SERVICE, PLACEHOLDER, Guide, GuideStep, Script
from holdspace.files.records import fold, suggest


def faults(script: Script) -> Iterator[tuple[str, str]]:
    """Each one's kind, and its cause."""
    known = [*OF_THE_SERVICE]
    if isinstance(script, Guide):
        known += [*NOTED, *(step.id for step in script.steps if step.answer or step.sum)]
        yield from (("step", f"'{step.id}' {cause}") for step in script.steps for cause in _of_step(script, step))
        yield from (("dead end", cause) for cause in _dead_ends(script))
    for text in script.texts():
        yield from (("never say", f"it {rule}") for rule in broken_rules(text, contacts_allowed=True))
        for name in (name for name in PLACEHOLDER.findall(text) if fold(name) not in known):
            yield "unknown placeholder", f"nothing fills {{{name}}}. {suggest(fold(name), known)}"
        if {"{", "}"} & {*PLACEHOLDER.sub("", text)}:
            yield "unknown placeholder", f'a brace has no partner in "{text[:40]}"'


def _of_step(guide: Guide, step: GuideStep) -> Iterator[str]:
    numbers = {
        own.id
        for own in guide.steps
        if own.answer == "number" or own.sum or any(option.value is not None for option in guide.options(own))
    }
    wrong = {
        "says something, so it needs an `action`": step.say and not step.action,
        "waits for an answer, and asks nothing": step.answer and not step.say,
        "has no choices. Give it `choices`, or the name of a `scale`": step.answer == "choice"
        and not guide.options(step),
        "has choices, so it needs `answer: choice`": step.answer != "choice" and (step.choices or step.scale),
        "has a range that runs backwards": step.range[0] >= step.range[1],
        "has nothing to note": step.note and not (step.answer or step.sum),
    }
    yield from (cause for cause, found in wrong.items() if found)
    for name in (*step.sum, *(branch.when for branch in step.branches)):
        if name not in numbers:
            yield f"needs a number from '{name}', which gives none"


def _dead_ends(guide: Guide) -> Iterator[str]:
    names = Counter([END, *(step.id for step in guide.steps)])
    yield from (f"the name '{name}' is used twice" for name, count in names.items() if count > 1)
    for step in guide.steps:
        for name in sorted(guide.exits(step) - {*names}):
            yield f"'{step.id}' goes to '{name}', which is no step. {suggest(name, names)}"
    reached = {guide.steps[0].id} | _after(guide, guide.steps[0], lambda _: True)
    for step in guide.steps:
        if step.id not in reached:
            yield f"nothing leads to '{step.id}'"
        elif END not in (later := _after(guide, step, lambda _: True)) and later <= {*names}:
            yield f"there is no way from '{step.id}' to the end"
        elif not step.answer and step.id in _after(guide, step, lambda own: not own.answer):
            yield f"'{step.id}' comes round again without waiting for an answer"


def _after(guide: Guide, start: GuideStep, passable: Callable[[GuideStep], bool]) -> set[str]:
    found, waiting = set[str](), [start]
    while waiting:
        found |= (new := guide.exits(waiting.pop()) - found)
        waiting += [step for step in map(guide.step, new) if step and passable(step)]
    return found
