import { isRandom, isStandIn } from './placeholders.ts';
import type { Secret } from './types.ts';

interface Format {
  kind: string;
  /** The group `value`, where there is one, is the secret. Repeats are bounded, since a line may be megabytes long. */
  pattern: RegExp;
  /** Nothing, where this match is no secret after all. */
  proof(value: string, match: RegExpExecArray): Secret['proof'] | undefined;
}

const issued = (kind: string, pattern: RegExp): Format => ({ kind, pattern, proof: () => 'issued' });

const LOCAL_HOST = /^(localhost|127\.|0\.0\.0\.0|\[|[^.]*$)|(^|\.)(example(\.\w+)?|test|invalid|local)$/i;
const FIREBASE = /authDomain|current_key|firebase|GOOGLE_APP_ID/i;
const NEARBY = 300;

const FORMATS: Format[] = [
  {
    kind: 'a private key',
    pattern:
      /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?!-----)[\s\S]){40,20000}-----END [A-Z ]{0,30}-----/dg,
    proof: (value) => (/[A-Za-z0-9+/]{60}/.test(value) ? 'random' : undefined),
  },
  { kind: 'a private key', pattern: /AGE-SECRET-KEY-1[A-Z0-9]{58}/dg, proof: () => 'random' },
  {
    kind: 'a Google API key',
    pattern: /(?<![\w+/-])AIza[\w-]{35}(?![\w+/-])/dg,
    // Firebase's keys are shipped to every browser.
    proof: (_, { input, index }) =>
      FIREBASE.test(input.slice(Math.max(0, index - NEARBY), index + NEARBY)) ? 'doubtful' : 'issued',
  },
  issued('a Google OAuth secret', /\bGOCSPX-[\w-]{28}/dg),
  issued('an Azure key', /\b(?:Account|SharedAccess)Key=(?!Eby8vdM02)(?<value>[A-Za-z0-9+/]{43,86}={1,2})/dg),
  issued('a PyPI token', /\bpypi-AgE[\w-]{50,1000}/dg),
  issued('a DigitalOcean token', /\bdo[por]_v1_[0-9a-f]{64}/dg),
  issued('a Stripe webhook secret', /\bwhsec_[A-Za-z0-9+/]{32,64}/dg),
  issued('a Telegram bot token', /(?<!\d)\d{8,10}:AA[\w-]{33}(?![\w-])/dg),
  issued('a Discord webhook', /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/(?<value>[\w-]{60,80})/dg),
  {
    kind: 'an API key',
    pattern: /(?<![\w+/-])sk-(?:[a-z\d]{2,8}-){0,2}[A-Za-z\d][\w-]{19,300}/dg,
    proof: (value) => (isRandom(value) && /[A-Za-z\d]{16}/.test(value) ? 'issued' : undefined),
  },
  {
    kind: 'a signed token (JWT)',
    pattern: /(?<![\w-])eyJ[\w-]{10,2000}\.eyJ[\w-]{10,8000}\.[\w-]{20,2000}/dg,
    proof: () => 'doubtful',
  },
  {
    kind: 'a token in a header',
    pattern: /\bBearer (?<value>[\w.~+/-]{20,500}={0,2})/dg,
    proof: (value) => (isRandom(value) && !value.startsWith('eyJ') ? 'random' : undefined),
  },
  {
    kind: 'a password in an address',
    pattern: /:\/\/(?<user>[\w.%+-]{0,100}):(?<value>[^\s@/'"`\\]{4,200})@(?<host>[\w.[-]{1,200})/dg,
    proof(value, { groups }) {
      if (value === groups?.user || isStandIn(value)) return undefined;
      return LOCAL_HOST.test(groups?.host ?? '') ? 'doubtful' : 'random';
    },
  },
];

/** The secrets that their form gives away, and that secretlint misses. */
export function formattedSecrets(text: string): Secret[] {
  return FORMATS.flatMap(({ kind, pattern, proof: proofOf }) =>
    Array.from(text.matchAll(pattern)).flatMap((match) => {
      const [start, end] = match.indices?.groups?.value ?? [match.index, match.index + match[0].length];
      const proof = proofOf(text.slice(start, end), match);
      return proof ? [{ start, end, kind, proof }] : [];
    }),
  );
}
