"""Programs that a careless fix would break. Each must behave the same after --fix, with and without -DALT."""

import pytest
from cases import Case
from support import ROOT


@pytest.mark.parametrize("path", sorted((ROOT / "test/hazards").iterdir()), ids=lambda path: path.name)
def test_hazard(project, path):
    case = Case(path)
    case.lay_out(project)
    for entry in project.commands:
        entry["arguments"][0] = "g++" if entry["file"].endswith(".cpp") else "gcc"
    project.save().fix()
    if any(project.read(name) != text for name, text in case.texts.items()):
        after = project.execute(), project.execute("-DALT")
        assert (project.write(case.texts).execute(), project.execute("-DALT")) == after
