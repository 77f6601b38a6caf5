/** simple-git strips every GIT_ variable that it is not told to allow. */
const INHERITED = [
  // Where the repository is. Without GIT_INDEX_FILE, `commit -a` shows an empty diff.
  /^GIT_(INDEX_FILE|DIR|WORK_TREE|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES)$/,
  /^GIT_(CEILING_DIRECTORIES|DISCOVERY_ACROSS_FILESYSTEM|EXEC_PATH)$/,
  // Containers set safe.directory this way.
  /^GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|PARAMETERS|COUNT|KEY_\d+|VALUE_\d+)$/,
  // A partial clone fetches the blobs that it lacks.
  /^GIT_(SSH|SSH_COMMAND|SSH_VARIANT|SSL_\w+|NO_LAZY_FETCH)$/,
];

/** simple-git also refuses an environment that names a program for git to run. */
const GUARDED = /^(GIT_.*|EDITOR|VISUAL|PAGER|PREFIX|SSH_ASKPASS)$/i;

const FORCED = {
  // A `git replace` ref would show other content than is pushed.
  GIT_NO_REPLACE_OBJECTS: '1',
  // Keeps `git status` from writing the index.
  GIT_OPTIONAL_LOCKS: '0',
  GIT_TERMINAL_PROMPT: '0',
  GIT_LITERAL_PATHSPECS: '1',
  LC_ALL: 'C',
};

/** The person's environment, less whatever would alter git's output. */
export function gitEnvironment(): NodeJS.ProcessEnv {
  const isKept = (name: string): boolean => !GUARDED.test(name) || INHERITED.some((pattern) => pattern.test(name));
  return { ...Object.fromEntries(Object.entries(process.env).filter(([name]) => isKept(name))), ...FORCED };
}
