export const LIVE_GOAL = 'Prepare for an order of 200 bikes from the city';

export const LIVE_BRIEF = `# The city's order

The city wants 200 cargo bikes for its libraries and parks, in four deliveries.

## Batteries

We need 200 more battery packs by March, from at least two sources. The battery price must be fixed
in the contract. Sea freight and customs cannot hold up a delivery. The insurer will ask where the
lithium batteries are kept.

## Frames

The city rejects any batch of frames with welding defects. It wants our record of warranty claims
with the offer. Frames from outside Europe must be priced with their import duty.

## The workshop

The weekly target has to rise to 50 bikes for ten weeks. All 200 frames go through the paint shop in
the city's green. The mechanics must not work overtime.

## Delivery

Each bike must arrive undamaged, by courier, in a wooden crate. The warehouse has to hold 50 finished
orders at a time. Every bike needs a test ride before it leaves.

## The web shop

Librarians will choose their options in the bike configurator. The checkout must stay up while they
order, so no deployment may cause an outage. The city asks how we keep backups of the database.

## Riding lessons

The city would like riding lessons for its gardeners. Lessons should be offered in Polish and Arabic.
`;
