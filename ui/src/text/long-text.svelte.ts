import { asError, type LiveText, type Page } from "../backend";
import { serial } from "../lib/serial";

type Fetch<T> = (from: number) => Promise<T>;

/** A text as HTML blocks, read page by page or followed while a model writes it. */
export class LongText {
  #pages = $state.raw<Page[]>([]);
  readonly blocks = $derived(this.#pages.flatMap((page) => page.blocks));
  readonly outline = $derived(this.#pages.flatMap((page) => page.outline));
  readonly next = $derived(this.#pages.at(-1)?.next ?? null);
  readonly isLoaded = $derived(this.#pages.length > 0);
  reasoning = $state("");
  error = $state<string | null>(null);

  #version: string | null = null;
  #streamed = { since: 0, settled: [] as string[], next: 0 };
  #run = serial((thrown) => (this.error = asError(thrown).message));

  /** Has `count` pages ready. Those already read are kept while `version` is the same. */
  read(version: string, count: number, fetch: Fetch<Page>): void {
    this.#run(async () => {
      const pages = version === this.#version ? [...this.#pages] : [];
      while (pages.length < count) {
        const from = pages.length === 0 ? 0 : pages.at(-1)?.next;
        if (from == null) break;
        pages.push(await fetch(from));
      }
      if (version === this.#version && pages.length === this.#pages.length) return;
      this.#version = version;
      this.#pages = pages;
      this.error = null;
    });
  }

  follow(since: number, fetch: Fetch<LiveText | null>): void {
    this.#run(async () => {
      // Each attempt has a text of its own.
      if (since !== this.#streamed.since) this.#streamed = { since, settled: [], next: 0 };
      const step = await fetch(this.#streamed.next);
      if (step?.since !== since) return;
      if (step.settled) this.#streamed.settled.push(step.settled);
      this.#streamed.next = step.next;
      this.#version = null;
      this.#pages = [{ blocks: [...this.#streamed.settled, step.open], outline: [], next: null }];
      [this.reasoning, this.error] = [step.reasoning, null];
    });
  }
}
