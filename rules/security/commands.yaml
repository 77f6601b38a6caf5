- id: security/shell-injection
  description: >-
    This shell command is built from a variable, which allows command injection. Run the program with a list of
    arguments and no shell.
  severity: high
  category: security
  languages: [javascript, typescript, tsx, python, go, java, rust]
  in_tests: "off"
  check: shell-injection
  examples:
    bad:
      - "execSync(`git log ${branch}`);"
      - function zip(folder) { const command = "tar czf out.tgz " + folder; child_process.exec(command); }
      - 'spawn("convert", [file], { shell: true });'
      - os.system("rm -rf " + folder)
      - subprocess.run(f"ping -c 1 {host}", shell=True)
      - subprocess.run(["bash", "-c", "ping " + host])
      - func f(host string) { exec.Command("sh", "-c", "ping "+host).Run() }
      - class A { void f(String host) { Runtime.getRuntime().exec("ping " + host); } }
      - class A { void f(String host) { new ProcessBuilder("sh", "-c", "ping " + host).start(); } }
      - 'fn f(host: &str) { Command::new("sh").arg("-c").arg(format!("ping {}", host)).output(); }'
    good:
      - execFile("git", ["log", branch]); execSync("git status");
      - "pattern.exec(`${first} ${second}`);"
      - { path: a.js, after: 'function exec(step) {} exec("step " + name);' }
      - subprocess.run(["ping", "-c", count, host])
      - os.system("ls " + shlex.quote(folder))
      - func f(host string) { exec.Command("ping", "-c", "1", host).Run() }
      - class A { void f(String host) { new ProcessBuilder("ping", host).start(); } }
      - 'fn f(host: &str) { Command::new("ping").arg(host).output(); }'

- id: security/shell-interpolation
  description: >-
    A variable is put into this shell command, which allows command injection. Pass separate arguments, or escape it.
  severity: high
  category: security
  languages: [php, ruby]
  in_tests: "off"
  keywords: [system, exec, passthru, popen, "%x"]
  pattern: >-
    ^(?!.*(?:escape|^\s*(?:#|//))).*?(?:(?<![\w.>:])(?:system|exec|shell_exec|passthru|popen)[( ]\s*(?:\$_(?:GET|POST|REQUEST)|"[^"]*(?:#\{|\$[a-z_])[^"]*"(?!,)|["'][^"']*["']\s*\.\s*\$)|%x[({].*#\{)
  examples:
    bad:
      - { path: a.php, after: 'shell_exec("ping " . $host);' }
      - { path: a.rb, after: 'system("ping #{host}")' }
    good:
      - system("ping " . escapeshellarg($host));
      - system("ping", "#{host}")
      - $pdo->exec("VACUUM $table");

- id: security/eval
  description: >-
    This runs a variable's text as code, so whoever controls the text controls the program. Parse it as data instead.
  severity: high
  category: security
  languages: [javascript, typescript, tsx, python, java]
  in_tests: "off"
  keywords: [eval, exec, function(, vm., setTimeout, setInterval]
  check: eval-injection
  examples:
    bad:
      - const settings = eval("(" + text + ")");
      - const compute = new Function("x", "return " + formula);
      - { path: a.py, after: result = eval(expression) }
      - class A { void f(String code) { engine.eval(code); } }
    good:
      - eval("1 + 1");
      - const root = new Function("return this")();
      - model.eval(); ast.literal_eval(text)

- id: security/eval-variable
  description: >-
    This runs a variable's text as code, so whoever controls the text controls the program. Parse it as data instead.
  severity: high
  category: security
  languages: [php, ruby]
  in_tests: "off"
  keywords: [eval]
  pattern: '^(?!\s*(?:#|//|\*)).*?(?<![\w.>:$]|def |function )eval\(\s*[$@a-z]'
  examples:
    bad:
      - { path: a.php, after: eval($code); }
      - { path: a.rb, after: "eval(params[:formula])" }
    good: ["redis.eval(script)", "# eval(code) is unsafe"]

- id: security/workflow-injection
  description: >-
    Anyone can write this text, and GitHub pastes it into the script before the shell runs. Pass it through `env:`,
    and use the variable in quotes.
  severity: high
  category: security
  languages: [yaml]
  paths: [".github/**", action.yml, action.yaml]
  keywords: [github.event., github.head_ref]
  pattern: >-
    ^(?!\s*#|[\s-]*(?!run:|script:)[\w-]+:\s)\s*(?:.*\brun:|.*\bscript:|.*\S[\s="']).*?\$\{\{\s*github\.event\.(?:(?:issue|pull_request|discussion)\.(?:title|body)|(?:comment|review)\.body|head_commit\.message)\s*\}\}
  examples:
    bad:
      - { path: .github/workflows/a.yml, after: '- run: echo "${{ github.event.issue.title }}"' }
    good:
      - { path: .github/workflows/a.yml, after: "  TITLE: ${{ github.event.issue.title }}" }
      - { path: .github/workflows/a.yml, after: "- run: echo ${{ github.event.issue.number }}" }
