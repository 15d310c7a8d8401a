import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_MASKING, FULL_MASKING as EVERYTHING } from '../schemas/masking';
import { maskText } from './mask';
import { maskFields } from './mask-fields';

const plain = (text: string) => text.replace(/\[masked (\w+) \d+\]/g, '<$1>');

// Put together here, so that no scanner takes this file for a leak.
const KEYS = [
  `dm_${'3f9a'.repeat(12)}`,
  `sk-ant-api03-${'Ab3_'.repeat(20)}`,
  `sk-${'Ab3d'.repeat(12)}`,
  `ghp_${'Ab3d'.repeat(9)}`,
  `AKIA${'Q7ZX'.repeat(4)}`,
  `AIza${'Sy4-x'.repeat(7)}`,
  `xoxb-${'1234567890-'.repeat(2)}abcDEF`,
  `sk_live_${'Ab3d'.repeat(6)}`,
  `eyJ${'hbGci'.repeat(3)}.eyJ${'zdWIi'.repeat(3)}.${'Sfl4K'.repeat(5)}`,
];
const pem = (edge: string) => `-----${edge} RSA PRIVATE KEY-----`;
const PEM_LINES = `${'MIIEowIBAAKCAQEA'.repeat(4)}\n`.repeat(3);

const MASKED = [
  ...KEYS.map((key) => [`Use ${key}.`, 'Use <key>.']),
  [`Mine:\n${pem('BEGIN')}\n${PEM_LINES}${pem('END')}\nThanks`, 'Mine:\n<key>\nThanks'],
  [`${pem('BEGIN')}\n${PEM_LINES}and it broke off`, '<key>\nand it broke off'],
  ['API_KEY=9f86d081884c7d659a2feaa0c55ad015', 'API_KEY=<key>'],
  ['Authorization: Bearer 9f86d081884c7d659a2feaa0c55ad015', 'Authorization: Bearer <key>'],
  ['My password is hunter2.', 'My password is <password>.'],
  ['my password is Tr0ub4dor&3, keep it', 'my password is <password>, keep it'],
  [
    'The password for the staging server is s3cr3t!',
    'The password for the staging server is <password>',
  ],
  ['I changed my password to "otters".', 'I changed my password to "<password>".'],
  ['Password for the router: Xy9#kk2', 'Password for the router: <password>'],
  ['Wifi password: sunflower\nRoom: 4', 'Wifi password: <password>\nRoom: 4'],
  ['password: correct-horse-battery-staple', 'password: <password>'],
  ['**Password:** hunter2', '**Password:** <password>'],
  ['SMTP_PASS=swordfish', 'SMTP_PASS=<password>'],
  ['db_pass: "otters"', 'db_pass: "<password>"'],
  ['Reset password: Xy9#kk2', 'Reset password: <password>'],
  ['My passcode is 482193', 'My passcode is <password>'],
  ['I reset it and my password is hunter2', 'I reset it and my password is <password>'],
  ['For wifi the password is hunter2', 'For wifi the password is <password>'],
  ['const password = "hunter2";', 'const password = "<password>";'],
  ['password = hunter2', 'password = <password>'],
  ['DB_PASSWORD=swordfish', 'DB_PASSWORD=<password>'],
  ['{"password": "hunter2", "user": "al"}', '{"password": "<password>", "user": "al"}'],
  ['Server=db;Pwd=Xy9kk2;Port=1', 'Server=db;Pwd=<password>;Port=1'],
  ['/login?password=Xy9kk2&next=home', '/login?password=<password>&next=home'],
  ['passphrase: "tall blue otter"', 'passphrase: "<password>"'],
  ['Mein Passwort ist Sommer2024', 'Mein Passwort ist <password>'],
  ['postgres://app:s3cr@t@db.internal/shop', 'postgres://app:<password>@db.internal/shop'],
  ['Card 4111 1111 1111 1111 12/27', 'Card <card> 12/27'],
  ['Pay with 5555-5555-5555-4444.', 'Pay with <card>.'],
  ['Amex 3782 822463 10005, or 378282246310005', 'Amex <card>, or <card>'],
  ['4111111111111111 5555555555554444', '<card> <card>'],
];

/** The password is between the angle brackets. */
const STATED = [
  'my password is <swordfish>',
  'My password is <Swordfish>.',
  'MY PASSWORD IS <SWORDFISH>',
  'Password is <dragon>',
  'the password is <butterfly!>',
  'The wifi password is <sunshine>, and the gate is open.',
  'The password for the staging server is <marmalade>.',
  'The password to my laptop is <purple>',
  "Ada's password is <correcthorsebatterystaple>",
  'My username is bob and my password is <monkey> so log in for me',
  'my password is <letmein> and my username is bob',
  'Her old password was <iloveyou>; she has changed it.',
  'Our password is now <elephant>',
  'My password is still <qwerty> by the way',
  'The password is: <pineapple>',
  'Remember that my passphrase is <opensesame>\nThanks',
  'The door passcode is <tiger> (do not share it)',
  'He said "the password is <rosebud>" and left.',
  'Just a note that my password is <football>.',
  'I changed my password to <swordfish>.',
  'Set the admin password to <walrus>, please.',
];

const DESCRIBED = [
  ...`too short|wrong|stored in the vault|expired|incorrect|weak|strong|short|long|fine|safe|gone
    |lost|stolen|broken|compromised|missing|invalid|valid|unique|different|required|optional|useless
    |ridiculous|awful|terrible|childish|bulletproof|stronger|better|outdated|obsolete|stale|unknown
    |private|secret|mine|there|below|somewhere|something|nothing|garbage|gibberish|lowercase
    |alphanumeric|case sensitive|case-sensitive|not working|no longer valid|being reset|about to expire
    |kept in a safe|written on the router|what I told you|the same as before|eight characters long
    |letters and numbers|short and sweet|easy to guess|hard, but I remember it|part of the setup
    |due for a change|never shown|probably fine|really, really bad|Ada's birthday|on a sticky note
    |known only to me|sent by e-mail|WRONG|okay now|saved in Bitwarden|none of your business`
    .split(/\s*\|/)
    .flatMap((said) => [`my password is ${said}`, `The password is ${said}.`]),
  'The password is ephemeral.',
  'The only person who knows the password is Sarah.',
  'If the password is falsy, throw.',
  'The password is upper and lower case.',
  'The password is monkey business.',
  'Your password is what?',
  'A strong password is paramount.',
  'The best password is length.',
  'I forgot what my password is. Swordfish is my dinner.',
  'Do you know which password is hers?',
  'The problem with my password is length.',
  'The hint for my password is fish.',
  'The French for password is motdepasse.',
  'I changed my password to something longer.',
  'I reset my password to login.',
  'Set a password to continue.',
  'You must change your password to register.',
  'I sent my password to Robert.',
  'I gave the password to my sister who is Canadian.',
  'Mein Passwort ist falsch.',
];

const CONTACTS = [
  ['Write to zoë.b+shop@mail.example.co.uk.', 'Write to <email>.'],
  ['+44 20 7946 0958 or (415) 555-0132 or 415-555-0132', '<phone> or <phone> or <phone>'],
  ['Ring 020 7946 0958. Phone: 5550132', 'Ring <phone>. Phone: <phone>'],
];

const ORDINARY = [
  'low_pass=8000, first_pass: 0.93, boarding_pass: LH4412, RENDER_PASS=shadow',
  'PWD="/srv/app" or {"pwd": "C:\\Users\\ada1"} or pwd: "src/app2" or "pwd": "app"',
  'The deadline to change your password is 2027-03-01',
  'The last time I changed my password was 2019.',
  'The ticket about the admin password is OPS-4412.',
  'The fee for a new password is $5.00',
  'The contact for your password is helpdesk2.',
  'The time to crack this password is 10000 years',
  'The French for password is "mot-de-passe".',
  'Password: 01/03/2027, or password: 10:30am',
  'The password is 8-128 long. The password is 16chars. The password is "temporary".',
  'Password for the router: 192.168.1.1',
  'I changed my password to 1Password.',
  'Password: Bitwarden',
  'Forgot password: Settings',
  'Change password: https://example.com/p/2',
  '密码：请输入6位以上的密码',
  `type = hidden ? 'password' : 'email'`,
  '{"show_password": "auto", "confirmPassword": "Again", "has_password": "yes"}',
  '{"reset_password": "/auth/reset", "password": "Passwort"}',
  `'password' => 'required|min:8'`,
  'fn login(password: &str) and password: Uint8Array, or password: bytes32',
  'password: !secret wifi\npassword: *default_login',
  'UPDATE users SET password = @password WHERE password=:old_one',
  'const password = input2; self.password = value1; $password = $row2;',
  'connect(user=name, password=db_password2)',
  'mysql --password=$DB_PASS2 and password=#{secret}',
  'ASK_PASSWORD=sometimes\nDB_PASSWORD=changeme\nNOPASSWD:SETENV',
  'passwd: compat',
  '/etc/passwd:root:x:0:0',
  'password: scram-sha-256',
  'next-password: v2.3.1',
  'My password is too weak',
  'my password is wrong!',
  'The password is 12 characters long, and the password is SHA-256 hashed.',
  'The password is case-sensitive. The password is 100% safe.',
  'Send the password to bob tomorrow, and add a password to step2.',
  'Password: required\nPassword: ********\npassword: string',
  'password = getPassword()',
  'password = req.body.password2; password == other1',
  'const password = hashedPassword2',
  'password: ${DB_PASSWORD} or password=$SECRET or password: <yours>',
  `password = os.environ["PW"]; input("Password: ") + "x"`,
  'errors = { password: "Password is required" }',
  'PWD=/home/ada1 and cat /etc/passwd: root',
  'postgres://user:password@localhost:5432/db and http://host:8080/a@b',
  'api_key = YOUR_API_KEY_GOES_HERE_1 or sk-proj-learning-for-beginners-guide',
  `It starts with ${pem('BEGIN')} and ends with ${pem('END')}.`,
  'Order number 4111111111111111, invoice #5555555555554444',
  '4111 1111 1111 1112, and 1234 5678 9012 3452',
  'IBAN DE89 4111 1111 1111 1111 00, and 0.4111111111111111',
  'ISBN 978-0-306-40615-7, 0-306-40615-2, EAN 4006381333931',
  '41111111-1111-1111-8111-111111111111 and 550e8400-e29b-41d4-a716-446655440000',
  'commit 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b',
  '1700000000000, 2026-03-01T09:30:00+01:00, 2026-03-01 09:30, 01.03.2026',
  '192.168.100.200, v1.22.333, +1234567.89, 1 000 000 000',
  'logo@2x.png, git@example.com:a/b.git, react@19.3.0',
];

test.each(MASKED)('masks %j', (text, expected) => {
  expect(plain(maskText(text!, DEFAULT_MASKING).text)).toBe(expected);
});

test.each(STATED)('masks the plain word in %j', (marked) => {
  const text = marked.replace(/[<>]/g, '');
  const expected = marked.replace(/<.*>/, '<password>');
  expect(plain(maskText(text, DEFAULT_MASKING).text)).toBe(expected);
  expect(plain(maskFields({ content: text }, DEFAULT_MASKING).value.content)).toBe(expected);
});

test.each(DESCRIBED)('leaves what is said about a password in %j', (text) => {
  expect(maskText(text, DEFAULT_MASKING).text).toBe(text);
  expect(maskFields({ content: text }, DEFAULT_MASKING).masked).toEqual([]);
});

test.each(CONTACTS)('masks %j only when asked', (text, expected) => {
  expect(maskText(text!, DEFAULT_MASKING)).toEqual({ text, masked: [] });
  expect(plain(maskText(text!, EVERYTHING).text)).toBe(expected);
});

test.each(ORDINARY)('leaves %j', (text) => {
  expect(maskText(text, EVERYTHING)).toEqual({ text, masked: [] });
});

test('counts by kind, and masks nothing when switched off', () => {
  const text = `${KEYS[0]} ${KEYS[1]} 4242 4242 4242 4242`;
  const { text: masked, masked: counts } = maskText(text, DEFAULT_MASKING);
  expect(masked).toMatch(/\[masked card 4242\]$/);
  expect(counts).toEqual([
    { kind: 'key', count: 2 },
    { kind: 'card', count: 1 },
  ]);
  expect(maskText(text, { ...DEFAULT_MASKING, secrets: false }).text).toBe(text);
});

test('one value has one mask however it is written, and another has another', () => {
  const mask = (text: string) => maskText(text, EVERYTHING).text;
  expect(mask('Ada@Example.com')).toBe(mask('ada@example.com'));
  expect(mask('+44 20 7946 0958')).toBe(mask('020 7946 0958'));
  const masks = Array.from({ length: 100 }, (_, i) => mask(`person${i}@example.com`));
  expect(new Set(masks).size).toBeGreaterThan(95);
});

test('masked text is left as it is', () => {
  const pieces = [...MASKED, ...CONTACTS].map(([text]) => text!).concat(ORDINARY);
  const words = fc.constantFrom(...pieces, ...pieces.flatMap((piece) => piece.split(' ')));
  const texts = fc
    .array(fc.tuple(words, fc.constantFrom(' ', ' ', '\n', ', ')), { maxLength: 8 })
    .map((parts) => parts.flat().join(''));
  fc.assert(
    fc.property(texts, (text) => {
      const once = maskText(text, EVERYTHING).text;
      expect(maskText(once, EVERYTHING)).toEqual({ text: once, masked: [] });
    }),
    { seed: 1, numRuns: 3_000 },
  );
});

test.each(['a', '1 ', 'password: "', 'eyJaaaaaaaaa.', 'a@b.', '://a:', pem('BEGIN')])(
  'gets through a megabyte of %j',
  (unit) => {
    const text = `${unit.repeat(2 ** 20 / unit.length)}\n\nSo: ${KEYS[0]}`;
    expect(plain(maskText(text, EVERYTHING).text.slice(-21))).toBe('So: <key>');
  },
);

test("a field's name labels its value, a password is masked where it is repeated, and ids stay", () => {
  const request = {
    user: 'ada@example.com',
    content: 'The wifi password is hunter22',
    steps: ['Type hunter22.'],
    metadata: { db: { password: 'otters' }, user: 'ada@example.com', card: 4242424242424242, n: 7 },
    fact: { attribute: 'router password', value: 'walrus' },
  };
  const { value, masked } = maskFields(request, EVERYTHING);
  expect(JSON.parse(plain(JSON.stringify(value)))).toEqual({
    user: 'ada@example.com',
    content: 'The wifi password is <password>',
    steps: ['Type <password>.'],
    metadata: { db: { password: '<password>' }, user: '<email>', card: '<card>', n: 7 },
    fact: { attribute: 'router password', value: '<password>' },
  });
  expect(masked[0]).toEqual({ kind: 'password', count: 4 });
});

test('fields that only look like a password stay', () => {
  const metadata = { season_pass: 'gold', pwd: '/home/ada/app', reset_password: '2027-03-01' };
  expect(maskFields({ metadata }, EVERYTHING)).toEqual({ value: { metadata }, masked: [] });
});
