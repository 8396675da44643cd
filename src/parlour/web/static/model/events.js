import { Refusal } from "./refusal.js";

/** The data of each server-sent event, however the text was cut up. A refusal among them is thrown.
 * @param {AsyncIterable<string>} chunks @returns {AsyncGenerator<any>} */
export async function* eventsIn(chunks) {
  let unread = "";
  for await (const chunk of chunks) {
    const parts = (unread + chunk).split("\n\n");
    unread = parts.pop() ?? "";
    for (const part of parts) {
      const event = JSON.parse(part.slice("data:".length));
      if (event.error) throw new Refusal(event.error);
      yield event;
    }
  }
}
