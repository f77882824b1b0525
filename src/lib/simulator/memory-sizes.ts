/** The least that global memory moves at once. */
export const SECTOR_BYTES = 32;
/** The modelled cache keeps this much of what it fetched last. */
export const CACHE_BYTES = 64 * 1024;
