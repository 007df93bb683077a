// Where the nodes go: by forces, then turned and spread to suit the frame, with no two overlapping.

const GAP = 16;
// Nodes are wider than they are high.
const STRETCH = 1.25;
const WIDEST_SPREAD = 1.7;

// The largest connected part fills the frame, and any others stand in rows below it.
export function arrange(elements, frame) {
  const [main, ...rest] = elements.components().sort((one, other) => other.nodes().length - one.nodes().length);
  const rows = shelve(rest.map((part) => settle(part, frame)), frame.width - 3 * GAP);
  const room = { ...frame, height: Math.max(frame.height - extent(rows).height, frame.height / 2) };
  const boxes = spread(settle(main, room), room);
  const { x, y, width, height } = extent(boxes);
  moveTo(rows, x + (width - extent(rows).width) / 2, y + height + 2 * GAP);
  place([...boxes, ...rows]);
}

// From where the nodes are now, so that the picture stays recognisable.
export function adjust(elements) {
  place(settle(elements));
}

// Without a frame, it does not start afresh.
function settle(part, frame) {
  const nodes = part.nodes();
  if (nodes.length > 1) {
    part.layout({
      name: "fcose", quality: "proof", animate: false, fit: false, randomize: Boolean(frame), packComponents: false,
      // The neighbours of a busy node need a wider ring.
      idealEdgeLength: (edge) => 50 + 4 * Math.min(edge.connectedNodes().maxDegree(), 25),
      nodeRepulsion: 12000, numIter: nodes.length > 120 ? 300 : 2500,
    }).run();
  }
  const boxes = nodes.map((node) => ({ node, ...node.position(), width: node.width(), height: node.height() }));
  if (frame) turn(boxes, frame);
  for (let round = 0; round < 60 && separate(boxes); round++);
  return boxes;
}

// Lays the longest axis along the frame's.
function turn(boxes, { width, height }) {
  const mean = (of) => boxes.reduce((sum, box) => sum + of(box), 0) / boxes.length;
  const [x, y] = [mean((box) => box.x), mean((box) => box.y)];
  const slant = 2 * mean((box) => (box.x - x) * (box.y - y));
  const axis = Math.atan2(slant, mean((box) => (box.x - x) ** 2 - (box.y - y) ** 2)) / 2;
  const angle = (width < height ? Math.PI / 2 : 0) - axis;
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  for (const box of boxes) {
    [box.x, box.y] = [STRETCH * ((box.x - x) * cos - (box.y - y) * sin), (box.x - x) * sin + (box.y - y) * cos];
  }
}

// Pushes each overlapping pair apart the shorter way. Says whether there was any.
function separate(boxes) {
  let hasMoved = false;
  boxes.forEach((one, at) => {
    for (const other of boxes.slice(at + 1)) {
      const x = (one.width + other.width) / 2 + GAP - Math.abs(one.x - other.x);
      const y = (one.height + other.height) / 2 + GAP - Math.abs(one.y - other.y);
      if (x < 1 || y < 1) continue;
      const [axis, depth] = x < y ? ["x", x] : ["y", y];
      const push = (one[axis] < other[axis] ? -depth : depth) / 2;
      one[axis] += push;
      other[axis] -= push;
      hasMoved = true;
    }
  });
  return hasMoved;
}

// Into what room the frame has to spare, which makes no label smaller.
function spread(boxes, frame) {
  const { width, height } = extent(boxes);
  const [across, down] = [(frame.width - 4 * GAP) / width, (frame.height - 4 * GAP) / height];
  const zoom = Math.min(across, down, 1);
  for (const box of boxes) {
    box.x *= Math.min(across / zoom, WIDEST_SPREAD);
    box.y *= Math.min(down / zoom, WIDEST_SPREAD);
  }
  return boxes;
}

function shelve(parts, least) {
  const area = parts.map(extent).reduce((sum, { width, height }) => sum + (width + GAP) * (height + GAP), 0);
  const room = Math.max(least, Math.sqrt(2 * area));
  let [x, y, bottom] = [0, 0, 0];
  for (const part of parts) {
    const { width, height } = extent(part);
    if (x && x + width > room) [x, y] = [0, bottom + GAP];
    moveTo(part, x, y);
    [x, bottom] = [x + width + GAP, Math.max(bottom, y + height)];
  }
  return parts.flat();
}

function extent(boxes) {
  if (!boxes.length) return { x: 0, y: 0, width: 0, height: 0 };
  const edge = (pick, axis, size, side) => pick(...boxes.map((box) => box[axis] + (side * box[size]) / 2));
  const [x, y] = [edge(Math.min, "x", "width", -1), edge(Math.min, "y", "height", -1)];
  return { x, y, width: edge(Math.max, "x", "width", 1) - x, height: edge(Math.max, "y", "height", 1) - y };
}

function moveTo(boxes, left, top) {
  const { x, y } = extent(boxes);
  for (const box of boxes) [box.x, box.y] = [box.x + left - x, box.y + top - y];
}

function place(boxes) {
  for (const { node, x, y } of boxes) node.position({ x, y });
}
