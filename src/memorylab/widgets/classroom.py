"""`Classroom`: a class plays on its phones, and the teacher watches from a notebook."""

from collections.abc import Iterable
from functools import partial
from inspect import signature
from typing import TYPE_CHECKING, Any, Literal, Self, cast

from memorylab.classroom.arguments import make_server_options, make_setup, study_in
from memorylab.classroom.teacher_session import TeacherSession
from memorylab.common.class_lists import Roster
from memorylab.common.hints import suggestion
from memorylab.log.location import PathLike
from memorylab.sessions.experiment.conditions import SHARED_KEYS, Conditions
from memorylab.sessions.experiment.designing import make_design
from memorylab.sessions.experiment.studies import study_design
from memorylab.tasks.settings import one_of
from memorylab.widgets.base import SessionWidget
from memorylab.widgets.experiment import Experiment
from memorylab.widgets.study import Study
from memorylab.widgets.trials import board_stand_in

if TYPE_CHECKING:
    import pandas as pd

_NOT_OF_THE_DESIGN = ("self", "conditions", "learner", "group", "seat", "roster", "log", "layout")


class Classroom(SessionWidget):
    """Open a room on the local network. Learners join from their phones, and their rounds go to this computer's log.

    Running the cell again finds the same room. With other conditions, the class moves on to them without rejoining.

    Args:
        conditions: Tile sets or named conditions, as for `Experiment`; an `Experiment` or a `Study` itself; or a
            study's name or file.
        group: A label for the class or the occasion. Each group has a room of its own.
        pace: `"own"` lets learners start as they join. With `"together"` they wait for the teacher's button.
        roster: The only names that may join, or a file of them. They number the seats.
        seat_codes: Ask for no names, and give each learner a code instead.
        open_now: With `False`, nothing listens until "Open the room" is pressed.
        host: The IP address to listen on. With none, all of this computer's.
        port: With none, the first that is free from 8765. With 0, any.
        address: What phones open, when a proxy stands in front of the room.
        log: The log's folder, as for `Round`.
        layout: An `ipywidgets.Layout`.
        options: Any other option of `Experiment`, or any setting of a condition, such as `show`, `test` and `items`.
            Here a board's tiles are put back by picking, unless `mode` is given.

    >>> room = Classroom(["pictures", "words"], group="9B", open_now=False)
    >>> room
    Classroom(['pictures', 'words'], group='9B')
    """

    _family = "classroom"

    def __init__(
        self,
        conditions: Conditions | Experiment | PathLike,
        *,
        group: str | None = None,
        pace: str = "together",
        roster: Roster | None = None,
        seat_codes: bool = False,
        open_now: bool = True,
        host: str | None = None,
        port: int | None = None,
        address: str | None = None,
        log: PathLike | None = None,
        layout: Any = None,
        **options: Any,
    ) -> None:
        _check_names(options)
        one_of("open_now", open_now, (True, False))
        study = conditions.file if isinstance(conditions, Study) else study_in(conditions)
        if isinstance(conditions, Experiment):
            make, session = conditions._make_design, conditions._experiment
            group, log = session.group if group is None else group, log or session.journal.log
            roster = session.seating.roster if roster is None and not seat_codes else roster
        else:
            make = partial(study_design, study) if study else partial(make_design, cast(Conditions, conditions))
        # A study is answered as its file says, so that a class's results compare with those from notebooks.
        design = make(**options) if study else make(default_mode="pick", **options)
        setup = make_setup(
            design, roster=roster, seat_codes=seat_codes, pace=pace, figures=study.figures if study else None
        )
        server = make_server_options(log=log, group=group, host=host, port=port, address=address)
        self._plays = study.name if study else [condition.name for condition in design.conditions]
        self._shown = False
        self._teacher = TeacherSession(server, setup, self._on_news)
        if open_now or self._teacher.folder.running():
            self._teacher.open()
        super().__init__(self._teacher, layout=layout)
        self._shown = True
        self._on_news()

    @property
    def url(self) -> str | None:
        """The link in the QR code, which needs no join code. None unless the room is open."""
        return self._invitation("link")

    @property
    def code(self) -> str | None:
        """The join code. None unless the room is open."""
        return self._invitation("code")

    @property
    def results(self) -> "pd.DataFrame":
        """The rows of `memorylab.results` that were played in this room, read from the log now."""
        from memorylab.tables.frame import rounds_frame
        from memorylab.tables.results import results

        if self._teacher.client is None:
            return rounds_frame([])
        table, room = results(self._teacher.options.log), self._teacher.client.view["room"]["id"]
        return table[table["room"] == room].reset_index(drop=True) if "room" in table else table.iloc[:0]

    def end(self) -> None:
        """End the room and stop its server. `results` can still be read."""
        with self._changing():
            self._teacher.end()

    def close(self) -> None:
        """End the room, and remove the widget."""
        self.end()
        self._shown = False
        super().close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.end()

    def __del__(self) -> None:
        """A widget closes itself here, but a kernel's restart must not end the room."""

    def __repr__(self) -> str:
        group = self._teacher.options.group
        return f"Classroom({self._plays!r}{f', group={group!r}' if group else ''})"

    def _stand_in(self) -> str:
        plays = "a study" if isinstance(self._plays, str) else ", ".join(self._plays)
        return board_stand_in("A classroom", f"Learners join from their phones and play: {plays}.")

    def _invitation(self, part: Literal["link", "code"]) -> str | None:
        client = self._teacher.client
        return client.view["invitation"][part] if client and client.is_open and not client.ended else None

    def _on_news(self) -> None:
        if self._shown:
            with self._changing():
                pass


def _check_names(options: Iterable[str]) -> None:
    known = [
        name for name in (*signature(Experiment.__init__).parameters, *SHARED_KEYS) if name not in _NOT_OF_THE_DESIGN
    ]
    for name in options:
        if name not in known:
            hint = suggestion(name, [*known, *signature(Classroom.__init__).parameters], str)
            raise TypeError(f"Classroom has no option {name!r}.{hint}")
