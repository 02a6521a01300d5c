// Before the game: the link to share, the seats, and Start game.

import { button, icon } from "../common/controls.js";
import { counted, el, refill, set } from "../common/dom.js";
import { recall, remember } from "../common/memory.js";
import { saying } from "../common/notices.js";
import { copyLink, showRules } from "./menu.js";

const LONGEST_NAME = 40;

export class Lobby {
  constructor(kit, ask, link) {
    Object.assign(this, { kit, ask, link });
    this.invitation = el("div");
    this.seats = el("ol.lobby-seats", { "aria-label": "Seats" });
    this.label = el("label", { for: "name" });
    this.name = el("input", {
      id: "name",
      maxlength: LONGEST_NAME,
      required: true,
      autocomplete: "nickname",
    });
    this.name.value = recall("name") ?? "";
    this.join = el("button.button.go", { type: "submit" });
    this.form = el(
      "form.field",
      { onsubmit: saying((event) => this.sit(event)) },
      this.label,
      el("div.row", this.name, this.join),
    );
    this.bots = el("div.field");
    this.quick = el("input", { type: "checkbox" });
    this.start = el("div.lobby-start");
    const about = el(
      "p.faint",
      `${kit.about} · `,
      button("How to play", () => showRules(kit), { look: "link" }),
    );
    const card = el(
      "div.card.lobby",
      fan(kit),
      el("h1", kit.name),
      about,
      this.invitation,
      this.seats,
      this.form,
      this.bots,
      this.start,
    );
    this.node = el("main.centred", card);
  }

  show(room) {
    this.room = room;
    const seated = room.seats.some((seat) => seat.mine);
    const free = room.seats.length < this.kit.players[1];
    refill(this.invitation, room.host, () => room.shared && room.host && invitation(this.link));
    refill(this.seats, room.seats, () => this.seatRows());
    set(this.form, { hidden: !free || (seated && !room.host) });
    this.label.textContent = seated ? "Someone else on this screen" : "Your name";
    this.join.textContent = seated ? "Add" : "Join";
    set(this.bots, { hidden: !free || !room.host });
    refill(this.bots, room.host, () => room.host && this.botChoices());
    refill(this.start, [room.seats, room.watchers], () =>
      room.host ? this.starting() : this.waiting(seated, free),
    );
  }

  async sit(event) {
    event.preventDefault();
    const [name, first] = [this.name.value, !this.room.seats.some((seat) => seat.mine)];
    await this.ask({ do: "sit", name });
    if (first) remember("name", name);
    if (this.name.value === name) this.name.value = "";
  }

  seatRows() {
    const { seats, host } = this.room;
    const change = (what, seat) =>
      saying(() => this.ask({ do: what, seat, at: this.room.version }));
    const taken = seats.map(({ name, bot, mine, away }, i) =>
      el(
        "li",
        this.kit.piece(i + 1),
        el("bdi.name", name),
        el("span.tag", bot ? [icon("bot"), bot] : mine ? "here" : away ? "away" : "ready"),
        host &&
          i > 0 &&
          button(`Move ${name} up`, change("raise", i + 1), {
            sign: "up",
            bare: true,
            look: "quiet",
          }),
        (host || mine) &&
          button(`Remove ${name}`, change("leave", i + 1), {
            sign: "close",
            bare: true,
            look: "quiet",
          }),
      ),
    );
    const needed = Array.from({ length: this.kit.players[0] - seats.length }, (_, i) =>
      el("li.empty", this.kit.piece(seats.length + i + 1), el("span.name", "Empty seat")),
    );
    return [taken, needed];
  }

  botChoices() {
    const add = ([bot, name]) =>
      button(
        name,
        saying(() => this.ask({ do: "add bot", bot })),
        { sign: "bot", title: bot, "aria-label": `Add ${name} bot` },
      );
    return [el("span.label", "Add a bot"), el("div.row.even", this.room.bots.map(add))];
  }

  starting() {
    const missing = this.kit.players[0] - this.room.seats.length;
    const start = saying(() => this.ask({ do: "start", quick: this.quick.checked }));
    return [
      this.room.seats.some((seat) => seat.bot) &&
        el("label.check", this.quick, "Bots move without a pause"),
      button("Start game", start, { look: "primary.large", sign: "play", disabled: missing > 0 }),
      missing > 0 && el("p.faint", `It takes ${counted(missing, "more player")}.`),
    ];
  }

  waiting(seated, free) {
    if (seated) return el("p.faint", "You’re in. The host will start the game.");
    return el(
      "p.faint",
      free ? "Type a name to play, or stay to watch." : "Every seat is taken, but you can watch.",
    );
  }
}

function fan(kit) {
  const shown = kit.showpieces;
  const place = (i) => i - (shown.length - 1) / 2;
  return el(
    "div.fan",
    shown.map((name, i) => set(kit.tile(name), { "--place": place(i), "--drop": place(i) ** 2 })),
  );
}

function invitation({ url, reachable }) {
  const field = el("input", {
    id: "link",
    readonly: true,
    value: url,
    onfocus: () => field.select(),
  });
  return el(
    "div.field",
    el("label", { for: "link" }, "Send friends this link"),
    el(
      "div.row",
      field,
      button("Copy", () => copyLink(field), { sign: "link" }),
    ),
    !reachable &&
      el(
        "small",
        "It works only on this computer. To let others in, start the studio with ",
        el("code", "--host 0.0.0.0"),
        ".",
      ),
  );
}
