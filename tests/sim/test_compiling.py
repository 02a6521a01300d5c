"""The cache, tried on a kernel of two tiny files."""

import os
import re
import subprocess
import sys

import pytest

from tilekit.sim.jit import cache, sources

CALLEE = """
from tilekit.sim.jit.compiling import compiled

@compiled
def answer():
    return {}
"""
CALLER = """
from callee import answer
from tilekit.sim.jit.compiling import entry

@entry
def ask():
    return answer()

print(ask())
"""


@pytest.fixture
def kernel(tmp_path):
    folder = tmp_path / "a kernel, é"
    folder.mkdir()
    (folder / "callee.py").write_text(CALLEE.format(1))
    (folder / "caller.py").write_text(CALLER)
    return folder


def start(kernel, before="pass"):
    return subprocess.Popen(
        [sys.executable, "-B", "-c", f"{before}; import caller"],
        cwd=kernel,
        env={**os.environ, "TILEKIT_CACHE": str(kernel.parent / "cache")},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def run(kernel, before="pass"):
    return start(kernel, before).communicate()


def test_only_the_first_run_compiles_and_says_so_until_a_callee_changes(kernel):
    assert run(kernel)[1].endswith("the first time only.\n")
    assert run(kernel) == ("1\n", "")
    (kernel / "callee.py").write_text(CALLEE.format(2))
    out, err = run(kernel)
    assert (out, err.count("Compiling")) == ("2\n", 1)
    # So an install can be read-only.
    assert sorted(file.name for file in kernel.iterdir()) == ["callee.py", "caller.py"]


@pytest.mark.parametrize(
    ("line", "counts"),
    [
        ("from tilekit.language.sizes import SIZE", True),
        ("from tilekit.language import (\n    log,  # (a comment)\n    sizes as s,\n)", True),
        ("if True:\n    import os, tilekit.language.sizes", True),
        ("from tilekit.through import SIZE", True),
        ("from tilekit.language import log", False),
        ('"""\nimport is a word, too\n"""', False),
    ],
)
def test_the_cache_minds_all_that_the_kernel_imports(kernel, tmp_path, monkeypatch, line, counts):
    monkeypatch.setattr(sources, "_PACKAGE", package := tmp_path / "tilekit")
    for folder in ("language", "through"):
        (package / folder).mkdir(parents=True)
    (package / "through/__init__.py").write_text("from tilekit.language.sizes import SIZE")
    (package / "language/log.py").write_text("import tilekit.language.log")
    (kernel / "callee.py").write_text(line)
    hashes = set()
    for size in (1, 2):
        (package / "language/sizes.py").write_text(f"SIZE = {size}")
        hashes.add(sources.sources_hash.__wrapped__(kernel))
    assert len(hashes) == 1 + counts


@pytest.mark.parametrize(("decorator", "is_called"), [("inlined", False), ("not_inlined", True)])
def test_a_callee_is_inlined_as_asked(kernel, decorator, is_called):
    # Left to itself, LLVM would call the long one and inline the short one.
    steps = "    x = x * x + x // 7\n" * (1 if is_called else 100)
    (kernel / "caller.py").write_text(
        "from tilekit.sim.jit import entries\n"
        f"from tilekit.sim.jit.compiling import entry, {decorator}\n"
        f"@{decorator}\ndef callee(x):\n{steps}    return x\n"
        "@entry\ndef ask(x):\n    return callee(callee(x))\n"
        "ask(1)\n"
        "print(*entries._entries[ask.__wrapped__].inspect_llvm().values())\n"
    )
    code = run(kernel)[0]
    assert "define" in code
    assert bool(re.search(r"call .*6callee", code)) == is_called


def test_several_processes_can_start_at_once(kernel):
    processes = [start(kernel) for _ in range(3)]
    assert [process.communicate()[0] for process in processes] == ["1\n"] * 3
    assert run(kernel) == ("1\n", "")


def zeros_in_the_machine_code(content):
    start = max(content.find(b"\x7fELF"), 0) + 64
    return content[:start] + bytes(len(content[start : start + 512])) + content[start + 512 :]


@pytest.mark.parametrize(
    "damage",
    [lambda content: content[:40], lambda content: bytes(len(content)), zeros_in_the_machine_code],
)
def test_a_damaged_cache_is_made_again(kernel, damage):
    run(kernel)
    for file in (kernel.parent / "cache").rglob("*.nbc"):
        file.write_bytes(damage(file.read_bytes()))
    out, err = run(kernel)
    assert (out, err.count("Compiling")) == ("1\n", 1)
    assert run(kernel) == ("1\n", "")


def test_no_changed_byte_and_no_other_file_passes_for_cached_code(tmp_path):
    file = tmp_path / "code"
    cache.write_checked(file, b"machine code")
    assert cache.read_checked(file) == b"machine code"
    whole = file.read_bytes()
    assert cache.read_checked(file.rename(tmp_path / "another")) is None
    for place, byte in enumerate(whole):
        file.write_bytes(whole[:place] + bytes([byte ^ 1]) + whole[place + 1 :])
        assert cache.read_checked(file) is None


def test_a_full_disk_costs_only_time(kernel):
    no_room = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))"
    assert run(kernel, no_room)[0] == "1\n"


def test_with_nowhere_to_write_it_still_runs_and_names_the_remedy(kernel):
    (kernel.parent / "cache").write_text("a file, where the folder would be")
    out, err = run(kernel)
    assert out == "1\n"
    assert "on every run, until TILEKIT_CACHE names a folder" in err


def test_by_default_it_is_in_the_users_cache(tmp_path, monkeypatch):
    monkeypatch.delenv("TILEKIT_CACHE", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert cache.cache_folder("kernel") == tmp_path / "tilekit" / "compiled" / "kernel"
