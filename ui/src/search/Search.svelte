<script lang="ts">
  import SearchIcon from "@lucide/svelte/icons/search";
  import { asError, backend, type HitView } from "../backend";
  import Finder from "../components/Finder.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../i18n";
  import { serial } from "../lib/serial";
  import { library } from "../state/library.svelte";
  import { navigation } from "../state/navigation.svelte";
  import HitRow from "./HitRow.svelte";

  let query = $state(navigation.searching === "meeting" ? (navigation.meeting?.query ?? "") : "");
  /** "everywhere", "meeting", or a project's path. */
  let scope = $derived<string>(navigation.searching ?? "everywhere");
  let answer = $state.raw<{ query: string; hits: HitView[]; error?: string }>({
    query: "",
    hits: [],
  });
  let chosen = $state(0);

  const label = $derived(scope === "meeting" ? t.meeting.find : t.list.search);
  const scopes = $derived.by(() => {
    const scopes: [string, string][] = [["everywhere", t.search.everywhere]];
    if (navigation.meeting) scopes.push(["meeting", t.search.thisMeeting]);
    return scopes.concat(library.projectOptions);
  });

  function find(words: string, within: string): Promise<HitView[]> {
    if (within === "meeting" && navigation.meeting)
      return backend.findIn(navigation.meeting.path, words);
    return backend.search(words, within === "everywhere" ? null : within);
  }

  const run = serial(
    (thrown) => (answer = { query: query.trim(), hits: [], error: asError(thrown).message }),
  );
  $effect(() => {
    const [words, within] = [query.trim(), scope];
    run(async () => {
      answer = { query: words, hits: words ? await find(words, within) : [] };
      chosen = 0;
    });
  });

  // While the user types, only the hits that are in view are built.
  const IN_VIEW = 8;
  const TYPING_PAUSE_MS = 300;
  let settled = $state.raw<HitView[]>([]);
  $effect(() => {
    const { hits } = answer;
    const timer = setTimeout(() => (settled = hits), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<Finder
  {label}
  placeholder={label}
  width={700}
  Icon={SearchIcon}
  bind:typed={query}
  items={answer.hits}
  bind:chosen
  isBusy={answer.query !== query.trim()}
  empty={answer.error ?? (answer.query ? t.search.nothing(answer.query) : t.search.hint)}
  status={answer.query && t.search.results(answer.hits.length)}
  keys={t.search.keys}
  built={settled === answer.hits ? undefined : IN_VIEW}
  ontake={(hit) => navigation.open(hit.path).showHit(hit, query)}
  onclose={() => (navigation.searching = null)}
>
  {#snippet beside()}
    <Select
      label={t.search.scope}
      value={scope}
      options={scopes}
      onchange={(choice) => (scope = choice)}
    />
  {/snippet}
  {#snippet row(hit)}<HitRow {hit} namesMeeting={scope !== "meeting"} />{/snippet}
</Finder>
