// A turn as it is put together: a tile, a cell, a rotation, a claim. The server said what is legal.

export class Turn {
  constructor(room, ask, changed) {
    Object.assign(this, { ask, changed, version: room.version, options: room.options });
    const { hand, market, set_aside: setAside, drawn } = room.table;
    this.lays = new Map(Object.entries(room.options.lays));
    this.tile = [drawn, ...hand, ...market, ...setAside].find((name) => this.lays.has(name));
    this.placement = null;
    this.claims = null;
  }

  get cells() {
    const cells = new Map((this.lays.get(this.tile) ?? []).map(([x, y]) => [`${x},${y}`, [x, y]]));
    return [...cells.values()].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  }

  /** The ways in which the tile fits the chosen cell. */
  get turns() {
    return this.placement ? this.placementsAt(...this.placement) : [];
  }

  get pieces() {
    return [...new Set(this.claims.map((claim) => claim.piece))];
  }

  get claimsForPiece() {
    return this.claims.filter((claim) => claim.piece === this.piece);
  }

  placementsAt(x, y) {
    return this.lays.get(this.tile).filter((lay) => lay[0] === x && lay[1] === y);
  }

  chooseTile(tile) {
    this.update({ tile, placement: null, claims: null });
  }

  chooseCell(x, y) {
    const turns = this.placementsAt(x, y);
    this.update({ placement: turns.find((lay) => lay[2] === this.placement?.[2]) ?? turns[0] });
  }

  nextCell(step) {
    const { cells, placement } = this;
    if (!cells.length || this.claims) return;
    const at = placement
      ? cells.findIndex(([x, y]) => x === placement[0] && y === placement[1])
      : Math.min(0, -step);
    this.chooseCell(...cells.at((at + step) % cells.length));
  }

  rotate() {
    const { turns } = this;
    if (turns.length && !this.claims)
      this.update({ placement: turns[(turns.indexOf(this.placement) + 1) % turns.length] });
  }

  choosePiece(piece) {
    this.update({ piece });
  }

  back() {
    this.update(this.claims ? { claims: null } : { placement: null });
  }

  async place() {
    const { placement } = this;
    if (!placement || this.claims || this.sent) return;
    const { claims } = await this.ask({ do: "claims", move: placement[3], at: this.version });
    if (placement !== this.placement) return;
    if (!claims.length) return this.play(placement[3]);
    this.update({
      claims,
      piece: (claims.find((claim) => claim.move === this.hinted) ?? claims[0]).piece,
    });
  }

  skip() {
    return this.play(this.placement[3]);
  }

  async play(move) {
    if (this.sent) return;
    this.sent = true;
    try {
      await this.ask({ do: "move", move, at: this.version });
    } catch (error) {
      this.sent = false;
      throw error;
    }
  }

  takeHint({ move, placement: text }) {
    for (const [tile, placements] of this.lays) {
      const placement = placements.find((lay) => lay[3] === text);
      if (placement) Object.assign(this, { tile, placement, claims: null });
    }
    this.update({ hinted: move });
  }

  update(changes) {
    Object.assign(this, changes);
    this.changed();
  }
}
