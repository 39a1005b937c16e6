<!-- The findings and their edges. The findings are buttons laid over the drawing, so that their text wraps. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Ledger, LedgerItem, Relation } from "../../backend";
  import { t } from "../../i18n";
  import { dotted } from "../../lib/names";
  import Arrow from "./Arrow.svelte";
  import Finding from "./Finding.svelte";
  import { layOut, neighbour, NODE_HEIGHT, type Node } from "./layout";
  import StateBadge from "./StateBadge.svelte";

  interface Props {
    ledger: Ledger;
    items: LedgerItem[];
    chosen: string | null;
    onchoose: (id: string | null) => void;
  }
  const { ledger, items, chosen, onchoose }: Props = $props();

  /** More edges than this are drawn faintly until a finding is chosen. */
  const CROWDED = 40;

  let room = $state(0);
  const map = $derived(layOut(items, ledger.edges, room));
  /** A narrow finding names its kind only where its lane does not. */
  const isNarrow = $derived(map.nodeWidth < 150);
  const current = $derived(items.find(({ id }) => id === chosen));
  const own = $derived(
    map.links.filter(({ edge }) => edge.from === current?.id || edge.to === current?.id),
  );
  const related = $derived(new Set(own.flatMap(({ edge }) => [edge.from, edge.to])));
  const relations = $derived(
    (Object.keys(t.lab.relation) as Relation[]).filter((relation) =>
      map.links.some(({ edge }) => edge.relation === relation),
    ),
  );

  function onkeydown(event: KeyboardEvent, node: Node): void {
    if (event.key === "Escape" && current) onchoose(null);
    else if (event.key.startsWith("Arrow"))
      onchoose((neighbour(map.nodes, node, event.key) ?? node).item.id);
    else return;
    event.preventDefault();
  }

  function flags({ lacksEvidence, citation }: LedgerItem): string {
    return dotted(lacksEvidence && t.lab.lacksEvidence, !citation.verified && t.citation.noQuote);
  }
</script>

<div class="scroller">
  <div class="frame">
    <div bind:clientWidth={room}></div>
    <div class="lanes" style:width="{map.width}px" aria-hidden="true">
      {#each map.lanes as { kinds, x } (x)}
        <span class="truncate" style:left="{x}px" style:width="{map.nodeWidth + 30}px">
          {dotted(...kinds.map((kind) => t.lab.kinds[kind]))}
        </span>
      {/each}
    </div>
    <div
      class={["map", { narrow: isNarrow }]}
      role="group"
      aria-label={t.lab.views.map}
      style:width="{map.width}px"
    >
      <svg width={map.width} height={map.height} aria-hidden="true">
        {#each map.bands as { round, y } (round)}
          <line x2={map.width} y1={y + 0.5} y2={y + 0.5} />
          <text class="band" y={y + 19}>{round > 0 ? t.round("round", round) : t.lab.noRound}</text>
        {/each}
        <g class="edges" opacity={current ? 0.14 : map.links.length > CROWDED ? 0.35 : 1}>
          {#each map.links as { edge, path }, index (index)}<Arrow
              relation={edge.relation}
              {path}
            />{/each}
        </g>
      </svg>
      {#each map.nodes as node, index (index)}
        {const { item } = $derived(node)}
        <button
          class={[
            "node card",
            {
              faded: current && item !== current && !related.has(item.id),
              ended: item.state === "superseded",
            },
          ]}
          style:left="{node.x}px"
          style:top="{node.y}px"
          style:width="{map.nodeWidth}px"
          style:height="{NODE_HEIGHT}px"
          title={dotted(item.content, flags(item))}
          data-finding={item.id}
          tabindex={(current ? item === current : index === 0) ? 0 : -1}
          aria-pressed={item === current}
          onclick={() => onchoose(item === current ? null : item.id)}
          onkeydown={(event) => onkeydown(event, node)}
        >
          <span class="head row">
            <span class="grow truncate muted">
              <span class={{ unseen: isNarrow && map.lanes[node.lane]?.kinds.length === 1 }}>
                {t.lab.kind[item.kind]}
              </span>
            </span>
            {#if flags(item)}<span class="warn" role="img" aria-label={flags(item)}>⚠</span>{/if}
            <StateBadge state={item.state} />
          </span>
          <span class="clamp">{item.content}</span>
        </button>
      {/each}
      <svg class="chosen" width={map.width} height={map.height} aria-hidden="true">
        {#each own as { edge, path }, index (index)}<Arrow relation={edge.relation} {path} />{/each}
      </svg>
    </div>
  </div>
</div>
<footer>
  {#if current}
    <section class="detail row" aria-label={t.lab.kind[current.kind]}>
      <div class="grow"><Finding item={current} {ledger} {onchoose} /></div>
      <button class="icon-button" aria-label={t.close} onclick={() => onchoose(null)}><X /></button>
    </section>
  {/if}
  <p class="row wrap fine muted">
    {#each relations as relation (relation)}
      <span class="row">
        <svg width="30" height="12" aria-hidden="true"><Arrow {relation} path="M0 6H30" /></svg>
        {t.lab.relation[relation]}
      </span>
    {/each}
    {#if !current}<span class="hint">{t.lab.mapHint}</span>{/if}
  </p>
</footer>

<style>
  .scroller {
    scroll-padding: 70px 20px 20px;
  }
  .frame {
    padding: 0 var(--gutter) 12px;
  }
  .lanes {
    position: sticky;
    z-index: 1;
    top: 0;
    height: 28px;
    background: var(--bg);
    font-size: 13px;
    font-weight: 600;
    line-height: 26px;
  }
  .map {
    position: relative;
  }
  svg {
    display: block;
  }
  line {
    stroke: var(--border);
  }
  .band {
    fill: var(--muted);
    font-size: 12px;
  }
  .lanes span,
  .node,
  .chosen {
    position: absolute;
  }
  .chosen {
    inset: 0;
    pointer-events: none;
  }
  .node {
    --lines: 3;
    display: flex;
    flex-direction: column;
    align-items: stretch;
    gap: 3px;
    padding: 6px 7px 6px 9px;
    border-radius: 8px;
    font-size: 12.5px;
    line-height: 1.3;
  }
  .node:hover {
    border-color: var(--border-strong);
  }
  .node[aria-pressed="true"] {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .ended {
    border-style: dashed;
    background: var(--bg);
    color: var(--muted);
  }
  /* Not by opacity, which would take its text below AA. */
  .faded {
    background: var(--bg);
    color: var(--muted);
    filter: grayscale(1);
  }
  .head {
    gap: 4px;
    font-size: 11px;
  }
  .head :global(.badge) {
    padding: 1px 5px;
    font-size: 11px;
  }
  .narrow .node {
    padding-inline: 6px;
  }
  .narrow .head {
    gap: 2px;
    font-size: 10.5px;
  }
  .narrow .head :global(.badge) {
    padding-inline: 0;
    background: none;
    font-size: inherit;
  }
  footer {
    border-top: 1px solid var(--border);
  }
  footer p {
    gap: 2px 14px;
    padding: 7px var(--gutter);
  }
  footer p .row {
    gap: 5px;
  }
  .hint {
    margin-left: auto;
  }
  .detail {
    align-items: flex-start;
    max-height: 22vh;
    padding: 10px var(--gutter);
    overflow-y: auto;
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }
</style>
