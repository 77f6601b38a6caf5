import { DEFAULT_MODEL } from '../config/defaults.ts';
import type { Config, Trust } from '../config/types.ts';
import { plural, printable, seconds } from '../text/words.ts';
import type { Calibration } from './calibrate.ts';
import type { Score } from './grade.ts';

/** A five-line change in one function. */
const USUAL = { agentCharacters: 2800, replyTokens: 20, passageCharacters: 600, probes: 15 };

const MEANINGS: Record<Trust, string> = {
  block: 'its confirmed findings can stop a commit',
  advise: "the agent's findings are shown, and never stop a commit",
  none: 'it is not asked to judge code',
};

export function calibrationText(result: Calibration, config: Config): string {
  const { model, profile, agent, examSize } = result;
  const override = config.model.trust && config.model.trust !== profile.trust;
  const lines = [
    `${model.name}: trust is ${profile.trust}: ${MEANINGS[profile.trust]}.`,
    override && `Your config sets model.trust to ${config.model.trust}, which is used instead.`,
    `Agent: ${tally(agent)}${profile.nativeTools ? '' : ' It writes its tool calls as text.'}`,
    `Slip check: ${slipsVerdict(result)}`,
    `A usual commit will take about ${seconds(usualCommitMs(result))} here.`,
    !agent.isClear &&
      `The time ran out after ${agent.pairs} of ${examSize} pairs, before the result was clear. Run \`ocr-hooks calibrate\` to go on.`,
    nextStep(result, config),
  ];
  return `${lines.flatMap((line) => (line ? printable(line) : [])).join('\n')}\n`;
}

export function calibrationJson(result: Calibration, config: Config): string {
  const { model, profile, agent, slips, speed } = result;
  const scoreOf = ({ pairs, caught, falseAlarms }: Score): object => ({
    pairs,
    bugs_found: caught,
    false_alarms: falseAlarms,
  });
  const perSecond = (ms: number): number | null => (ms > 0 ? Number((1000 / ms).toFixed(1)) : null);
  const report = {
    schema_version: 1,
    model: { name: model.name, digest: model.digest },
    trust: profile.trust,
    clear: agent.isClear,
    min_confidence: agent.minConfidence,
    native_tools: profile.nativeTools,
    probabilities: result.hasProbabilities,
    slip_check: profile.slips,
    scores: { exam_pairs: result.examSize, agent: scoreOf(agent), slips: scoreOf(slips) },
    speed: {
      prompt_characters_per_second: perSecond(speed.of('msPerCharacterRead')),
      output_tokens_per_second: perSecond(speed.of('msPerTokenWritten')),
      probe_ms: Math.round(speed.of('msPerProbe')),
      usual_commit_ms: Math.round(usualCommitMs(result)),
    },
    next: nextStep(result, config) ?? null,
  };
  return `${JSON.stringify(report, null, 2)}\n`;
}

function tally({ pairs, caught, falseAlarms }: Score): string {
  return `caught ${caught} of ${plural(pairs, 'bug')}, and commented on ${falseAlarms} of their mended twins.`;
}

function slipsVerdict({ hasProbabilities, areSlipsAffordable, profile, slips }: Calibration): string {
  if (!hasProbabilities) return 'off, since the server gives no probabilities.';
  if (!areSlipsAffordable) return "off, since the server's prefix cache does not make it cheap.";
  return `${profile.slips ? 'on' : 'off, for its false alarms'}; ${tally(slips)}`;
}

function usualCommitMs({ profile, speed }: Calibration): number {
  const read = speed.of('msPerCharacterRead');
  const agentMs = USUAL.agentCharacters * read + USUAL.replyTokens * speed.of('msPerTokenWritten');
  const slipsMs = USUAL.passageCharacters * read + USUAL.probes * speed.of('msPerProbe');
  return (profile.trust === 'none' ? 0 : agentMs) + (profile.slips ? slipsMs : 0);
}

function nextStep(result: Calibration, { review }: Config): string | undefined {
  const { model, agent } = result;
  if (agent.trust !== 'block' && agent.isClear) {
    const larger = model.name === DEFAULT_MODEL.name ? 'qwen3.5:9b' : DEFAULT_MODEL.name;
    return `For a model that may judge code better, set model.name to ${larger} and run \`ocr-hooks doctor --fix\`.`;
  }
  if (usualCommitMs(result) <= review.timeout_ms) return agent.isClear ? 'No other model is needed.' : undefined;
  return `That is over the limit of ${seconds(review.timeout_ms)}. Turn on review_ahead, raise review.timeout_ms, or try the smaller qwen3.5:2b.`;
}
