"""The form's answers, kept in a hidden file in the log's folder so that they are given once for all lessons."""

import getpass
import json
import platform
from pathlib import Path
from typing import cast
from urllib.parse import urlsplit

from memorylab.common.names import checked
from memorylab.common.packing import checksum
from memorylab.common.shapes import fits
from memorylab.common.writing import write_whole
from memorylab.log.location import LESSON_FORM_PREFIX
from memorylab.sessions.lesson.messages import FormAnswers

FORMAT = 1
MAX_FOLDERS = 20
MAX_LENGTH = 500


def no_answers() -> FormAnswers:
    return {"name": "", "group": "", "way": "computers", "address": "", "folders": []}


def checked_answers(given: FormAnswers) -> FormAnswers:
    """Return the answers tidied, or raise `ValueError` in words that a learner can read."""
    name, group, way = given["name"].strip(), given["group"].strip(), given["way"]
    if way == "computers" and not name:
        raise ValueError("Type your name. A nickname will do, if you always use the same one.")
    # "Copy as path" in Windows adds the quotes.
    folders = list(dict.fromkeys(filter(None, (one.strip().strip("\"'") for one in given["folders"]))))
    if len(folders) > MAX_FOLDERS or any(len(one) > MAX_LENGTH for one in (*folders, given["address"])):
        raise ValueError(f"Give at most {MAX_FOLDERS} folders, and at most {MAX_LENGTH} characters on a line.")
    return {
        "name": name and checked(name),
        "group": group and checked(group, "class"),
        "way": way,
        "address": _site_address(given["address"]) if way == "link" else given["address"].strip(),
        "folders": folders,
    }


def _site_address(typed: str) -> str:
    text = typed.strip().partition("#")[0]
    address = text if "://" in text else f"https://{text}"
    try:
        parts = urlsplit(address)
    except ValueError:
        parts = None
    if not parts or parts.scheme not in ("http", "https") or not parts.hostname or len(address.split()) > 1:
        raise ValueError("Type the address of your memorylab site, such as https://school.example/memory/")
    return address


def answers_file(log: Path) -> Path:
    """Each account has its own, since a class may share one log."""
    try:
        account = getpass.getuser()
    except (OSError, KeyError, ImportError):
        account = ""
    return log / f"{LESSON_FORM_PREFIX}{checksum(account.encode().hex())}.json"


def read_answers(log: Path) -> tuple[FormAnswers, bool]:
    """Return the remembered answers, and whether they can be used without asking again."""
    try:
        stored = json.loads(answers_file(log).read_bytes())
        if stored["format"] != FORMAT or not fits(stored["answers"], FormAnswers):
            return no_answers(), False
        answers = checked_answers(cast(FormAnswers, stored["answers"]))
        # A class may share one account as well as one log. The name is then likely to be a classmate's.
        return (answers, True) if stored["computer"] == _computer() else ({**answers, "name": ""}, False)
    except (OSError, ValueError, LookupError, TypeError):
        return no_answers(), False


def write_answers(log: Path, answers: FormAnswers) -> None:
    write_whole(answers_file(log), json.dumps({"format": FORMAT, "computer": _computer(), "answers": answers}))


def _computer() -> str:
    return checksum(platform.node().encode().hex())
