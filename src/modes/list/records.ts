import * as v from 'valibot';
import { BIN } from '../../app/storage/keys';
import { list } from '../../app/storage/records';
import { kind, text, time } from '../../app/storage/schemas';

export const EDITS = 'edit/';

const options = v.record(text, v.optional(v.union([text, v.number(), v.boolean()])));

export const LIST_RECORDS = {
  [EDITS]: kind(
    v.object({
      base: v.optional(list.schema),
      name: text,
      rows: v.array(v.object({ word: text, clue: text })),
      source: v.union([text, v.object({ name: text, bytes: v.instance(Uint8Array) })]),
      options,
      replaces: v.optional(v.boolean()),
      chosen: options,
      stated: options,
      stamp: v.optional(text),
    }),
  ),
  [BIN]: kind(
    v.object({ id: text, name: text, at: time, deletedAt: time, records: v.array(v.tuple([text, v.unknown()])) }),
  ),
};
