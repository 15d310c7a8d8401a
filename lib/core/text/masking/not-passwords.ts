// What can follow a password's label and is no password. A mask cannot be taken back, so a value
// that could be one of these stays.

/** What stands where a password would: a variable, a template's gap, stars, a sample's word. */
const STAND_IN =
  /^(?:[$%#]\{|\{|<|\[|\$\(|\$(?:[A-Za-z_]+|\w*(?:pass|pw)\w*)$|%\w+%$|%\(?\w*\)?s$|[*x•.…_#-]+$|(?:your|my|new|old|the|db|user|test)?[ _-]?(?:pass(?:word|wd|wort)?|pwd?)(?:[ _-]?here)?$|your[ _-]|change[_-]?me$)/i;

/** What is said about a password, how it is checked, or where it is kept. */
const DESCRIPTION =
  /^(?:[a-z]{2,}(?:ed|ing|ble|(?<!erf)ly|ive|[ao]ry|ional)|secret|null|none|true|false|yes|off|n\/a|always|never|empty|blank|hidden|unknown|invalid|incorrect|correct|wrong|weak|strong|medium|secure|forgotten|reset|change|expires|default|unset|value|input|field|error|length|minimum|maximum|example|(?:required|nullable|sometimes)\|.*|\w+-[a-z]+ed|1password|bitwarden|keepass\w*|lastpass|keychain|vault)$/i;

const TYPE_OR_ALGORITHM =
  /^(?:str(?:ing)?|text|boolean|number|object|buffer|(?:n?varchar|bytes|u?int)\d*(?:array)?|hash|bcrypt|scrypt|argon2\w*|pbkdf2\S*|(?:scram-)?(?:sha|md|aes|utf|base|rot)-?\d+\S*)$/i;

const MEASURES = [
  /\d{4}-\d\d(?:-\d\d(?:T[\d:.+Z-]+)?)?/, // dates
  /\d{1,4}[./-](?:\d{1,2}|[a-z]{3})[./-]\d{2,4}/,
  /\d{1,2}(?:[:.]\d\d){0,2}[ap]m|\d{1,2}(?::\d\d){1,2}/, // times
  /v?\d+(?:\.\d+)+/, // decimals, versions, IP addresses
  /[$€£]\d+(?:\.\d\d)?/,
  /[<>~]?=?\d+(?:[-–/]\d{1,3}|%|\+|-[a-z-]+|st|nd|rd|th|ms|chars?|bits?|bytes|days|mins?)/,
];
const MEASURE = new RegExp(`^(?:${MEASURES.map(({ source }) => source).join('|')})$`, 'i');

const PLACE = /^(?:~|\.{1,2})?\/|^[a-z]:[\\/]|^\\|:\/\//i;
/** Scripts without spaces between words, in which a whole sentence looks like one value. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;

/** A call, an index, a member, or a name behind a sigil, as in `&str`, `!vault` and `@password`. */
const CODE =
  /^[\w$.?!-]*[([{<]|^[A-Za-z_$][\w$]*(?:(?:\??\.|->|::)[A-Za-z_$][\w$]*)+$|^[!&*@:][a-z_]+$/;

export function isStandIn(value: string): boolean {
  return STAND_IN.test(value);
}

/** With or without quotes. */
export function isOrdinary(value: string): boolean {
  return [STAND_IN, DESCRIPTION, TYPE_OR_ALGORITHM, MEASURE, PLACE, UNSPACED].some((pattern) =>
    pattern.test(value),
  );
}

export function isCode(value: string): boolean {
  return CODE.test(value);
}
