"""`memorylab classroom`: run a room with no notebook."""

import argparse
import sys
from typing import TYPE_CHECKING

from memorylab.cli import Subparsers

if TYPE_CHECKING:
    from memorylab.classroom.room import Room

_TIMES = {
    "study": "seconds that the tiles are face up (default: 60)",
    "each": "seconds for each item of a list (default: 1)",
    "gap": "seconds between the items of a list (default: 0.25)",
    "delay": "seconds between study and recall (default: 0)",
    "recall": "seconds to answer (default: 60 for picking, 180 for typing)",
    "countdown": "seconds between Start and study (default: 3)",
}


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "classroom",
        help="let a class play from their phones, with no notebook",
        description="Open a room on the local network, and print the address to join. Each learner plays "
        "a study, or one round with each tile set, at their own pace. Ctrl-C stops the room, and the same command "
        "carries it on.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "tilesets", nargs="*", metavar="TILESET-OR-STUDY", help="tile sets, or one study, by name or path"
    )
    parser.add_argument("--show", help="how tiles are shown: board (default), list or spaces")
    parser.add_argument("--test", help="how they are tested: place, free, serial, cued, recognition or path")
    parser.add_argument("--items", type=int, metavar="N", help="how many tiles a round has (default: 16)")
    for name, words in _TIMES.items():
        parser.add_argument(f"--{name}", type=float, metavar="SECONDS", help=words)
    parser.add_argument("--mode", choices=("pick", "type"), help="how answers are given (default: pick)")
    parser.add_argument("--group", help="a label for the class; each group has a room of its own")
    parser.add_argument("--seat-codes", action="store_true", help="ask for no names, and give each learner a code")
    parser.add_argument("--log", metavar="FOLDER", help="where rounds are saved (default: the nearest memory-log)")
    parser.add_argument("--host", metavar="IP", help="the address to listen on (default: all of this computer's)")
    parser.add_argument("--port", type=int, help="(default: the first that is free from 8765)")
    parser.add_argument("--address", metavar="URL", help="what phones open, when a proxy stands in front")
    parser.add_argument("--new", action="store_true", help="begin a new room, even if one could be carried on")
    parser.add_argument("--no-browser", action="store_true", help="do not open the teacher's page")
    parser.add_argument("--stop", action="store_true", help="stop every room of yours that is open, and start none")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from memorylab.classroom import launch, server
    from memorylab.classroom.arguments import make_server_options, make_setup, study_in
    from memorylab.sessions.experiment.designing import make_design
    from memorylab.sessions.experiment.studies import study_design

    if args.stop:
        stopped = [
            f"Stopped the room on port {one.port}, which saved to {one.options.log}" for one in launch.stop_all()
        ]
        print("\n".join(stopped) or "No room is open.")
        return
    if not args.tilesets:
        raise ValueError("Name a study, or at least one tile set, as in: memorylab classroom pictures words")
    settings = {name: getattr(args, name) for name in ("show", "test", "items", "mode", *_TIMES)}
    study = next(filter(None, map(study_in, args.tilesets)), None)
    if study and len(args.tilesets) > 1:
        raise ValueError(f"A room runs one study at a time. Name it alone: memorylab classroom {study.name}")
    design = study_design(study, **settings) if study else make_design(args.tilesets, default_mode="pick", **settings)
    setup = make_setup(design, seat_codes=args.seat_codes, pace="own", figures=study.figures if study else None)
    options = make_server_options(log=args.log, group=args.group, host=args.host, port=args.port, address=args.address)
    folder = launch.vacant_folder(options, new=args.new)
    browse = sys.stdout.isatty() and not args.no_browser
    print(server.run(folder, options, folder.put(setup), lambda room: _announce(room, browse), owned=False))
    print(f"Every saved round is in {options.log}")


def _announce(room: "Room", browse: bool) -> None:
    import webbrowser
    from threading import Thread

    page = room.folder.write_redirect(f"{room.addresses.local_address}/teacher#{room.state.keys.teacher}").as_uri()
    print(f"Join at {room.addresses.link}")
    print(f"or type {room.addresses.address} and the code {room.state.keys.code}")
    print(f"Your controls and the QR code: {page}")
    print(f"Results go to {room.options.log}")
    if count := len(list(room.members)):
        print(f"Carrying on the room that {count} had joined. For another class, stop it and add --new.")
    for warning in room.addresses.help(0)["warnings"]:
        print(f"Note: {warning}")
    print("Press Ctrl-C to stop.", flush=True)
    if browse:
        Thread(target=webbrowser.open, args=[page], daemon=True).start()
