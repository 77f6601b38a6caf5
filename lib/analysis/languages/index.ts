import { languageOf } from '../../change/file-kind.ts';
import type { Language } from '../types.ts';
import { go } from './go.ts';
import { java } from './java.ts';
import { python } from './python.ts';
import { rust } from './rust.ts';
import { javascript, typescript } from './script.ts';

const LANGUAGES: Record<string, Language> = { javascript, typescript, tsx: typescript, python, go, java, rust };

export function analysedLanguage(path: string): Language | undefined {
  return LANGUAGES[languageOf(path)];
}
