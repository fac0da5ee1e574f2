import { idMeantBy } from '../../engine/ids.js';
import { COMMANDS, type LateHandle } from '../../runtime/late/wait.js';
import { adoptStyles } from '../../runtime/page/styles.js';
import { PROP_BY_ATTRIBUTE, PROP_NAMES, valueOf, type PropName } from './attributes.js';
import { callbacksOf } from './events.js';
import { createGuest, type Guest } from './guest.js';
import hostCss from './host.css?inline';
import { offers, type Offer } from './offers.js';

const TAG = 'coinop-game';

function offerFor(game: unknown, complaints: string[]): Offer {
  const ids = Object.keys(offers) as (keyof typeof offers)[];
  const id = idMeantBy(String(game ?? 'arcade'), ids);
  if (!id)
    complaints.push(
      `game is "${String(game)}", but must be one of ${ids.join(', ')}. Using arcade.`,
    );
  return offers[id ?? 'arcade'];
}

/** It does nothing on a server, or if another copy of the script has come first. */
export function defineGameElement(): void {
  if (!globalThis.customElements || customElements.get(TAG)) return;

  class GameElement extends HTMLElement {
    static observedAttributes = [...PROP_BY_ATTRIBUTE.keys()];

    /** Preact hands a parent's registry to each child, which another document would refuse after a move. */
    readonly #shadow = this.attachShadow({ mode: 'open', customElementRegistry: null });
    readonly #callbacks = callbacksOf(this);
    readonly #values: Partial<Record<PropName, unknown>> = {};
    readonly #complaints: string[] = [];
    #offer = offers.arcade;
    #guest: Guest | undefined;
    #pressed: Element | undefined;
    #isStale = false;
    #isUpdating = false;
    #hasLeft = false;

    static {
      for (const name of PROP_NAMES) {
        Object.defineProperty(this.prototype, name, {
          configurable: true,
          get(this: GameElement) {
            return this.#values[name];
          },
          set(this: GameElement, given: unknown) {
            this.#set(name, given);
          },
        });
      }
    }

    constructor() {
      super();
      // Like the ref's, they can be handed to a button as they are.
      for (const name of [...COMMANDS, 'getStatus'] as const) {
        const method = (...given: unknown[]): unknown =>
          Reflect.apply(this.#currentHandle()[name], undefined, given);
        // Assigning it would call a setter that the page may have put on every element's `focus`.
        Object.defineProperty(this, name, { configurable: true, writable: true, value: method });
      }
      this.#shadow.addEventListener(
        'pointerdown',
        ({ target }) => (this.#pressed = target as Element),
        true,
      );
    }

    /** A drawer captures a pointer for the target that it sees, which would take it from what was pressed. */
    override setPointerCapture(pointerId: number): void {
      if (this.#pressed?.isConnected) this.#pressed.setPointerCapture(pointerId);
      else super.setPointerCapture(pointerId);
    }

    attributeChangedCallback(attribute: string, _last: unknown, text: string | null): void {
      this.#set(PROP_BY_ATTRIBUTE.get(attribute) as PropName, text ?? undefined);
    }

    connectedCallback(): void {
      // A property that was set before the script loaded hides the class's own.
      for (const name of PROP_NAMES.filter((each) => Object.hasOwn(this, each))) {
        const given: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        this.#set(name, given);
      }
      this.#checkSpelling();
      this.#markStale();
    }

    disconnectedCallback(): void {
      this.#hasLeft = true;
      this.#markStale();
    }

    /** Few pages have an attribute that is neither ours nor HTML's, so only they fetch the check. */
    #checkSpelling(): void {
      const unknown = this.getAttributeNames().filter(
        (name) => !(PROP_BY_ATTRIBUTE.has(name) || name in this || /class|data-|aria-/.test(name)),
      );
      if (!unknown.length) return;
      import('./misspelt.js').then(
        ({ complaintsAbout }) => {
          this.#complaints.push(...complaintsAbout(unknown, GameElement.observedAttributes));
          this.#markStale();
        },
        () => {},
      );
    }

    #set(name: PropName, given: unknown): void {
      const value = valueOf(name, given, this.#complaints);
      this.#values[name] = value;
      if (name === 'game') this.#offer = offerFor(value, this.#complaints);
      this.#markStale();
    }

    /** All that one script sets is applied together. */
    readonly #markStale = (): void => {
      this.#isStale = true;
      queueMicrotask(() => this.#update());
    };

    /** A method sees what was set just before it was called. */
    #currentHandle(): LateHandle {
      this.#update();
      return (this.#guest ??= createGuest(this.#offer, this.#shadow, this.#markStale)).handle;
    }

    #update(): void {
      // A listener may call a method while the game is being rendered.
      if (!this.#isStale || this.#isUpdating) return;
      this.#isStale = false;
      this.#isUpdating = true;
      try {
        const isNewGame = this.#guest?.offer !== this.#offer;
        // A game that has moved has other ancestors, and so another theme and language, to follow.
        if (isNewGame || this.#hasLeft) this.#guest?.hide();
        this.#hasLeft = false;
        if (isNewGame) this.#guest = createGuest(this.#offer, this.#shadow, this.#markStale);
        if (this.isConnected) this.#show();
      } finally {
        this.#isUpdating = false;
      }
    }

    #show(): void {
      const { game, ...props } = this.#values;
      this.#guest?.show({ ...(props as object), ...this.#callbacks });
      adoptStyles(this.#shadow.firstElementChild as HTMLElement, () => hostCss);
      const { difficulty = 'normal', seed = '' } = props;
      for (const message of this.#complaints.splice(0)) {
        const about = { game: this.#offer.cover.id, difficulty, seed: String(seed) };
        this.#callbacks.onError({ ...about, kind: 'props', message, cause: undefined });
      }
    }
  }

  customElements.define(TAG, GameElement);
}
