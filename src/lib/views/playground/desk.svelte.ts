import { draftWork, savedStart, type Draft } from '$lib/classroom/playground/draft';
import { readDraftLink } from '$lib/classroom/playground/draft-link';
import { draftFrom } from '$lib/classroom/playground/launch';
import { Versions } from '$lib/classroom/versions';
import type { KernelDeclaration } from '$lib/runtime';
import { FIRST_START, FROM_LINK } from './starts';

/** The draft that the reader is editing: where it came from, and keeping it. */
export class Desk {
  start = $state(FIRST_START);
  draft: Draft;
  /** This tab's hold on the saved edits of the present start. */
  versions = $state.raw(new Versions(draftWork(FIRST_START)));
  /** Why the link in the address could not be opened. */
  linkError = $state<string>();
  unsaved = $state(false);
  /** The edits that "restore" put aside, until the next edit. */
  setAside = $state.raw<Draft>();

  #original: Draft | undefined = $state.raw();
  #linked: Draft | undefined = $state.raw(new Versions(draftWork(FROM_LINK)).read() ?? undefined);

  constructor(
    readonly starts: ReadonlyMap<string, KernelDeclaration>,
    hash: string,
  ) {
    const last = savedStart().read() ?? '';
    const known = starts.has(last) || (last === FROM_LINK && this.hasLinked);
    this.draft = $state.raw(this.#load(known ? last : FIRST_START));
    this.openLink(hash);
  }

  get hasLinked(): boolean {
    return this.#linked !== undefined;
  }

  get edited(): boolean {
    return this.#original !== undefined && this.draft !== this.#original;
  }

  #load(start: string): Draft {
    const kernel = this.starts.get(start);
    this.start = start;
    this.versions = new Versions(draftWork(start));
    this.setAside = undefined;
    this.#original = kernel && draftFrom(kernel);
    return (kernel ? (this.versions.read() ?? this.#original) : this.#linked) as Draft;
  }

  /** Shows the kernel in an address, if it has one. Nothing saved changes until it is edited. */
  openLink(hash: string): boolean {
    const { draft, error } = readDraftLink(hash);
    this.linkError = error;
    if (!draft) return false;
    this.#linked = draft;
    this.draft = this.#load(FROM_LINK);
    return true;
  }

  open(start: string): void {
    this.draft = this.#load(start);
    savedStart().write(start);
  }

  edit(change: Partial<Draft>): void {
    this.draft = { ...this.draft, ...change };
    this.setAside = undefined;
    if (this.start === FROM_LINK) this.#linked = this.draft;
    this.unsaved = !(this.versions.write(this.draft) && savedStart().write(this.start));
  }

  restore(): void {
    this.setAside = this.draft;
    this.draft = this.#original ?? this.draft;
    this.versions.write(null);
  }
}
