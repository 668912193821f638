/** What the global setup left in a variable: null when it could not be had, which the run reports. */
export function prepared(variable: string) {
  const value = process.env[variable];
  if (value === undefined) throw new Error(`The global setup did not prepare ${variable}.`);
  return JSON.parse(value);
}
