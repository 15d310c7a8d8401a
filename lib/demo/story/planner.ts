import { reply, stepsOf } from '../scope-steps';
import type { Step } from '../step';
import { ines, jonas } from './colleagues';

const planner = stepsOf('planner');

export const PLANNER: Step[] = [
  planner.talk([47, '8:30'], 'How the workshop runs', [
    jonas('Six mechanics work on the assembly line. The weekly target is 30 bikes.'),
    jonas('The paint shop is our bottleneck. The curing oven holds 8 frames.'),
    jonas('The paint shop stops whenever the curing oven does.'),
    jonas('Nothing leaves without a test ride.'),
    jonas('Powder coating is what takes the time. Each colour needs its own batch.'),
    jonas('The curing oven is part of the paint shop, and it is twenty years old.'),
    jonas('The assembly line includes wheel building, at the far end.'),
    jonas('The assembly line depends on the paint shop for every frame.'),
    reply('Then I will plan from the paint shop outwards.'),
  ]),
  planner.talk([36, '16:00'], 'A bad week', [
    jonas('The curing oven broke down and the assembly line stood idle for two days.'),
    jonas('The mechanics worked forty hours of overtime to catch up.'),
    jonas('Overtime causes rework. Tired people miss loose bolts.'),
    jonas('The test ride caught all of it, but rework took another day.'),
    reply('So the overtime won two days and the rework lost one. I will plan without overtime.'),
    jonas('Powder coating fails if the curing oven runs cold, and then we strip the frame.'),
    jonas('Book maintenance for the curing oven every month.'),
    reply('Maintenance is in the schedule for the first Friday.'),
  ]),
  planner.talk([27, '13:15'], 'Deliveries', [
    ines('The courier collects on Wednesdays.'),
    ines('The courier scratched three orders last month, all in cardboard boxes.'),
    ines('Wooden crates cost 18 euros more than boxes, and the courier has not damaged one.'),
    jonas(
      'To pack a bike for delivery:\n1. Charge the battery to 30 percent\n2. Turn the handlebars sideways\n3. Strap the frame into the wooden crate\n4. Photograph all four sides',
    ),
    jonas('The warehouse has room for fifty wooden crates.'),
    reply('Wooden crates from now on. I will keep a corner of the warehouse for them.'),
    ines('Customers ask for a delivery date before they ask the price.'),
    ines('The courier needs wooden crates with a label on two sides.'),
    jonas('Put the test ride on the day before the courier comes.'),
    ines('The schedule should show them a week, never a day.'),
  ]),
  planner.talk([15, '8:45'], 'The apprentices', [
    jonas('Two apprentices started today. They will learn wheel building first.'),
    jonas('Wheel building needs mechanics with patience.'),
    jonas('Wheel building takes 50 minutes a pair, and only one of the mechanics is good at it.'),
    jonas('We agreed on no more overtime, and rework has halved since.'),
    jonas('The paint shop now runs an early shift, so the assembly line never waits.'),
    reply('The early shift adds two batches of powder coating a day. I have updated the schedule.'),
    jonas('The apprentices like the early shift. The mechanics do not.'),
    jonas('Maintenance found a worn fan in the curing oven, just in time.'),
  ]),
  planner.talk([6, '15:30'], 'Looking ahead', [
    jonas('The assembly line has never run this well. The weekly target is now 38 bikes.'),
    jonas('The apprentices do all the wheel building, and the test ride finds nothing wrong.'),
    ines('The warehouse is full. Finished orders are standing in the corridor.'),
    jonas('I asked the apprentices to clear the back of the warehouse.'),
    reply('I will ask the courier for a second collection, to empty the warehouse.'),
    jonas('The schedule has held for three weeks, without an hour of overtime.'),
    jonas('Keep maintenance in the schedule, however busy we get.'),
  ]),
  ...planner.ask([43, 25, 10, 3], 'Where is the bottleneck in the workshop?', 'helpful'),
  ...planner.ask([23, 13, 4], 'How do we pack a bike for delivery?', 'success'),
  ...planner.ask([12, 5], 'How are the apprentices doing?', 'helpful'),
  ...planner.ask([20, 8], 'Does overtime help?', 'helpful'),
];
