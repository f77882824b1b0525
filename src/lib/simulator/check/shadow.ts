// Shadow memory for one variable: who has touched each part of it, and when.
//
// For each kind of access, a granule remembers two that are concurrent with each other. That is
// enough: a later access that is concurrent with any access of the kind is concurrent with one of
// those two. So races are found from barriers, and not from the order in which warps happened to run.
import type { Warp } from '../lockstep/warp';
import { clash, type AccessKind } from './access-kinds';
import { inOneWarp, type Clock, type Order } from './clock';
import { zeros } from './zeros';

/** Memory is shadowed a page at a time, since a launch may touch little of a large buffer. */
const PAGE_BITS = 10;
const PAGE_MASK = (1 << PAGE_BITS) - 1;
/** A record is two entries, and an entry is a stamp and a tag. */
const [ENTRY, RECORD] = [2, 4];

/** One place in the source that touches the variable in one way. */
export interface Touch {
  /** The address is first rounded down to a multiple of this power of two. */
  alignment: number;
  /** From there to each granule that the access covers, in bytes. */
  offsets: number[];
  /** Where in a granule the records are that it clashes with, and where its own is. */
  rivals: number[];
  own: number;
  /** Hears of a concurrent access that clashes. The tag is the one that was given with it. */
  report(item: number, byte: number, stamp: number, tag: number): void;
}

export class Shadow {
  /** How much has been allocated. */
  bytes = 0;
  private readonly pages: (Int32Array | undefined)[];
  private readonly kinds: AccessKind[];
  /** For each kind: the time of its latest access. */
  private readonly latest: Int32Array;
  private readonly width: number;
  private readonly shift: number;
  private readonly pageGranules: number;
  /**
   * Barriers among some lanes can order two lanes' accesses and not a third's. So where a kernel
   * has them, a record whose two entries are of one warp keeps an entry for every lane here.
   */
  private readonly crowds?: Map<number, Int32Array>;

  constructor(
    private readonly clock: Clock,
    private readonly order: Order,
    size: number,
    /** The bytes of the narrowest access. */
    granule: number,
    kinds: AccessKind[],
    hasLaneBarriers: boolean,
  ) {
    this.kinds = [...new Set(kinds)].filter((a, _, all) => all.some((b) => clash(a, b)));
    this.latest = new Int32Array(this.kinds.length);
    this.width = this.kinds.length * RECORD;
    this.shift = 31 - Math.clz32(granule);
    this.pages = new Array((size >>> (this.shift + PAGE_BITS)) + 1).fill(undefined);
    this.pageGranules = Math.min(1 << PAGE_BITS, (size >>> this.shift) + 1);
    this.crowds = hasLaneBarriers ? new Map() : undefined;
  }

  /** Undefined for a kind that clashes with nothing that the kernel does to this variable. */
  recordsFor(kind: AccessKind): Pick<Touch, 'rivals' | 'own'> | undefined {
    const { kinds } = this;
    const rivals = kinds.flatMap((other, i) => (clash(kind, other) ? i * RECORD : []));
    return rivals.length > 0 ? { rivals, own: kinds.indexOf(kind) * RECORD } : undefined;
  }

  startGroup(): void {
    this.crowds?.clear();
  }

  /** Checks and remembers an access by the active lanes of a warp, less those in `skipped`. */
  touch(touch: Touch, warp: Warp, addresses: Int32Array, skipped: number, tag: number): void {
    const { latest, order } = this;
    latest[touch.own / RECORD] = this.clock.now;
    // While a tile is only being read, nothing that could clash has happened since the barrier.
    let isQuiet = order.foreign === 0;
    for (const rival of touch.rivals) isQuiet &&= latest[rival / RECORD] < order.fence;
    for (const offset of touch.offsets)
      this.touchGranules(touch, offset, warp, addresses, skipped, tag, isQuiet);
  }

  private touchGranules(
    touch: Touch,
    offset: number,
    { lanes, laneCount, firstItem }: Warp,
    addresses: Int32Array,
    skipped: number,
    tag: number,
    isQuiet: boolean,
  ): void {
    const { order, pages, shift, width, crowds } = this;
    const { alignment, own } = touch;
    const { now } = this.clock;
    for (let i = 0; i < laneCount; i++) {
      const lane = lanes[i];
      if ((skipped >>> lane) & 1) continue;
      const item = firstItem + lane;
      const byte = (addresses[lane] & -alignment) + offset;
      const granule = byte >> shift;
      const page = pages[granule >> PAGE_BITS] ?? this.addPage(granule >> PAGE_BITS);
      const base = (granule & PAGE_MASK) * width;
      if (!isQuiet) this.search(touch, page, granule, item, byte);

      // An entry that is ordered before this access has nothing more to tell, and gives way.
      let at = base + own;
      if (order.isConcurrent(page[at], item)) {
        at += ENTRY;
        if (order.isConcurrent(page[at], item)) {
          const key = granule * width + own;
          if (!crowds || !this.displaces(key, page[at - ENTRY], page[at], item, tag)) continue;
        }
      }
      page[at] = now + item;
      page[at + 1] = tag;
    }
  }

  /** Reports an entry of each rival kind that is concurrent with what `item` does now. */
  private search(
    touch: Touch,
    page: Int32Array,
    granule: number,
    item: number,
    byte: number,
  ): void {
    const { order, width } = this;
    const { rivals } = touch;
    for (let nth = 0; nth < rivals.length; nth++) {
      const at = (granule & PAGE_MASK) * width + rivals[nth];
      if (page[at] === 0) continue;
      if (order.isConcurrent(page[at], item)) touch.report(item, byte, page[at], page[at + 1]);
      else if (order.isConcurrent(page[at + ENTRY], item))
        touch.report(item, byte, page[at + ENTRY], page[at + ENTRY + 1]);
      else if (this.crowds) this.searchCrowd(touch, granule * width + rivals[nth], item, byte);
    }
  }

  private addPage(number: number): Int32Array {
    const page = zeros(this.width * this.pageGranules);
    this.bytes += page.byteLength;
    return (this.pages[number] = page);
  }

  /** Adds an access to a full record's crowd. True if it should take the second entry instead. */
  private displaces(
    key: number,
    first: number,
    second: number,
    item: number,
    tag: number,
  ): boolean {
    const { itemMask, fence } = this.order;
    // Entries of two warps, or of another group, already clash with whatever comes next.
    if (first < fence || !inOneWarp(first & itemMask, second & itemMask)) return false;
    if (!inOneWarp(first & itemMask, item)) return true;
    const crowd = this.crowds?.get(key) ?? new Int32Array(32 * ENTRY);
    this.crowds?.set(key, crowd);
    crowd.set([this.clock.now + item, tag], (item % 32) * ENTRY);
    return false;
  }

  private searchCrowd(touch: Touch, key: number, item: number, byte: number): void {
    const crowd = this.crowds?.get(key) ?? [];
    for (let at = 0; at < crowd.length; at += ENTRY)
      if (this.order.isConcurrent(crowd[at], item))
        return touch.report(item, byte, crowd[at], crowd[at + 1]);
  }
}
