<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import type { Readiness, SeatSettings } from "../../backend";
  import Menu from "../../components/Menu.svelte";
  import Person from "../../components/Person.svelte";
  import { t } from "../../i18n";
  import { dotted } from "../../lib/names";
  import ChangeModel from "../../models/ChangeModel.svelte";
  import ModelTest from "../../models/ModelTest.svelte";
  import SeatStatus from "../../models/SeatStatus.svelte";
  import { choiceLabel } from "../../models/wording";
  import RoleForm from "./RoleForm.svelte";

  interface Props {
    seat: SeatSettings;
    index: number;
    count: number;
    readiness?: Readiness;
    shown: (text: string) => string;
    onfixed: () => unknown;
    onmove: (to: number, button: HTMLButtonElement) => void;
    onduplicate: () => void;
    onremove: () => void;
  }
  let {
    seat = $bindable(),
    index,
    count,
    readiness,
    shown,
    onfixed,
    onmove,
    onduplicate,
    onremove,
  }: Props = $props();

  let isOpen = $state(false);
  const name = $derived(seat.displayName);
  const moves = $derived([
    { label: t.teams.moveUp, Icon: ArrowUp, to: index - 1 },
    { label: t.teams.moveDown, Icon: ArrowDown, to: index + 1 },
  ]);
</script>

<div class={["seat", { off: !seat.enabled }]}>
  <div class="row">
    <input type="checkbox" aria-label={t.teams.takesPart(name)} bind:checked={seat.enabled} />
    <Person {name} seat={index} role={shown(seat.roleTitle)} detail={shown(seat.description)} />
    <button
      class="link fine"
      aria-label="{t.teams.editRole}: {name}"
      aria-expanded={isOpen}
      onclick={() => (isOpen = !isOpen)}
    >
      {t.teams.editRole}
      {#if isOpen}<ChevronUp />{:else}<ChevronDown />{/if}
    </button>
    <span class="tools">
      {#each moves as { label, Icon, to } (label)}
        <button
          class="icon-button"
          title={label}
          aria-label="{label}: {name}"
          disabled={to < 0 || to >= count}
          onclick={(event) => onmove(to, event.currentTarget)}
        >
          <Icon />
        </button>
      {/each}
      <Menu
        label="{t.meeting.more}: {name}"
        class="icon-button"
        items={[
          { label: t.teams.duplicate, run: onduplicate },
          { label: t.teams.removeSeat, danger: true, run: onremove },
        ]}
      >
        <Ellipsis />
      </Menu>
    </span>
  </div>
  <div class="model row wrap">
    <p class="grow truncate">
      {dotted(choiceLabel(seat.model), seat.sequential && t.teams.sequential)}
    </p>
    {#if readiness}
      <SeatStatus {name} {readiness} {onfixed} />
    {:else}
      <ModelTest model={seat.model} subject={name} />
    {/if}
    <ChangeModel {name} current={seat.model} onchoose={(choice) => (seat.model = choice)} />
  </div>
  {#if isOpen}<div class="role"><RoleForm bind:seat /></div>{/if}
</div>

<style>
  input {
    margin-right: 1px;
  }
  .off :global(.person),
  .off p {
    color: var(--muted);
    filter: grayscale(1);
  }
  .tools {
    display: flex;
  }
  .model,
  .role {
    margin: 6px 0 0 60px;
  }
  .model {
    font-size: 13px;
  }
  .role {
    margin-block: 12px 6px;
  }
</style>
