/** The part of a structured logger that the service uses. Pino's fits. */
export interface Log {
  debug?(details: object, message: string): void;
  warn(details: object, message: string): void;
  error(details: object, message: string): void;
}

export const CONSOLE_LOG: Log = {
  warn: (_, message) => console.warn(message),
  error: (details, message) => console.error(message, details),
};
