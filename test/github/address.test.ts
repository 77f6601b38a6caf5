import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pullAddress } from '../../lib/github/address.ts';

// These tests only work out addresses: nothing is contacted.
const PUBLIC = 'https://github.com/octo/app/pull/7';
const COMPANY = 'https://git.example.com/octo/app/pull/7';
const TOKENS = { GITHUB_TOKEN: 'usual', GH_ENTERPRISE_TOKEN: 'enterprise' };

const route = (link, env = {}) => {
  const { api, token } = pullAddress(link, { ...TOKENS, ...env });
  return [api, token];
};

test('a link is read as people copy it', () => {
  const links = [
    PUBLIC,
    `${PUBLIC}/files?w=1#diff-1`,
    `${PUBLIC}.diff`,
    ` ${PUBLIC}/\n`,
    'www.GitHub.com/octo/app/pull/7',
  ];
  for (const link of links) {
    const { api, repository, number } = pullAddress(link, {});
    assert.deepEqual([api, repository, number], ['https://api.github.com', 'octo/app', 7]);
  }
});

test('anything else is refused with the remedy', () => {
  for (const link of ['7', 'https://github.com/octo/app/issues/7', `${PUBLIC}x`, 'https://github.com/../../pull/7']) {
    assert.throws(() => pullAddress(link, {}), /needs a pull request's URL/);
  }
  assert.throws(() => pullAddress('', {}), /is not a URL/);
  assert.throws(() => pullAddress(COMPANY.replace('https', 'http'), {}), /must start with https/);
});

test('a host that only the link names gets no token', () => {
  assert.deepEqual(route(PUBLIC), ['https://api.github.com', 'usual']);
  assert.deepEqual(route(COMPANY), ['https://git.example.com/api/v3', undefined]);
  for (const host of ['github.com.example.com', 'github.com@example.com', 'github.com:8443', 'other.ghe.com']) {
    assert.equal(route(`https://${host}/octo/app/pull/7`)[1], undefined);
  }
});

test("GH_HOST's host gets the enterprise token, and never the one for github.com", () => {
  const env = { GH_HOST: 'git.example.com' };
  assert.equal(route(COMPANY, env)[1], 'enterprise');
  assert.equal(route(COMPANY, { ...env, GH_ENTERPRISE_TOKEN: '' })[1], undefined);
  assert.equal(route(PUBLIC, env)[1], 'usual');
  assert.deepEqual(route('https://octo.ghe.com/octo/app/pull/7', { GH_HOST: 'octo.ghe.com' }), [
    'https://api.octo.ghe.com',
    'enterprise',
  ]);
});

test("in a workflow on an Enterprise host, that host's token stays there", () => {
  const env = { GITHUB_SERVER_URL: 'https://git.example.com', GITHUB_API_URL: 'https://api.git.example.com/' };
  assert.deepEqual(route(COMPANY, env), ['https://api.git.example.com', 'usual']);
  assert.deepEqual(route(PUBLIC, env), ['https://api.github.com', undefined]);
});

test('a token is trimmed, and a malformed one is refused without being shown', () => {
  assert.equal(route(PUBLIC, { GITHUB_TOKEN: 'usual\r\n' })[1], 'usual');
  assert.throws(() => route(PUBLIC, { GITHUB_TOKEN: 'first\nsecond' }), /^Error: GITHUB_TOKEN holds more than a token/);
});
