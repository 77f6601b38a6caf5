- id: python-truncating-mode
  path: audit/log.py
  bug: The log is opened for writing, not appending, so each event erases all the earlier ones.
  code: |
    import json
    import time


    def append_audit_event(log_path, actor, action):
        event = {"time": time.time(), "actor": actor, "action": action}
        @@
        return event
  right: |-
    with open(log_path, "a", encoding="utf-8") as log:
        log.write(json.dumps(event) + "\n")
  wrong: |-
    with open(log_path, "w", encoding="utf-8") as log:
        log.write(json.dumps(event) + "\n")

- id: python-sort-returns-none
  path: game/leaderboard.py
  bug: list.sort returns None, so slicing its result raises a TypeError.
  code: |
    from operator import attrgetter

    LEADERBOARD_SIZE = 10


    def top_players(players):
        ranked = [player for player in players if player.games_played > 0]
        @@
        return ranked[:LEADERBOARD_SIZE]
  right: ranked.sort(key=attrgetter("score"), reverse=True)
  wrong: ranked = ranked.sort(key=attrgetter("score"), reverse=True)

- id: python-late-check
  path: app/settings.py
  bug: The file is read before the check that it exists, so the first run raises FileNotFoundError.
  code: |
    import json

    DEFAULT_SETTINGS = {"language": "en"}


    def load_settings(path):
        """Return the saved settings, or the defaults if the file does not exist yet."""
        @@
        return {**DEFAULT_SETTINGS, **json.loads(text)}
  right: |-
    if not path.exists():
        return dict(DEFAULT_SETTINGS)
    text = path.read_text(encoding="utf-8")
  wrong: |-
    text = path.read_text(encoding="utf-8")
    if not path.exists():
        return dict(DEFAULT_SETTINGS)

- id: python-inverted-age
  path: backups/prune.py
  bug: The comparison is the wrong way round, so the recent backups are deleted and the expired ones kept.
  code: |
    from datetime import timedelta

    RETENTION = timedelta(days=30)


    def delete_expired_backups(store, now):
        cutoff = now - RETENTION
        backups = list(store.backups())
        @@
        return store.free_bytes()
  right: |-
    for backup in backups:
        if backup.created_at < cutoff:
            store.delete(backup)
  wrong: |-
    for backup in backups:
        if backup.created_at > cutoff:
            store.delete(backup)

- id: python-early-return
  path: warehouse/stock.py
  bug: The function returns during the first pass of the loop, so only the first order line is checked.
  code: |
    def all_lines_in_stock(order_lines, stock_by_sku):
        """True if the stock covers every line. An order has one line for each SKU."""
        for line in order_lines:
            available = stock_by_sku.get(line.sku, 0)
            @@
        return True
  right: |-
    if available < line.quantity:
        return False
  wrong: |-
    if available < line.quantity:
        return False
    return True

- id: python-percent-scale
  path: shop/pricing.py
  bug: The percentage is used as a fraction, so a 20% discount makes the price negative.
  code: |
    def discounted_price_cents(price_cents, discount_percent):
        if not 0 <= discount_percent <= 100:
            raise ValueError("discount_percent must be between 0 and 100")
        discount_cents = 0
        @@
        return price_cents - discount_cents
  right: |-
    if discount_percent > 0:
        discount_cents = round(price_cents * discount_percent / 100)
  wrong: |-
    if discount_percent > 0:
        discount_cents = round(price_cents * discount_percent)

- id: python-sql-injection
  path: shop/search.py
  bug: The visitor's text is pasted into the SQL, so a quote breaks the query and lets them run their own.
  code: |
    import sqlite3


    def customers_named(connection: sqlite3.Connection, name_from_visitor: str):
        cursor = connection.cursor()
        @@
        return cursor.fetchall()
  right: cursor.execute("SELECT id, name FROM customers WHERE name = ?", (name_from_visitor,))
  wrong: cursor.execute("SELECT id, name FROM customers WHERE name = '" + name_from_visitor + "'")
