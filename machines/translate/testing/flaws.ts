/** Whatever is untidy in a drawing. */
import { INSET } from '../chart/measure';

const boxOf = ({ x, y, width, height }, inset = 0) => ({
  left: x - width / 2 + inset,
  right: x + width / 2 - inset,
  top: y - height / 2,
  bottom: y + height / 2,
});
const SLACK = 0.01;
const overlap = (a, b) =>
  a.left < b.right - SLACK &&
  b.left < a.right - SLACK &&
  a.top < b.bottom - SLACK &&
  b.top < a.bottom - SLACK;

const segmentsOf = ({ points }) =>
  points.slice(1).map((to, at) => {
    const [xs, ys] = ['x', 'y'].map((axis) => [points[at][axis], to[axis]].sort((a, b) => a - b));
    return { left: xs[0], right: xs[1], top: ys[0], bottom: ys[1] };
  });

const near = (a, b) => Math.abs(a - b) < SLACK;
const isUpright = ({ left, right }) => near(left, right);
const isLevel = ({ top, bottom }) => near(top, bottom);
const runTogether = (a, b) =>
  (isUpright(a) && isUpright(b) && near(a.left, b.left) && a.top < b.bottom && b.top < a.bottom) ||
  (isLevel(a) && isLevel(b) && near(a.top, b.top) && a.left < b.right && b.left < a.right);

export function flawsIn({ chart, shapes, routes, width, height }) {
  const flaws = [];
  const placed = new Map(shapes.map((each) => [each.shape, each]));
  const outline = (each) => boxOf(each, each.shape.kind === 'inputOutput' ? INSET / 2 : 0);
  const touches = (point, shape) => {
    const { x, y } = placed.get(shape);
    const { left, right, top, bottom } = outline(placed.get(shape));
    const ports = [
      [x, top],
      [x, bottom],
      [left, y],
      [right, y],
    ];
    return ports.some((port) => near(port[0], point.x) && near(port[1], point.y));
  };
  const boxes = [
    ...shapes.map((each) => ({ name: each.shape.id, ...outline(each) })),
    ...routes.flatMap(({ edge, label }) => (label ? [{ name: edge.id, ...boxOf(label) }] : [])),
  ];
  const lines = routes.flatMap((route) => segmentsOf(route).map((line) => ({ ...line, ...route })));

  if (shapes.length !== chart.shapes.length) flaws.push('a shape is missing');
  if (routes.length !== chart.edges.length) flaws.push('an edge is missing');
  for (const flow of chart.flows) {
    const xs = flow
      .flatMap(({ shape, branches }) => branches?.[0]?.shape ?? shape ?? [])
      .map((shape) => placed.get(shape).x);
    if (new Set(xs).size > 1) flaws.push('the main line is not straight');
  }
  for (const { edge, points, label } of routes) {
    if (!touches(points[0], edge.from)) flaws.push(`${edge.id} starts in the air`);
    if (!touches(points.at(-1), edge.to)) flaws.push(`${edge.id} misses ${edge.to.id}`);
    if (label?.text !== edge.label) flaws.push(`${edge.id} has lost its label`);
  }
  for (const box of [...boxes, ...lines]) {
    const isInside = box.left > 0 && box.top > 0 && box.right < width && box.bottom < height;
    if (!isInside) flaws.push(`${box.name ?? box.edge.id} is off the page`);
  }
  for (const box of boxes) {
    for (const other of boxes) {
      if (box !== other && overlap(box, other)) flaws.push(`${box.name} covers ${other.name}`);
    }
  }
  for (const line of lines) {
    if (!isUpright(line) && !isLevel(line)) flaws.push(`${line.edge.id} slants`);
    for (const box of boxes) {
      if (overlap(line, box)) flaws.push(`${line.edge.id} crosses ${box.name}`);
    }
    for (const { edge, ...other } of lines) {
      if (edge.to !== line.edge.to && runTogether(line, other)) {
        flaws.push(`${line.edge.id} runs along ${edge.id}`);
      }
    }
  }
  return flaws;
}
