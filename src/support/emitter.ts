import { badArgument, checkChoice } from './checks.js';

/**
 * A source of typed events.
 *
 * A change is complete before any listener hears of it. Events that a listener causes wait behind
 * those still being delivered, so all listeners see one order. A listener that throws stops no
 * other; the first error is thrown afterwards, from the call that made the change.
 *
 * @typeParam Events - The payload of each event, by name.
 * @category Events
 */
export interface Emitter<Events> {
  /**
   * Calls `listener` for each such event from now on.
   *
   * @returns The function that unsubscribes.
   */
  on<K extends keyof Events>(name: K, listener: (event: Events[K]) => void): () => void;
  /**
   * Calls `listener` for the next such event only.
   *
   * @returns The function that unsubscribes.
   */
  once<K extends keyof Events>(name: K, listener: (event: Events[K]) => void): () => void;
  /** Ends every subscription of `listener` to that event, even for events already waiting. */
  off<K extends keyof Events>(name: K, listener: (event: Events[K]) => void): void;
}

interface Subscription<Events> {
  readonly name: keyof Events;
  readonly listener: (event: never) => void;
  readonly once: boolean;
  ended: boolean;
}

/**
 * Holds events back until the change that they tell of is complete, then delivers them in order.
 */
export class EventQueue<Events> {
  readonly #names: readonly (keyof Events)[];
  #subscriptions: Subscription<Events>[] = [];
  readonly #waiting: [Subscription<Events>, unknown][] = [];
  #delivering = false;

  constructor(names: readonly (keyof Events)[]) {
    this.#names = names;
  }

  get hasListeners(): boolean {
    return this.#subscriptions.length > 0;
  }

  get delivering(): boolean {
    return this.#delivering;
  }

  subscribe(name: keyof Events, listener: (event: never) => void, once: boolean): () => void {
    this.#check(name, listener);
    const added = { name, listener, once, ended: false };
    this.#subscriptions.push(added);
    return () => this.#end((subscription) => subscription === added);
  }

  unsubscribe(name: keyof Events, listener: (event: never) => void): void {
    this.#check(name, listener);
    this.#end((subscription) => subscription.name === name && subscription.listener === listener);
  }

  /** The event is for those who listen now: a later listener has seen its result already. */
  enqueue<K extends keyof Events>(name: K, event: Events[K]): void {
    for (const subscription of this.#subscriptions) {
      if (subscription.name === name) this.#waiting.push([subscription, event]);
    }
  }

  /** Whenever nothing is waiting, `whenIdle` may enqueue more. Within a delivery, does nothing. */
  deliver(whenIdle?: () => void): void {
    if (this.#delivering) return;
    this.#delivering = true;
    const errors: unknown[] = [];
    do {
      for (const [subscription, event] of this.#waiting) {
        try {
          this.#notify(subscription, event);
        } catch (error) {
          errors.push(error);
        }
      }
      this.#waiting.length = 0;
      whenIdle?.();
    } while (this.#waiting.length > 0);
    this.#delivering = false;
    if (errors.length > 0) throw errors[0];
  }

  #notify(subscription: Subscription<Events>, event: unknown): void {
    const { listener, once, ended } = subscription;
    if (ended) return;
    if (once) this.#end((other) => other === subscription);
    listener(event as never);
  }

  #end(matches: (subscription: Subscription<Events>) => boolean): void {
    for (const subscription of this.#subscriptions) subscription.ended = matches(subscription);
    this.#subscriptions = this.#subscriptions.filter(({ ended }) => !ended);
  }

  #check(name: unknown, listener: unknown): void {
    checkChoice(name, 'the event name', this.#names);
    if (typeof listener !== 'function') throw badArgument('listener', 'a function', listener);
  }
}
