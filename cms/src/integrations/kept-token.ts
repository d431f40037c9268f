const RENEW_EARLY_MS = 60_000;

export interface Grant {
  value: string;
  seconds: number;
}

/** An OAuth access token, asked for again shortly before it ends or once it has been refused. */
export class KeptToken {
  private held?: { value: string; renewAt: number };

  async get(ask: () => Promise<Grant>): Promise<string> {
    if (this.held && this.held.renewAt > Date.now()) return this.held.value;
    const { value, seconds } = await ask();
    this.held = { value, renewAt: Date.now() + seconds * 1000 - RENEW_EARLY_MS };
    return value;
  }

  forget(): void {
    this.held = undefined;
  }
}
