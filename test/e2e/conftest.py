import sys
from pathlib import Path

import pytest
from support import Project

sys.path += [str(Path(__file__).resolve().parents[1] / name) for name in ("bench", "stress")]


@pytest.fixture
def plain_project(tmp_path):
    """One with no configuration."""
    return Project(tmp_path.resolve() / "project")


@pytest.fixture
def project(plain_project):
    """One that shows findings of every impact."""
    (plain_project.root / "stringent.yaml").write_text("min-impact: low\n")
    return plain_project
