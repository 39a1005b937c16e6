<script lang="ts">
  import Avatar from "./Avatar.svelte";

  interface Props {
    name: string;
    seat: number;
    role?: string | null;
    detail?: string | null;
  }
  const { name, seat, role, detail }: Props = $props();
</script>

<span class="person row grow">
  <Avatar {name} {seat} />
  <span class="lines grow">
    <span class="truncate" title={role ? `${name} · ${role}` : name}>
      <strong>{name}</strong> <span class="muted">{role}</span>
    </span>
    {#if detail}<span class="truncate fine muted" title={detail}>{detail}</span>{/if}
  </span>
</span>

<style>
  .lines {
    display: grid;
    line-height: 1.3;
  }
</style>
