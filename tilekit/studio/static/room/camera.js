// Pan and zoom, by mouse, touch and keyboard. Until it is moved by hand, it keeps all in view.

const LEAST_SCALE = 0.04;
const GREATEST_SCALE = 3.2;
const FITTED_SCALE = 1.35;
const CLOSE_SCALE = matchMedia("(pointer: coarse)").matches ? 1.7 : 1.2;
const LEAST_SCALE_TO_TAP = 0.36;
const TAPPING_SCALE = 0.6;
const GREATEST_PIECE = 1.5;
const MARGIN = 62;
// The zoom buttons' column, which would cover whatever is to be tapped there.
const BUTTONS_PIXELS = 44;
const DRAG_PIXELS = 7;
const KEY_PIXELS = 70;
export const ZOOM_STEP = 1.3;

const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const ZOOMS = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };

export class Camera {
  /** `surface` takes the gestures, `world` is moved, and `stage` is the part that nothing covers. */
  constructor(surface, world, stage) {
    Object.assign(this, { surface, world, stage });
    this.view = { x: 0, y: 0, scale: 1 };
    this.points = [[0, 0]];
    this.following = true;
    this.pointers = new Map();
    surface.addEventListener("pointerdown", (event) => this.press(event));
    surface.addEventListener("pointermove", (event) => this.drag(event));
    for (const end of ["pointerup", "pointercancel", "pointerleave"])
      surface.addEventListener(end, (event) => this.pointers.delete(event.pointerId));
    surface.addEventListener("click", (event) => this.tap(event), true);
    surface.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    new ResizeObserver(() => this.following && this.frame(false)).observe(stage);
  }

  /** The cell centres that should be in view, and perhaps one to look at closely. */
  follow(points, closeUp) {
    const before = this.closeUp;
    Object.assign(this, { points, closeUp });
    if (closeUp && !before) {
      this.resume = this.following ? null : this.view;
      this.following = true;
    } else if (before && !closeUp) {
      this.following = !this.resume;
      if (this.resume) this.go(this.resume, true);
    }
    if (this.following) this.frame(this.placed);
  }

  fit() {
    this.following = true;
    this.frame(true);
  }

  /** Bring a point into view, if it isn't. */
  reveal([x, y]) {
    const { left, top, width, height } = this.room();
    const { view } = this;
    const [across, down] = [view.x + x * view.scale - left, view.y + y * view.scale - top];
    if (across < 0 || across > width || down < 0 || down > height)
      this.go(this.centredOn(x, y, view.scale), true);
  }

  zoom(factor, at) {
    const { left, top, width, height } = this.room();
    const [x, y] = at ?? [left + width / 2, top + height / 2];
    const scale = Math.min(GREATEST_SCALE, Math.max(LEAST_SCALE, this.view.scale * factor));
    const grown = scale / this.view.scale;
    this.following = false;
    this.go({ x: x - (x - this.view.x) * grown, y: y - (y - this.view.y) * grown, scale }, !at);
  }

  pan(across, down, gliding) {
    this.following = false;
    this.go({ ...this.view, x: this.view.x + across, y: this.view.y + down }, gliding);
  }

  /** Whether the key was one of the camera's. */
  key(key) {
    if (key in ARROWS) this.pan(...ARROWS[key].map((way) => way * KEY_PIXELS), true);
    else if (key in ZOOMS) this.zoom(ZOOMS[key]);
    else if (key === "0") this.fit();
    else return false;
    return true;
  }

  frame(gliding) {
    const { width, height } = this.room();
    if (!width || !height) return;
    const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
      span(this.points.map((point) => point[axis])),
    );
    const scale = Math.min(
      FITTED_SCALE,
      width / (right - left + 2 * MARGIN),
      height / (bottom - top + 2 * MARGIN),
    );
    const close = this.closeUp && scale < CLOSE_SCALE * 0.7;
    const whole = [(left + right) / 2, (top + bottom) / 2, scale];
    this.go(
      this.centredOn(...(close ? [...this.closeUp, Math.min(CLOSE_SCALE, height / 130)] : whole)),
      gliding,
    );
    this.placed = true;
  }

  centredOn(x, y, scale) {
    const { left, top, width, height } = this.room();
    return { x: left + width / 2 - x * scale, y: top + height / 2 - y * scale, scale };
  }

  room() {
    const [outer, inner] = [
      this.surface.getBoundingClientRect(),
      this.stage.getBoundingClientRect(),
    ];
    return {
      left: inner.left - outer.left,
      top: inner.top - outer.top,
      width: Math.max(0, inner.width - BUTTONS_PIXELS),
      height: inner.height,
    };
  }

  go(view, gliding) {
    this.view = view;
    this.world.classList.toggle("gliding", Boolean(gliding));
    this.world.style.setProperty(
      "--piece-size",
      Math.min(GREATEST_PIECE, Math.max(1, 0.8 / view.scale)).toFixed(1),
    );
    this.world.style.transform = `translate(${view.x}px, ${view.y}px) scale(${view.scale})`;
  }

  at(event) {
    const { left, top } = this.surface.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  press(event) {
    if (event.button) return;
    this.isFinger = event.pointerType === "touch";
    this.pointers.set(event.pointerId, this.at(event));
    this.dragged = this.pointers.size > 1;
  }

  /** From far off a finger covers several cells, so its tap only zooms in there. */
  tap(event) {
    const isTooFar = this.isFinger && this.view.scale < LEAST_SCALE_TO_TAP;
    if (this.dragged || isTooFar) event.stopPropagation();
    if (this.dragged || !isTooFar) return;
    this.zoomedByTap = this.following;
    this.zoom(TAPPING_SCALE / this.view.scale, this.at(event));
  }

  /** After a move, show all again if it was only a tap that zoomed in. */
  stepBack() {
    if (this.zoomedByTap) Object.assign(this, { following: true, resume: null });
    this.zoomedByTap = false;
  }

  drag(event) {
    const [from, to] = [this.pointers.get(event.pointerId), this.at(event)];
    if (!from || (!this.dragged && distance(from, to) < DRAG_PIXELS)) return;
    // Capturing any sooner would take a tap's click away from the cell under it.
    this.surface.setPointerCapture(event.pointerId);
    this.dragged = true;
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.pointers.set(event.pointerId, to);
    if (other) this.zoom(distance(other, to) / distance(other, from), other);
    else this.pan(to[0] - from[0], to[1] - from[1]);
  }

  wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    // A trackpad's pinch comes as a wheel with Ctrl held, in much smaller steps.
    this.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), this.at(event));
  }
}

const distance = (a, b) => Math.max(1, Math.hypot(a[0] - b[0], a[1] - b[1]));
const span = (numbers) => [Math.min(...numbers), Math.max(...numbers)];
