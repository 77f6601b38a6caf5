import assert from 'node:assert/strict';
import { test } from 'node:test';
import { changeInMemory } from '../../lib/change/memory.ts';
import { resolveConfig } from '../../lib/config/load.ts';
import { secrets } from '../../lib/rules/checks/secrets.ts';
import { MASK, maskSecrets } from '../../lib/secrets/mask.ts';
import { FAKE_TOKEN, places, Sandbox } from '../support/sandbox.ts';

const RANDOM = 'q7Zk2LmP9xVb4NcR8tYw3HsJ6dFg1AeU5oKi0WnB'.repeat(3);
const random = (length) => RANDOM.slice(0, length);
const CHOSEN = 'Wint3r!sComing';
const pem = (body, kind = 'PRIVATE KEY') => `-----BEGIN ${kind}-----\n${body}\n-----END ${kind}-----\n`;

async function severities(path, after, before?) {
  const change = changeInMemory(before ? { [path]: before } : {}, { [path]: after });
  const matches = await secrets({ file: change.files[0], change, config: resolveConfig({}, {}) });
  return matches.map(({ severity }) => severity).join();
}

for (const [name, value, line, severity = 'critical'] of [
  ['an AWS secret key', random(40), 'aws_secret_access_key = "%"'],
  ['an AWS key id', `AKIA${random(16).toUpperCase()}`, "id = '%'"],
  ['a Google key', `AIza${random(35)}`, "maps = '%'"],
  ['a Firebase key', `AIza${random(35)}`, "{ apiKey: '%', authDomain: 'shop.firebaseapp.com' }", 'high'],
  ['an Azure key', `${random(86)}==`, 'c = "AccountName=shop;AccountKey=%;"'],
  ['a key with the prefix sk-', `sk-proj-${random(48)}`, "new Client('%')"],
  ['a JWT', `eyJ${random(20)}.eyJ${random(30)}.${random(43)}`, "session = '%'", 'high'],
  ['a bearer token', random(32), "headers.set('Authorization', 'Bearer %')"],
  ['a password in an address', 's3cr3tPw9', "connect('amqp://shop:%@queue.acme.io/')"],
  ["a local server's password", 's3cr3tPw9', "connect('mysql://shop:%@localhost/')", 'high'],
  ['a random value by its name', random(24), 'const clientSecret: string = "%";'],
  ['an unquoted value', random(36), '//packages.acme.io/:_authToken=%'],
  ['a chosen password', CHOSEN, '{ "db_password": "%" }', 'high'],
]) {
  test(`${name} is ${severity}, and only its value is masked`, async () => {
    assert.equal(await severities('a.js', line.replace('%', value)), severity);
    assert.equal(await maskSecrets(line.replace('%', value)), line.replace('%', MASK));
  });
}

test('placeholders, references and ordinary values yield nothing', async () => {
  for (const line of [
    "key = 'AKIAIOSFODNN7EXAMPLE'",
    "api_key = '<your key>'",
    'password: {{ vault_db_password }}',
    'PASSWORD=$DB_PASSWORD_2',
    'password = settings.db2.password',
    'const token = tokens[index1];',
    "secret = '/run/secrets/db1'",
    "passwordLabel = 'Passw0rd!'",
    '"password": "Mot-de-passe"',
    `nextPageToken = '${random(30)}'`,
    "token = 'Base64UrlEncodedToken2'",
    '"js-token": "^4.0.0"',
    'AWS_ACCOUNT_ID = 923456789012',
    "url = 'https://user:password@shop.acme.io'",
    "style = 'sk-fading-circle-with-12-dots'",
    pem('...'),
  ]) {
    assert.equal(await severities('a.js', line), '', line);
  }
});

test("a test's dummies do not block, but a service's live token does", async () => {
  assert.equal(await severities('test/a.js', `password = '${CHOSEN}'`), '');
  assert.equal(await severities('test/a.js', `const fakeToken = '${FAKE_TOKEN}';`), '');
  assert.equal(await severities('test/a.js', `t = 'ghp_1234567890${random(26)}'`), '');
  assert.equal(await severities('test/key.pem', pem(random(64))), 'low');
  assert.equal(await severities('test/a.js', `t = '${FAKE_TOKEN}'`), 'critical');
});

test('a private key is found when only its body changes, and not when a line beside it goes', async () => {
  const [old, replaced] = [pem(`${random(64)}\n${random(20)}`), pem(`A${random(63)}\n${random(20)}`)];
  assert.equal(await severities('server.pem', replaced, old), 'critical');
  assert.equal(await severities('server.pem', old, `gone\n${old}`), '');
});

test('a password blocks in a .env file, and a key store is named although it is binary', async (t) => {
  const box = new Sandbox(t).stage({ '.env': `PORT=1\nDB_PASSWORD=${CHOSEN}\n`, 'a.p12': Buffer.from([0, 1, 2]) });
  const review = await box.review();
  assert.deepEqual(places(review), ['.env:1', '.env:2', 'a.p12:1']);
  assert.deepEqual(
    review.comments.map(({ blocking }) => blocking),
    [false, true, false],
  );
  assert.doesNotMatch(JSON.stringify(review), /Wint3r/);
});

for (const [path, before, after] of [
  ['a.ts', "const githubToken = '%';\n", 'const githubToken = process.env.GITHUB_TOKEN;\n'],
  ['a.py', '"""Doc."""\nGITHUB_TOKEN = "%"\n', '"""Doc."""\nimport os\nGITHUB_TOKEN = os.environ["GITHUB_TOKEN"]\n'],
  [
    'a.go',
    'package a\n\nvar githubToken = "%"\n',
    'package a\n\nimport "os"\n\nvar githubToken = os.Getenv("GITHUB_TOKEN")\n',
  ],
]) {
  test(`fix moves a key in ${path} to the environment`, async (t) => {
    const box = new Sandbox(t).stage({ [path]: before.replace('%', FAKE_TOKEN) });
    assert.equal((await box.cli(['fix'])).code, 0);
    assert.equal(box.read(path), after);
    assert.equal(box.git('show', ':.env.example'), 'GITHUB_TOKEN=');
    assert.deepEqual(places(await box.review()), []);
  });
}

test('a Go constant gets no fix, since it could not be compiled', async (t) => {
  const box = new Sandbox(t).stage({ 'a.go': `package a\n\nconst (\n\ttoken = "${FAKE_TOKEN}"\n)\n` });
  assert.match((await box.cli(['fix'])).stderr, /No rule has a fix/);
});
