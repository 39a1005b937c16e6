import { backend, type FormatView } from "../backend";

/** The formats that a meeting can have. The launcher reports the files that cannot be used. */
class Formats {
  usable = $state.raw<FormatView[]>([]);

  async load(): Promise<void> {
    this.usable = (await backend.formats()).usable;
  }
}

export const formats = new Formats();
