"""Whether a learner has agreed to take part in a study, and erasing their part in it if they withdraw."""

from dataclasses import dataclass, field

from memorylab.common.names import identity
from memorylab.common.notices import quietly
from memorylab.log.journal import Journal
from memorylab.sessions.experiment.design import Design

NOT_TAKING_PART = "You are not taking part in this study, and none of your results from it are kept."
_ERASED = "You have withdrawn, and your results from this study have been erased."
_NOT_WHOLLY = (
    "You have withdrawn, but some of your results could not be erased from where they are saved. "
    "Please tell your teacher."
)
_HANDED_IN = "If you have already handed them in, ask your teacher to erase that copy too."


@dataclass
class ConsentState:
    """`given_by` is whose answer it is, once their name is known. `parting` is what a learner who has left is told."""

    is_awaited: bool
    given_by: str | None = None
    has_saved: bool = False
    parting: list[str] = field(default_factory=list)

    def is_from_another(self, learner: str) -> bool:
        return self.given_by is not None and identity(self.given_by) != identity(learner)


def withdraw(journal: Journal, design: Design, *, learner: str, group: str | None, run_id: str | None) -> list[str]:
    """Erase the run with this id, or with none every run of this study by this learner. Return what to tell them."""
    # Erasing reads zip files and hand-in codes, none of which a study needs until someone withdraws.
    from memorylab.log.erasing import RunEraser

    runs = {run_id} if run_id else _runs_of(journal, design, learner, group)
    with quietly() as uncleared:
        RunEraser(runs, journal).erase(journal)
    is_whole = not uncleared and not any(record["kind"] == "erased" for record in journal.unwritten)
    return [_ERASED if is_whole else _NOT_WHOLLY, *([] if run_id else [_HANDED_IN])]


def _runs_of(journal: Journal, design: Design, learner: str, group: str | None) -> set[str]:
    """A study with a name is still the same study after its times have been changed."""
    return {
        record["run_id"]
        for record in journal.records("run", "round", learner=learner, group=group)
        if isinstance(record.get("run_id"), str)
        and (record.get("design") == design.key or (design.name and record.get("study_name") == design.name))
    }
