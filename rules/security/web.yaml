- id: security/html-injection
  description: >-
    A variable goes into HTML unescaped, which allows cross-site scripting (XSS). Set it as text, or escape it.
  severity: high
  category: security
  languages: [javascript, typescript, tsx, python, go, java]
  in_tests: "off"
  check: html-injection
  examples:
    bad:
      - box.innerHTML = comment.text;
      - 'list.insertAdjacentHTML("beforeend", `<li>${name}</li>`);'
      - "const Post = ({ body }) => <div dangerouslySetInnerHTML={{ __html: body }} />;"
      - res.status(200).send("<h1>Hello " + req.query.name + "</h1>");
      - label = mark_safe(f"<b>{name}</b>")
      - |
        @app.route("/hello/<name>")
        def hello(name):
            return f"<h1>Hello {name}</h1>"
      - func f(w http.ResponseWriter, name string) { fmt.Fprintf(w, "<h1>%s</h1>", name) }
      - class A { void f(String name) { response.getWriter().println("<h1>" + name + "</h1>"); } }
    good:
      - box.textContent = comment.text; box.innerHTML = "";
      - box.innerHTML = DOMPurify.sanitize(body);
      - "box.innerHTML = `<b>${escapeHtml(name)}</b> has ${items.length}`;"
      - label = Markup("<b>{}</b>").format(name)
      - func f(w http.ResponseWriter, n int) { fmt.Fprintf(w, "<h1>%d</h1>", n) }
      - class A { void f(String name) { response.getWriter().println("<h1>" + escapeHtml4(name) + "</h1>"); } }

- id: security/raw-html
  description: >-
    This shows a variable as HTML, which allows cross-site scripting (XSS). Show it as text, or sanitise it first.
  severity: high
  category: security
  languages: [vue, svelte, php]
  in_tests: "off"
  keywords: [v-html, "@html", $_]
  pattern: >-
    (?i)(?:\bv-html="|\{@html )(?![^"}]*(?:sanit|purif|safe|escape|markdown|\$t\())|\b(?:echo|print)\s+(?:["'][^"']*["']\s*\.\s*)?\$_(?:GET|POST|REQUEST|COOKIE)\b
  examples:
    bad:
      - { path: A.vue, after: '<p v-html="comment.text"></p>' }
      - { path: A.svelte, after: "<p>{@html comment.text}</p>" }
      - { path: a.php, after: 'echo "Hello " . $_GET["name"];' }
    good: ['<p v-html="sanitize(comment.text)"></p>', 'echo htmlspecialchars($_GET["name"]);']

- id: security/path-traversal
  description: >-
    A value from the HTTP request goes unchecked into a file path, so `../` reaches any file. Take its base name, or
    check that the resolved path stays in the folder.
  severity: high
  category: security
  languages: [javascript, typescript, tsx, python, go, java]
  in_tests: "off"
  check: path-injection
  examples:
    bad:
      - fs.readFile(path.join(UPLOADS, req.query.name), done);
      - report = open("/srv/reports/" + request.args["name"])
      - func f(r *http.Request) { os.ReadFile(filepath.Join(root, r.FormValue("name"))) }
      - class A { void f() { new File(root, request.getParameter("name")); } }
    good:
      - fs.readFile(path.join(UPLOADS, path.basename(req.query.name)), done);
      - "res.sendFile(req.params.name, { root: UPLOADS });"
      - report = open(os.path.join(folder, name))

- id: security/debug-server
  description: >-
    Flask's debugger runs any code that a visitor types, and this opens it to the network. Remove `debug=True`, or
    listen on localhost.
  severity: high
  category: security
  languages: [python]
  keywords: [debug]
  ast:
    pattern: $APP.run($$$)
    all: [{ regex: 'debug\s*=\s*True' }, { regex: 'host\s*=\s*.0\.0\.0\.0' }]
  examples:
    bad: ['app.run(host="0.0.0.0", debug=True)']
    good: ["app.run(debug=True)", 'app.run(host="0.0.0.0")']

- id: security/hidden-direction
  description: >-
    This line holds an invisible character that reorders text, so the code may not do what it shows. Write it as an
    escape, or remove it.
  severity: high
  category: security
  languages: [javascript, typescript, tsx, python, go, java, rust, c, cpp, csharp, ruby, php, bash]
  exclude: [locale, locales, i18n, lang]
  in_tests: low
  keywords: ["\u202d", "\u202e"]
  pattern: '[\u202d\u202e]'
  examples:
    bad: ["if (role != \"user\u202e \") {"]
    good: ['const override = "\u202e";']
