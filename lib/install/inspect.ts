import { existsSync } from 'node:fs';
import { SWITCHED_ON } from '../config/switches.ts';
import type { Config } from '../config/types.ts';
import type { Repository } from '../git/repository.ts';
import { wantedHooks } from './install.ts';
import { MANAGERS } from './managers/index.ts';
import { findRuntime } from './runtime.ts';
import { locateSite, shown } from './site.ts';
import type { HookName, Site } from './types.ts';

export interface HookCheck {
  ok: boolean;
  text: string;
  remedy?: string;
}

interface Route {
  hook: HookName;
  manager: string;
  launcher: string;
}

const INSTALL = 'Run `ocr-hooks install`.';

/** Variables that turn hooks off: for one manager, or for all. */
const SWITCHES = [
  { name: 'OCR_HOOKS_SKIP', off: SWITCHED_ON },
  { name: 'HUSKY', off: /^0$/, manager: 'husky' },
  { name: 'LEFTHOOK', off: /^(0|false)$/, manager: 'lefthook' },
  { name: 'SKIP', off: /(^|,) *ocr-hooks *(,|$)/, manager: 'pre-commit' },
];

/** Whether git would really run our hooks, through which manager, and with which runtime. Runs and changes nothing. */
export async function inspectHooks(repo: Repository, config: Config): Promise<HookCheck[]> {
  const site = await locateSite(repo);
  const hooks = wantedHooks(config);
  const routes = hooks.flatMap((hook) => routeOf(site, hook) ?? []);
  const checks = hooks.map((hook): HookCheck => {
    const route = routes.find((found) => found.hook === hook);
    if (route) return { ok: true, text: `${hook} runs through ${route.manager}` };
    const folder = shown(site, site.hooksDir);
    const cause = existsSync(site.hooksDir) ? `no hook in ${folder} reaches ocr-hooks` : `${folder} does not exist`;
    return { ok: false, text: `${hook} does not run: ${cause}`, remedy: INSTALL };
  });
  const runtimes = routes.map(({ launcher }) => checkRuntime(site, launcher));
  return [...checks, ...new Map(runtimes.map((check) => [check.text, check])).values(), ...checkSwitches(routes)];
}

function routeOf(site: Site, hook: HookName): Route | undefined {
  return MANAGERS.flatMap((manager) => {
    const launcher = manager.launcherFor(site, hook);
    return launcher ? { hook, manager: manager.name, launcher } : [];
  })[0];
}

function checkRuntime(site: Site, launcher: string): HookCheck {
  if (!existsSync(launcher)) return { ok: false, text: `${shown(site, launcher)} is missing`, remedy: INSTALL };
  const { node, runtime } = findRuntime(site, launcher);
  if (node && runtime) return { ok: true, text: `the hooks run ${shown(site, runtime)} with ${node}` };
  return { ok: false, text: `the hooks cannot find ${node ? 'ocr-hooks' : 'node'}`, remedy: INSTALL };
}

function checkSwitches(routes: Route[]): HookCheck[] {
  return SWITCHES.filter(({ name, off }) => off.test(process.env[name] ?? ''))
    .filter(({ manager }) => !manager || routes.some((route) => route.manager === manager))
    .map(({ name }) => ({ ok: false, text: `${name} turns the hooks off in this shell`, remedy: `Unset ${name}.` }));
}
