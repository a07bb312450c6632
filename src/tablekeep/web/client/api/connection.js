// The WebSocket client for one table. It reconnects automatically and resends requests that have no reply.

import { generateRandomKey, readStorage, writeStorage } from "../lib/local_storage.js";
import { ServerError } from "./http.js";
import { applyPatch } from "./view_patch.js";

/** @typedef {import("./protocol.js").LogLine} LogLine */
/** @typedef {import("./protocol.js").SocketRequests} SocketRequests */
/** @typedef {import("./protocol.js").Subscription} Subscription */
/** @typedef {import("./protocol.js").Update} Update */
/** @typedef {Pick<import("./protocol.js").Handshake, "table" | "key" | "invite">} Credentials */

/**
 * @template {keyof SocketRequests} Type
 * @typedef {Omit<SocketRequests[Type]["request"], "id" | "type">} RequestFields
 */

/**
 * The fields can be left out if none is required.
 * @typedef {<Type extends keyof SocketRequests>(
 *   type: Type,
 *   ...fields: {} extends RequestFields<Type> ? [RequestFields<Type>?] : [RequestFields<Type>]
 * ) => Promise<SocketRequests[Type]["result"]>} SendRequest
 */

const MAX_MESSAGE_BYTES = 256_000;
/** Limits rendering cost in a long session. `loadOlderLines` fetches earlier lines on demand. */
const MAX_RETAINED_LINES = 120;
const MIN_RECONNECT_DELAY_MS = 250;
const MAX_RECONNECT_DELAY_MS = 5000;
const HEARTBEAT_INTERVAL_MS = 20_000;
const HEARTBEAT_TIMEOUT_MS = 4000;
const CONNECT_TIMEOUT_MS = 12_000;

export class Connection {
  /** @type {"connecting" | "open" | "offline" | "closed"} */
  status = "connecting";
  /** The reason that the server gave for closing the connection, or "". */
  closeReason = "";
  /** @type {Update["view"]} */
  view = null;
  /**
   * Why the latest subscription was not accepted, or null.
   * @type {Error | null}
   */
  subscriptionError = null;
  /**
   * Oldest first.
   * @type {LogLine[]}
   */
  lines = [];
  /** The id of the first line of the latest action that arrived as a live update, or "". */
  newestLineId = "";

  #handshake;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {text: string, resolve: (result: never) => void, reject: (error: Error) => void}>} */
  #pendingRequests = new Map();
  /** @type {Set<(update: Partial<Update>) => void>} */
  #listeners = new Set();
  /** @type {Set<Subscription>} */
  #subscriptions = new Set();
  /** @type {Subscription} */
  #sentSubscription = {};
  #isSubscribing = false;
  #viewedSeatId;
  #maxLineCount = MAX_RETAINED_LINES;
  #reconnectDelayMs = MIN_RECONNECT_DELAY_MS;
  #timer = 0;
  #abortController = new AbortController();

  /** @param {Credentials} handshake */
  constructor(handshake) {
    this.#handshake = handshake;
    this.#viewedSeatId = readStorage(`viewed-seat.${handshake.table}`, "", sessionStorage);
    const { signal } = this.#abortController;
    for (const event of ["online", "offline", "pageshow"]) {
      window.addEventListener(event, () => this.checkConnection(), { signal });
    }
    document.addEventListener("visibilitychange", () => document.hidden || this.checkConnection(), { signal });
    this.#openSocket();
  }

  /**
   * Resolve to the request's result, or reject with `ServerError`. While offline, the request is queued.
   * @type {SendRequest}
   */
  sendRequest = (type, ...[fields]) =>
    new Promise((resolve, reject) => {
      const id = generateRandomKey();
      const text = encodeMessage({ ...fields, type, id });
      const byteCount = countBytes(text);
      // The server would close the socket, and every reconnect would resend the message.
      if (byteCount > MAX_MESSAGE_BYTES) {
        const [size, limit] = [byteCount, MAX_MESSAGE_BYTES].map((count) => count.toLocaleString("en"));
        throw new ServerError({ message: `The message is ${size} bytes; the limit is ${limit}.` });
      }
      this.#pendingRequests.set(id, { text, resolve, reject });
      if (this.status === "open") this.#socket?.send(text);
    });

  /** The view once this client has a seat, and otherwise null. */
  get seatedView() {
    return this.view && "viewer" in this.view ? this.view : null;
  }

  /**
   * Call `listener` with each update, and with `{}` on each status change. Return a function that removes it.
   * @param {(update: Partial<Update>) => void} listener
   */
  addListener(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /**
   * Subscribe to optional view sections. Return a function that unsubscribes.
   * @param {Subscription} subscription
   */
  subscribe(subscription) {
    // One subscription often ends as the next begins. The microtask combines both changes into one request.
    const scheduleSend = () => queueMicrotask(() => this.#sendSubscription());
    this.#subscriptions.add(subscription);
    scheduleSend();
    return () => {
      this.#subscriptions.delete(subscription);
      scheduleSend();
    };
  }

  /**
   * Switch the GM to the view of `seatId`, or back for "". The setting persists across reconnects and reloads, because
   * the players may be looking at the screen.
   * @param {string} seatId
   */
  viewAsSeat(seatId) {
    this.#viewedSeatId = seatId;
    writeStorage(`viewed-seat.${this.#handshake.table}`, seatId || null, sessionStorage);
    this.#sendSubscription();
  }

  /** Prepend the previous page of the log to `lines`. Resolve to that page. */
  async loadOlderLines() {
    const page = await this.sendRequest("get_log_page", { before_id: this.lines[0]?.id ?? "" });
    const loadedIds = new Set(this.lines.map((line) => line.id));
    this.lines = [...page.filter((line) => !loadedIds.has(line.id)), ...this.lines];
    this.#maxLineCount = this.lines.length + MAX_RETAINED_LINES;
    this.#notifyListeners({});
    return page;
  }

  /** Send a heartbeat or reconnect immediately. After device sleep, a dead socket can still report that it is open. */
  checkConnection() {
    if (this.status === "closed" || this.status === "connecting") return;
    if (this.status !== "open") return this.#openSocket();
    /** @type {import("./protocol.js").HeartbeatRequest} */
    const heartbeat = { type: "heartbeat", id: generateRandomKey() };
    this.#socket?.send(encodeMessage(heartbeat));
    this.#setTimer(HEARTBEAT_TIMEOUT_MS, () => this.#handleDisconnect());
  }

  close() {
    this.status = "closed";
    this.#abortController.abort();
    this.#closeSocket();
  }

  /** @returns {Subscription} */
  #mergeSubscriptions() {
    /** @type {Subscription} */
    const seatSubscription = this.#viewedSeatId ? { seat_id: this.#viewedSeatId } : {};
    return Object.assign(seatSubscription, ...this.#subscriptions);
  }

  /** Send the subscription if it has changed. One request is in flight at a time, so fast typing cannot queue many. */
  async #sendSubscription() {
    const subscription = this.#mergeSubscriptions();
    if (this.#isSubscribing || JSON.stringify(subscription) === JSON.stringify(this.#sentSubscription)) return;
    this.#sentSubscription = subscription;
    this.#isSubscribing = true;
    const error = await this.sendRequest("subscribe", { subscription }).catch((/** @type {Error} */ thrown) => thrown);
    this.#isSubscribing = false;
    if (error !== this.subscriptionError) {
      this.subscriptionError = error;
      this.#notifyListeners({});
    }
    this.#sendSubscription();
  }

  #encodeHandshake() {
    /** @param {Subscription} subscription @returns {import("./protocol.js").Handshake} */
    const makeHandshake = (subscription) => ({ type: "handshake", ...this.#handshake, subscription });
    const subscription = this.#mergeSubscriptions();
    const text = encodeMessage(makeHandshake(subscription));
    // Only a builder draft can exceed the limit, and `subscriptionError` reports that.
    return countBytes(text) > MAX_MESSAGE_BYTES ? encodeMessage(makeHandshake({ ...subscription, builder: null })) : text;
  }

  #openSocket() {
    this.#closeSocket();
    const url = new URL("socket", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(url));
    socket.onopen = () => socket.send(this.#encodeHandshake());
    socket.onmessage = (event) => this.#handleUpdate(JSON.parse(event.data));
    socket.onclose = () => this.#handleDisconnect();
    this.#setTimer(CONNECT_TIMEOUT_MS, () => this.#handleDisconnect());
  }

  #closeSocket() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #handleDisconnect() {
    this.#closeSocket();
    this.status = "offline";
    this.#setTimer(this.#reconnectDelayMs * (0.75 + Math.random() / 2), () => this.#openSocket());
    this.#reconnectDelayMs = Math.min(this.#reconnectDelayMs * 2, MAX_RECONNECT_DELAY_MS);
    this.#notifyListeners({});
  }

  /**
   * Replace the single timer that the heartbeat, its timeout and the reconnect delay share.
   * @param {number} delayMs
   * @param {() => void} callback
   */
  #setTimer(delayMs, callback) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(callback, delayMs);
  }

  /** @param {Update} update */
  #handleUpdate(update) {
    if (update.close_reason) {
      this.closeReason = update.close_reason;
      this.close();
      return this.#notifyListeners(update);
    }
    if (this.status !== "open") {
      this.status = "open";
      this.#reconnectDelayMs = MIN_RECONNECT_DELAY_MS;
      for (const { text } of this.#pendingRequests.values()) this.#socket?.send(text);
    }
    this.#setTimer(HEARTBEAT_INTERVAL_MS, () => this.checkConnection());
    if (update.view) {
      this.#setView(update.view);
      this.lines = update.lines;
      this.newestLineId = "";
    } else if (update.lines.length) {
      const lines = mergeLines(this.lines, update.lines);
      this.newestLineId = lines[this.lines.length]?.id ?? this.newestLineId;
      this.lines = lines.slice(-this.#maxLineCount);
    }
    if (update.patch) this.#setView(/** @type {Update["view"]} */ (applyPatch(this.view, update.patch)));
    this.#notifyListeners(update);
    if (update.reply) this.#settleRequest(update.reply);
  }

  /** @param {Update["view"]} view */
  #setView(view) {
    this.view = view;
    const { cards, offers, rings, map } = this.seatedView ?? {};
    // These are keyed by character id, and "constructor" is a valid one.
    for (const section of [cards, offers, rings, map?.tokens]) if (section) Object.setPrototypeOf(section, null);
  }

  /** @param {import("./protocol.js").Reply} reply */
  #settleRequest({ id, result, error }) {
    const request = this.#pendingRequests.get(id);
    this.#pendingRequests.delete(id);
    if (error) request?.reject(new ServerError(error));
    else request?.resolve(/** @type {never} */ (result));
  }

  /** @param {Partial<Update>} update */
  #notifyListeners(update) {
    for (const listener of this.#listeners) listener(update);
  }
}

/** @param {object} message */
const encodeMessage = (message) => JSON.stringify(message, replaceLoneSurrogates);

/** @param {string} text */
const countBytes = (text) => new TextEncoder().encode(text).length;

/**
 * A lone surrogate would make the server fail to parse the whole message, including its request id.
 * @param {string} _key
 * @param {unknown} value
 */
const replaceLoneSurrogates = (_key, value) =>
  typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value;

/**
 * Return `lines` updated and extended with `incomingLines`. An undo can update lines that precede the retained ones;
 * those are dropped. The server sends updated lines before the undo's "table" line, and new lines after it.
 * @param {LogLine[]} lines
 * @param {LogLine[]} incomingLines
 */
function mergeLines(lines, incomingLines) {
  const linesById = new Map(lines.map((line) => [line.id, line]));
  const undoLineIndex = incomingLines.findIndex((line) => line.kind === "table");
  for (const [index, line] of incomingLines.entries()) {
    const isOlder = index < undoLineIndex || line.undone || line.timestamp < (lines[0]?.timestamp ?? 0);
    if (linesById.has(line.id) || !isOlder) linesById.set(line.id, line);
  }
  return [...linesById.values()];
}
