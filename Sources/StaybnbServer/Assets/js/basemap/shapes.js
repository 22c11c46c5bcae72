// Reads the files that scripts/make_basemap.py writes.

/** The world's side in the units of the shapes. */
export const WORLD_SIDE = 2 ** 19;

/**
 * @typedef {object} Shape A line or a ring.
 * @property {Int32Array} points x and y in turn.
 * @property {number} left
 * @property {number} top
 * @property {number} right
 * @property {number} bottom
 */

/** @typedef {Record<string, Shape[]>} Layers */

/** @type {Map<string, Promise<Layers>>} */
const files = new Map();

/**
 * Fetches a file once. After a failure, the next call tries again.
 * @param {"world" | "detail"} name
 */
export function loadShapes(name) {
  let file = files.get(name);
  if (!file) {
    file = fetch(`/assets/basemap/${name}.bin`).then(async (response) => {
      if (!response.ok) throw new Error(`The base map's ${name} answered ${response.status}`);
      return decode(new Uint8Array(await response.arrayBuffer()));
    });
    file.catch(() => files.delete(name));
    files.set(name, file);
  }
  return file;
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  let offset = 0;
  const next = () => {
    let folded = 0;
    for (let shift = 0, byte = 128; byte >= 128; shift += 7) {
      byte = bytes[offset++] ?? 0;
      folded |= (byte & 127) << shift;
    }
    return (folded >>> 1) ^ -(folded & 1);
  };

  // Every number takes a byte at least, so all the points fit in one array.
  const store = new Int32Array(bytes.length);
  let used = 0;
  /** @type {Layers} */
  const layers = {};
  while (offset < bytes.length) {
    const name = String.fromCharCode(...Array.from({ length: next() }, next));
    let x = 0;
    let y = 0;
    layers[name] = Array.from({ length: next() }, () => {
      const start = used;
      let [left, top, right, bottom] = [WORLD_SIDE, WORLD_SIDE, 0, 0];
      for (let count = next(); count > 0; count--) {
        x += next();
        y += next();
        store[used++] = x;
        store[used++] = y;
        left = Math.min(left, x);
        top = Math.min(top, y);
        right = Math.max(right, x);
        bottom = Math.max(bottom, y);
      }
      return { points: store.subarray(start, used), left, top, right, bottom };
    });
  }
  return layers;
}
