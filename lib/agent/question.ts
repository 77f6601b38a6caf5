import { badReply, isFault } from '../model/model-error.ts';
import type { Session } from '../model/session.ts';
import type { Odds, Reply } from '../model/types.ts';
import { PROMPTS } from './prompts.ts';

export interface Question {
  /** What the model must read. Questions on the same evidence share the server's prefix cache. */
  evidence: string;
  ask: string;
  /** Asked too where the server gives no probabilities. */
  opposite: string;
}

const ANSWER_TOKENS = 4;
/** Some models think before every answer, whatever they are told. */
const THINKING_TOKENS = 800;

/** The chance of "yes", asked in a conversation of its own. Without probabilities it is 1, 0, or 0.5 for a muddle. */
export async function chanceOfYes(session: Session, { evidence, ask, opposite }: Question): Promise<number> {
  const { isYes, chance } = await answerTo(session, evidence, ask);
  if (chance !== undefined) return chance;
  if (!isYes) return 0;
  return (await answerTo(session, evidence, opposite)).isYes ? 0.5 : 1;
}

async function answerTo(session: Session, evidence: string, ask: string): Promise<{ isYes: boolean; chance?: number }> {
  const isShort = !session.lacks.has('short-answers');
  const reply = await send(session, `${evidence}\n\n${ask} ${PROMPTS.yesOrNo}`, isShort);
  const word = wordOf(reply.text.replace(/^.*<\/think>/s, ''));
  if (word) {
    session.noteReply();
    return { isYes: word === 'yes', chance: isShort ? chanceIn(reply.odds) : undefined };
  }
  if (isShort && reply.isCutOff && /^\s*(<think>|$)/.test(reply.text)) {
    session.lacks.add('short-answers');
    return answerTo(session, evidence, ask);
  }
  const fault = badReply('the model answered neither yes nor no');
  session.noteReply(fault);
  throw fault;
}

async function send(session: Session, content: string, isShort: boolean): Promise<Reply> {
  const withOdds = isShort && !session.lacks.has('chat-odds');
  try {
    return await session.chat({
      messages: [
        { role: 'system', content: PROMPTS.judge },
        { role: 'user', content },
      ],
      maxTokens: isShort ? ANSWER_TOKENS : THINKING_TOKENS,
      withOdds,
    });
  } catch (error) {
    if (isFault(error, 'bad-reply')) session.noteReply(error);
    if (!withOdds || !isFault(error, 'unsupported')) throw error;
    session.lacks.add('chat-odds');
    return send(session, content, isShort);
  }
}

function wordOf(text: string): string | undefined {
  return /^\W*(?:answer\W+)?(yes|no)\b/i.exec(text)?.[1]?.toLowerCase();
}

function chanceIn(positions: Odds[]): number | undefined {
  const odds = positions.find(([likeliest]) => wordOf(likeliest?.token ?? ''));
  const mass = (word: string): number =>
    (odds ?? []).reduce((sum, { token, logprob }) => sum + (wordOf(token) === word ? Math.exp(logprob) : 0), 0);
  // A server that lists no rival answer leaves the rest of the probability unexplained.
  return odds && (mass('no') > 0 ? mass('yes') / (mass('yes') + mass('no')) : Math.min(1, mass('yes')));
}
