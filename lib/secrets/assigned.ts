import { isRandom, isStandIn } from './placeholders.ts';
import type { Secret } from './types.ts';

/** The name must end in the word: `password_label` and `tokenUrl` hold no secret. */
const NAME =
  /(?<word>passw(?:or)?d|passphrase|[_-]pass|[_-]pwd|secret|token|(?:api|access|auth|secret|private|signing|encryption|master|licen[sc]e)[_-]?key(?:_base)?)/
    .source;
const ASSIGNS = /["'`]?\]?(?:[ \t]*:[ \t]*(?:&(?:'static )?)?str(?:ing)?| string)?[ \t]{0,40}(?:=>|:=|=|:)[ \t]{0,40}/
  .source;
const QUOTED = /b?(?<quote>["'`])(?<quoted>[^\s"'`\\]{6,500})\k<quote>/.source;
/** As in .env, .properties and YAML files. A bracket or a separator would make it code. */
const BARE = /(?<bare>[^\s"'`()[\]{}<>,;\\]{6,500})(?=[ \t]*$|[ \t]+#)/.source;
const ASSIGNMENT = new RegExp(`${NAME}${ASSIGNS}(?:${QUOTED}|${BARE})`, 'dgim');

/** Such names hold what is public or only counts: a page's token, a client's key. */
const HARMLESS_NAME =
  /(public|publishable|page|next|continuation|cancel|csrf|xsrf|site|search|hashed|example)[\w-]{0,20}$/i;
const NAME_LENGTH = 40;
const CODE_REFERENCE = /^[*&!]?[A-Za-z_$][\w$]*((\??\.|::|->)[A-Za-z_$][\w$]*)+[!?]?$|^[A-Za-z_]+\d{0,3}$/;
const PASSWORD_HASH = /^\$(2[aby]|argon2|pbkdf2|scrypt|[156])/;

/** The values that only the name they are given marks as secret. */
export function assignedSecrets(text: string): Secret[] {
  return Array.from(text.matchAll(ASSIGNMENT)).flatMap((match): Secret[] => {
    const { word = '', quoted, bare = '' } = match.groups ?? {};
    const value = quoted ?? bare;
    const [start = 0, end = 0] = match.indices?.groups?.[quoted ? 'quoted' : 'bare'] ?? [];
    if (isStandIn(value) || PASSWORD_HASH.test(value) || (!quoted && CODE_REFERENCE.test(value))) return [];
    if (HARMLESS_NAME.test(text.slice(Math.max(0, match.index - NAME_LENGTH), match.index))) return [];
    const isPassword = /pass|pwd/i.test(word);
    const kind = isPassword ? 'a password' : 'a secret key';
    // A bare `token` is as often an address on a blockchain.
    if (isRandom(value) && !value.startsWith('0x')) return [{ start, end, kind, proof: 'random' }];
    const isChosen = /[A-Za-z]/.test(value) && /\d|[!@#%^&*].*[A-Za-z]|[A-Za-z][!#%]$/.test(value);
    return isChosen && !/token/i.test(word) ? [{ start, end, kind, proof: 'doubtful' }] : [];
  });
}
