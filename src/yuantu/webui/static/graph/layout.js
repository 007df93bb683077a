// Where the nodes go: by forces, then turned and spread to suit the frame, with no two overlapping.

const GAP = 14;

export function arrange(elements, frame, isFresh) {
  const nodes = elements.nodes();
  if (nodes.length < 2) return;
  elements.layout({
    name: "fcose", quality: "proof", animate: false, fit: false, randomize: isFresh, packComponents: false,
    idealEdgeLength: 64, nodeRepulsion: 9000, gravity: 0.4, numIter: nodes.length > 120 ? 400 : 2500,
  }).run();
  const boxes = nodes.map((node) => ({ ...node.position(), width: node.width(), height: node.height() }));
  if (isFresh) suit(boxes, frame);
  for (let round = 0; round < 60 && separate(boxes); round++);
  nodes.positions((_, at) => ({ x: boxes[at].x, y: boxes[at].y }));
}

// Lays the longest axis along the frame's, and brings the shape nearer to the frame's.
function suit(boxes, { width, height }) {
  const mean = (of) => boxes.reduce((sum, box) => sum + of(box), 0) / boxes.length;
  const [x, y] = [mean((box) => box.x), mean((box) => box.y)];
  const slant = 2 * mean((box) => (box.x - x) * (box.y - y));
  const axis = Math.atan2(slant, mean((box) => (box.x - x) ** 2 - (box.y - y) ** 2)) / 2;
  const angle = (width < height ? Math.PI / 2 : 0) - axis;
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  for (const box of boxes) {
    [box.x, box.y] = [(box.x - x) * cos - (box.y - y) * sin, (box.x - x) * sin + (box.y - y) * cos];
  }
  const shape = Math.sqrt((mean((box) => box.x ** 2) + 1) / (mean((box) => box.y ** 2) + 1));
  const stretch = Math.min(Math.max(Math.sqrt(width / height / shape), 0.9), 1.25);
  for (const box of boxes) [box.x, box.y] = [box.x * stretch, box.y / stretch];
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
