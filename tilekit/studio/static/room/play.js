// The table while a game is played: it holds what is being looked at, and has each part draw it.

import { button, logo } from "../common/controls.js";
import { el, pause, refill, set } from "../common/dom.js";
import { Progress } from "../design/progress.js";
import { recallRoom, rememberRoom } from "../common/memory.js";
import { saying, toast } from "../common/notices.js";
import { facts, helpButtons, zoomButtons } from "./bar.js";
import { Board } from "./board.js";
import { miniature, whoseBoard } from "./boards.js";
import { display } from "./display.js";
import { roomId } from "./identity.js";
import { listenToKeys } from "./keys.js";
import { Log } from "./log.js";
import { saveRecord, showMenu } from "./menu.js";
import { Past } from "./past.js";
import { people, watching } from "./people.js";
import { showResult } from "./result.js";
import { commonHoldings, goal, seatCards } from "./seats.js";
import { showTargets } from "./targets.js";
import { drawTray } from "./tray.js";
import { Turn } from "./turn.js";

const MOST_CHEERS = 4;
const HINT_RETRY_MS = 500;
const ASIDES = ["heading", "count"];

export class Play {
  constructor(kit, ask) {
    Object.assign(this, { kit, ask });
    const stage = el("div.stage");
    this.board = new Board(kit, stage);
    this.past = new Past(kit, ask, () => this.draw());
    this.log = new Log(kit, {
      point: (line) => this.light(line ?? this.chosen),
      choose: (line) => this.choose(line),
    });
    this.facts = el("div.facts");
    this.helps = el("div.helps");
    this.seats = el("ol.seats", { "aria-label": "Players" });
    this.common = el("div.held.common", { role: "group", "aria-label": "On the table" });
    this.display = el("div.display");
    this.whose = el("div.whose");
    this.goal = el("div.goal");
    this.watching = el("p.watching");
    this.people = el("div.people");
    this.notice = el("p.notice", { role: "status" });
    this.preparing = new Progress("Getting the bots ready");
    this.latest = el("p.latest", { role: "status" });
    this.tray = el("section.tray.card", { "aria-label": "Turn" });
    this.logButton = button("Log", () => this.toggleLog(), {
      sign: "log",
      bare: true,
      look: "dark.narrow-only",
      "aria-expanded": false,
    });
    const menu = button("Menu", () => showMenu(this), { sign: "menu", bare: true, look: "dark" });
    const notices = el("div.notices", this.notice, this.preparing.node);
    stage.append(this.whose, notices, zoomButtons(this.board.camera), this.latest);
    this.node = el(
      "div.play",
      el("header.bar", logo(), el("h1", kit.name), this.facts, this.helps, this.logButton, menu),
      el("section.players", this.seats, this.common, this.goal, this.watching),
      el("main.table", this.board.node, this.display, stage, this.tray),
      el("aside.chronicle", el("h2", "Log"), el("div.scroll", this.log.node)),
    );
    this.board.node.addEventListener("click", () => this.chosen && this.choose(this.chosen));
    listenToKeys(this);
  }

  /** The table on show: the live one, or an earlier one. */
  get table() {
    return this.past.table ?? this.room.table;
  }

  get sharedScreen() {
    return this.room.seats.filter((seat) => seat.mine).length > 1;
  }

  get veiled() {
    const { options, table } = this.room;
    const hasSecrets = table.hand.length + table.private.length > 0;
    return Boolean(options) && this.sharedScreen && hasSecrets && this.unveiled !== table.seat;
  }

  /** The turn being put together, if its controls are on show. */
  get turn() {
    return this.past.wanted === null && !this.veiled ? this.ownTurn : null;
  }

  /** The boards on which this turn has something to tap. */
  get boardsInPlay() {
    const { turn, kit } = this;
    const places = turn?.isClaiming ? turn.claims : (turn?.picks.flatMap(({ at }) => at ?? []) ?? []);
    const cells = turn?.isLaying && turn.cells.length ? turn.cells : places.map(({ cell }) => cell);
    return [...new Set(cells.map((cell) => kit.boardOf(cell)))];
  }

  /** The board on show unless another is asked for: where the play is, or else one's own. */
  get usualBoard() {
    const { kit, room, table, boardsInPlay } = this;
    if (!kit.has_own_boards) return 1;
    const own = room.seats.flatMap(({ mine }, i) => (mine ? [i + 1] : []));
    const home = own.length === 1 ? own[0] : (table.seat ?? own[0] ?? 1);
    return boardsInPlay.length && !boardsInPlay.includes(home) ? boardsInPlay[0] : home;
  }

  visit(seat) {
    this.visited = seat;
    this.draw();
  }

  boardButton(seat) {
    const { kit, room, table } = this;
    const attributes = {
      type: "button",
      "data-key": `board ${seat}`,
      "aria-label": `${room.seats[seat - 1].name}’s board`,
      "aria-pressed": seat === this.board.number,
      "data-has-targets": this.boardsInPlay.includes(seat),
      onclick: () => this.visit(seat),
    };
    return kit.has_own_boards && el("button.miniature", attributes, miniature(kit, table, seat));
  }

  show(room) {
    const before = this.room;
    this.room = room;
    this.past.length = room.table.move;
    if (room.version !== before?.version) {
      this.ownTurn = room.options && new Turn(this.kit, room, this.ask, () => this.draw());
      if (room.table.move !== before?.table.move) this.board.camera.stepBack();
      if (room.options) this.visited = null;
      if (room.table.seat !== this.unveiled) this.unveiled = null;
      if (this.past.wanted === null) this.chosen = null;
      if (room.table.move < before?.table.move) this.resume();
      if (before?.table.result) document.querySelector("dialog")?.close();
    }
    const news = this.log.add(room.log);
    this.showRoundEnd();
    if (!before && location.hash === "#step") this.past.look(0);
    else if (room.table.result && !before?.table.result) this.showResult();
    this.draw();
    this.announce(news);
  }

  /** A round's last board stays on show until this browser goes on, even across a reload. */
  showRoundEnd() {
    const { round, result } = this.room.table;
    const reached = recallRoom(roomId).round ?? Infinity;
    if (reached > round) rememberRoom(roomId, { round });
    if (reached >= round || result || this.past.wanted !== null) return;
    this.interval = this.log.lines.findLast((line) => line.kind === "round end");
    this.past.look(this.interval.move);
  }

  draw() {
    // The table stays as it is until the earlier one has come.
    if (this.past.wanted !== null && !this.past.table) return;
    const { kit, room, table, turn, board } = this;
    set(this.node, { "data-move": room.table.move });
    document.title = `${room.options ? "Your turn · " : ""}${kit.name}`;
    const { usualBoard } = this;
    board.show(table, room.seats, this.visited ?? usualBoard);
    refill(
      this.whose,
      [board.number, usualBoard, room.seats],
      () =>
        kit.has_own_boards &&
        whoseBoard(room.seats, board.number, usualBoard, () => this.visit(null)),
    );
    const own = this.veiled ? [] : table.private.filter(({ holds }) => holds !== "tile");
    refill(this.display, [table.display, own, turn?.version, turn?.picks, turn?.hinted], () =>
      display({ kit, seats: room.seats, turn }, table.display, own),
    );
    showTargets(board, turn, table.seat, room.seats);
    const places = turn?.picks.flatMap(({ at }) => (at && board.has(at.cell) ? [at.cell] : []));
    const targets = turn?.isLaying ? turn.cells.filter((cell) => board.has(cell)) : [];
    const closeUp = turn?.isClaiming ? turn.claims[0]?.cell : turn?.action && turn.near;
    board.follow(closeUp, places, targets);
    this.light(this.chosen);
    this.log.mark(table.move, this.chosen);
    if (this.past.table && !this.chosen) this.log.scrollToMove(table.move);
    refill(this.facts, [table.round, table.phase, table.tiles_left, room.outdated], () =>
      facts(this),
    );
    refill(this.watching, room.watchers, () => watching(room));
    refill(this.people, [room.seats, room.watchers, room.table.result], () => people(this));
    const boards = kit.has_own_boards && [table.tiles, board.number, this.boardsInPlay];
    refill(this.seats, [room.seats, table.seats, table.seat, table.result, boards], () =>
      seatCards(kit, room, table, (seat) => this.boardButton(seat)),
    );
    refill(this.common, table.common, () => commonHoldings(kit, room, table));
    refill(this.goal, table.seats, () => goal(table));
    refill(
      this.helps,
      [room.alone, room.undo_to === null, Boolean(turn), this.hinting],
      () => room.alone && helpButtons(this),
    );
    refill(this.notice, [room.notice, this.hinting], () => room.notice ?? this.hinting);
    this.preparing.show(room.preparing);
    const latest =
      this.chosen ??
      this.log.lines.findLast((line) => line.move <= table.move && !ASIDES.includes(line.kind));
    refill(this.latest, latest?.text, () => latest?.text);
    drawTray(this);
  }

  unveil() {
    this.unveiled = this.room.table.seat;
    this.draw();
  }

  resume() {
    // Everyone has been looking at a round's last board.
    if (this.interval) this.unveiled = null;
    this.chosen = this.interval = null;
    rememberRoom(roomId, { round: this.room.table.round });
    history.replaceState(null, "", location.pathname);
    this.past.leave();
  }

  light(line) {
    const onShow = line && line.round === this.table.round && line.move <= this.table.move;
    const lit = onShow ? line : null;
    if (this.lit !== lit || this.litBoard !== this.board.number) this.board.light(lit);
    Object.assign(this, { lit, litBoard: this.board.number });
  }

  async choose(line) {
    this.chosen = line === this.chosen ? null : line;
    if (this.chosen && (line.round !== this.table.round || line.move > this.table.move))
      await this.past.look(line.move);
    const cell = this.chosen && (line.cell ?? line.segments?.[0]?.cell);
    if (cell && !this.board.has(cell)) this.visited = this.kit.boardOf(cell);
    if (this.node.hasAttribute("data-log-open")) this.toggleLog();
    this.draw();
    if (this.chosen && line.kind !== "round end")
      this.board.camera.reveal(this.board.middleOf(line));
  }

  announce(news) {
    for (const line of news)
      if (line.kind === "unplayable") toast(`${line.text}.`, this.kit.tile(line.tile));
      else if (line.kind === "room") toast(`${line.text}.`);
    const scores = news.filter(
      (line) => line.kind === "score" && line.round === this.room.table.round,
    );
    if (this.past.wanted === null && !this.room.table.result)
      scores.slice(0, MOST_CHEERS).forEach((line, i) => this.board.cheer(line, i * 0.7));
  }

  toggleLog() {
    set(this.logButton, { "aria-expanded": this.node.toggleAttribute("data-log-open") });
  }

  showResult() {
    showResult(
      this.kit,
      this.room,
      button(
        "Save the record",
        saying(() => saveRecord(this)),
        { sign: "save" },
      ),
    );
  }

  /** The first hint waits for the bots to be ready, and is dropped if the turn ends first. */
  async hint() {
    const { turn } = this;
    try {
      this.sayHinting("Thinking of a hint…");
      while (turn === this.ownTurn && !turn.sent) {
        const hint = await this.ask({ do: "hint", at: turn.version });
        if (!hint.wait) {
          turn.takeHint(hint);
          return toast("A strong move is marked.");
        }
        await pause(HINT_RETRY_MS);
      }
    } finally {
      this.sayHinting(null);
    }
  }

  sayHinting(words) {
    this.hinting = words;
    this.draw();
  }
}
