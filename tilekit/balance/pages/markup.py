"""The parts that every page is made of. Arguments called `html` are trusted; all else is text."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from importlib.resources import files

from tilekit.balance.findings.finding import BalanceFinding
from tilekit.balance.pages.tables import Cell, Table

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def document(kind: str, title: str, lines: Sequence[str], html: Iterable[str]) -> str:
    style = files("tilekit.balance.pages").joinpath("page.css").read_text("utf-8")
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        f"<title>{escape(title)}: {kind.lower()}</title><style>{style}</style></head><body>"
        f'<header><p class="kind">{kind}</p><h1>{escape(title)}</h1>'
        f"{''.join(map(paragraph, lines))}</header>\n<main>{''.join(html)}</main>\n"
        "<footer>Small figures are 95% intervals, and pp is percentage points. The intervals of "
        "findings, tiles and changes are wider, to allow for how many things were tested. Bots "
        "aren't people: take a finding as a question for your next playtest.</footer>"
        "</body></html>\n"
    )


def section(title: str, lead: str, *html: str) -> str:
    """Nothing, if there is nothing to put in it."""
    lead = f'<p class="lead">{escape(lead)}</p>' if lead else ""
    return (
        f"<section><h2>{escape(title)}</h2>{lead}{''.join(html)}</section>\n" if any(html) else ""
    )


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def code(text: str) -> str:
    """A line may break between words, but not after a flag's dashes."""
    words = " ".join(f"<span>{escape(word)}</span>" for word in text.split(" "))
    return f"<code>{words}</code>" if text else ""


def columns(*html: str) -> str:
    return f'<div class="columns">{"".join(html)}</div>' if any(html) else ""


def card(title: str, *html: str) -> str:
    head = f"<h3>{escape(title)}</h3>" if title else ""
    return f'<div class="card">{head}{"".join(html)}</div>' if any(html) else ""


def swatch(colour: str) -> str:
    return f'<i class="swatch" style="background:{colour}"></i>'


def figure(cell: Cell) -> str:
    return escape(cell.text) + (f"<small>{escape(cell.interval)}</small>" if cell.interval else "")


def table(
    table: Table, first_html: Sequence[str] = (), last_html: Sequence[str] = (), last_head: str = ""
) -> str:
    """Each row may have something before its name, and a chart after its last cell."""
    if not table.rows:
        return ""
    heads = "".join(f'<th scope="col">{escape(head)}</th>' for head in table.heads)
    heads += f'<th scope="col" class="plot">{escape(last_head)}</th>' if last_html else ""
    lines = []
    for i, (name, *cells) in enumerate(table.rows):
        first = first_html[i] if first_html else ""
        last = f'<td class="plot">{last_html[i]}</td>' if last_html else ""
        figures = "".join(f"<td>{figure(cell)}</td>" for cell in cells)
        lines.append(f'<tr><th scope="row">{first}{escape(name.text)}</th>{figures}{last}</tr>')
    return (
        f'<div class="scroll"><table><thead><tr>{heads}</tr></thead>'
        f"<tbody>{''.join(lines)}</tbody></table></div>"
    )


def findings_list(findings: Sequence[BalanceFinding], notes: Sequence[str]) -> str:
    items = "".join(map(_finding, findings))
    told = "".join(f"<li>{escape(note)}</li>" for note in notes)
    return f'<ol class="findings">{items}</ol><ul class="notes">{told}</ul>'


def _finding(finding: BalanceFinding) -> str:
    head = f"<h3>{escape(finding.title)} <span>{finding.severity}</span></h3>"
    head = head if finding.advice else ""  # A change is told whole in its one sentence.
    advice = f'<p class="advice">{escape(finding.advice)}</p>' if finding.advice else ""
    body = paragraph(finding.message) + advice + code(finding.flags)
    return f'<li class="{finding.severity}">{head}{body}</li>'


def tabs(html_by_label: Mapping[str, str]) -> str:
    """Radio buttons switch between the panels, so the page needs no script."""
    if len(html_by_label) == 1:
        return "".join(html_by_label.values())
    numbered = list(enumerate(html_by_label.items()))
    shown = ",".join(f".tabs:has(#tab{i}:checked) #panel{i}" for i, _ in numbered)
    buttons = "".join(
        f'<label><input type="radio" name="tab" id="tab{i}"{" checked" * (not i)}>'
        f"{escape(label)}</label>"
        for i, (label, _) in numbered
    )
    panels = "".join(
        f'<div class="panel" id="panel{i}" data-label="{escape(label)}">{html}</div>'
        for i, (label, html) in numbered
    )
    style = f"<style>{shown}{{display:block}}</style>"
    return f'<div class="tabs">{style}<nav>{buttons}</nav>{panels}</div>'
