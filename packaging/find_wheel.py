"""Lets pip, and so pre-commit, install a clone. It builds nothing: it hands over this version's wheel."""

from __future__ import annotations

import os
import platform
import re
import shutil
import subprocess
import urllib.request
from pathlib import Path


def version() -> str:
    return str(re.findall(r"project\(stringent VERSION (\S+)", Path("CMakeLists.txt").read_text())[0])


def places() -> list[str]:
    """The addresses of folders that may hold the packages, the first choice first."""
    if chosen := os.environ.get("STRINGENT_PACKAGES"):
        return [chosen if "://" in chosen else Path(chosen).resolve().as_uri()]
    found = [Path("build/dist").resolve().as_uri()]
    origin = subprocess.run(["git", "remote", "get-url", "origin"], capture_output=True, text=True).stdout.strip()
    if hosted := re.fullmatch(r"(?:https://|ssh://git@|git@)(github\.com)[:/](.+?)(?:\.git)?/?", origin):
        found.append(f"https://{hosted[1]}/{hosted[2]}/releases/download/v{version()}")
    elif origin.startswith(("file://", "/")):
        found.append((origin if "://" in origin else Path(origin).as_uri()) + "/build/dist")
    return found


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    machine = platform.machine()
    name = f"stringent-{version()}-py3-none-manylinux2014_{machine}.musllinux_1_1_{machine}.whl"
    tried = []
    for place in places():
        try:
            with urllib.request.urlopen(f"{place}/{name}") as source, open(Path(wheel_directory, name), "wb") as copy:
                shutil.copyfileobj(source, copy)
            return name
        except OSError as problem:
            tried.append(f"  {place}: {problem}\n")
    raise SystemExit(f"{name} was not found:\n{''.join(tried)}"
                     "Make it with `./dev package`, or set STRINGENT_PACKAGES to the folder or address that has it.")
