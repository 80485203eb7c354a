"""A room for any study. It is the notebook's room, and runs in a process of its own."""

from collections.abc import Callable

from memorylab.classroom.arguments import make_server_options, make_setup
from memorylab.classroom.messages import NotebookView
from memorylab.classroom.teacher_session import TeacherSession
from memorylab.sessions.shell.page import Menu, Visit, address_of, question
from memorylab.sessions.shell.studies import design_of, readable_studies, study_named

_USUAL_STUDY = "pictures-and-words"
_PACES = {"together": "When I say", "own": "At their own pace"}
_NAMING = {"names": "Their names", "codes": "Seat codes"}
_ALREADY_OPEN = (
    "This class has a room already. Opening it here brings them to this study, and nobody has to join again."
)


def room_menu(visit: Visit) -> Menu:
    studies = {study.name: study for study in readable_studies()}
    titles = {name: study.title for name, study in studies.items()}
    name, ask_study = question("room", visit.options, "name", "Study", titles, _USUAL_STUDY)
    pace, ask_pace = question("room", visit.options, "pace", "Rounds start", _PACES, "together")
    naming, ask_naming = question("room", visit.options, "by", "Learners go by", _NAMING, "names")
    return Menu(
        {
            "intro": f"This study asks: {studies[name].question}",
            "questions": [ask_study, ask_pace, ask_naming],
            "box": {"option": "group", "label": "Class (optional)"},
            "actions": [{"label": "Next", "address": address_of("classroom", name=name, pace=pace, by=naming)}],
            "entries": [],
        }
    )


class RoomPage(TeacherSession):
    """An address alone never opens a room, since any web page can link to one. The teacher presses a button."""

    def __init__(self, visit: Visit, changed: Callable[[], None], host: str | None) -> None:
        options = visit.options
        study = study_named(options.get("name", ""))
        pace, has_codes = "own" if options.get("pace") == "own" else "together", options.get("by") == "codes"
        setup = make_setup(design_of(study), seat_codes=has_codes, pace=pace, figures=study.figures)
        super().__init__(
            make_server_options(log=visit.journal.folder, group=options.get("group"), host=host), setup, changed
        )

    def view(self) -> NotebookView:
        view = super().view()
        if view["status"] == "ended":
            return {"status": "ended", "words": "Every saved round is under My results, and in the charts."}
        if view["status"] == "moved" or (view["status"] == "closed" and self.folder.running()):
            if self.folder.running():
                return {"status": "closed", "words": _ALREADY_OPEN}
            return {"status": "closed", "words": "No phone can join until you open it."}
        return view
