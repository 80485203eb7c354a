"""The built front end: shared code is stored once, and each family is joined into one script."""

import re

import pytest

from memorylab.common import bundles
from memorylab.common.places import STATIC


@pytest.mark.parametrize("words", ["data-guarded", "because the disk is full", "comm_live_update"])
def test_shared_code_is_stored_once(words):
    assert sum(words in path.read_text(encoding="utf-8") for path in STATIC.glob("*.js")) == 1


def test_no_joined_script_still_imports_a_file():
    families = [path.stem for path in STATIC.glob("*.js") if "." not in path.stem]
    assert {"round", "join", "saved-page"} <= set(families)
    assert [one for one in families if re.search(r'(from|import)"\./', bundles.bundle(one).code)] == []
    # Only the last of the joined files may export anything.
    assert [one for one in families if re.search(r"[;}]export\b.*\nreturn\[", bundles.bundle(one).code)] == []


def test_a_file_that_two_others_import_is_joined_in_once_and_before_both(monkeypatch, tmp_path):
    files = {
        "app.js": 'import{b as c}from"./b.js";import"./a.js";c();export{c as default};\n',
        "b.js": 'import{a}from"./a.js";var x=()=>a;export{x as b};\n',
        "a.js": 'var y="export{z};",w;export{w as other,y as a};\n',
        "shared.css": "",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(bundles, "STATIC", tmp_path)
    assert bundles.bundle.__wrapped__("app").code == (
        'const $module0=(()=>{var y="export{z};",w;\nreturn[w,y]})();\n'
        "const $module1=(()=>{const[,a]=$module0;var x=()=>a;\nreturn[x]})();\n"
        "const[c]=$module1;c();export{c as default};\n"
    )
