- id: typescript-swapped-arguments
  path: src/refunds.ts
  bug: The accounts are swapped, so a refund charges the customer again.
  code: |
    import type { Ledger, Order } from './types.js';

    function transfer(ledger: Ledger, fromAccount: string, toAccount: string, cents: number): void {
      ledger.entries.push({ fromAccount, toAccount, cents });
    }

    export function refundCustomer(ledger: Ledger, order: Order): void {
      if (order.status !== 'paid') throw new Error('Only a paid order can be refunded');
      @@
      order.status = 'refunded';
    }
  right: transfer(ledger, order.merchantAccount, order.customerAccount, order.totalCents);
  wrong: transfer(ledger, order.customerAccount, order.merchantAccount, order.totalCents);

- id: typescript-unchecked-undefined
  path: src/group-by-team.ts
  bug: The map starts empty and nothing is ever set, so the first player's lookup is undefined and push throws.
  code: |
    interface Player {
      name: string;
      team: string;
    }

    export function namesByTeam(players: Player[]): Map<string, string[]> {
      const teams = new Map<string, string[]>();
      for (const player of players) {
        @@
      }
      return teams;
    }
  right: |-
    const names = teams.get(player.team) ?? [];
    names.push(player.name);
    teams.set(player.team, names);
  wrong: |-
    const names = teams.get(player.team) as string[];
    names.push(player.name);
    teams.set(player.team, names);

- id: typescript-always-true
  path: src/shipping.ts
  bug: Every status differs from one of the two, so no order can ever be cancelled.
  code: |
    interface Order {
      status: string;
    }

    /** Only a pending or a paid order can be cancelled. */
    export function cancelOrder(order: Order): boolean {
      @@
      order.status = 'cancelled';
      return true;
    }
  right: if (order.status !== 'pending' && order.status !== 'paid') return false;
  wrong: if (order.status !== 'pending' || order.status !== 'paid') return false;

- id: typescript-page-offset
  path: src/paginate.ts
  bug: Pages count from 1 but the offset counts from 0, so the first page of items can never be seen.
  code: |
    const PAGE_SIZE = 25;

    /** The first page is page 1. */
    export function itemsOnPage<T>(items: T[], page: number): T[] {
      if (!Number.isInteger(page) || page < 1) throw new RangeError('Pages start at 1');
      @@
      return items.slice(offset, offset + PAGE_SIZE);
    }
  right: const offset = (page - 1) * PAGE_SIZE;
  wrong: const offset = page * PAGE_SIZE;

- id: typescript-spread-order
  path: src/preferences.ts
  bug: The defaults are spread last, so they overwrite everything that the user chose.
  code: |
    interface Preferences {
      theme: string;
      fontSize: number;
    }

    const DEFAULTS: Preferences = { theme: 'light', fontSize: 14 };

    export function preferencesWithDefaults(chosen: Partial<Preferences>): Preferences {
      @@
      return Object.freeze(preferences);
    }
  right: "const preferences = { ...DEFAULTS, ...chosen };"
  wrong: "const preferences = { ...chosen, ...DEFAULTS };"

- id: typescript-owner-check
  path: src/notes.ts
  bug: The owner is compared with itself, so any user can delete any note.
  code: |
    import type { Note, User } from './types.js';

    export function deleteOwnNote(notes: Map<string, Note>, user: User, noteId: string): void {
      const note = notes.get(noteId);
      if (!note) throw new Error('No such note');
      const { ownerId } = note;
      @@
      notes.delete(noteId);
    }
  right: if (ownerId !== user.id) throw new Error('Only the owner can delete a note');
  wrong: if (ownerId !== note.ownerId) throw new Error('Only the owner can delete a note');

- id: typescript-discarded-result
  path: src/slug.ts
  bug: Strings are immutable and the result of replace is thrown away, so the slug keeps its spaces.
  code: |
    /** "Hello World" becomes "hello-world". */
    export function slugOf(title: string): string {
      let slug = title.trim();
      slug = slug.toLowerCase();
      @@
      return slug;
    }
  right: slug = slug.replace(/\s+/g, '-');
  wrong: slug.replace(/\s+/g, '-');
