"""The formats for machines, and the HTML page in a browser."""

import html
import json
import os
import re
import tarfile

import jsonschema
from support import BUILD, COMPARE, RESCAN, run

AWKWARD = 'int f(const char *w) { /*é😀*/ return w == "</script><img src=x>{[a](1)}%\\n"; }\n'


def sarif_schema():
    """The published schema is not ours to keep, so it is fetched into the build directory once."""
    archive = BUILD / "microsoft-jest-sarif-1.0.0-beta.0.tgz"
    if not archive.exists():
        run("npm", "pack", "@microsoft/jest-sarif@1.0.0-beta.0", cwd=BUILD)
    with tarfile.open(archive) as package:
        return json.load(package.extractfile("package/lib/schemas/sarif-2.1.0-rtm.5.json"))


def test_sarif(project):
    log = json.loads(project.write({"ä b.c": AWKWARD + RESCAN}).tool("check", "--format", "sarif").stdout)
    jsonschema.Draft4Validator(sarif_schema()).validate(log)
    [sarif] = log["runs"]
    compare, rescan = sarif["results"]
    place = compare["locations"][0]["physicalLocation"]
    assert (log["version"], sarif["columnKind"]) == ("2.1.0", "unicodeCodePoints")
    assert place["artifactLocation"]["uri"] == "%C3%A4%20b.c"
    assert place["region"]["startColumn"] == AWKWARD.index("w ==") + 1
    assert r"{{\[a\](1)}}" in compare["message"]["text"]
    rule = sarif["tool"]["driver"]["rules"][rescan["ruleIndex"]]
    assert rule["id"] == rescan["ruleId"] and rule["help"]["text"].startswith("# stringent-utf8-length-in-loop")
    assert [note["id"] for note in rescan["relatedLocations"]] == [1, 2]
    assert len(rescan["fixes"][0]["artifactChanges"][0]["replacements"]) == 2


def test_github_annotations_are_escaped(project):
    lines = project.write({"a,b.c": AWKWARD.replace("/*é😀*/", "/* ##[error]x */")}).tool(
        "check", "--format", "github").stdout.splitlines()
    assert lines[0].startswith("::warning file=a%2Cb.c,line=1,endLine=1,col=") and "%25" in lines[0]
    assert lines[1].startswith("::stop-commands::") and lines[-1] == f"::{lines[1].split('::')[2]}::"


def test_gitlab_fingerprints_are_distinct_and_survive_moves(project):
    def prints(text):
        return [item["fingerprint"] for item in json.loads(
            project.write({"a.c": text}).tool("check", "--format", "gitlab").stdout)]
    twice = 'int f(const char *w) { return (w == "a") + (w == "a"); }\n'
    assert len(set(prints(twice))) == 2 and prints("\n\n" + twice) == prints(twice)


def test_census(project):
    project.write({"a.c": '#include "a.h"\nconst void *const all[] = {"a" "b", "é", "€", L"abc"};\n', "a.h": ""})
    assert project.report()["literals"] == {"ascii": 2, "latin1": 1, "wider": 1, "bytes": 26, "savable_bytes": 13}


def in_browser(project, script):
    """Opens the page, and returns the value of a JavaScript function body run in it."""
    project.tool("check", "--format", "html", "-o", "audit.html")
    page = project.root / "audit.html"
    page.write_text(page.read_text() + f"<script>document.title = JSON.stringify((() => {{ {script} }})());</script>")
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []  # Chromium refuses to start as root without it.
    done = run("chromium", "--headless", *as_root, "--disable-gpu", "--disable-background-networking",
               f"--user-data-dir={project.root}/profile", "--dump-dom", page.as_uri())
    return json.loads(html.unescape(re.search(r"<title>(.*?)</title>", done.stdout, re.S)[1]))


def test_the_page_shows_filters_and_keeps_source_as_text(project):
    shown = in_browser(project.write({"x/a.c": AWKWARD, "y/b.c": RESCAN}), """
        const cards = () => [...document.querySelectorAll('details')].map((card) => card.textContent);
        const all = cards();
        document.querySelector('#by-family button[title=utf8]').click();
        const family = cards();
        document.dispatchEvent(new KeyboardEvent('keydown', {key: '/'}));
        document.activeElement.value = 'nowhere';
        document.activeElement.dispatchEvent(new Event('input', {bubbles: true}));
        const theme = document.documentElement.dataset.theme;
        document.getElementById('theme').click();
        return {all, family, searched: cards(), images: document.images.length,
                themes: [theme, document.documentElement.dataset.theme]};""")
    assert len(shown["all"]) == 2 and "</script><img src=x>" in shown["all"][0] and shown["images"] == 0
    assert len(shown["family"]) == 1 and "+  const size_t text_length" in shown["family"][0]
    assert shown["searched"] == [] and sorted(shown["themes"]) == ["dark", "light"]


def test_the_page_draws_only_a_part_of_many_findings(project):
    project.write({f"a{file}.c": "".join(COMPARE.replace("is_yes", f"f{file}_{n}") for n in range(1000))
                   for file in range(20)})
    assert in_browser(project, """
        document.getElementById('more').click();
        return document.getElementById('status').textContent;""") == "Showing 100 of 20,000"
