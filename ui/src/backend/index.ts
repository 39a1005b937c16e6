// The one way to Rust. Nothing outside this folder knows Tauri.
import { Channel } from "@tauri-apps/api/core";
import { commands, type Error as BackendError, type Message } from "./bindings";

export type * from "./bindings";
export type { BackendError };
export const backend = commands;

/** Set by Rust before the page loads. */
export const { systemLanguage } = window as { systemLanguage?: string | null };

export async function subscribe(receive: (message: Message) => void): Promise<void> {
  await commands.subscribe(new Channel(receive));
}

/** Commands reject with core's error. Anything else is a fault of the window itself. */
export function asError(thrown: unknown): BackendError {
  const isCoreError =
    typeof thrown === "object" && thrown !== null && "code" in thrown && "message" in thrown;
  return isCoreError
    ? (thrown as BackendError)
    : { code: "io", message: String(thrown), consent: null };
}
