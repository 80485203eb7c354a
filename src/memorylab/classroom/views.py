"""What each kind of page is told. A view starts empty, and only what that page may know is put in."""

from collections.abc import Container

from memorylab.classroom.members import Member
from memorylab.classroom.messages import Learner, LearnerView, ProjectorView, TeacherView
from memorylab.classroom.room import Room


def learner_view(room: Room, member: Member) -> LearnerView:
    session, held = room.session_of(member), room.is_held(member)
    return {
        "me": {"name": member.name, "coded": room.setup["seat_codes"], "run": session.run_id},
        "plain": session.is_plain,
        "pace": {"held": held, "own": room.state.own_pace},
        "round": session.view(held=held),
        "standing": room.scores.standings(member.name) if session.is_finished else [],
        "together": room.activity.view(member) if room.activity else None,
    }


def projector_view(room: Room, present: Container[Member]) -> ProjectorView:
    state = room.state
    return {
        "room": {
            "id": state.id,
            "title": _title(room),
            "group": room.options.group,
            "rounds": room.design.rounds,
            "practice": bool(room.design.practice),
            "locked": state.locked,
            "revealed": state.revealed,
            "named": state.named,
        },
        "invitation": room.addresses.invitation(),
        "learners": [_learner(room, member, present) for member in room.members],
        "charts": room.scores.charts(named=state.named) if state.revealed else None,
        "together": room.activity.projector_view() if room.activity else None,
    }


def teacher_view(room: Room, present: Container[Member]) -> TeacherView:
    state = room.state
    warning = f"The room could not save who has joined: {room.folder_error}. After a restart, they must join again."
    return {
        **projector_view(room, present),
        "charts": room.scores.charts(named=state.named),
        "together": room.activity.view(None) if room.activity else None,
        "teacher": {
            "playing": sum(room.session_of(member).is_playing for member in room.members),
            "results": f"{state.plan} {room.scores.version}",
            "classList": str(hash(tuple(state.class_list))),
            "ownPace": state.own_pace,
            "nextRound": room.next_round(),
            "projector": f"{room.addresses.local_address}/screen#{state.keys.projector}",
            "warnings": [warning] if room.folder_error else [],
        },
        "tilesets": room.tilesets(),
        "help": room.addresses.help(room.admission.wrong_codes),
        "saving": room.log.saving,
    }


def _title(room: Room) -> str:
    """A test that is not announced must not be given away by its name on the projector."""
    design = room.design
    if not design.announce and not room.state.revealed:
        return "Memory study"
    return design.title or " · ".join(one.name for one in design.conditions)


def _learner(room: Room, member: Member, present: Container[Member]) -> Learner:
    done, playing = room.progress_on_show(member)
    return {
        "seat": member.number,
        "name": room.log.ledger.name(member.name),
        "done": done,
        "playing": playing,
        "here": member in present,
        "freed": member.key is None,
        "later": room.session_of(member).awaits_later_sitting,
    }
