import { reply, stepsOf } from '../scope-steps';
import type { Step } from '../step';
import { jonas, priya } from './colleagues';

const buyer = stepsOf('buyer');

export const BUYER: Step[] = [
  buyer.talk([50, '9:15'], 'Handover', [
    priya('Voltaro supplies the battery packs. Nobody else does, and that worries me.'),
    priya('The battery price is 410 euros.'),
    priya('Lithium batteries require sea freight, because airlines refuse them.'),
    priya('Sea freight takes six weeks, if customs is kind.'),
    jonas('Steelhaus makes our frames. The brakes come from Italy.'),
    reply('Noted. I will look for a second source of battery packs first.'),
  ]),
  buyer.talk([41, '14:00'], 'Cracked frames', [
    jonas('Inspection found welding defects in five frames out of sixty.'),
    jonas('Welding defects cause warranty claims, and each one costs us about 900 euros.'),
    priya('Steelhaus blames the welding defects on a new welder. They said that last year.'),
    priya('We had eleven warranty claims this quarter.'),
    jonas('Every frame goes through inspection until this stops.'),
    reply(
      'I will ask Steelhaus for their inspection records, and price the warranty claims into their next quote.',
    ),
    priya('Ask for a discount too. The invoice for that batch is still unpaid.'),
  ]),
  buyer.talk([33, '11:30'], 'Stuck in port', [
    priya('Our container has sat in customs for nine days over one missing form.'),
    priya('Customs wants a safety certificate for lithium batteries.'),
    priya('Sea freight has gone up again, to 3,200 euros a container.'),
    priya('The battery price is now 455 euros.'),
    priya(
      'To clear a container through customs:\n1. Get the safety certificate from the supplier\n2. Check the tariff code on the invoice\n3. Send both to the broker a week before arrival\n4. Pay the import duty the same day',
    ),
    reply('I have filed those steps. Sea freight now adds 16 euros to each of the battery packs.'),
    priya('Sea freight causes most of our late deliveries, and then Jonas has nothing to build.'),
    priya('The invoice had the wrong tariff code as well. Always read the invoice twice.'),
  ]),
  buyer.talk([26, '10:20'], 'Brakes and tyres', [
    jonas('The brakes squeal in the rain. Two warranty claims were about nothing else.'),
    priya("I wasn't sure about the new brakes, so I placed a trial order first."),
    priya('The import duty on frames from outside Europe is 15 percent.'),
    priya('Every invoice includes import duty, so compare the totals.'),
    priya('Import duty wipes out the saving on the cheaper quote.'),
    jonas('Inspection passed all twenty sets of the new brakes.'),
    reply(
      'Then the new brakes are approved. I will add import duty to every quote from outside Europe.',
    ),
    priya('They offer a discount of 8 percent if we pay the invoice within ten days.'),
    jonas('Look at the tyres next. Customers keep sending us photos of flat tyres.'),
  ]),
  buyer.talk([14, '15:10'], 'A second source', [
    priya('Nordcell builds battery packs in Sweden, and delivers by road in five days.'),
    priya('Before signing the contract with Nordcell we ran a pilot on ten bikes.'),
    priya(
      'Voltaro heard about Nordcell and rang the same afternoon. The battery price is now 395 euros.',
    ),
    priya('The contract with Voltaro has a penalty for late delivery.'),
    jonas('We sampled the tyres before committing, and they puncture far less.'),
    reply(
      'Two sources of battery packs at last. I will order the better tyres with the next batch.',
    ),
    priya('Get the discount written into the contract this time.'),
    priya('Sea freight is still cheaper than road, so Voltaro keeps the big orders.'),
  ]),
  buyer.talk([5, '9:45'], 'Insurance visit', [
    jonas('The insurer wants all lithium batteries kept in a fireproof cabinet.'),
    jonas('The fireproof cabinet holds 40 packs.'),
    priya('A second fireproof cabinet would cost 6,000 euros.'),
    priya('The contract with Ferrum is signed. Their first frames had no welding defects.'),
    reply('I will keep stock under 40 packs, so that one fireproof cabinet is enough.'),
    jonas('Lithium batteries scare the insurer more than anything else we own.'),
    priya('No warranty claims for three weeks. That is a record.'),
  ]),
  buyer.add([49, '10:00'], {
    kind: 'note',
    title: 'Purchasing policy',
    content:
      'Get three quotes for any order above 5,000 euros. Compare landed cost: price, freight, duty and expected rework. Priya approves orders up to 20,000 euros; anything larger goes to the owner. Never pay more than 30 percent in advance.',
    pinned: true,
  }),
  buyer.add([30, '16:00'], { kind: 'fact', content: 'Voltaro accepts returns of faulty packs.' }),
  buyer.add([4, '16:00'], {
    kind: 'fact',
    content: 'Voltaro does not accept returns of faulty packs.',
  }),
  ...buyer.ask([47, 29, 12, 7, 2], 'What do battery packs cost?', 'helpful'),
  ...buyer.ask([36, 23, 17, 9], 'What went wrong with the welds on the frames?', 'helpful'),
  ...buyer.ask([13, 6], 'What is in our contracts with suppliers?', 'helpful'),
  ...buyer.ask([31, 19, 11, 3], 'How do we clear a container through customs?', 'success'),
];
