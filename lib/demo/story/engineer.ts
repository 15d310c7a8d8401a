import { reply, stepsOf } from '../scope-steps';
import type { Step } from '../step';
import { ines } from './colleagues';

const engineer = stepsOf('engineer');

export const ENGINEER: Step[] = [
  engineer.talk([39, '10:00'], 'The shop', [
    ines('The shop runs on Postgres. The database has 60,000 orders in it.'),
    ines('The checkout is slow on phones, and we lose customers there.'),
    ines('The bike configurator loads forty photos before it shows anything.'),
    ines('The hosting budget is 340 euros.'),
    ines('The checkout depends on the database for every click.'),
    reply('I will measure the checkout and the bike configurator before touching either.'),
  ]),
  engineer.talk([29, '17:20'], 'The outage', [
    ines('The checkout was down for three hours. A deployment locked the database.'),
    ines('Deployments cause outages here. That was the second outage this year.'),
    ines('We took a backup before the deployment, so no orders were lost.'),
    ines(
      'To roll back a release:\n1. Switch on the maintenance page\n2. Deploy the previous version\n3. Restore the database from the last backup\n4. Place a test order',
    ),
    reply(
      'I will rehearse every deployment on a copy of the database, and add monitoring for locks.',
    ),
    ines('We heard about the outage from a customer. We need monitoring that wakes somebody up.'),
    ines('Backups run every night, but nobody has ever tried restoring one.'),
    ines('No more deployments on a Friday afternoon, please.'),
    reply('Agreed. Deployments go out in the morning, after the backups.'),
  ]),
  engineer.talk([19, '11:10'], 'Card fraud', [
    ines('Someone tried two hundred stolen cards at the checkout overnight. Plain card fraud.'),
    ines('The payment provider will freeze our account if the card fraud goes on.'),
    ines('The payment provider charges 1.4 percent.'),
    ines('Card fraud at the checkout costs us a fee for every attempt.'),
    ines('I made a snapshot before turning on their fraud checks. No outage this time.'),
    reply(
      'I have limited the checkout to five cards an hour, and monitoring now counts declined payments.',
    ),
    ines('The admin password has not changed in three years.'),
    ines('Half the workshop knows that password.'),
    reply('Everyone gets a password of their own today, with a second factor.'),
  ]),
  engineer.talk([10, '14:40'], 'Faster pages', [
    ines('With caching, the bike configurator opens in one second.'),
    reply('The bike configurator was asking the database for every photo. Caching ended that.'),
    ines('Sales through the checkout are up by a fifth.'),
    ines('Caching let us drop a server. The hosting budget is now 210 euros.'),
    ines('I kept a copy of the old photos before shrinking them.'),
    ines('The payment provider reports no card fraud for a week.'),
    ines('Keep caching away from the checkout, or people will see old prices.'),
    reply('Caching covers photos and product pages only. The last deployment ran with no outage.'),
    ines('Monitoring woke me at four for a full disk. Annoying, but it works.'),
    ines('Restoring the backups took twelve minutes in the rehearsal.'),
    ines('Nobody shares a password any more.'),
  ]),
  // Its program recalls and never reports what it used, which Overview points out.
  ...engineer.ask([37, 31, 24, 17, 12, 7, 2], 'Why is the checkout slow?'),
  ...engineer.ask([27, 21, 14, 9, 4, 1], 'How do we roll back a release?'),
];
