"""Every command and sample in the docs is run, page by page, in an empty folder.

- `sh`: each `tilekit` line must exit 0, or 1 if it ends `# exits 1`. One that ends
  `# runs until stopped` or `# takes a while` only has its arguments parsed.
- `yaml file=NAME` is written for later commands, and an add-on must load with Midgard Roads;
  `yaml extends=GAME` and `yaml adds_to=SET` are fragments that must load on top of that; any other
  `yaml` must load by itself.
- `yaml append=NAME` is added to the end of that file, and `diff file=NAME` changes it.
- `python` is run, as a doctest if it has prompts.
- A block marked `from=PATH` is an excerpt, which must be in that file.
"""

import doctest
import os
import re
import shlex
from pathlib import Path
from textwrap import dedent

import pytest
import typer

from tests.files.test_schemas import keys_of
from tilekit.cli.app import build_app
from tilekit.files.load import inspect
from tilekit.files.parsing.documents import stated_kind
from tools import write_word_tables

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^( *)```(\w*)(?: (\w+)=(\S+))?\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
RUNNER = "python3 tools/run.py "
NOT_RUN = ("# runs until stopped", "# takes a while")
# These are what `.ci/run` itself does, or the benchmarks.
PROJECT_TOOLS = ("pytest", "pip install", "python tools/", ".ci/run")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@each_page
def test_every_sample_works(page, tmp_path, monkeypatch, tilekit):
    monkeypatch.chdir(tmp_path)
    text, names = page.read_text(encoding="utf-8"), {}
    blocks = BLOCK.findall(text)
    assert 2 * len(blocks) == len(re.findall(r"^ *```", text, re.MULTILINE))
    for _, language, tag, target, indented in blocks:
        body = dedent(indented)
        if language == "diff":
            patch(Path(target), indented.splitlines(keepends=True))
        elif tag == "append":
            with Path(target).open("a", encoding="utf-8") as file:
                file.write(indented)
        elif tag == "file":
            Path(target).parent.mkdir(parents=True, exist_ok=True)
            Path(target).write_text(body, encoding="utf-8")
            if stated_kind(body) == "addon":
                load_yaml(f"with: ./{target}", "extends", "midgard")
        elif tag == "from":
            source = (ROOT / target).read_text(encoding="utf-8")
            assert " ".join(body.split()) in " ".join(source.split()), f"{target} has changed"
        elif language == "sh":
            for line in body.replace("\\\n", " ").splitlines():
                run_line(line.removeprefix(RUNNER), tilekit)
        elif language == "yaml":
            load_yaml(body, tag, target)
        elif language == "python":
            run_python(body, names, page.name)
        else:
            assert language == "text", f"a block of {language!r} is not checked"


def patch(path, lines):
    old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1, f"{path} should have this once:\n{old}"
    path.write_text(text.replace(old, new), encoding="utf-8")


def run_line(line, tilekit):
    words = shlex.split(line, comments=True)
    if not words or line.startswith(PROJECT_TOOLS):
        return
    if words[0] == "cd":
        os.chdir(words[1])
        return
    assert words[0] == "tilekit", line
    assert "'" not in line.partition("#")[0], f"cmd.exe knows only double quotes: {line}"
    if line.endswith(NOT_RUN):
        command = typer.main.get_command(build_app()).commands[words[1]]
        command.make_context(words[1], words[2:])
    else:
        ran = tilekit(*words[1:])
        assert ran.code == int(line.endswith("# exits 1")), f"{line}\n{ran.out}{ran.err}"


def load_yaml(body, tag, target):
    kind = {"extends": "ruleset", "adds_to": "tileset", "": None}[tag]
    head = f"format: 2\nkind: {kind}\n{tag}: {target}\n" if kind else ""
    loaded = inspect(Path("sample.yaml"), text=head + body)
    assert loaded.game, "\n".join([body, *map(str, loaded.findings)])


def run_python(body, names, page):
    if not body.startswith(">>>"):
        exec(body, names)
        return
    example = doctest.DocTestParser().get_doctest(body, names, page, page, 0)
    report = []
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    assert not runner.run(example, out=report.append, clear_globs=False).failed, "".join(report)
    names.update(example.globs)


@each_page
def test_every_link_leads_somewhere(page):
    text = re.sub("`.*?`", "", BLOCK.sub("", page.read_text(encoding="utf-8")))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_tables_of_words_are_up_to_date():
    for page, text in write_word_tables.rewritten().items():
        assert page.read_text(encoding="utf-8") == text, "Run tools/write_word_tables.py."


def test_the_manual_has_every_key_of_a_rule_test():
    """Those of the other kinds of file are held to their tables in files/test_schemas.py."""
    page = (ROOT / "docs" / "checking.md").read_text(encoding="utf-8")
    keys = keys_of("tests") - {"format", "kind", "tests"}
    assert [key for key in keys if not re.search(f"`{key}[`:]", page)] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
