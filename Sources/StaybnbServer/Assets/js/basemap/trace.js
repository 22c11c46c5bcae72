import { WORLD_SIDE } from "./shapes.js";

/** @typedef {{x: number, y: number, z: number}} Tile */

export const TILE_SIDE = 256;

/**
 * The shapes near a tile as one path, in points from the tile's corner.
 * @param {import("./shapes.js").Shape[] | undefined} shapes
 * @param {Tile} tile
 * @param {{reach?: number, rounding?: number}} [options] In points: how far the paint spreads from
 *   the path, and how far from a corner the path may start to turn.
 */
export function trace(shapes = [], tile, { reach = 4, rounding = 0 } = {}) {
  const scale = (TILE_SIDE * 2 ** tile.z) / WORLD_SIDE;
  const [originX, originY] = [tile.x * TILE_SIDE, tile.y * TILE_SIDE];
  const [near, far] = [-reach - rounding, TILE_SIDE + reach + rounding];
  const [left, right] = [(originX + near) / scale, (originX + far) / scale];
  const [top, bottom] = [(originY + near) / scale, (originY + far) / scale];
  /** @type {(x: number, y: number) => number} One bit for each edge that a point is beyond. */
  const beyond = (x, y) => (x < near ? 1 : x > far ? 2 : 0) | (y < near ? 4 : y > far ? 8 : 0);

  const path = new Path2D();
  for (const shape of shapes) {
    if (shape.right < left || shape.left > right || shape.bottom < top || shape.top > bottom)
      continue;
    const { points } = shape;
    /** @type {number[]} */
    const kept = [];
    for (let i = 0; i < points.length; i += 2) {
      const x = points[i] * scale - originX;
      const y = points[i + 1] * scale - originY;
      const n = kept.length;
      // A run of points beyond one edge needs only its ends.
      if (
        n >= 4 &&
        beyond(x, y) & beyond(kept[n - 2], kept[n - 1]) & beyond(kept[n - 4], kept[n - 3])
      ) {
        kept.length -= 2;
      }
      kept.push(x, y);
    }
    addLine(path, kept, rounding);
  }
  return path;
}

/**
 * @param {Path2D} path
 * @param {number[]} points
 * @param {number} rounding
 */
function addLine(path, points, rounding) {
  const last = points.length - 2;
  const isRing = points[0] === points[last] && points[1] === points[last + 1];
  /** @type {(from: number, to: number) => [number, number]} Where the turn at `from` meets a side. */
  const towards = (from, to) => {
    const [dx, dy] = [points[to] - points[from], points[to + 1] - points[from + 1]];
    const share = Math.min(0.5, rounding / (Math.hypot(dx, dy) || 1));
    return [points[from] + dx * share, points[from + 1] + dy * share];
  };

  if (isRing) path.moveTo(...towards(0, 2));
  else path.moveTo(points[0], points[1]);
  for (let i = 2; i <= last; i += 2) {
    if (rounding < 1 || (i === last && !isRing)) {
      path.lineTo(points[i], points[i + 1]);
    } else {
      path.lineTo(...towards(i, i - 2));
      path.quadraticCurveTo(points[i], points[i + 1], ...towards(i, i === last ? 2 : i + 2));
    }
  }
}
