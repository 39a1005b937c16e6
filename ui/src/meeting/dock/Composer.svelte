<script lang="ts">
  import Person from "../../components/Person.svelte";
  import { t } from "../../i18n";
  import { arrowTarget, belongsToInputMethod, hasModifier, isEnter } from "../../lib/keys";
  import { completions } from "../mention";
  import { openMeeting } from "../open-meeting.svelte";

  /** Enter sends, Shift+Enter breaks the line, and Ctrl+Enter does `onadvance` where there is one. */
  interface Props {
    label: string;
    placeholder: string;
    onsend: () => void;
    onadvance?: () => void;
  }
  const { label, placeholder, onsend, onadvance }: Props = $props();
  const id = $props.id();
  const meeting = openMeeting();
  const { message } = meeting;

  let isFocused = $state(false);
  let dismissedAt = $state<string | null>(null);
  let position = $state(0);
  const names = $derived(
    isFocused && dismissedAt !== message.value
      ? completions(message.value, meeting.view?.can.ask ?? [])
      : [],
  );

  function complete(name: string): void {
    message.value = `@${name} `;
  }

  /** Whether the list of names took the key. */
  function chooseName(event: KeyboardEvent): boolean {
    const name = names[position];
    if (name === undefined || event.shiftKey || belongsToInputMethod(event)) return false;
    const next = arrowTarget(event.key, position, names.length);
    if (next !== null) position = next;
    else if (event.key === "Enter" || event.key === "Tab") complete(name);
    else if (event.key === "Escape") dismissedAt = message.value;
    else return false;
    return true;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (chooseName(event)) return event.preventDefault();
    if (!isEnter(event) || event.shiftKey) return;
    event.preventDefault();
    if (hasModifier(event) && onadvance) onadvance();
    else if (message.value.trim()) onsend();
  }
</script>

<div class="composer field">
  <!-- An unseen copy of the text gives the field its height. -->
  <div class="mirror" aria-hidden="true">{`${message.value.slice(0, 2000)} `}</div>
  <textarea
    class="bare"
    rows="1"
    bind:this={meeting.composer}
    aria-label={label}
    {placeholder}
    bind:value={message.value}
    aria-autocomplete="list"
    aria-controls={names.length > 0 ? id : null}
    aria-activedescendant={names.length > 0 ? `${id}-${position}` : null}
    oninput={() => ([position, dismissedAt] = [0, null])}
    onfocus={() => (isFocused = true)}
    onblur={() => (isFocused = false)}
    {onkeydown}></textarea>
  {#if names.length > 0}
    <div {id} class="popup card" role="listbox" aria-label={t.followUp.whom}>
      {#each names as name, index (name)}
        {const seat = $derived(meeting.seatOf(name))}
        <!-- The field keeps the focus, and with it the keyboard. -->
        <button
          id="{id}-{index}"
          class="option row"
          role="option"
          tabindex="-1"
          aria-selected={index === position}
          onmousedown={(event) => event.preventDefault()}
          onclick={() => complete(name)}
        >
          <Person {name} {seat} role={meeting.view?.seats[seat]?.role} />
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  [role="listbox"] {
    bottom: calc(100% + 6px);
    left: 0;
    width: min(300px, 100%);
    max-height: 70vh;
  }
  .option {
    padding: 4px 8px;
  }
  .option:hover:not([aria-selected="true"]) {
    background: var(--hover);
  }
  .composer {
    position: relative;
    display: grid;
    flex: 1 1 260px;
    grid-template-columns: minmax(0, 1fr);
  }
  .mirror,
  textarea {
    grid-area: 1 / 1;
    max-height: 160px;
  }
  .mirror {
    overflow: hidden;
    visibility: hidden;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  textarea::placeholder {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  textarea:placeholder-shown {
    overflow: hidden;
    white-space: nowrap;
  }
</style>
