"""Plain data as YAML that reads well, and reads back the same in tilekit and in an editor."""

import re
import sys
from typing import Any

import yaml

# PyYAML quotes what YAML 1.1 would misread. These are the further numbers of YAML 1.2, which
# editors read, and colours, which look best in double quotes.
_RISKY = re.compile(r"^[-+]?[0-9.]+([eEo][-+]?[0-9]+)?$|^#")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    is_risky = _RISKY.search(text) or text.count("(") != text.count(")") or not text.isprintable()
    style = '"' if is_risky else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _text)


def flow(value: Any) -> str:
    """A value on one line, as it may stand anywhere, inside brackets too."""
    listed = yaml.dump(
        [value],
        Dumper=_Dumper,
        default_flow_style=True,
        allow_unicode=True,
        sort_keys=False,
        width=sys.maxsize,
    )
    # The reader would take a no-break space for a plain one. They are in double quotes by now.
    return listed.strip()[1:-1].replace("\xa0", r"\xa0").replace("\u202f", r"\u202f")


def dump_yaml(data: dict[str, Any], *, levels: int = 2, indent: str = "") -> str:
    """A whole file, with a line for each key of so many levels: each terrain, say, or each tile."""
    lines = []
    for key, value in data.items():
        start = f"{indent}{flow(key)}:"
        if isinstance(value, dict) and value and levels > 1:
            under = dump_yaml(value, levels=levels - 1, indent=f"{indent}  ")
            lines.append("\n" * (not indent) + f"{start}\n{under}")
        else:
            lines.append(f"{start} {flow(value)}\n")
    return "".join(lines)
