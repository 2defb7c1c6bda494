"""The audit page in Chromium, opened as a file and over loopback HTTP."""

import functools
import http.server
import os
import shutil
import threading

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from support import COMPARE, CXX, LONG, RESCAN, TOOL, run

AWKWARD = 'int awkward(const char *w) {\n  return w\n    == "</script><img src=x>";\n}\n'
FILES = {"sql/books/a.c": AWKWARD, "sql/b.c": RESCAN, "ui/c.c": "\n" * 15 + COMPARE,
         "ui/d.cpp": CXX + "bool is(const std::string &name) { return name == text; }\n" +
         "".join(f"bool f{n}() {{ return is({LONG}); }}\n" for n in range(3))}


@pytest.fixture(scope="module")
def browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []  # Chromium refuses to start as root without it.
    for flag in ["--headless", "--disable-gpu", "--disable-background-networking", "--window-size=1200,900", *as_root]:
        options.add_argument(flag)
    with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as driver:
        driver.implicitly_wait(5)
        yield driver


class Page:
    def __init__(self, browser, project, base):
        self.browser, self.project, self.address = browser, project, f"{base}/audit.html"

    def open(self, files, *words):
        self.project.write(files).tool("check", "--format", "html", "-o", "audit.html", *words)
        self.browser.execute_cdp_cmd("Network.clearBrowserCache", {})
        self.browser.get("about:blank")
        self.browser.get(self.address)
        return self

    def __getitem__(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return self.browser.execute_script("return [...document.querySelectorAll(arguments[0])].map((one) => one.innerText)",
                                           selector)

    def places(self):
        return [place.rsplit(":", 1)[0] for place in self.texts("#findings > details > summary a")]

    def bars(self, key):
        return dict(text.split() for text in self.texts(f"#by-{key} .bar"))


@pytest.fixture(params=["file", "http"])
def page(request, browser, project):
    if request.param == "file":
        yield Page(browser, project, project.root.as_uri())
        return
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=project.root)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield Page(browser, project, f"http://127.0.0.1:{server.server_port}")
        server.shutdown()


def test_a_statement_is_whole_and_stays_text(page):
    assert page.open(FILES)["details[open] pre"].text == 'return w\n  == "</script><img src=x>";'
    assert page.texts("img") == [] and page.texts("details[open] h3") == ["Advice", "Unsafe fix"]
    assert page.browser.title == "project · stringent audit"
    page["details[open] .manual summary"].click()
    assert "Not reported" in page.browser.execute_async_script(
        "requestAnimationFrame(() => setTimeout(() => arguments[0](document.querySelector('.manual').textContent)))")


def test_counts_follow_the_filters(page):
    assert page.open(FILES).bars("directory") == {"sql": "2", "sql/books": "1", "ui": "4"}
    page["#by-directory [title=sql]"].click()
    assert page.bars("family") == {"literal": "0", "identity": "1", "utf8": "1"} and page.texts(".total b")[0] == "2"
    page["#by-family [title=utf8]"].click()
    assert page.places() == ["sql/b.c:4"] and len(page.texts("[aria-pressed=true]")) == 2
    page["#clear"].click()
    assert page["#status"].text == "Showing 6 of 6" and len(page.places()) == 4


@pytest.mark.parametrize("words, places", [
    ("count_spaces", ["sql/b.c:4"]), ("c.c:16", ["ui/c.c:16"]), ("c.c:1", []), ("before the loop", ["sql/b.c:4"]),
    ("strcmp", ["sql/books/a.c:2", "ui/c.c:16"]), ("stringent-utf8", ["sql/b.c:4"]), ("ngent", []),
])
def test_search(page, words, places):
    page.open(FILES)["body"].send_keys("/")
    page.browser.switch_to.active_element.send_keys(words)
    assert page.places() == places


def test_the_address_keeps_the_view(page):
    Select(page.open(FILES)["#family"]).select_by_value("literal")
    page["#search"].send_keys("ui/")
    page["details[open] details.finding .impact"].click()
    page["#theme"].click()
    theme, link = page["html"].get_attribute("data-theme"), page.browser.current_url

    def check_view():
        assert page["#family"].get_attribute("value") == "literal" and page["#search"].get_attribute("value") == "ui/"
        assert page.texts("details[open] > summary a") == ["ui/d.cpp:4:23", "ui/d.cpp:5:23"]
    page.browser.refresh()
    check_view()
    assert page["html"].get_attribute("data-theme") == theme
    page.browser.get("about:blank")
    page.browser.back()
    check_view()
    page.browser.back()
    page.browser.back()
    assert page["#family"].get_attribute("value") == "" and len(page.places()) == 4
    page.browser.get(link)
    check_view()


def test_a_slash_can_be_typed_in_a_menu(page):
    page.open(FILES)["#directory"].send_keys("sql/books")
    assert page.places() == ["sql/books/a.c:2"]


def test_what_is_left_out_is_said(page):
    assert page.open({"a.c": "int a;"})["main"].text == "No findings in 1 source."
    page.project.write({"a.c": COMPARE}).tool("check", "--write-baseline", "base.json")
    shown = page.open({"b.c": RESCAN, "c.c": '#include "gone.h"'}, "--baseline", "base.json", "--min-impact", "high")["main"].text
    for part in ["c.c: 'gone.h' file not found", "1 finding of medium impact", "1 finding known from the baseline"]:
        assert part in shown


def test_a_profile_shows_where_the_cost_lies(page):
    page.open({**FILES, "run.info": "SF:ui/d.cpp\nDA:4,5000\nDA:5,7000000\nend_of_record\n"}, "--profile", "run.info")
    assert [text.split() for text in page.texts("#by-cost .bar")] == [["f1", "ui/d.cpp", "7,000,000"],
                                                                      ["f0", "ui/d.cpp", "5,000"]]


def test_a_narrow_screen(page):
    page.open({"a" * 90 + "/a.c": f"int f(const char *w) {{ return {'1 + ' * 300}(w == \"x\"); }}\n"})
    page.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                 {"width": 390, "height": 800, "deviceScaleFactor": 1, "mobile": True})
    try:
        assert page.browser.execute_script("return document.documentElement.scrollWidth") == 390
        assert page["mark"].rect["x"] < 390 and page["details pre"].text.startswith("…")
    finally:
        page.browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


def test_many_findings_are_drawn_in_parts_and_printed_whole(browser, project):
    page = Page(browser, project, project.root.as_uri())
    page.open({"a.c": "".join(COMPARE.replace("is_yes", f"f{n}") for n in range(130))})["#more"].click()
    assert page["#status"].text == "Showing 100 of 130"
    browser.print_page()
    assert len(page.texts("#findings > details[open]")) == 130


def test_files_are_named_from_the_root(project):
    (project.write(FILES).root / "out").mkdir()
    assert str(project.root) not in run(TOOL, "check", "--format", "html", cwd=project.root / "out", check=False).stdout
