- id: javascript-missing-await
  path: src/session.js
  bug: The password check is not awaited, so its promise is always truthy and any password logs in.
  code: |
    import { createSession, findUser, hashesMatch } from './accounts.js';

    async function passwordMatches(user, password) {
      return await hashesMatch(user.passwordHash, password);
    }

    export async function logIn(email, password) {
      const user = await findUser(email);
      if (!user) return null;
      @@
      return createSession(user.id);
    }
  right: |-
    const valid = await passwordMatches(user, password);
    if (!valid) return null;
  wrong: |-
    const valid = passwordMatches(user, password);
    if (!valid) return null;

- id: javascript-loop-bound
  path: src/cart.js
  bug: The loop runs one step past the last item, so reading its price throws.
  code: |
    export function cartTotalCents(items) {
      let total = 0;
      @@
      return total;
    }

    export function isCartEmpty(items) {
      return items.length === 0;
    }
  right: |-
    for (let index = 0; index < items.length; index++) {
      total += items[index].priceCents * items[index].quantity;
    }
  wrong: |-
    for (let index = 0; index <= items.length; index++) {
      total += items[index].priceCents * items[index].quantity;
    }

- id: javascript-wrong-variable
  path: src/thumbnail.js
  bug: The scaled height is computed from the width, so every thumbnail comes out square.
  code: |
    const THUMBNAIL_EDGE = 256;

    export function thumbnailSizeKeepingAspect(image) {
      const scale = Math.min(1, THUMBNAIL_EDGE / Math.max(image.width, image.height));
      const width = Math.ceil(image.width * scale);
      @@
      return { width, height };
    }
  right: const height = Math.ceil(image.height * scale);
  wrong: const height = Math.ceil(image.width * scale);

- id: javascript-time-unit
  path: src/reset-link.js
  bug: The lifetime is turned into seconds but added to milliseconds, so the link expires after under two seconds.
  code: |
    import { randomUUID } from 'node:crypto';

    const LINK_LIFETIME_MINUTES = 30;

    export function createResetLink(userId) {
      const link = { userId, code: randomUUID(), createdAtMs: Date.now() };
      @@
      return link;
    }
  right: link.expiresAtMs = link.createdAtMs + LINK_LIFETIME_MINUTES * 60 * 1000;
  wrong: link.expiresAtMs = link.createdAtMs + LINK_LIFETIME_MINUTES * 60;

- id: javascript-inverted-filter
  path: src/todos.js
  bug: The filter keeps only the todo that was to be removed, and drops all the others.
  code: |
    export function addTodo(list, todo) {
      list.todos = [...list.todos, todo];
      list.updatedAt = Date.now();
    }

    export function removeTodo(list, todoId) {
      @@
      list.updatedAt = Date.now();
    }
  right: list.todos = list.todos.filter((todo) => todo.id !== todoId);
  wrong: list.todos = list.todos.filter((todo) => todo.id === todoId);

- id: javascript-text-sort
  path: src/latency.js
  bug: Without a comparator the numbers are sorted as text, so 100 comes before 20 and the median is wrong.
  code: |
    /** @param {number[]} latenciesMs */
    export function medianLatency(latenciesMs) {
      if (latenciesMs.length === 0) return null;
      const sorted = [...latenciesMs];
      @@
      const middle = Math.floor(sorted.length / 2);
      return sorted.length % 2 === 1 ? sorted[middle] : (sorted[middle - 1] + sorted[middle]) / 2;
    }
  right: sorted.sort((a, b) => a - b);
  wrong: sorted.sort();

- id: javascript-missing-return
  path: src/require-admin.js
  bug: After refusing a user who is not an admin, the middleware goes on to call the protected handler.
  code: |
    export function requireAdmin(request, response, next) {
      if (!request.user) {
        return response.sendStatus(401);
      }
      @@
      next();
    }
  right: |-
    if (request.user.role !== 'admin') {
      return response.sendStatus(403);
    }
  wrong: |-
    if (request.user.role !== 'admin') {
      response.sendStatus(403);
    }
