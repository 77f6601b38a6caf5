export const SWITCHED_ON: RegExp = /^(1|true)$/i;

export function isSwitchedOn(variable: string): boolean {
  return SWITCHED_ON.test(process.env[variable] ?? '');
}
