- id: security/request-injection
  description: >-
    A value from the HTTP request goes unchecked into SQL, a shell command or code, so any client can run their own.
    Pass it as a query parameter or a separate argument.
  severity: critical
  category: security
  languages: [javascript, typescript, tsx, python, go, java]
  in_tests: low
  check: request-injection
  examples:
    bad:
      - db.query("SELECT * FROM users WHERE id = " + req.params.id);
      - 'app.get("/", (req, res) => { const { host } = req.query; exec(`ping -c 1 ${host}`); });'
      - const result = eval(req.body.formula);
      - |
        def find():
            name = request.args.get("name")
            if not name:
                abort(400)
            sql = f"SELECT * FROM users WHERE name = '{name}'"
            return cursor.execute(sql)
      - |
        func find(w http.ResponseWriter, r *http.Request) {
          name := r.URL.Query().Get("name")
          db.Query("SELECT * FROM users WHERE name = '" + name + "'")
        }
      - class A { void f() { st.executeQuery("SELECT * FROM t WHERE id = " + request.getParameter("id")); } }
    good:
      - db.query("SELECT * FROM users WHERE id = ?", [req.params.id]);
      - db.query("SELECT * FROM users WHERE id = " + Number(req.params.id));
      - db.query("SELECT * FROM users ORDER BY " + COLUMNS[req.query.sort]);
      - |
        function list(req) {
          const sort = req.query.sort;
          if (!COLUMNS.includes(sort)) throw new Error("Unknown column");
          return db.query("SELECT * FROM users ORDER BY " + sort);
        }
      - cursor.execute("SELECT * FROM users WHERE name = %s", (request.args["name"],))
      - func f() { db.Query("SELECT * FROM users WHERE name = $1", r.FormValue("name")) }
      - class A { void f() { st.setString(1, request.getParameter("id")); } }

- id: security/sql-injection
  description: This SQL is built from a variable, which allows SQL injection. Pass the value as a query parameter.
  severity: high
  category: security
  languages: [javascript, typescript, tsx, python, go, java, rust]
  in_tests: "off"
  check: sql-injection
  examples:
    bad:
      - db.query("SELECT * FROM users WHERE name = '" + name + "'");
      - "await pool.query(`select * from users where id = ${user.id}`);"
      - "function query(id) { return `DELETE FROM orders WHERE id = ${id}`; }"
      - users.whereRaw("name = '" + name + "'");
      - |
        function find(name) {
          let sql = "SELECT * FROM users WHERE active = 1";
          if (name) sql += " AND name = '" + name + "'";
          return db.all(sql);
        }
      - cursor.execute(f"SELECT * FROM users WHERE id = {user_id}")
      - cursor.execute("SELECT * FROM users WHERE name = '%s'" % name)
      - session.execute(text("DELETE FROM users WHERE name = '{}'".format(name)))
      - |
        func find(ctx context.Context, name string) {
          query := fmt.Sprintf("SELECT * FROM users WHERE name = '%s'", name)
          db.QueryContext(ctx, query)
        }
      - |
        class Users {
          void find(String name) {
            StringBuilder sql = new StringBuilder("SELECT * FROM users");
            sql.append(" WHERE name = '").append(name).append("'");
            statement.executeQuery(sql.toString());
          }
        }
      - class A { void f(String n) { jdbc.update(String.format("DELETE FROM t WHERE n = '%s'", n)); } }
      - 'fn find(name: &str) { sqlx::query(&format!("SELECT * FROM users WHERE name = ''{name}''")); }'
      - 'fn find(name: &str) { let sql = format!("DELETE FROM t WHERE n = {}", name); conn.execute(&sql, []); }'
    good:
      - db.query("SELECT * FROM users " + "WHERE id = $1", [id]);
      - 'const table = "users"; db.query(`SELECT * FROM ${table} LIMIT ${PAGE_SIZE}`);'
      - { path: a.js, after: "db.query(sql`SELECT * FROM users WHERE id = ${id}`);" }
      - 'db.query(`SELECT * FROM users WHERE id IN (${ids.map(() => "?").join(", ")})`, ids);'
      - 'db.query(`SELECT * FROM users ORDER BY ${newest ? "created" : "name"}`);'
      - 'console.log("SELECT * FROM users took " + ms); const hint = `Select a file from ${folder}`;'
      - path: a.js
        after: |
          function find(name) {
            const conditions = ["active = 1"];
            if (name) conditions.push(`name = $${values.push(name)}`);
            return db.query("SELECT * FROM users WHERE " + conditions.join(" AND "), values);
          }
      - |
        def find(ids):
            holes = ", ".join("?" for _ in ids)
            cursor.execute(f"SELECT * FROM users WHERE id IN ({holes})", ids)
      - |
        for table in ("users", "orders"):
            cursor.execute(f"DELETE FROM {table}")
      - func f(n int) { db.Query(fmt.Sprintf("SELECT * FROM users LIMIT %d", n)) }
      - path: A.java
        after: class A { void f(long id) { st.executeQuery("SELECT * FROM users WHERE id = " + id); } }
      - 'fn f(limit: u32) { conn.prepare(&format!("SELECT * FROM {TABLE} LIMIT {limit}")); }'

- id: security/sql-interpolation
  description: A variable is put into this SQL, which allows SQL injection. Pass the value as a query parameter.
  severity: high
  category: security
  languages: [php, ruby, csharp, kotlin, swift, dart]
  in_tests: "off"
  keywords: [where, values]
  pattern: >-
    (?<!(?:Interpolated\w*|FromSql|ExecuteSql\w*)\(\$)"(?:SELECT .*FROM|INSERT INTO|UPDATE .*SET|DELETE FROM)\b[^"]*\b(?:WHERE|VALUES)\b[^"]*[=(,]\s*'?%?(?:\$\{?[a-z_]|#?\{[a-z@$]|\\\([a-z]|"\s*[+.]\s*\$?[a-z_])|\.where\("[^"]*[=<>]\s*'?#\{
  examples:
    bad:
      - { path: a.php, after: '$db->query("SELECT * FROM users WHERE id = " . $_GET["id"]);' }
      - { path: a.rb, after: 'User.where("name = ''#{name}''")' }
      - { path: A.cs, after: 'new SqlCommand($"SELECT * FROM Users WHERE Id = {id}");' }
      - { path: A.kt, after: 'db.rawQuery("SELECT * FROM users WHERE id = $id", null)' }
      - { path: A.swift, after: 'try db.execute("DELETE FROM users WHERE id = \(id)")' }
      - { path: a.dart, after: 'db.rawQuery("SELECT * FROM users WHERE id = ${user.id}");' }
    good:
      - db.query("SELECT * FROM users WHERE id = ?", id)
      - db.query("SELECT * FROM users WHERE id = $1", id)
      - db.Users.FromSqlInterpolated($"SELECT * FROM Users WHERE Id = {id}");
