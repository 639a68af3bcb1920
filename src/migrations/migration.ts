/** A record's data. It has not been checked, so a migration may throw on it. */
// biome-ignore lint/suspicious/noExplicitAny: old shapes have no types, since no live code may know them
export type Data = any;

/**
 * Takes one record from a version to the next, and gives its key and data. With no data, the record goes. `other` reads
 * any record as it was stored.
 */
export type Migration = (key: string, data: Data, other: (key: string) => Data) => [key: string, data?: Data];
