// Turns touches and the mouse into presses, taps and drags on squares.

/** @import {Diagram} from "./diagram.js" */

/**
 * A null square is a light one.
 * @typedef {object} PointerListener
 * @property {(square: number) => boolean} press returns whether it used up the tap that follows
 * @property {(square: number | null) => void} tap
 * @property {(square: number) => boolean} canDrag
 * @property {(square: number | null) => void} drop
 * @property {() => void} cancelDrag
 */

/** In squares. A finger slips this far without meaning to drag. */
const slip = 0.2;

/**
 * @param {Diagram} diagram
 * @param {PointerListener} listener
 */
export function listenToPointer(diagram, listener) {
  const { field } = diagram;
  /** @type {{square: number, start: {x: number, y: number}, dragging: boolean} | null} */
  let grip = null;
  /** @type {EventTarget | null} */
  let pressed = null;
  let tapUsed = false;

  /** @param {number | null} square */
  function hover(square) {
    for (const [number, cell] of diagram.cells) cell.classList.toggle("hovered", number === square);
  }

  field.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    pressed = event.target;
    const square = squareOf(pressed);
    grip = square === null ? null : { square, start: pointOf(diagram, event), dragging: false };
    tapUsed = square !== null && listener.press(square);
  });

  field.addEventListener("pointermove", (event) => {
    if (!grip || !event.isPrimary || event.buttons === 0) return;
    const point = pointOf(diagram, event);
    if (!grip.dragging) {
      if (Math.hypot(point.x - grip.start.x, point.y - grip.start.y) < slip) return;
      // The piece may have been gripped just before its turn came.
      tapUsed ||= listener.press(grip.square);
      if (!listener.canDrag(grip.square)) return;
      grip.dragging = tapUsed = true;
      field.setPointerCapture(event.pointerId);
    }
    const [x, y] = [point.x, point.y].map((value) => Math.max(0, Math.min(diagram.layout.size - 1, value)));
    diagram.hold(grip.square, { x, y });
    hover(squareNear(diagram, point));
  });

  // Chromium otherwise takes a quick drag for a fling, and spends the next tap on stopping it.
  field.addEventListener("touchmove", (event) => grip?.dragging && event.cancelable && event.preventDefault(), { passive: false });

  /** @param {PointerEvent} event */
  function release(event) {
    if (!event.isPrimary) return;
    if (grip?.dragging) {
      const square = squareNear(diagram, pointOf(diagram, event));
      if (event.type === "pointercancel" || square === grip.square) listener.cancelDrag();
      else listener.drop(square);
      hover(null);
    }
    grip = null;
  }
  field.addEventListener("pointerup", release);
  field.addEventListener("pointercancel", release);

  // A click, unlike a pointer event, is also what a screen reader sends.
  field.addEventListener("click", (event) => {
    // Pressed on one square and let go on another, a mouse clicks what holds them both.
    const square = squareOf(event.target);
    const strayed = square === null && event.target !== pressed;
    if (event.detail === 0 || !(tapUsed || strayed)) listener.tap(square);
    tapUsed = false;
  });
}

/** @param {EventTarget | null} target */
export function squareOf(target) {
  return target instanceof HTMLElement && target.dataset.square ? Number(target.dataset.square) : null;
}

/**
 * The pointer's place in the diagram's terms, whole at the middle of a square.
 * @param {Diagram} diagram
 * @param {PointerEvent} event
 */
function pointOf(diagram, event) {
  const { left, top, width } = diagram.field.getBoundingClientRect();
  const side = width / diagram.layout.size;
  return { x: (event.clientX - left) / side - 0.5, y: (event.clientY - top) / side - 0.5 };
}

/**
 * Forgives a drop that falls just outside a dark square.
 * @param {Diagram} diagram
 * @param {{x: number, y: number}} point
 */
function squareNear(diagram, point) {
  for (const square of diagram.cells.keys()) {
    const { x, y } = diagram.point(square);
    if (Math.hypot(x - point.x, y - point.y) < Math.SQRT1_2) return square;
  }
  return null;
}
