import manifest from '../../package.json' with { type: 'json' };
import type { LineRange } from '../change/types.ts';
import { exitCodeOf, isIncomplete } from '../review/review.ts';
import type { Comment, Review } from '../review/types.ts';
import { oneLine } from '../text/words.ts';
import { toJsonText } from './json.ts';
import { canApplySuggestion } from './suggestion.ts';
import { gapsOf, webUrlOf, withUniqueKeys } from './summary.ts';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
const INCOMPLETE = 'incomplete';

/** Dismissed findings are left out: GitHub would open an alert for a suppressed result. */
export function formatSarif(review: Review): string {
  const gaps = gapsOf(review).map(({ path, message }) => ({
    ruleId: INCOMPLETE,
    level: review.settings.on_incomplete === 'block' ? 'error' : 'warning',
    message: plainMessage(message),
    locations: [location(path, { startLine: 1, endLine: 1 })],
  }));
  const gapRule = descriptor(INCOMPLETE, 'This file was not fully reviewed.');
  const rules = [...ruleDescriptors(review.comments), ...(gaps.length > 0 ? [gapRule] : [])];
  const invocation = {
    executionSuccessful: !isIncomplete(review),
    exitCode: exitCodeOf(review),
    toolExecutionNotifications: review.notes.map((note) => ({ level: 'note', message: plainMessage(note) })),
  };
  const run = {
    tool: { driver: { name: manifest.name, version: manifest.version, rules } },
    invocations: [invocation],
    columnKind: 'utf16CodeUnits',
    // Most viewers show results alone, so each gap is one.
    results: [...withUniqueKeys(review.comments).map(({ comment, key }) => result(comment, key)), ...gaps],
    properties: { status: review.status, verdict: review.verdict },
  };
  return toJsonText({ $schema: SCHEMA, version: '2.1.0', runs: [run] });
}

function ruleDescriptors(comments: Comment[]): object[] {
  const byRule = new Map(comments.map((comment) => [comment.ruleId, comment]));
  return Array.from(byRule, ([id, comment]) => ({
    ...descriptor(id, comment.layer === 'rules' ? `The rule ${id} matched a change.` : 'A model reported this.'),
    helpUri: webUrlOf(comment),
    properties: { tags: [comment.category] },
  }));
}

/** Code scanning requires all three texts. A finding's own message is about one place, so it cannot be one of them. */
function descriptor(id: string, description: string): object {
  const text = plainMessage(description);
  return { id, shortDescription: plainMessage(id), fullDescription: text, help: text };
}

function result(comment: Comment, key: string): object {
  const { path, severity, confidence, blocking } = comment;
  return {
    ruleId: comment.ruleId,
    level: blocking ? 'error' : severity === 'low' ? 'note' : 'warning',
    message: plainMessage(comment.message),
    locations: [location(path, comment, { startColumn: comment.column || undefined, snippet: { text: comment.code } })],
    relatedLocations: comment.related?.map(({ path, line, text }, index) => ({
      id: index + 1,
      ...location(path, { startLine: line, endLine: line }),
      message: plainMessage(text),
    })),
    partialFingerprints: { 'ocrHooksFinding/v1': key },
    fixes: canApplySuggestion(comment) ? [fix(comment)] : undefined,
    properties: { id: comment.id, severity, confidence, blocking, advice: comment.advice },
  };
}

function fix({ path, startLine, endLine, suggestion }: Comment): object {
  // A region of whole lines stops before its last line break, which a removal must take too.
  const replacement = suggestion
    ? { deletedRegion: { startLine, endLine }, insertedContent: { text: suggestion } }
    : { deletedRegion: { startLine, endLine: endLine + 1, endColumn: 1 } };
  return { artifactChanges: [{ artifactLocation: artifact(path), replacements: [replacement] }] };
}

function location(path: string, { startLine, endLine }: LineRange, more: object = {}): object {
  return { physicalLocation: { artifactLocation: artifact(path), region: { startLine, endLine, ...more } } };
}

function artifact(path: string): object {
  return { uri: path.split('/').map(encodeURIComponent).join('/'), uriBaseId: '%SRCROOT%' };
}

/** Even SARIF's plain text has markup: `[text](target)` is a link, and `{0}` a placeholder. */
function plainMessage(text: string): object {
  return {
    text: oneLine(text)
      .replace(/[\\[\]]/g, '\\$&')
      .replace(/[{}]/g, '$&$&'),
  };
}
