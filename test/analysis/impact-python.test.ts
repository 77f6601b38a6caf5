import { testImpact } from './support.ts';

const PAY = 'def pay(amount, fee=0):\n    pass\n';
const RENAME: [string, string] = ['def pay', 'def charge'];
const STORE =
  'class Store:\n    def __init__(self, url):\n        self.url = url\n\n    def get(self, key):\n        pass\n';
const USER = "from a import Store\n\ndef run():\n    store = Store('u')\n    store.get('k')\n";

testImpact([
  [
    'an absolute import in a src layout',
    { 'src/shop/a.py': PAY, 'src/shop/__init__.py': '', 'tests/b.py': 'from shop.a import pay\n' },
    RENAME,
    ['tests/b.py:1'],
  ],
  ['an attribute of a module', { 'shop/a.py': PAY, 'b.py': 'import shop.a\nshop.a.pay(1)\n' }, RENAME, ['b.py:2']],
  [
    "a package's re-export",
    { 'shop/__init__.py': 'from .a import pay\nV = 1\n', 'shop/a.py': PAY, 'b.py': 'from shop import pay\n' },
    ['from .a import pay\n', ''],
    ['b.py:1'],
  ],
  [
    'not a name that moved and is imported back',
    { 'a.py': PAY, 'c.py': PAY, 'b.py': 'from a import pay\n' },
    [PAY, 'from c import pay\n'],
    [],
  ],
  [
    'not a module with __getattr__',
    { 'a.py': PAY, 'b.py': 'from a import pay\n' },
    ['pay(amount, fee=0)', '__getattr__(name)'],
    [],
  ],
  [
    'not a name that is now set in a branch',
    { 'a.py': PAY, 'b.py': 'from a import pay\n' },
    [PAY, 'if live:\n    pay = real\nelse:\n    pay = fake\n'],
    [],
  ],

  [
    'a lost default',
    { 'a.py': PAY, 'b.py': 'from a import pay\npay(1)\npay(1, fee=2)\n' },
    ['fee=0', 'fee'],
    ['b.py:2'],
  ],
  [
    'a parameter made keyword-only',
    { 'a.py': PAY, 'b.py': 'from a import pay\npay(1, 2)\npay(1, fee=2)\n' },
    ['fee', '*, fee'],
    ['b.py:2'],
  ],
  [
    'swapped parameters passed twice',
    { 'a.py': PAY, 'b.py': 'from a import pay\npay(1, fee=2)\n' },
    ['amount, fee=0', 'fee, amount=0'],
    ['b.py:2'],
  ],
  ['an initializer', { 'a.py': STORE, 'b.py': USER }, ['self, url', 'self, url, size'], ['b.py:4']],
  ['a method of a local instance', { 'a.py': STORE, 'b.py': USER }, ['self, key', 'self, key, default'], ['b.py:5']],
  [
    'a new dataclass field',
    { 'a.py': '@dataclass\nclass Job:\n    name: str\n', 'b.py': "from a import Job\nJob('a')\n" },
    ['str\n', 'str\n    owner: str\n'],
    ['b.py:2'],
  ],
  [
    'not where **keywords take the name',
    { 'a.py': PAY, 'b.py': 'from a import pay\npay(1, fee=2)\n' },
    ['fee=0', '**options'],
    [],
  ],
  [
    'not where a decorator may supply it',
    { 'a.py': PAY, 'b.py': 'from a import pay\npay(1)\n' },
    ['def pay(', '@with_session\ndef pay(session, '],
    [],
  ],
  [
    'not a method that a base class may have',
    { 'a.py': STORE.replace('Store:', 'Store(dict):'), 'b.py': USER },
    ['def get', 'def read'],
    [],
  ],
]);
