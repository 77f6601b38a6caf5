import { isScript } from '../syntax/vocabulary.ts';

/** Beside what Node itself has: CommonJS, browsers, workers and test runners. */
const SCRIPT = `require module exports arguments undefined window self document navigator location history screen top
  parent frames name event origin status length localStorage sessionStorage indexedDB caches customElements alert
  confirm prompt open close print focus blur scroll scrollTo scrollBy scrollX scrollY pageXOffset pageYOffset
  innerWidth innerHeight outerWidth outerHeight devicePixelRatio visualViewport matchMedia getComputedStyle
  getSelection addEventListener removeEventListener dispatchEvent postMessage importScripts requestAnimationFrame
  cancelAnimationFrame requestIdleCallback cancelIdleCallback createImageBitmap reportError isSecureContext clients
  speechSynthesis scheduler chrome browser define describe it test expect jest vi cy before after beforeEach afterEach
  beforeAll afterAll React JSX WebSocket Worker Image Node Element Notification EventSource File FileReader`;

const PYTHON = `abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile
  complex copyright credits delattr dict dir divmod enumerate eval exec exit filter float format frozenset getattr
  globals hasattr hash help hex id input int isinstance issubclass iter len license list locals map max memoryview min
  next object oct open ord pow print property quit range repr reversed round set setattr slice sorted staticmethod str
  sum super tuple type vars zip Ellipsis NotImplemented KeyboardInterrupt StopIteration StopAsyncIteration SystemExit
  GeneratorExit basestring unicode unichr long xrange raw_input reload reduce cmp file buffer execfile intern
  reveal_type display get_ipython`;
const PYTHON_EXCEPTION =
  /^((Base)?Exception(Group)?|(Arithmetic|Assertion|Attribute|BlockingIO|BrokenPipe|Buffer|ChildProcess|Connection\w*|EOF|Environment|File\w+|FloatingPoint|IO|Import|Indentation|Index|Interrupted|(Is|Not)ADirectory|Key|Lookup|Memory|ModuleNotFound|Name|NotImplemented|OS|Overflow|Permission|ProcessLookup|PythonFinalization|Recursion|Reference|Runtime|Syntax|System|Tab|Timeout|Type|UnboundLocal|Unicode\w*|Value|Windows|ZeroDivision)Error|\w*Warning)$/;

/** Names that old code often defined or imported before the language came to provide them. */
const COMPILED =
  'min max clear any len cap new copy error Result Option Iterator TryFrom TryInto FromIterator Future size_of std core';

const scriptNames = new Set(SCRIPT.split(/\s+/));
const pythonNames = new Set(PYTHON.split(/\s+/));
const compiledNames = new Set(COMPILED.split(' '));

export function isBuiltIn(name: string, language: string): boolean {
  if (/^(_$|__|\$)/.test(name)) return true;
  if (isScript(language)) return name in globalThis || scriptNames.has(name);
  return language === 'python' ? pythonNames.has(name) || PYTHON_EXCEPTION.test(name) : compiledNames.has(name);
}
