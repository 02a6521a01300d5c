// A turn as it is put together: a tile, a cell, a rotation and a claim, or an action and its picks.
// The server said what is legal.

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** An action with nothing to pick. */
export const isPlain = ({ choices }) => choices[0]?.picks.length === 0;

export const offers = ({ choices, lays = {} }, move) =>
  choices.some((choice) => choice.move === move) ||
  Object.values(lays).some((placements) => placements.some((lay) => lay.move === move));

export class Turn {
  constructor(kit, room, ask, changed) {
    Object.assign(this, { kit, ask, changed, version: room.version, options: room.options });
    const { hand, market, set_aside: setAside, drawn } = room.table;
    const { claims, actions, lays, spreads, may_draw: mayDraw } = room.options;
    this.inSight = [drawn, ...hand, ...market, ...setAside];
    Object.assign(this, this.laying(lays), { claims, actions, action: null, picked: [] });
    this.piece = claims?.[0]?.piece;
    this.onlyActs = !(this.lays.size || spreads.length || mayDraw || claims);
    this.soleAction = this.onlyActs && actions.length === 1 && !isPlain(actions[0]);
    if (this.soleAction) Object.assign(this, this.acting(actions[0]));
  }

  laying(offered) {
    const lays = new Map(Object.entries(offered));
    const tile = [...this.inSight, ...lays.keys()].find((name) => lays.has(name));
    return { lays, tile, placement: null };
  }

  /** Where the first of two picks is no choice, it is made at once. */
  acting(action) {
    const [{ picks = [] } = {}] = action.choices;
    const forced = picks.length > 1 && action.choices.every((c) => same(c.picks[0], picks[0]));
    const picked = forced ? [picks[0]] : [];
    return {
      action,
      picked,
      forced: picked.length,
      near: null,
      ...(action.lays && this.laying(action.lays)),
    };
  }

  get isClaiming() {
    return Boolean(this.claims) && !this.action;
  }

  get isLaying() {
    return this.action ? Boolean(this.action.lays) : !this.claims;
  }

  /** Whether the tile that awaits a claim is not laid yet. */
  get isTrying() {
    return Boolean(this.claims) && !this.options.claims;
  }

  /** The chosen action's choices that agree with the picks so far. */
  get choices() {
    const agrees = ({ picks }) => this.picked.every((pick, i) => same(pick, picks[i]));
    return this.action?.choices.filter(agrees) ?? [];
  }

  /** What may be picked next. */
  get picks() {
    const next = this.choices.map(({ picks }) => picks[this.picked.length]);
    return [...new Map(next.map((pick) => [JSON.stringify(pick), pick])).values()];
  }

  get mayGoBack() {
    if (this.action) return !this.soleAction || this.picked.length > this.forced;
    return Boolean(this.placement);
  }

  isHinted(pick) {
    const hinted = this.choices.find(({ move }) => move === this.hinted);
    return same(hinted?.picks[this.picked.length], pick);
  }

  chooseAction(action) {
    if (isPlain(action)) return this.act(action.choices[0].move);
    if (action.lays && this.isTrying) return this.play(this.placement.move);
    this.update(this.acting(action));
  }

  pick(pick) {
    const { move, picks } = this.choices.find((c) => same(c.picks[this.picked.length], pick));
    if (picks.length === this.picked.length + 1) return this.act(move);
    this.update({ picked: [...this.picked, pick] });
  }

  /** In place of a claim, it goes with the lay that is waiting for one. */
  act(move) {
    return this.isTrying ? this.play(this.placement.move, move) : this.play(move);
  }

  get cells() {
    const covered = (this.lays.get(this.tile) ?? []).flatMap((lay) => this.cellsOf(lay));
    const cells = new Map(covered.map((cell) => [`${cell}`, cell]));
    return [...cells.values()].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  }

  /** The ways in which the tile fits the chosen cell. */
  get turns() {
    return this.placement ? this.placementsAt(...this.cell) : [];
  }

  get pieces() {
    return [...new Set(this.claims.map((claim) => claim.piece))];
  }

  get claimsForPiece() {
    return this.claims.filter((claim) => claim.piece === this.piece);
  }

  cellsOf(lay) {
    return this.kit.cellsOf({ ...lay, tile: this.tile });
  }

  /** Those that cover a cell, with any part of the tile. */
  placementsAt(x, y) {
    const part = (lay) => this.cellsOf(lay).findIndex((cell) => cell[0] === x && cell[1] === y);
    const covering = this.lays.get(this.tile).filter((lay) => part(lay) >= 0);
    return covering.sort((a, b) => part(a) - part(b) || a.rotation - b.rotation);
  }

  chooseTile(tile) {
    this.update({ tile, placement: null });
  }

  chooseCell(x, y) {
    const turns = this.placementsAt(x, y);
    const alike = turns.find(({ rotation }) => rotation === this.placement?.rotation);
    this.update({ cell: [x, y], placement: alike ?? turns[0] });
  }

  nextCell(step) {
    const { cells, placement } = this;
    if (!cells.length || !this.isLaying) return;
    const at = placement
      ? cells.findIndex((cell) => same(cell, this.cell))
      : Math.min(0, -step);
    this.chooseCell(...cells.at((at + step) % cells.length));
  }

  rotate() {
    const { turns } = this;
    if (turns.length && this.isLaying)
      this.update({ placement: turns[(turns.indexOf(this.placement) + 1) % turns.length] });
  }

  choosePiece(piece) {
    this.update({ piece });
  }

  back() {
    const { action, options, placement } = this;
    if (placement && this.isLaying) this.update({ placement: null });
    else if (!this.mayGoBack) return;
    else if (!action) this.update({ claims: null, actions: options.actions });
    else if (this.picked.length > this.forced) this.update({ picked: [] });
    else this.update({ action: null, picked: [], ...(action.lays && this.laying(options.lays)) });
  }

  async place() {
    const { placement } = this;
    if (!placement || !this.isLaying || this.sent) return;
    if (this.action) return this.play(placement.move);
    const request = { do: "claims", move: placement.move, at: this.version };
    const { claims, actions } = await this.ask(request);
    if (placement !== this.placement) return;
    if (!claims.length && !actions.length) return this.play(placement.move);
    this.update({
      claims,
      actions,
      piece: (claims.find((claim) => claim.move === this.hinted) ?? claims[0])?.piece,
    });
  }

  skip() {
    const isBareLay = this.isTrying && !this.actions.length;
    return isBareLay ? this.play(this.placement.move) : this.act("pass");
  }

  async play(move, then) {
    if (this.sent) return;
    this.sent = true;
    try {
      await this.ask({ do: "move", move, then, at: this.version });
    } catch (error) {
      this.sent = false;
      throw error;
    }
  }

  takeHint({ move, placement: text, then }) {
    const { lays, claims, actions } = this.options;
    const action = actions.find((it) => offers(it, move) && !isPlain(it));
    Object.assign(this, this.laying(lays), { claims, actions, action: null, picked: [] });
    if (action || this.soleAction) Object.assign(this, this.acting(action ?? actions[0]));
    for (const [tile, placements] of this.lays) {
      const placement = placements.find((lay) => lay.move === text);
      if (placement) Object.assign(this, { tile, placement, cell: placement.cell });
    }
    const piece = claims?.find((claim) => claim.move === move)?.piece ?? this.piece;
    this.update({ piece, hinted: then ?? move });
  }

  update(changes) {
    Object.assign(this, changes);
    this.changed();
  }
}
