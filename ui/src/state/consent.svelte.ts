import { asError, type Consent } from "../backend";

export const NO_CONSENT: Consent = { providers: [], overBudget: false, secrets: false };

/** What a call ends with when the user has said no. It is no failure to show. */
export class Declined extends Error {}

interface Question {
  message: string;
  needed: Consent;
  answer: (agrees: boolean) => void;
}

class Asking {
  question = $state.raw<Question | null>(null);

  /** Makes the call, and again with the user's yes to whatever Rust asks. */
  async around<T>(call: (agreed: Consent) => Promise<T>, agreed = NO_CONSENT): Promise<T> {
    try {
      return await call(agreed);
    } catch (thrown) {
      const { message, consent: needed } = asError(thrown);
      if (!needed) throw thrown;
      const agrees = await new Promise<boolean>((answer) => {
        this.question = { message, needed, answer };
      });
      this.question = null;
      if (!agrees) throw new Declined();
      return this.around(call, {
        providers: [...agreed.providers, ...needed.providers],
        overBudget: agreed.overBudget || needed.overBudget,
        secrets: agreed.secrets || needed.secrets,
      });
    }
  }
}

export const asking = new Asking();
