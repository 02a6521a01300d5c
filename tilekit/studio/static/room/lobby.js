// Before the game: the link to share, the seats, and Start game.

import { button, icon } from "../common/controls.js";
import { counted, el, fill, refill, set } from "../common/dom.js";
import { form } from "../common/forms.js";
import { recall, remember } from "../common/memory.js";
import { saying } from "../common/notices.js";
import { Progress } from "../design/progress.js";
import { olderRulesNotice } from "./again.js";
import { linkChoice } from "./links.js";
import { showRules } from "./menu.js";
import { identityButtons, watching } from "./people.js";

const LONGEST_NAME = 40;

export class Lobby {
  constructor(kit, ask) {
    Object.assign(this, { kit, ask });
    this.notices = el("div.field", { role: "status" });
    this.more = el("div.lobby-more");
    this.invitation = el("div");
    this.seats = el("ol.lobby-seats", { "aria-label": "Seats" });
    this.label = el("label", { for: "name" });
    this.name = el("input", {
      id: "name",
      maxlength: LONGEST_NAME,
      required: true,
      autocomplete: "nickname",
      oninput: () => this.show(this.room),
    });
    this.join = el("button.button.go", { type: "submit" });
    this.form = form(() => this.sit(), this.label, el("div.row", this.name, this.join));
    this.bots = el("div.field");
    this.preparing = new Progress("Getting the bots ready");
    this.readiness = el("div.lobby-readiness", this.preparing.node);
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
      this.notices,
      this.invitation,
      this.seats,
      this.form,
      this.bots,
      this.start,
      this.readiness,
      this.more,
    );
    this.node = el("main.centred", card);
  }

  show(room) {
    const seated = room.seats.some((seat) => seat.mine);
    const free = room.seats.length < this.kit.players.most;
    if (!this.room && !seated) this.name.value = recall("name") ?? "";
    if (!this.room && room.shared && room.host) saying(() => this.invite())();
    this.room = room;
    this.joining = free && this.name.value.trim() !== "";
    refill(this.notices, [room.outdated, room.removed], () => [
      room.removed && el("p.older", "The host has taken you off the list of players."),
      olderRulesNotice(this),
    ]);
    refill(this.seats, room.seats, () => this.seatRows());
    this.preparing.show(room.preparing);
    set(this.readiness, { hidden: room.seats.every(({ bot }) => !bot || bot === "random") });
    set(this.form, { hidden: !free || (seated && !room.host) });
    this.label.textContent = seated ? "Someone else on this screen" : "Your name";
    this.join.textContent = seated ? "Add" : "Join";
    set(this.bots, { hidden: !free || !room.host });
    refill(this.bots, room.host, () => room.host && this.botChoices());
    refill(this.start, [room.seats, this.joining], () =>
      room.host ? this.starting(seated) : this.waiting(seated, free),
    );
    refill(this.more, [seated, room.watchers], () => [
      watching(room) && el("p.faint", watching(room)),
      identityButtons(this, "link"),
    ]);
  }

  async invite() {
    const { links } = await this.ask({ do: "invite" });
    fill(this.invitation, linkChoice("Send friends this link", links));
  }

  async sit() {
    const [name, first] = [this.name.value, !this.room.seats.some((seat) => seat.mine)];
    await this.ask({ do: "sit", name });
    if (first) remember("name", name);
    if (this.name.value === name) this.name.value = "";
    this.show(this.room);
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
    const needed = Array.from({ length: this.kit.players.least - seats.length }, (_, i) =>
      el("li.empty", this.kit.piece(seats.length + i + 1), el("span.name", "Empty seat")),
    );
    return [taken, needed];
  }

  botChoices() {
    const add = ({ bot, name }) =>
      button(
        name,
        saying(() => this.ask({ do: "add bot", bot })),
        { sign: "bot", title: bot, "aria-label": `Add ${name} bot`, "data-repeats": bot },
      );
    return [el("span.label", "Add a bot"), el("div.row.even", this.room.bots.map(add))];
  }

  /** A name that was typed and not yet sent joins too. */
  starting(seated) {
    const missing = this.kit.players.least - this.room.seats.length - this.joining;
    const label = !this.joining ? "Start game" : seated ? "Add and start" : "Join and start";
    const start = saying(async () => {
      if (this.joining) await this.sit();
      await this.ask({ do: "start", quick: this.quick.checked });
    });
    return [
      this.room.seats.some((seat) => seat.bot) &&
        el("label.check", this.quick, "Bots move without a pause"),
      button(label, start, { look: "primary.large", sign: "play", disabled: missing > 0 }),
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
