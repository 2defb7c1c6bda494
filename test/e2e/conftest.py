import sys
from pathlib import Path

import pytest
from support import Project

sys.path += [str(Path(__file__).resolve().parents[1] / name) for name in ("bench", "stress")]


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path.resolve() / "project")
