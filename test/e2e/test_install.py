"""The Debian package, unpacked somewhere else, does the main job through all three front ends."""

from support import BUILD, LLVM, RESCAN, run
from test_editor import Editor, codes


def test_package(project, tmp_path):
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path / "package", "-DCPACK_DEBIAN_COMPRESSION_TYPE=none")
    [package] = (tmp_path / "package").glob("*.deb")
    depends = run("dpkg-deb", "--field", package, "Depends").stdout
    assert all(name in depends for name in (f"clang-tidy-{LLVM}", f"libclang-cpp{LLVM}", "libyaml-cpp"))
    run("dpkg-deb", "--extract", package, tmp_path / "moved")
    prefix = tmp_path / "moved/usr"
    for name in ("share/man/man1/stringent.1", "share/bash-completion/completions/stringent",
                 "share/zsh/site-functions/_stringent", "lib/cmake/Stringent/StringentConfig.cmake"):
        assert (prefix / name).is_file()

    project.write({"a.c": RESCAN})
    assert "length-in-loop" in run(prefix / "bin/stringent", "check", cwd=project.root, check=False).stdout
    plugin = run(prefix / "bin/stringent", "--print-plugin").stdout.strip()
    assert plugin.startswith(str(prefix))
    assert "length-in-loop" in run(f"clang-tidy-{LLVM}", f"--load={plugin}", "--checks=-*,stringent-*", "a.c",
                                   cwd=project.root).stdout
    with Editor(prefix / "bin/stringent-clangd", project.root / "a.c") as editor:
        assert codes(editor.show(RESCAN)) == ["utf8-length-in-loop"]
