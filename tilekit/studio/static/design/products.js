// The print sheets and the full balance report: a button, then progress, then the file.

import { button, icon } from "../common/controls.js";
import { capital, el, refill, set } from "../common/dom.js";
import { saying } from "../common/notices.js";
import { Progress } from "./progress.js";

const PAPERS = [
  ["a4", "A4"],
  ["letter", "Letter"],
  ["a3", "A3"],
];
const BACKS = [
  ["", "No backs"],
  ["long-edge", "Double-sided"],
  ["fold", "Fold-over backs"],
];

const select = (label, options) =>
  el(
    "select",
    { "aria-label": label },
    options.map(([value, text]) => el("option", { value }, text)),
  );

export class Products {
  constructor(ask) {
    const [paper, backs] = [select("Paper", PAPERS), select("Backs", BACKS)];
    const [kit, ink] = [el("input", { type: "checkbox" }), el("input", { type: "checkbox" })];
    const choices = () => ({
      paper: paper.value,
      backs: backs.value,
      kit: kit.checked,
      ink: ink.checked,
    });
    this.sheets = new Product(
      ask,
      "sheets",
      "Make print sheets",
      "print",
      { fresh: "Download the sheets", older: "Download the older sheets" },
      choices,
    );
    this.report = new Product(
      ask,
      "report",
      "Make the full balance report",
      "chart",
      { fresh: "Open the report", older: "Open the older report" },
      () => ({}),
    );
    this.node = el(
      "section.card.panel.products",
      { onchange: () => this.sheets.show(this.sheets.status) },
      el("h2", "Print and report"),
      el("div.row.even", paper, backs),
      el(
        "div.row",
        el("label.check", kit, "Pieces and rules too"),
        el("label.check", ink, "Save ink"),
      ),
      this.sheets.node,
      this.report.node,
    );
  }

  show({ sheets, report }) {
    this.sheets.show(sheets);
    this.report.show(report);
  }
}

class Product {
  constructor(ask, what, label, sign, fetchLabels, choices) {
    Object.assign(this, { fetchLabels, choices });
    this.make = button(
      label,
      saying(() => ask({ do: "make", what, ...choices() })),
      { sign },
    );
    this.progress = new Progress(
      label,
      button(
        "Cancel",
        saying(() => ask({ do: "cancel", what })),
        { look: "chip" },
      ),
    );
    this.outcome = el("div.outcome", { role: "status" });
    this.node = el(
      "div.product",
      { "data-product": what },
      this.make,
      this.progress.node,
      this.outcome,
    );
  }

  show(status) {
    const { progress, failed, file, outdated } = (this.status = status);
    const hasOtherChoices =
      file && Object.entries(this.choices()).some(([name, value]) => file.choices[name] !== value);
    const older = outdated
      ? "Made before your last change."
      : hasOtherChoices && "Made with other choices.";
    set(this.make, { disabled: Boolean(progress) });
    this.progress.show(progress);
    refill(this.outcome, [failed, file, older], () => [
      failed && el("p.refusal", failed),
      older && el("p.older", older),
      file &&
        el(
          older ? "a.button" : "a.button.go",
          { href: file.url, target: "_blank", rel: "noopener" },
          icon("save"),
          this.fetchLabels[older ? "older" : "fresh"],
        ),
      file?.notes.map((note) => el("small", `${capital(note)}.`)),
    ]);
  }
}
