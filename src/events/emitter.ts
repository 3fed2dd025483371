import { Deque } from '../collections/deque.js';
import { checkChoice, checkFunction } from '../support/checks.js';

/**
 * A source of typed events.
 *
 * A change is complete before any listener hears of it. Events that a listener causes wait behind
 * those still being delivered, so all listeners see one order. A listener that throws stops no
 * other; the first error is thrown afterwards, from the call that made the change. Each listener
 * gets its own copy of an event.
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

type Listener = (event: never) => void;

interface Subscription<Events> {
  readonly name: keyof Events;
  readonly listener: Listener;
  readonly once: boolean;
  ended: boolean;
}

/**
 * Holds events back until the change that they tell of is complete, then delivers them in order.
 * Subscribing and unsubscribing are O(1), however many listeners there are.
 */
export class EventQueue<Events> {
  readonly #names: readonly (keyof Events)[];
  /** The same subscriptions twice: by event, in order, and by listener, for `unsubscribe`. */
  readonly #byName = new Map<keyof Events, Set<Subscription<Events>>>();
  readonly #byListener = new Map<Listener, Set<Subscription<Events>>>();
  readonly #waiting = new Deque<{ subscription: Subscription<Events>; event: unknown }>();
  #delivering = false;

  constructor(names: readonly (keyof Events)[]) {
    this.#names = names;
  }

  get hasListeners(): boolean {
    return this.#byName.size > 0;
  }

  get delivering(): boolean {
    return this.#delivering;
  }

  subscribe(name: keyof Events, listener: Listener, once: boolean): () => void {
    this.#check(name, listener);
    const subscription = { name, listener, once, ended: false };
    addTo(this.#byName, name, subscription);
    addTo(this.#byListener, listener, subscription);
    return () => this.#end(subscription);
  }

  unsubscribe(name: keyof Events, listener: Listener): void {
    this.#check(name, listener);
    for (const subscription of this.#byListener.get(listener) ?? []) {
      if (subscription.name === name) this.#end(subscription);
    }
  }

  /**
   * The event is for those who listen now: a later listener has seen its result already. Each gets a
   * copy of its own from `newEvent`, so that none can change what another hears.
   */
  enqueue<K extends keyof Events>(name: K, newEvent: () => Events[K]): void {
    const subscriptions = this.#byName.get(name);
    if (subscriptions === undefined) return;
    for (const subscription of subscriptions)
      this.#waiting.push({ subscription, event: newEvent() });
  }

  /** Whenever nothing is waiting, `whenIdle` may enqueue more. Within a delivery, does nothing. */
  deliver(whenIdle?: () => void): void {
    if (this.#delivering) return;
    this.#delivering = true;
    let firstFailure: { error: unknown } | undefined;
    while (true) {
      if (this.#waiting.length === 0) whenIdle?.();
      const next = this.#waiting.shift();
      if (next === undefined) break;
      try {
        this.#notify(next.subscription, next.event);
      } catch (error) {
        firstFailure ??= { error };
      }
    }
    this.#delivering = false;
    if (firstFailure !== undefined) throw firstFailure.error;
  }

  #notify(subscription: Subscription<Events>, event: unknown): void {
    const { listener, once, ended } = subscription;
    if (ended) return;
    if (once) this.#end(subscription);
    listener(event as never);
  }

  #end(subscription: Subscription<Events>): void {
    subscription.ended = true;
    removeFrom(this.#byName, subscription.name, subscription);
    removeFrom(this.#byListener, subscription.listener, subscription);
  }

  #check(name: unknown, listener: unknown): void {
    checkChoice(name, 'the event name', this.#names);
    checkFunction(listener, 'listener');
  }
}

function addTo<Key, Value>(sets: Map<Key, Set<Value>>, key: Key, value: Value): void {
  sets.set(key, (sets.get(key) ?? new Set<Value>()).add(value));
}

function removeFrom<Key, Value>(sets: Map<Key, Set<Value>>, key: Key, value: Value): void {
  const set = sets.get(key);
  if (set?.delete(value) && set.size === 0) sets.delete(key);
}
