import { asError } from "../backend";
import { Declined } from "./consent.svelte";

/** A step of the user's whose failure is shown where it was taken. */
export class Task {
  isBusy = $state(false);
  error = $state<string | null>(null);

  async run(step: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    [this.isBusy, this.error] = [true, null];
    try {
      await step();
    } catch (thrown) {
      if (!(thrown instanceof Declined)) this.error = asError(thrown).message;
    } finally {
      this.isBusy = false;
    }
  }
}
