import { deflateSync } from 'node:zlib';
import { diffArrays } from 'diff';

const BASE85 = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~';
const BYTES_A_LINE = 52;
const LONGEST_COPY = 0xffffff;
const LONGEST_INSERT = 0x7f;

/** The body of a binary patch for `git apply`. It names what stays by position, and so holds only the new text. */
export function binaryHunk(before: Buffer, after: Buffer): string {
  const delta = deltaOf(before, after);
  const lines = chunks([...deflateSync(delta)], BYTES_A_LINE).map(base85Line);
  return `GIT binary patch\ndelta ${delta.length}\n${lines.join('\n')}\n\n`;
}

/** The "deltified representation" of gitformat-pack(5): both sizes, then instructions to copy and to insert. */
function deltaOf(before: Buffer, after: Buffer): Buffer {
  const lines = (bytes: Buffer): string[] => bytes.toString('latin1').split(/(?<=\n)/);
  const instructions = [sizeBytes(before.length), sizeBytes(after.length)];
  let offset = 0;
  for (const { added, removed, value } of diffArrays(lines(before), lines(after))) {
    const bytes = Buffer.from(value.join(''), 'latin1');
    if (added) instructions.push(chunks([...bytes], LONGEST_INSERT).flatMap((chunk) => [chunk.length, ...chunk]));
    else {
      if (!removed) instructions.push(copy(offset, bytes.length));
      offset += bytes.length;
    }
  }
  return Buffer.from(instructions.flat());
}

function copy(offset: number, length: number): number[] {
  if (length === 0) return [];
  const size = Math.min(length, LONGEST_COPY);
  // All seven flags are set, so all four bytes of the offset and all three of the size follow.
  const instruction = Buffer.alloc(8, 0xff);
  instruction.writeUInt32LE(offset, 1);
  instruction.writeUIntLE(size, 5, 3);
  return [...instruction, ...copy(offset + size, length - size)];
}

function sizeBytes(size: number): number[] {
  return size < 0x80 ? [size] : [0x80 | (size & 0x7f), ...sizeBytes(size >>> 7)];
}

/** A letter for the number of bytes, then five characters for each four of them. */
function base85Line(bytes: number[]): string {
  const words = chunks(bytes, 4).map((word) => Buffer.from([...word, 0, 0, 0]).readUInt32BE());
  const digits = words.flatMap((word) => [4, 3, 2, 1, 0].map((power) => BASE85[Math.floor(word / 85 ** power) % 85]));
  return BASE85[9 + bytes.length] + digits.join('');
}

function chunks(bytes: number[], size: number): number[][] {
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) => bytes.slice(at * size, (at + 1) * size));
}
