// Where the argument map puts things: a lane for each sort of finding, and a band for each round.
import type { ArtifactKind, Edge, LedgerItem } from "../../backend";

/** In this order, most edges join neighbours. */
const LANES: ArtifactKind[][] = [
  ["evidence"],
  ["claim"],
  ["decision", "action"],
  ["risk", "question"],
];

export const NODE_HEIGHT = 82;
const [ROW_GAP, BAND_HEAD, MARGIN, NARROWEST, WIDEST] = [9, 28, 34, 112, 300];

export interface Node {
  item: LedgerItem;
  lane: number;
  x: number;
  y: number;
}

interface Link {
  edge: Edge;
  path: string;
}

export interface Layout {
  width: number;
  height: number;
  nodeWidth: number;
  lanes: { kinds: ArtifactKind[]; x: number }[];
  bands: { round: number; y: number }[];
  nodes: Node[];
  links: Link[];
}

export function layOut(items: LedgerItem[], edges: Edge[], room: number): Layout {
  const used = LANES.map((kinds) =>
    kinds.filter((kind) => items.some((item) => item.kind === kind)),
  ).filter((kinds) => kinds.length > 0);
  const gap = room < 800 ? 40 : 68;
  const fitting = (room - MARGIN + gap) / used.length - gap;
  const nodeWidth = Math.floor(Math.min(Math.max(fitting, NARROWEST), WIDEST));
  const lanes = used.map((kinds, lane) => ({ kinds, x: lane * (nodeWidth + gap) }));

  const bands: Layout["bands"] = [];
  const nodes: Node[] = [];
  let height = 0;
  for (const round of [...new Set(items.map((item) => item.round))].toSorted((a, b) => a - b)) {
    bands.push({ round, y: height });
    const top = height + BAND_HEAD;
    for (const [lane, { kinds, x }] of lanes.entries()) {
      const own = items.filter((item) => item.round === round && kinds.includes(item.kind));
      nodes.push(
        ...own.map((item, row) => ({ item, lane, x, y: top + row * (NODE_HEIGHT + ROW_GAP) })),
      );
      height = Math.max(height, top + own.length * (NODE_HEIGHT + ROW_GAP));
    }
  }
  const width = (lanes.at(-1)?.x ?? 0) + nodeWidth + MARGIN;
  return {
    width,
    height,
    nodeWidth,
    lanes,
    bands,
    nodes,
    links: link(nodes, edges, nodeWidth, gap),
  };
}

/** An edge within a lane bows out to its right. Edges that share a side of a node spread along it. */
function link(nodes: Node[], edges: Edge[], nodeWidth: number, gap: number): Link[] {
  const byId = new Map(nodes.map((node) => [node.item.id, node]));
  const joined = edges.flatMap((edge) => {
    const [from, to] = [byId.get(edge.from), byId.get(edge.to)];
    return from && to ? { edge, from, to } : [];
  });
  type Joined = (typeof joined)[number];

  function port(node: Node, own: Joined): { x: number; y: number; outwards: number } {
    const across = ({ from, to }: Joined): Node => (from === node ? to : from);
    const isRight = (other: Joined): boolean => across(other).lane >= node.lane;
    const sharing = joined
      .filter(
        (other) => (other.from === node || other.to === node) && isRight(other) === isRight(own),
      )
      .toSorted((a, b) => across(a).y - across(b).y);
    const y = node.y + (NODE_HEIGHT * (sharing.indexOf(own) + 1)) / (sharing.length + 1);
    return isRight(own)
      ? { x: node.x + nodeWidth, y, outwards: 1 }
      : { x: node.x, y, outwards: -1 };
  }

  return joined.map((own) => {
    const [start, end] = [port(own.from, own), port(own.to, own)];
    const bow =
      own.from.lane === own.to.lane
        ? Math.min(24 + Math.abs(end.y - start.y) / 10, MARGIN * 1.3)
        : gap * 0.6;
    const [first, second] = [start.x + start.outwards * bow, end.x + end.outwards * bow];
    return {
      edge: own.edge,
      path: `M${start.x} ${start.y}C${first} ${start.y} ${second} ${end.y} ${end.x} ${end.y}`,
    };
  });
}

/** The node that an arrow key leads to: the next in the lane, or the nearest in the next lane. */
export function neighbour(nodes: Node[], from: Node, key: string): Node | undefined {
  const leads: Record<string, (node: Node) => boolean> = {
    ArrowUp: (node) => node.lane === from.lane && node.y < from.y,
    ArrowDown: (node) => node.lane === from.lane && node.y > from.y,
    ArrowLeft: (node) => node.lane === from.lane - 1,
    ArrowRight: (node) => node.lane === from.lane + 1,
  };
  const distance = (node: Node): number => Math.abs(node.y - from.y);
  return nodes
    .filter((node) => leads[key]?.(node))
    .toSorted((a, b) => distance(a) - distance(b))[0];
}
