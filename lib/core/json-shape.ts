import { DormouseError, invalidRequest } from './errors';
import { LIMITS } from './limits';

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Array.from(
  '"\\,[]{}',
  (sign) => sign.charCodeAt(0),
);

/** Refuses JSON by its bytes, because parsing 16 MB of `{},` would take hundreds of megabytes. */
export function checkShape(json: Uint8Array): void {
  let [depth, values, inString] = [0, 0, false];
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) inString = !inString;
    else if (inString) at += Number(byte === BACKSLASH);
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (byte !== COMMA && ++depth > LIMITS.nestingDepth) {
        throw invalidRequest(`The body nests deeper than ${LIMITS.nestingDepth} levels.`);
      }
      if (++values > LIMITS.jsonValues) {
        throw new DormouseError(
          'too_large',
          `The body holds more than ${LIMITS.jsonValues} values.`,
        );
      }
    }
  }
}
