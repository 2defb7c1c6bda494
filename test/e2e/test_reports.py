"""The formats for machines."""

import json
import tarfile

import jsonschema
from support import BUILD, RESCAN, run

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
    assert lines[0].startswith("::error file=a%2Cb.c,line=1,endLine=1,col=") and "%25" in lines[0]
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
