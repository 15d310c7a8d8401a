import { isCode, isOrdinary, isStandIn } from './not-passwords';
import { isStatedWord } from './plain-words';
import { findSpans, leadingTo, type Span } from './span';

/** "Pass" has many meanings, so it is a label only after something that one logs in to. */
const LOGIN_PASS =
  /(?<![a-z])(?:db|database|mysql|pg|postgres|redis|mongo|smtp|imap|e?mail|s?ftp|ssh|ldap|proxy|vpn|wifi|admin|root|user|login)_pass/;
const LABEL = new RegExp(
  `pass(?:word|wd|phrase|code|wort)|(?<![a-z])pwd|${LOGIN_PASS.source}|mot de passe|contraseña|wachtwoord|пароль|パスワード|密码`,
);
const SIGN = /(?:\\?["']|\*\*)? {0,3}(?:=>|:=|[:：]|=(?!=))(?:\*\*(?= ))? {0,3}/;
const VERB =
  / (?:(?:for|to|of|on|at)(?: [\w.@'-]{1,30}){1,4}? )??(?:is|was|to(?! (?:my|your|his|her|our|their|the) )|ist|est|es)(?: now| still)?:? /;
const OWNER = / (?:for|to|of)(?: [\w.@'-]{1,30}){1,4}: /;
const LABELLED = new RegExp(
  `(?<label>${LABEL.source})(?:(?<sign>${SIGN.source})|${VERB.source}|${OWNER.source})`,
  'gi',
);

/** A password can be set to something, but also sent to someone. */
const SETTING = /\b(?:(?:re)?set|chang|updat)\w{0,4}(?: [\w'-]{1,20}){0,3} $/i;

const QUOTED = /^(\\?["'`“‘])([^\n]{3,128}?)(?:\1|[”’])(?![\p{L}\p{N}])/u;
const BARE = /^[^\s"'`,;，。]{4,128}(?=[\s"'`,;，。]|$)/;
const IN_URL = /:\/\/[^\s:/@"'[\]]{0,100}:(?<value>[^\s/"'[\]]{1,128})(?=@[\w[])/g;

/** In "the deadline to change your password is …", it is not the password that is. */
const NOT_THE_SUBJECT =
  /\b(?:(?:of|for|about)(?: (?:an?|the|my|your|his|her|our|their))?|(?:to|with|without|behind|(?:re)?set(?:ting)?|(?:chang|updat|rotat|renew|recover|enter|crack|us)(?:e|ed|ing)?) (?:an?|the|my|your|his|her|our|their))(?: (?!the |my |your )[\w-]{1,20})? $/i;
/** `show_password` and "Forgot password" name a switch or an action, whose value may be any word. */
const SWITCH =
  /(?<![a-z])(?:has|is|no|use|show|hide|ask|prompt|needs?|requires?|allow|enable|remember|save|forgot|confirm|change|reset)[ _-]?$/i;
/** The label ends a path, or is one branch of `a ? 'password' : 'text'`. */
const NOT_A_LABEL = /\w\/$|\? ?["']$/;
/** What is assigned to a variable or a member without quotes is an expression. */
const VARIABLE = /(?:\b(?:const|let|var|val) |\b(?:self|this)\.|\$)\w*$/;
const UNIT = /^ (?:char|digit|letter|bit|byte|second|minute|hour|day|time|year)/i;

/** A label in its place. */
interface Labelling {
  label: string;
  /** Empty in a sentence. */
  sign: string;
  before: string;
}

/** Without the punctuation that closes a sentence or a bracket around it. */
function trimmed(value: string): string {
  return value.replace(/&\w+=.*/, '').replace(/(?:[.:?)\]}]|\*\*){1,6}$/, '');
}

/** No word looks like this: it has a digit or a symbol, or is a long chain of words. */
function isOdd(value: string): boolean {
  const word = value.replace(/^[*_]{1,2}|[!*_]{1,6}$/g, '');
  return /[\d!@#$%^&*+=~]/.test(word) || (word.length >= 18 && /^\w+(?:-\w+){2,}$/.test(word));
}

/** `pwd` is also the working directory. */
function fitsLabel(value: string, { label, before }: Labelling): boolean {
  if (/^pwd$/i.test(label)) return isOdd(value) && !/[\\/]/.test(value);
  return isOdd(value) || !SWITCH.test(before);
}

function isBarePassword(value: string, after: string, { label, sign, before }: Labelling): boolean {
  if (value.length < 4 || isCode(value) || UNIT.test(after)) return false;
  if (sign.includes('=') && VARIABLE.test(before)) return false;
  // In `password = password1` and `connect(password=password1)`, the value is a variable.
  const isInCode = / [:=]/.test(sign) || /\(\w*$|, \w*$/.test(before);
  if (sign && isInCode && /^\w*(?:pass|pwd|hash)\w*$/i.test(value)) return false;
  if (isOdd(value)) return true;
  const endsLine = /^\.?[ \t]*(?:[\r\n]|$)/.test(after);
  if (sign === '=' && label === label.toUpperCase()) return !/pass|^[A-Z_]+$/.test(value);
  return sign.includes(':') && endsLine && !/wd$/i.test(label) && /^[A-Za-z][a-z]{5,}$/.test(value);
}

function isQuotedPassword(value: string, { label }: Labelling): boolean {
  if (/^[\s,+)]|\s$/.test(value)) return false;
  return !value.includes(' ') || /phrase/i.test(label);
}

/** Whether what follows is given as the password. `said` is the label and what leads to the value. */
function introducesValue(said: string, { sign, before }: Labelling): boolean {
  if (NOT_A_LABEL.test(before)) return false;
  if (/ to $/i.test(said)) return SETTING.test(before);
  return sign !== '' || said.endsWith(': ') || !NOT_THE_SUBJECT.test(before);
}

function findLabelled(text: string): Span[] {
  const spans: Span[] = [];
  for (const match of text.matchAll(LABELLED)) {
    const { label = '', sign = '' } = match.groups ?? {};
    const labelling = { label, sign, before: leadingTo(text, match.index) };
    const at = match.index + match[0].length;
    const rest = text.slice(at, at + 150);
    const [, quote = '', quoted] = QUOTED.exec(rest) ?? [];
    const value = quoted ?? trimmed(BARE.exec(rest)?.[0] ?? '');
    const after = rest.slice(value.length);
    const looksRight = quoted
      ? isQuotedPassword(value, labelling)
      : isStatedWord(value.replace(/!+$/, ''), match[0], after) ||
        isBarePassword(value, after, labelling);
    if (!looksRight || isOrdinary(value) || !fitsLabel(value, labelling)) continue;
    if (!introducesValue(match[0], labelling)) continue;
    const start = at + quote.length;
    spans.push({ kind: 'password', start, end: start + value.length });
  }
  return spans;
}

export function findPasswords(text: string): Span[] {
  return [
    ...findLabelled(text),
    ...findSpans(text, 'password', IN_URL, (value) => !isStandIn(value)),
  ];
}
