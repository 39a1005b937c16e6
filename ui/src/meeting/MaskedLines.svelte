<!-- Where credentials were masked in one file. -->
<script lang="ts">
  import type { Masked } from "../backend";
  import { t } from "../i18n";

  const LISTED = 12;
  const { file, masked }: { file: string; masked: Masked[] } = $props();
  const places = $derived(masked.slice(0, LISTED).map(({ line, kind }) => t.masked.at(line, kind)));
</script>

<span>{t.masked.inFile(file, places, masked.length - places.length)}</span>

<style>
  span {
    display: block;
  }
</style>
